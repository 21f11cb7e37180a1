/** Each piece of advice is followed as its first line says, and the next plan must be empty. */
import { parseDocument } from 'yaml'
import { cloneByHand, editByHand } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { DOCS, teamIn } from './team.js'

const TOML = `primary_region = "ams"
kill_timeout = "10s"
[build]
image = "acme/shop:1"
[env]
MODE = "a"
[processes]
web = "serve"
worker = "work"
[http_service]
internal_port = 8080
processes = ["web"]
auto_stop_machines = "stop"
[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"
[[services]]
protocol = "tcp"
internal_port = 5432
processes = ["worker"]
ports = [{ port = 5432 }]
[services.concurrency]
hard_limit = 30
[[services.tcp_checks]]
interval = "10s"
timeout = "2s"
[checks.alive]
type = "tcp"
port = 5432
interval = "10s"
timeout = "2s"
processes = ["worker"]
[[mounts]]
source = "data"
destination = "/data"
processes = ["worker"]
[[metrics]]
port = 9091
path = "/metrics"
processes = ["web"]
[[restart]]
policy = "on-failure"
retries = 3
processes = ["web", "worker"]
[[vm]]
memory = "512mb"
cpus = 1
`
const MANIFEST = `version: 1
apps:
  shop:
    config: fly.toml
    env: { STAGE: live }
    scale: { web: 2 }
    ips: [v4]
    rollout: { settle: 0s }
    volumes: { spare: { region: ams, snapshot_retention: 5 } }
    machines:
      db: { name: db, region: ams, image: 'postgres:17', size: shared-cpu-2x, env: { PGPORT: '5432' } }
`
const TYPED = '/typed-by-hand'

function setLines(lines, from, additions) {
  const next = lines.findIndex((line, index) => index >= from && line.startsWith('['))
  const keys = additions.map((line) => /^(?:# remove )?(\w+)/.exec(line)[1])
  const kept = lines.slice(from, next < 0 ? undefined : next).filter((line) => !keys.includes(/^\w+/.exec(line)?.[0]))
  const added = additions.filter((line) => !line.startsWith('#'))
  return [...lines.slice(0, from), ...kept, ...added, ...(next < 0 ? [] : lines.slice(next))].join('\n')
}

function follow(files, snippet) {
  const [heading, ...body] = snippet.replaceAll('THE LIVE VALUE', TYPED).split('\n')
  const [, file, where] = /^# (\S+), (.*)/.exec(heading.replace(' (for every group)', ''))
  const text = files[file]
  const under = /^under (.*)/.exec(where)?.[1].split('.')
  if (under) {
    const document = parseDocument(text)
    for (const [, key] of body.join('\n').matchAll(/^# remove (.*)/gm)) document.deleteIn([...under, key])
    for (const [key, value] of Object.entries(parseDocument(body.join('\n')).toJS() ?? {}))
      document.setIn([...under, key], value)
    return { [file]: String(document) }
  }
  if (where === 'before the first table') return { [file]: setLines(text.split('\n'), 0, body) }
  const [, header, line] = /^in (\S+) at line (\d+)/.exec(where) ?? []
  if (header) {
    expect(text.split('\n')[line - 1]).toBe(header)
    return { [file]: setLines(text.split('\n'), Number(line), body) }
  }
  const [, newTable, from, to] = /^(?:in a new (\S+) )?at the end(?:, and change (\S+) to (\S+))?$/.exec(where)
  return { [file]: [from ? text.replace(from, to) : text, newTable ?? [], body].flat().join('\n') }
}

async function adviceAfter(change, files = {}) {
  const team = await teamIn(simulate()).launch({ 'fly.toml': TOML, 'flyplan.yml': MANIFEST, ...files })
  await change(team)
  await team.pass()
  const { result, summary } = await team.run(team.repository.push(DOCS))
  expect(result).toBe('held')
  return {
    team,
    snippets: /To keep the manual change[^]*?```text\n([^]*?)\n```/.exec(summary)?.[1].split('\n\n') ?? [],
  }
}

const on =
  (which, change) =>
  ({ fly }) => {
    const isMeant = ({ name, config }) =>
      [name, config.metadata.fly_process_group].some((each) => which.split(' ').includes(each))
    for (const machine of fly.machinesOf('shop').filter(isMeant)) editByHand(fly, machine, change)
  }
const GROUPS = 'web worker'
const toml = (from, to) => ({ 'fly.toml': TOML.replace(from, to) })

test.each([
  ["one group's memory", on('worker', ({ guest }) => (guest.memory_mb = 2048))],
  ['memory under [vm]', on('worker', ({ guest }) => (guest.memory_mb = 2048)), toml('[[vm]]', '[vm]')],
  [
    'the size of both groups',
    on(GROUPS, ({ guest }) => Object.assign(guest, { cpu_kind: 'performance', cpus: 2, memory_mb: 4096 })),
  ],
  ['the image', on(GROUPS, (config) => (config.image = 'acme/shop:0'))],
  [
    "the manifest's image",
    on(GROUPS, (config) => (config.image = 'acme/shop:0')),
    { 'flyplan.yml': `${MANIFEST}    image: acme/shop:5\n` },
  ],
  [
    'variables that came, changed and went',
    on(GROUPS, ({ env }) => delete Object.assign(env, { NEW: TYPED, MORE: TYPED }).MODE),
  ],
  [
    'a variable, with no [env]',
    on(GROUPS, ({ env }) => Object.assign(env, { NEW: TYPED, MORE: TYPED })),
    toml('[env]\nMODE = "a"\n', ''),
  ],
  ["the manifest's variable", on(`${GROUPS} db`, ({ env }) => (env.STAGE = TYPED))],
  ['a restart policy', on('worker', (config) => (config.restart = { policy: 'always' }))],
  ['retries', on('web', ({ restart }) => (restart.max_retries = 7))],
  ['no restarts', on('worker', (config) => (config.restart = { policy: 'no' }))],
  ['the kill timeout and signal', on(GROUPS, (config) => (config.stop_config = { timeout: '30s', signal: 'SIGTERM' }))],
  ['swap', on(GROUPS, (config) => (config.init = { ...config.init, swap_size_mb: 512 }))],
  [
    'autostop and its floor',
    on('web', ({ services }) =>
      Object.assign(services[0], { autostop: false, min_machines_running: 1, autostart: false }),
    ),
  ],
  ['an internal port', on('worker', ({ services }) => (services[0].internal_port = 5433))],
  [
    'a new concurrency limit',
    on('web', ({ services }) => (services[0].concurrency = { hard_limit: 90, type: 'requests' })),
  ],
  ['a concurrency limit', on('worker', ({ services }) => (services[0].concurrency.hard_limit = 90))],
  [
    "an HTTP check's path and pace",
    on('web', ({ services }) => Object.assign(services[0].checks[0], { path: TYPED, interval: '30s' })),
  ],
  ["a TCP check's timeout", on('worker', ({ services }) => (services[0].checks[0].timeout = '5s'))],
  ['a named check', on('worker', ({ checks }) => (checks.alive.interval = '1m0s'))],
  ['a mount path', on('worker', ({ mounts }) => (mounts[0].path = '/other'))],
  ['the metrics port', on('web', ({ metrics }) => (metrics.port = 9000))],
  ["a single machine's memory", on('db', ({ guest }) => (guest.memory_mb = 2048))],
  [
    "a single machine's image, variables and policy",
    on('db', (config) =>
      Object.assign(config, {
        image: 'postgres:16',
        env: { STAGE: 'live', NEW: TYPED },
        restart: { policy: 'always' },
      }),
    ),
  ],
  [
    'a count',
    ({ fly }) =>
      cloneByHand(
        fly,
        fly.machinesOf('shop').find(({ config }) => config.metadata.fly_process_group === 'web'),
        'fra',
      ),
  ],
  [
    "a volume's retention",
    ({ fly }) => (fly.apps.get('shop').volumes.find(({ name }) => name === 'spare').snapshot_retention = 30),
  ],
])('keeps %s', async (_, change, files = {}) => {
  const { team, snippets } = await adviceAfter(change, files)
  const { tree } = team.repository.commits.get(team.repository.head)
  // From the end of a file, so that the line numbers hold.
  const lineOf = (snippet) => Number(/^.* at line (\d+)/.exec(snippet)?.[1] ?? 0)
  const edited = snippets
    .toSorted((a, b) => lineOf(b) - lineOf(a))
    .reduce((now, each) => ({ ...now, ...follow(now, each) }), tree)
  const next = await team.run(team.repository.push(edited))
  expect(next.summary).toContain('No changes')
  // A table that every group has left gets a warning to remove it.
  expect(next.annotations.filter((text) => !text.includes('No group uses this [[vm]]'))).toEqual([])
})

test.each([
  [
    'a whole service',
    on('web', ({ services }) => services.push({ protocol: 'tcp', internal_port: 22, ports: [{ port: 22 }] })),
  ],
  [
    'a size beside an inline list',
    on('web', ({ guest }) => (guest.memory_mb = 2048)),
    { 'fly.toml': `vm = [{ memory = "512mb" }]\n${TOML.replace(/\[\[vm[^]*/, '')}` },
  ],
  ['a whole check', on('worker', (config) => (config.checks = undefined))],
])('no lines are offered for %s', async (_, change, files = {}) => {
  expect((await adviceAfter(change, files)).snippets).toEqual([])
})
