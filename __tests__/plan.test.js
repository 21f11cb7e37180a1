import fc from 'fast-check'
import { diffFields } from '../src/model/diff.ts'
import { publicPlan } from '../src/model/unit-plan.ts'
import { toMarkdown } from '../src/report/markdown.ts'
import { createMachine } from '../src/sandbox/fly/machines.ts'
import { CHECK, editByHand, imagesOf, webApp, workerApp } from './support/configs.js'
import { simulate } from './support/simulation.js'

async function live(toml = webApp({ rest: CHECK }), options) {
  const simulation = simulate({}, options)
  await simulation.deploy({ 'fly.toml': toml })
  return simulation
}

const brief = ({ changes }) => changes.map(({ action, title, count }) => `${action} ${title} ${count}`)
const versionsOf = (fly) => fly.machinesOf('shop').map(({ version }) => version)

test("a first deploy has flyctl's counts, volumes and addresses", async () => {
  const rest =
    '[processes]\nweb = "w"\nmail = "m"\ndb = "d"\n[mounts]\nsource = "data"\ndestination = "/d"\ninitial_size = "3gb"\nprocesses = ["db"]'
  const { fly, deploy } = simulate()
  const applied = await deploy({ 'fly.toml': webApp({ service: 'processes = ["web"]', rest }) })
  expect(brief(applied)).toEqual([
    'create app shop 1',
    'create volume data 1',
    'create group db 1',
    'create group mail 1',
    'create group mail 1',
    'create group web 2',
    'create address shared_v4 1',
    'create address v6 1',
  ])
  const inGroup = (name) => fly.machinesOf('shop').filter(({ config }) => config.metadata.fly_process_group === name)
  const [worker, standby] = inGroup('mail')
  expect(standby).toMatchObject({
    state: 'stopped',
    config: { standbys: [worker.id], env: { FLY_STANDBY_FOR: worker.id } },
  })
  const { volumes, releases } = fly.apps.get('shop')
  expect(volumes).toMatchObject([
    { size_gb: 3, encrypted: true, region: 'ams', attached_machine_id: inGroup('db')[0].id },
  ])
  expect(releases).toMatchObject([{ status: 'complete', configDefinition: { app: 'shop', processes: { web: 'w' } } }])
  expect(worker.config.metadata).toMatchObject({
    fly_platform_version: 'v2',
    fly_release_id: releases[0].id,
    fly_release_version: '1',
  })
  expect(worker.config.image).toMatch(/^acme\/shop:1@sha256:/)
})

test('planning writes nothing, and works with a read-only token', async () => {
  const { fly, write, plan } = await live()
  write({ 'fly.toml': webApp({ rest: `${CHECK}[[vm]]\nmemory = "1gb"` }) })
  const planned = await plan({ flyToken: fly.token({ orgs: ['personal'], readOnly: true }) })
  expect(planned.writes).toEqual([])
  expect(JSON.parse(JSON.stringify(publicPlan(planned)))).toEqual({
    format: 1,
    changes: [
      {
        unit: 'shop',
        address: 'app/shop/group/app',
        title: 'group app',
        count: 2,
        action: 'update',
        impact: 'restart',
        fields: [{ path: 'guest.memory_mb', before: 256, after: 1024 }],
      },
    ],
    unmanaged: [],
    unknown: [],
    warnings: [],
  })
})

test('what the token cannot read is unknown, never absent, and fails an apply', async () => {
  const { fly, plan, apply, drift } = await live()
  const flyToken = fly.token({ orgs: ['personal'], app: 'other' })
  const planned = await plan({ flyToken })
  expect(planned).toMatchObject({
    result: 'planned',
    changes: [],
    unknown: [{ message: expect.stringContaining('needs a token for shop') }],
  })
  expect(toMarkdown(planned.outcome, { budget: 60_000 })).not.toMatch(/no changes/i)
  for (const run of [apply, drift]) expect(await run({ flyToken })).toMatchObject({ result: 'failed', writes: [] })
})

test('an empty plan restarts nothing, and writes only metadata', async () => {
  const { fly, apply } = await live()
  const versions = versionsOf(fly)
  const { result, writes } = await apply({}, { commit: 'c'.repeat(40) })
  expect(result).toBe('unchanged')
  expect(writes).toEqual(Array(2).fill(expect.stringMatching(/^PATCH .*\/metadata$/)))
  expect(versionsOf(fly)).toEqual(versions)
})

test('only the group that changed restarts', async () => {
  const toml = (command) => workerApp({ rest: `[processes]\na = "one"\nb = "${command}"` })
  const { fly, deploy } = await live(toml('two'))
  const from = fly.moments.length
  await deploy({ 'fly.toml': toml('three') })
  expect(new Set(fly.moments.slice(from).flatMap(({ event, group }) => (event ? group : [])))).toEqual(new Set(['b']))
})

const SERVICES = {
  absent: {},
  null: { services: null },
  empty: { services: [] },
  present: { services: [{ protocol: 'tcp', internal_port: 80, ports: [{ port: 443, handlers: ['tls', 'http'] }] }] },
}
test.each(Object.keys(SERVICES).flatMap((from) => Object.keys(SERVICES).map((to) => [from, to])))(
  'services that go from %s to %s converge',
  async (from, to) => {
    const json = (form) => ({
      'fly.json': JSON.stringify({ app: 'shop', primary_region: 'ams', build: { image: 'a' }, ...SERVICES[form] }),
    })
    const { deploy } = simulate({}, { quirks: { fillsDefaults: true } })
    await deploy(json(from))
    const { changes } = await deploy(json(to))
    expect(changes.length > 0).toBe((from === 'present') !== (to === 'present'))
  },
)

test('a [[vm]] that would shrink hand-scaled machines says so above the diff; with none, their size is left', async () => {
  const { fly, pass, write, plan } = await live()
  for (const machine of fly.machinesOf('shop')) editByHand(fly, machine, (config) => (config.guest.memory_mb = 2048))
  await pass()
  expect((await plan()).changes).toEqual([])
  write({ 'fly.toml': webApp({ rest: `${CHECK}[[vm]]\ncpu_kind = "shared"` }) })
  const { changes, outcome } = await plan()
  expect(changes).toMatchObject([
    { risks: ['shrinks'], fields: [{ path: 'guest.memory_mb', before: 2048, after: 256, drift: true }] },
  ])
  expect(toMarkdown(outcome, { budget: 60_000 }).split('```diff')[0]).toContain(
    'Shrinks from 1 shared CPU, 2048 MB to 1 shared CPU, 256 MB',
  )
})

test("text that is not in the repository, an input's value and a file's content are never shown", async () => {
  const toml = (content) =>
    webApp({ rest: `[env]\nOPEN = "${content.length}"\n[[files]]\nguest_path = "/a"\nraw_value = "${content}"` })
  const { fly, pass, write, plan, deploy } = simulate()
  await deploy({ 'fly.toml': toml('first-content') }, { env: { PASSED: 'input-one', DROPPED: 'input-two' } })
  editByHand(fly, fly.machinesOf('shop')[0], (config) => {
    config.env.DATABASE_URL = 'postgres://by-hand'
    config.init.cmd = ['serve', '--key=by-hand']
  })
  await pass()
  write({ 'fly.toml': toml('second-content') })
  const { outcome } = await plan({ env: { PASSED: 'input-three' } })
  const everything = JSON.stringify(outcome) + toMarkdown(outcome, { budget: 60_000 })
  for (const text of ['by-hand', 'input-', btoa('first-content'), btoa('second-content')])
    expect(everything).not.toContain(text)
  expect(everything).toContain('env.DATABASE_URL = (set outside this repository)')
  expect(everything).toContain('-   env.OPEN = "13"')
})

describe('a prebuilt tag that moved', () => {
  const moved = async () => {
    const simulation = await live()
    const { digest } = simulation.fly.machinesOf('shop')[0].imageRef
    simulation.fly.registry.push('acme/shop:1')
    return { ...simulation, digest }
  }

  test('is a warning, and another change keeps the running image', async () => {
    const { fly, digest, deploy } = await moved()
    const { warnings } = await deploy({ 'fly.toml': webApp({ rest: `${CHECK}[env]\nA = "1"` }) })
    expect(warnings).toMatchObject([{ message: expect.stringContaining('has moved') }])
    expect(fly.machinesOf('shop').map(({ imageRef }) => imageRef.digest)).toEqual([digest, digest])
  })

  test.each([{ rebuild: true }, { image: 'acme/shop:1' }])('is followed with %j', async (settings) => {
    const { fly, digest, deploy } = await moved()
    await deploy({}, settings)
    expect(fly.machinesOf('shop').map(({ imageRef }) => imageRef.digest)).not.toContain(digest)
  })

  test('is unknown when it would be followed and the token cannot look', async () => {
    const { fly, plan } = await live(undefined, { quirks: { narrowReadOnly: true } })
    const flyToken = fly.token({ orgs: ['personal'], readOnly: true })
    expect((await plan({ flyToken, image: 'acme/shop:1' })).unknown).toHaveLength(1)
  })
})

test("machines with neither flyctl's marker nor ours are listed and never touched", async () => {
  const { fly, pass, deploy } = await live()
  const stranger = createMachine(fly, fly.apps.get('shop'), {
    name: 'debug',
    region: 'ams',
    config: { image: 'ubuntu' },
  })
  await pass()
  const { unmanaged, writes } = await deploy({ 'fly.toml': webApp({ image: 'acme/shop:2' }) })
  expect(unmanaged).toMatchObject([{ message: expect.stringContaining(stranger.id) }])
  expect(writes.filter((write) => write.includes(stranger.id))).toEqual([])
})

test('flyctl can follow flyplan, and flyplan flyctl', async () => {
  const { fly, pass, plan, deploy } = await live()
  for (const machine of fly.machinesOf('shop')) {
    editByHand(fly, machine, (config) => {
      config.image = 'docker-hub-mirror.fly.io/acme/shop:1'
      Object.assign(config.metadata, {
        fly_release_id: 'x',
        fly_release_version: '9',
        fly_flyctl_version: '0.4.87',
        team: 'web',
      })
    })
  }
  await pass()
  expect((await plan()).changes).toEqual([])
  await deploy({ 'fly.toml': webApp({ image: 'acme/shop:2' }) })
  expect(imagesOf(fly)).toEqual(['acme/shop:2', 'acme/shop:2'])
  expect(fly.machinesOf('shop')[0].config.metadata).toMatchObject({ team: 'web', fly_release_version: '2' })
})

test('with no primary_region, new machines join the live ones, else go to the nearest with a warning', async () => {
  const toml = (groups) => `app = "shop"\n[build]\nimage = "a"\n[processes]\n${groups}`
  const fresh = await simulate().deploy({ 'fly.toml': toml('app = "a"') })
  expect(fresh.warnings).toMatchObject([{ message: expect.stringContaining('go to iad') }])
  const { fly, deploy } = await live(workerApp())
  expect((await deploy({ 'fly.toml': toml('app = "a"\nb = "b"') })).warnings).toEqual([])
  expect(fly.machinesOf('shop').map(({ region }) => region)).toEqual(Array(4).fill('ams'))
})

test('FLY_FORCE_TRACE is passed on', async () => {
  const { plan } = await live()
  const traced = async (FLY_FORCE_TRACE) =>
    new Set(
      (await plan({}, { env: { FLY_FORCE_TRACE } })).exchanges.map(({ request }) => request.headers['fly-force-trace']),
    )
  expect([await traced('1'), await traced('false')]).toEqual([new Set(['true']), new Set([undefined])])
})

test('any data differs from itself in nothing, and from other data in both directions alike', () => {
  const holds = (a, b) => {
    expect(diffFields(a, structuredClone(a))).toEqual([])
    expect(diffFields(a, b).map(({ path, before, after }) => [path, after, before])).toEqual(
      diffFields(b, a).map(Object.values),
    )
  }
  fc.assert(fc.property(fc.jsonValue(), fc.jsonValue(), holds), { seed: 4 })
})
