/** What the plan says about a manifest, and what a fault in its apply leaves. */
import { loadProject } from '../../src/engine/load-project.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { appPlanner } from '../../src/targets/fly/app-planner.ts'
import { orgPlanner } from '../../src/targets/fly/org/planner.ts'
import { cloneByHand, editByHand } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { sampled, sweep } from '../support/sweep.js'
import {
  bareMachine,
  idsIn,
  KEY,
  manifest,
  MOUNT,
  mounting,
  regionsIn,
  single,
  summaryOf,
  versionsIn,
  volumesIn,
  web,
} from './shapes.js'

const filesOf = (files) => ({ read: async (file) => files[file] && Buffer.from(files[file]) })
const baselineOf = (files) => ({ baseline: { commit: 'base', filesAt: async () => filesOf(files) } })

test('the cost difference is that of the list prices, and is dated', async () => {
  const simulation = simulate(single(mounting('data'), { volumes: { data: { size_gb: 10 } }, ips: ['v4', 'v6'] }))
  // Fly quotes 2.19 for the smallest machine in iad.
  expect((await simulation.plan()).cost).toEqual({ monthly: expect.closeTo(2.19 + 1.5 + 2), pricesAsOf: '2026-10' })
  await simulation.deploy()
  expect((await simulation.plan()).cost).toBeUndefined()
  simulation.write(manifest({ remove: { ips: ['v4'] } }))
  expect((await simulation.plan()).cost.monthly).toBeCloseTo(-2.19 - 2)
})

test('a count changed by hand is drift, with the line that keeps it; one changed in the file is not', async () => {
  const files = web({ scale: { app: 1 } })
  const simulation = simulate()
  await simulation.deploy(files)
  simulation.write(web({ scale: { app: 2 } }))
  expect((await simulation.plan({}, baselineOf(files))).changes[0].fields[0]).toEqual({
    path: 'scale.ams',
    before: 1,
    after: 2,
  })
  simulation.write(files)
  cloneByHand(simulation.fly, simulation.fly.machinesOf('shop')[0], 'fra')
  await simulation.pass()
  expect((await simulation.plan({}, baselineOf(files))).changes).toMatchObject([
    {
      action: 'delete',
      fields: [{ path: 'scale.fra', drift: true, keepSnippet: expect.stringContaining('app: { ams: 1, fra: 1 }') }],
    },
  ])
})

test('drifted fields come with the lines that would keep them, and never with a withheld value', async () => {
  const simulation = simulate()
  await simulation.deploy(
    web({ scale: { app: 1 }, machines: { db: { image: 'x', size: 'shared-cpu-1x' } } }, { rest: '[[vm]]\ncpus = 1' }),
  )
  for (const machine of simulation.fly.machinesOf('shop')) {
    editByHand(simulation.fly, machine, (config) => {
      config.guest.memory_mb = 1024
      config.env = { ...config.env, TOKEN: 'hunter2' }
      if (config.services) config.services[0].autostop = 'suspend'
    })
  }
  await simulation.pass()
  expect(
    (await simulation.plan()).changes.flatMap(({ fields }) => fields.map(({ keepSnippet }) => keepSnippet)),
  ).toEqual([
    '# fly.toml, in a new [env] at the end\nTOKEN = "THE LIVE VALUE"',
    '# fly.toml, at the end\n[[vm]]\nprocesses = ["app"]\ncpu_kind = "shared"\ncpus = 1\nmemory_mb = 1024',
    '# fly.toml, in [http_service] at line 7\nauto_stop_machines = "suspend"',
    '# flyplan.yml, under apps.shop.machines.db.env\nTOKEN: "THE LIVE VALUE"',
    '# flyplan.yml, under apps.shop.machines.db\nguest: {"cpu_kind":"shared","cpus":1,"memory_mb":1024}',
  ])
})

test('with no primary region, a bare count stays where the group is', async () => {
  const toml = '[build]\nimage = "x"\n[processes]\na = "a"\nb = "b"'
  const simulation = simulate()
  await simulation.deploy({ ...manifest({ config: 'fly.toml', scale: { a: { fra: 2 }, b: 1 } }), 'fly.toml': toml })
  expect(regionsIn(simulation)).toEqual(['fra', 'fra', 'iad'])
})

test('a volume that extended itself shows no change, and a manifest sizes the volumes of a group', async () => {
  const rest = `${MOUNT}auto_extend_size_threshold = 80\nauto_extend_size_increment = "1gb"`
  const simulation = simulate()
  await simulation.deploy(web({ scale: { app: { iad: 1, fra: 1 } }, volumes: { data: { size_gb: 5 } } }, { rest }))
  volumesIn(simulation)[0].size_gb = 9
  expect(await simulation.plan()).toMatchObject({ errors: '', changes: [] })
  await simulation.deploy(web({ volumes: { data: { size_gb: 7 } } }, { rest }))
  expect(volumesIn(simulation).map(({ size_gb }) => size_gb)).toEqual([9, 7])
})

test('a machine with no marker is adopted only by its name, and a renamed entry keeps its machine', async () => {
  const simulation = simulate(single(mounting('data'), { volumes: { data: {} } }))
  const { id } = await bareMachine(simulation, { name: 'old', volume: { name: 'data' } })
  expect((await simulation.plan()).errors).toContain('To adopt that machine, add `name: old`')
  await simulation.deploy(single({ ...mounting('data'), name: 'old' }, { volumes: { data: {} } }))
  await simulation.deploy(
    manifest({ volumes: { data: {} }, machines: { main: { image: 'postgres:17', ...mounting('data') } } }),
  )
  expect([idsIn(simulation), versionsIn(simulation)]).toEqual([[id], [1]])
})

test('of two live machines with the declared name, neither is adopted or destroyed', async () => {
  const simulation = simulate(single({ name: 'db' }))
  const [twin] = [await bareMachine(simulation, { name: 'twin' }), await bareMachine(simulation, { name: 'db' })]
  Object.assign(twin, { name: 'db' }).changed()
  await simulation.pass()
  expect(await simulation.apply()).toMatchObject({ writes: [], errors: expect.stringContaining('More than one live') })
})

test('a volume under `remove` that a machine would keep fails the plan', async () => {
  const simulation = simulate(manifest({ remove: { volumes: ['data'] } }))
  const { id } = await bareMachine(simulation, { volume: { name: 'data' } })
  expect(await simulation.apply()).toMatchObject({
    writes: [],
    errors: expect.stringContaining(`machine ${id} would still have it`),
  })
})

test('certificates past the first page are seen, and a removal that the review sets aside is not made', async () => {
  const simulation = simulate(
    manifest({ certificates: ['n599.example.com'], remove: { certificates: ['n0.example.com'] } }),
  )
  const { certificates } = simulation.fly.addApp('shop')
  certificates.push(...Array.from({ length: 600 }, (_, n) => ({ hostname: `n${n}.example.com`, configured: true })))
  expect((await simulation.plan()).changes).toMatchObject([{ removal: { entry: 'certificates: n0.example.com' } }])
  const reviewer = async (candidates) => candidates.map(() => ({ kind: 'apply', changes: [] }))
  expect(await simulation.apply({}, { reviewer })).toMatchObject({ errors: '', writes: [] })
})

test('with no token, two commits are compared by what they declare', async () => {
  const unitsOf = async (files) => (await loadProject(filesOf(files), 'flyplan.yml', {})).units
  const [base] = await unitsOf(
    web({ scale: { app: 1 }, certificates: ['a.example.com'], machines: { db: { image: 'x' } } }),
  )
  const shop = { config: 'fly.toml', scale: { app: 3 }, secrets: ['A'], remove: { volumes: ['old'] } }
  const [head, org] = await unitsOf({
    ...web(),
    ...manifest(shop, { members: { 'a@example.com': 'admin' }, remove: { apps: ['gone'] } }),
  })
  expect(
    summaryOf({ changes: [...appPlanner.planOffline(base, head), ...orgPlanner.planOffline(undefined, org)] }),
  ).toEqual([
    'update 1 group app',
    'create 1 secret A',
    'delete 1 machine db',
    'delete 1 volume old',
    'create 1 member a@example.com',
    'delete 1 app gone',
  ])
})

/** Calls `check` on the run that follows a kill just after each write of an apply. */
async function afterEachKill(prepare, host, check) {
  for (let writes = 1; ; writes++) {
    const simulation = simulate({}, { conformance: false, quirks: { extendNeedsRestart: true } })
    await prepare(simulation)
    let [left, die] = [writes]
    const dead = new Promise((resolve) => (die = resolve))
    const transport = (send) => async (request) => {
      const reply = left > 0 && (await send(request))
      if (left > 0 && (request.method === 'GET' || request.url.endsWith('/graphql') || --left > 0)) return reply
      die('killed')
      return new Promise(() => {})
    }
    if ((await Promise.race([dead, simulation.apply({}, { ...host, transport })])) !== 'killed') return writes
    expect((await simulation.plan()).changes.flatMap(({ fields }) => fields.filter(({ drift }) => drift))).toEqual([])
    await simulation.deploy({}, {}, host)
    check(simulation)
  }
}

test.each([
  ['rotates a secret', { secrets: ['A'] }, { secrets: ['A'] }, 'new value', 2],
  ['adopts a secret with another value', {}, { secrets: ['A'] }, 'new value', 2],
  ['adopts a secret with the same value', {}, { secrets: ['A'] }, 'old value', 1],
  ['extends a volume', {}, { volumes: { data: { size_gb: 2 } } }, 'old value', 2],
])('an apply that %s restarts as often wherever it is killed', async (_, first, second, value, versions) => {
  const files = (entry) => single(mounting('data'), { volumes: { data: {} }, ...entry })
  const prepare = async (simulation) => {
    setSecrets(simulation.fly, simulation.fly.addApp('shop'), { A: 'old value' })
    await simulation.pass()
    await simulation.deploy(files(first), {}, { env: { A: 'old value' } })
    simulation.write(files(second))
  }
  const check = (simulation) => expect(versionsIn(simulation)).toEqual([versions])
  expect(await afterEachKill(prepare, { env: { A: value } }, check)).toBeGreaterThan(3)
})

test('a fault at any request of an apply that changes every kind of thing ends where an unbroken run does', async () => {
  const env = { A: 'value' }
  const db = (volume) => ({ db: { name: 'db', image: 'postgres:17', ...mounting(volume) } })
  const prepare = async (simulation) => {
    await simulation.deploy(web({ scale: { app: 3 }, ips: ['v4'], volumes: { old: {} }, machines: db('old') }))
    const shop = {
      config: 'fly.toml',
      scale: { app: { ams: 1, fra: 2 } },
      volumes: { fresh: {}, spare: { region: 'iad' } },
      machines: db('fresh'),
      ips: ['v6', { egress: 'iad' }],
      certificates: ['a.example.com'],
      secrets: ['A'],
      remove: { volumes: ['old'], ips: ['v4'] },
    }
    simulation.write(
      manifest(shop, { wireguard: { a: { region: 'iad', public_key: KEY } }, members: { 'a@example.com': 'member' } }),
    )
  }
  expect(await sampled('a manifest', await sweep({ prepare, host: { env } }), 25)).toBe('')
}, 3_600_000)
