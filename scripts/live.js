// The run against a real Fly account: `FLY_API_TOKEN=... npm run test:live`.
// It needs an organization token, creates two small apps for a few minutes, and deletes them whatever happens.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { machines } from './live/api.js'
import { printAnswers, questionsFor, timeToAnswer } from './live/questions.js'

const { FLY_API_TOKEN, FLYPLAN_LIVE_REGION = 'iad' } = process.env
if (!FLY_API_TOKEN) {
  console.error('Set FLY_API_TOKEN to an organization token (fly tokens create org). This run costs a few cents.')
  process.exit(1)
}
const library = new URL(process.env.FLYPLAN_LIBRARY ?? '../dist/index.js', import.meta.url)
const { plan, apply } = await import(library)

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

async function cli(line) {
  const args = [fileURLToPath(new URL('cli.js', library)), ...line.split(' ')]
  return (await promisify(execFile)(process.execPath, args, { cwd, signal: cancel.signal })).stdout
}

async function rollsBack() {
  await cli('rollback --yes --settle 3s')
  const { data } = await machines('GET', `/apps/${app}/machines`)
  assert.deepEqual([...new Set(data.map(({ config }) => config.guest.memory_mb))], [256])
}

async function previews() {
  const which = `--pr 1 --repo live/${app}`
  await cli(`preview up ${which} --settle 3s`)
  assert.equal(JSON.parse(await cli(`preview list ${which} --json`))[0].app, `${app}-pr-1`)
  await cli(`preview down ${which}`)
  assert.equal((await machines('GET', `/apps/${app}-pr-1`)).status, 404)
}

async function deleteApp(name) {
  for (let attempt = 0; attempt < 5; attempt++) {
    const reply = await machines('DELETE', `/apps/${name}`).catch(() => undefined)
    if (reply?.status === 202) console.log(`Deleted ${name}.`)
    if ([202, 404].includes(reply?.status)) return
    await setTimeout(2000)
  }
  console.error(`Could not delete ${name}. Run: fly apps destroy ${name}`)
  process.exitCode = 1
}

try {
  const updated = { image: 'nginx:1.28-alpine', memory: '512mb' }
  await step('A first deploy', {}, () => converges('applied'))
  const answered = await timeToAnswer(app)
  await step('The same again changes nothing', {}, () => converges('unchanged'))
  await step('A new image and size', updated, () => converges('applied'))
  await step('A failing release command stops the deploy', { release: 'false' }, () =>
    assert.rejects(apply(options), /release command exited with code 1/),
  )
  await step('Which left the machines as they were', updated, () => converges('unchanged'))
  await step('A rollback brings the first size back', updated, rollsBack)
  await step('A preview comes and goes', updated, previews)
  await printAnswers(questionsFor({ app, region: FLYPLAN_LIVE_REGION, answered }))
  console.log('The live run passed.')
} finally {
  await rm(cwd, { recursive: true, force: true })
  for (const name of [app, `${app}-pr-1`]) await deleteApp(name)
}
