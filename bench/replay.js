// The baseline for a large plan: the same requests at the same concurrency, and nothing else.
import { readFileSync } from 'node:fs'
import { request } from 'undici'

const { origin, concurrency, requests } = JSON.parse(readFileSync(process.argv[2], 'utf8'))
const queue = requests.values()

async function work() {
  for (const { method, path, body, authorization } of queue) {
    const reply = await request(origin + path, { method, body: body || undefined, headers: { authorization } })
    await reply.body.json()
    if (reply.statusCode !== 200) throw new Error(`${path} answered ${reply.statusCode}`)
  }
}

await Promise.all(Array.from({ length: concurrency }, work))
