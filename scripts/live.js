// The run against a real Fly account: `FLY_API_TOKEN=... npm run test:live`.
// It needs an organization token, creates one small app for a few minutes, and deletes it whatever happens.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { EnvHttpProxyAgent, request } from 'undici'

const { FLY_API_TOKEN, FLY_FLAPS_BASE_URL = 'https://api.machines.dev', FLYPLAN_LIVE_REGION = 'iad' } = process.env
if (!FLY_API_TOKEN) {
  console.error('Set FLY_API_TOKEN to an organization token (fly tokens create org). This run costs a few cents.')
  process.exit(1)
}
const { plan, apply } = await import(process.env.FLYPLAN_LIBRARY ?? '../dist/index.js')

const app = `flyplan-live-${randomBytes(4).toString('hex')}`
const cwd = await mkdtemp(path.join(tmpdir(), 'flyplan-live-'))
const cancel = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancel.abort())
const options = { cwd, signal: cancel.signal, settleMs: 3000, log: (line) => console.log(`  ${line}`) }

const flyToml = ({ image = 'nginx:1.27-alpine', memory = '256mb', release = 'true' }) => `app = "${app}"
primary_region = "${FLYPLAN_LIVE_REGION}"
[build]
image = "${image}"
[deploy]
release_command = "${release}"
wait_timeout = "2m"
[processes]
web = ""
store = "sleep infinity"
[http_service]
internal_port = 80
processes = ["web"]
[[http_service.checks]]
path = "/"
interval = "5s"
timeout = "2s"
[mounts]
source = "data"
destination = "/data"
processes = ["store"]
[[vm]]
memory = "${memory}"
`

async function step(title, config, work) {
  console.log(title)
  await writeFile(path.join(cwd, 'fly.toml'), flyToml(config))
  await work()
}

async function converges(result) {
  assert.equal((await apply(options)).result, result)
  const { changes, unknown } = await plan(options)
  assert.deepEqual({ changes, unknown }, { changes: [], unknown: [] })
}

async function deleteApp() {
  const url = new URL(`/v1/apps/${app}`, FLY_FLAPS_BASE_URL)
  const authorization = /^(FlyV1|Bearer) /i.test(FLY_API_TOKEN) ? FLY_API_TOKEN : `Bearer ${FLY_API_TOKEN}`
  const dispatcher = url.hostname === '127.0.0.1' ? undefined : new EnvHttpProxyAgent()
  for (let attempt = 0; attempt < 5; attempt++) {
    const reply = await request(url, { method: 'DELETE', headers: { authorization }, dispatcher }).catch(
      () => undefined,
    )
    await reply?.body.dump()
    if ([202, 404].includes(reply?.statusCode)) return console.log(`Deleted ${app}.`)
    await setTimeout(2000)
  }
  throw new Error(`Could not delete ${app}. Run: fly apps destroy ${app}`)
}

try {
  const updated = { image: 'nginx:1.28-alpine', memory: '512mb' }
  await step('A first deploy', {}, () => converges('applied'))
  await step('The same again changes nothing', {}, () => converges('unchanged'))
  await step('A new image and size', updated, () => converges('applied'))
  await step('A failing release command stops the deploy', { release: 'false' }, () =>
    assert.rejects(apply(options), /release command exited with code 1/),
  )
  await step('Which left the machines as they were', updated, () => converges('unchanged'))
  console.log('The live run passed.')
} finally {
  await rm(cwd, { recursive: true, force: true })
  await deleteApp()
}
