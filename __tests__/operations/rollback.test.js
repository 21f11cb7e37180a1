import { rmSync } from 'node:fs'
import path from 'node:path'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { after, isCreate, isUpdate, killedAfter } from '../rollout/steps.js'
import { fewestServing, leasesLeft, startsIn } from '../support/availability.js'
import { cloneByHand, editByHand } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { commit, deployToken, deployWithFlyctl, release, released, running } from './support.js'

const MOUNT = '[[mounts]]\nsource = "data"\ndestination = "/data"\n'

test('it puts back image and config through the health gates, with no release command, on a one-app token', async () => {
  const { rollback, fly } = await released(2, { rest: '[deploy]\nrelease_command = "migrate"' })
  const from = fly.moments.length
  const run = await rollback({}, { env: deployToken(fly) })
  expect(run).toMatchObject({ result: 'applied', errors: '' })
  expect(running(fly)).toEqual(['acme/shop:1 mode-1'])
  expect(run.changes).toMatchObject([
    {
      count: 2,
      fields: [
        { path: 'image', after: 'acme/shop:1' },
        { path: 'env.MODE', before: 'mode-2', after: 'mode-1' },
      ],
    },
  ])
  expect(run.notes).toMatch(/version 1 \(1111111\).*Secrets, data and migrations/)
  expect([fewestServing(fly, { from }), startsIn(fly, 'fly_app_release_command', from), leasesLeft(fly)]).toEqual([
    1,
    0,
    [],
  ])
  expect(fly.apps.get('shop').releases.at(-1)).toMatchObject({
    status: 'complete',
    configDefinition: { env: { MODE: 'mode-1' } },
  })
})

test('each rollback goes further back, and after a fix the next one returns to where that began', async () => {
  const simulation = await released(3)
  const { rollback, fly } = simulation
  const back = async (settings) => {
    expect((await rollback(settings)).errors).toBe('')
    return running(fly).join()
  }
  expect([await back(), await back()]).toEqual(['acme/shop:2 mode-2', 'acme/shop:1 mode-1'])
  expect(await rollback()).toMatchObject({ errors: expect.stringContaining('no earlier good release'), writes: [] })
  await simulation.deploy(release(4), {}, { commit: commit(4) })
  expect(await back()).toBe('acme/shop:1 mode-1')
  expect(await back({ rollbackTo: 3 })).toBe('acme/shop:3 mode-3')
  expect(await rollback({ rollbackTo: 3 })).toMatchObject({ result: 'unchanged', writes: [] })
  expect(await rollback({ rollbackTo: 99 })).toMatchObject({ errors: expect.stringContaining('no known release 99') })
})

test('a restart for a secret, a scale-up and a change by hand are no releases to go back to', async () => {
  const simulation = await released(2)
  const { fly } = simulation
  setSecrets(fly, fly.apps.get('shop'), { KEY: 'staged-value' })
  await simulation.pass()
  expect((await simulation.deploy({}, {}, { commit: commit(3) })).result).toBe('applied')
  cloneByHand(fly, fly.machinesOf('shop')[0])
  editByHand(fly, fly.machinesOf('shop')[1], ({ env }) => (env.DEBUG = 'typed-by-hand'))
  await simulation.pass(120_000)

  const run = await simulation.rollback()
  expect([run.errors, running(fly), fly.machinesOf('shop').length]).toEqual(['', ['acme/shop:1 mode-1'], 3])
  expect(run.changes.flatMap(({ fields }) => fields)).toContainEqual(
    expect.objectContaining({ path: 'env.DEBUG', drift: true }),
  )
  expect(JSON.stringify(run.outcome)).not.toContain('typed-by-hand')
})

test('after a failed deploy that was kept, it goes to the last good release and keeps the volume', async () => {
  const simulation = await released(2, { rest: MOUNT })
  const { fly } = simulation
  const [{ id, config }] = fly.machinesOf('shop')
  simulation.write(release(3, { image: 'acme/broken:3', rest: MOUNT }))
  expect((await simulation.apply({}, { commit: commit(3) })).result).toBe('failed')
  expect((await simulation.rollback()).errors).toBe('')
  expect(running(fly)).toEqual(['acme/shop:2 mode-2'])
  expect(fly.machinesOf('shop')).toMatchObject([{ id, isServing: true, config: { mounts: config.mounts } }])
})

test('counts, mounts, a size that no config declares, and a machine with its own image stay as they are', async () => {
  const manifest = (count, database) => ({
    'flyplan.yml': `apps:
  shop:
    config: fly.toml
    scale: { app: ${count} }
    secrets: [KEY]
    machines: { db: { region: ams, image: 'postgres:${database}' }, cron: { region: ams, env: { MODE: cron-${count} } } }`,
  })
  const simulation = simulate()
  const { fly } = simulation
  const host = { env: { KEY: 'the-value' } }
  await simulation.deploy({ ...release(1, { rest: MOUNT }), ...manifest(1, 16) }, {}, host)
  await simulation.deploy({ ...release(2, { rest: MOUNT.replace('/data', '/new') }), ...manifest(2, 17) }, {}, host)
  const inGroup = () => fly.machinesOf('shop').filter(({ config }) => config.mounts)
  for (const machine of inGroup()) editByHand(fly, machine, ({ guest }) => (guest.memory_mb = 1024))
  await simulation.pass(120_000)
  const database = fly.machinesOf('shop').find(({ config }) => config.image.startsWith('postgres'))
  const before = structuredClone([database.version, database.config])

  // No secret's value is given.
  const run = await simulation.rollback()
  expect(run.errors).toBe('')
  expect(running(fly).sort()).toEqual(['acme/shop:1 cron-1', 'acme/shop:1 mode-1', 'postgres:17 undefined'])
  expect(inGroup().map(({ config }) => [config.mounts[0].path, config.guest.memory_mb])).toEqual([
    ['/new', 1024],
    ['/new', 1024],
  ])
  expect([database.version, database.config]).toEqual(before)
  expect(run.writes.filter((write) => /secrets|volumes$/.test(write))).toEqual([])
  const { changes } = await simulation.plan({}, host)
  expect(changes.map(({ title }) => title).sort()).toEqual(['group app', 'machine cron'])
})

test('a pruned image is an error before any write', async () => {
  const simulation = simulate()
  const { fly } = simulation
  for (const number of [1, 2]) {
    fly.registry.push(`registry.fly.io/shop:${number}`)
    await simulation.deploy(release(number, { image: `registry.fly.io/shop:${number}` }))
  }
  fly.registry.prune('registry.fly.io/shop:1')
  expect(await simulation.rollback()).toMatchObject({
    writes: [],
    errors: expect.stringContaining('no longer has the image of version 1'),
  })
})

test('where the old config cannot be read the image goes back alone, and the next rollback still goes further', async () => {
  const { rollback, fly } = await released(3, { quirks: { versionsKept: 1 } })
  expect((await rollback()).warnings).toMatchObject([{ message: expect.stringContaining('image alone') }])
  expect(running(fly)).toEqual(['acme/shop:2 mode-3'])
  await rollback()
  expect(running(fly)).toEqual(['acme/shop:1 mode-3'])
})

test("it goes to flyctl's releases too, passes over a failed one, and shows none of their text", async () => {
  const simulation = await released(1)
  const { fly } = simulation
  await deployWithFlyctl(simulation, 'acme/shop:2', { MODE: 'uncommitted-2' })
  await deployWithFlyctl(simulation, 'acme/shop:3', { MODE: 'uncommitted-3' }, 'failed')
  await deployWithFlyctl(simulation, 'acme/shop:4', { MODE: 'uncommitted-4' })
  const run = await simulation.rollback()
  expect([run.errors, running(fly)]).toEqual(['', ['acme/shop:2 uncommitted-2']])
  expect(JSON.stringify(run.outcome)).not.toContain('uncommitted-')
})

test("it works from the machines' own record when Fly refuses its list", async () => {
  const simulation = simulate()
  const refusal = { status: 200, body: { errors: [{ message: 'Not authorized to access this release' }] } }
  simulation.sandbox.fail({ body: /Release/, times: Infinity }, refusal)
  for (const number of [1, 2, 3]) await simulation.deploy(release(number))
  await simulation.rollback()
  await simulation.rollback()
  expect(running(simulation.fly)).toEqual(['acme/shop:1 mode-1'])
})

test('a release that is no longer healthy is not kept, and nothing is recorded', async () => {
  const simulation = await released(2)
  const { fly } = simulation
  after(simulation.sandbox, isUpdate, ({ path }) => {
    const machine = fly.machinesOf('shop').find(({ id }) => path.endsWith(id))
    fly.timeline.after(8000, () => machine.exit(1, 10))
  })
  expect((await simulation.rollback()).errors).toContain('exited with code 1')
  expect(running(fly)).toEqual(['acme/shop:2 mode-2'])
  expect(await simulation.plan()).toMatchObject({ changes: [], rollback: undefined })
})

describe("a killed deploy's canary", () => {
  async function leftBehind() {
    const simulation = await released(2)
    simulation.write(release(3, { rest: '[deploy]\nstrategy = "canary"' }))
    await killedAfter(simulation, isCreate)
    const canary = simulation.fly.machinesOf('shop').find(({ config }) => config.metadata.fly_canary)
    return { ...simulation, canary }
  }

  test.each([
    [undefined, 1],
    [2, 2],
  ])('does not outlive a rollback with `to` %s', async (rollbackTo, version) => {
    const { rollback, deploy, plan, fly } = await leftBehind()
    const wanted = [`acme/shop:${version} mode-${version}`]
    expect(await rollback({ rollbackTo })).toMatchObject({ result: 'applied', errors: '' })
    expect([running(fly), leasesLeft(fly)]).toEqual([wanted, []])
    expect((await plan()).rollback === undefined).toBe(version === 2)
    expect(await rollback({ rollbackTo: version })).toMatchObject({ result: 'unchanged', writes: [] })

    await deploy(release(4), {}, { commit: commit(4) })
    expect((await rollback()).errors).toBe('')
    expect(running(fly)).toEqual(wanted)
  })

  test('that Fly will not stop keeps no machine from going back, and a second run finishes', async () => {
    const { rollback, fly, sandbox, canary } = await leftBehind()
    const isStuck = ({ method, path }) => method !== 'GET' && path.includes(canary.id) && !path.includes('lease')
    const mend = sandbox.intercept((request, send) => (isStuck(request) ? { status: 500, body: {} } : send()))
    expect((await rollback()).errors).toContain(canary.id)
    expect(running(fly)).toEqual(['acme/shop:1 mode-1', 'acme/shop:3 mode-3'])
    mend()
    expect(await rollback()).toMatchObject({ result: 'applied', errors: '' })
    expect(running(fly)).toEqual(['acme/shop:1 mode-1'])
  })
})

test.each([0, 4000])('a rollback to the live release %i ms into a canary waits, and undoes that deploy', async (ms) => {
  const { write, apply, rollback, sandbox, clock, fly } = await released(2)
  write(release(3, { rest: '[deploy]\nstrategy = "canary"' }))
  let back
  after(sandbox, isCreate, () => (back = clock.sleep(ms).then(() => rollback({ rollbackTo: 2 }))))
  expect((await apply({}, { commit: commit(3) })).result).toBe('applied')
  expect((await back).errors).toBe('')
  expect([running(fly), leasesLeft(fly)]).toEqual([['acme/shop:2 mode-2'], []])
})

test('a re-run knows its own rollback while the list still shows a replaced version', async () => {
  const { rollback, sandbox, fly, pass } = await released(2)
  const stale = { ...fly.machinesOf('shop')[1].view(), state: 'replaced' }
  expect((await rollback({ workflowRun: { id: '7', isRerun: false } })).result).toBe('applied')
  await pass()
  sandbox.intercept(async ({ path }, send) => {
    const reply = await send()
    if (!path.endsWith('/machines') || reply.status !== 200) return reply
    return { ...reply, body: reply.body.map((machine) => (machine.id === stale.id ? stale : machine)) }
  })
  expect(await rollback({ workflowRun: { id: '7', isRerun: true } })).toMatchObject({ errors: '', writes: [] })
})

test('a replaced version that cannot be read again is taken from the list', async () => {
  const { plan, sandbox, fly } = await released(1, { conformance: false })
  const [{ id }] = fly.machinesOf('shop')
  sandbox.intercept(async ({ path }, send) => {
    if (path.endsWith(id)) return { status: 500, body: {} }
    const reply = await send()
    if (!path.endsWith('/machines')) return reply
    return { ...reply, body: reply.body.map((each) => (each.id === id ? { ...each, state: 'migrated' } : each)) }
  })
  expect((await plan()).errors).toBe('')
})

test('with several apps it needs a name, and with a name it needs no config', async () => {
  const simulation = await released(3)
  const { rollback, fly, folder } = simulation
  simulation.write({ 'flyplan.yml': 'apps: { shop: { config: fly.toml }, blog: { config: fly.toml } }' })
  expect(await rollback()).toMatchObject({ writes: [], errors: expect.stringMatching(/shop and blog.*`app`/) })
  expect((await rollback({ only: ['shop'] })).result).toBe('applied')
  simulation.write({ 'flyplan.yml': 'apps: [' })
  expect((await rollback()).result).toBe('failed')
  expect(await rollback({ app: 'shop' })).toMatchObject({
    result: 'applied',
    warnings: [{ message: expect.stringContaining('not used') }],
  })
  for (const file of ['flyplan.yml', 'fly.toml']) rmSync(path.join(folder, file))
  expect((await rollback({ app: 'shop', rollbackTo: 3 })).errors).toBe('')
  expect(running(fly)).toEqual(['acme/shop:3 mode-3'])
})

test('an unreachable host does not keep the other machines from going back', async () => {
  const simulation = await released(2)
  const [lost, other] = simulation.fly.machinesOf('shop')
  lost.loseHost()
  await simulation.pass()
  const run = await simulation.rollback()
  expect(run).toMatchObject({ errors: '', warnings: [{ message: expect.stringContaining(lost.id) }] })
  expect(other.config.env.MODE).toBe('mode-1')
})

test('blue-green twins that a failed deploy kept are removed, and the machines that serve are not replaced', async () => {
  const rest = '[deploy]\nstrategy = "bluegreen"\nwait_timeout = "90s"'
  const files = { 'flyplan.yml': 'apps: { shop: { config: fly.toml, rollout: { on_failure: keep } } }' }
  const simulation = await released(2, { rest, files })
  const { fly } = simulation
  const ids = () => fly.machinesOf('shop').map(({ id }) => id)
  const before = ids()
  simulation.write(release(3, { image: 'acme/unhealthy:3', rest }))
  expect((await simulation.apply()).result).toBe('failed')
  expect((await simulation.rollback()).errors).toBe('')
  expect([ids(), running(fly)]).toEqual([before, ['acme/shop:2 mode-2']])
})

test('a rename and a scale-up that failed halfway stay unfinished, so that the next deploy keeps every volume', async () => {
  const files = (number, group, count, image) => ({
    ...release(number, { image, service: `processes = ["${group}"]`, rest: `${MOUNT}[processes]\n${group} = "serve"` }),
    'flyplan.yml': `apps: { shop: { config: fly.toml, scale: { ${group}: ${count} } } }`,
  })
  const simulation = simulate()
  const { fly } = simulation
  const mounted = () => fly.machinesOf('shop').map(({ config }) => config.mounts[0].volume)
  await simulation.deploy(files(1, 'old', 2))
  const before = mounted()
  for (const count of [2, 3]) {
    simulation.write(files(2, 'new', count, 'acme/unhealthy:2'))
    expect((await simulation.apply()).result).toBe('failed')
    expect((await simulation.rollback({ rollbackTo: 1 })).errors).toBe('')
  }
  await simulation.deploy(files(3, 'new', 3))
  expect(mounted()).toEqual(expect.arrayContaining(before))
})

const scaleMemory = async ({ fly, pass }, megabytes) => {
  for (const machine of fly.machinesOf('shop')) editByHand(fly, machine, ({ guest }) => (guest.memory_mb = megabytes))
  await pass(120_000)
}

test("a size set by hand keeps Fly's numbers, and stays through a rollback that has no config", async () => {
  const simulation = await released(1)
  const { fly, rollback, folder } = simulation
  await scaleMemory(simulation, 2048)
  await simulation.deploy()
  for (const number of [2, 3, 4]) await simulation.deploy(release(number))
  await rollback()
  expect(running(fly)).toEqual(['acme/shop:3 mode-3'])
  await scaleMemory(simulation, 1024)
  rmSync(path.join(folder, 'fly.toml'))
  await rollback({ app: 'shop', rollbackTo: 1 })
  expect(fly.machinesOf('shop').map(({ config }) => `${config.env.MODE} ${config.guest.memory_mb}`)).toEqual([
    'mode-1 1024',
    'mode-1 1024',
  ])
})

test("a release that Fly did not record keeps its place among Fly's", async () => {
  const simulation = await released(1)
  simulation.sandbox.fail({ body: /CreateRelease/ }, { status: 200, body: { errors: [{ message: 'Refused' }] } })
  for (const number of [2, 3, 4]) await simulation.deploy(release(number))
  const back = async () => [(await simulation.rollback()).facts[0], running(simulation.fly).join()]
  expect([await back(), await back()]).toEqual([
    ['Goes back to version 2.', 'acme/shop:3 mode-3'],
    ['Goes back to version 1.001.', 'acme/shop:2 mode-2'],
  ])
})

test('a value that every deploy is given anew makes no release, unless nothing else has changed', async () => {
  const simulation = simulate()
  const { fly } = simulation
  const deploy = (number, run) => simulation.deploy(release(number), { env: { RUN: run } })
  await deploy(1, 'a')
  await deploy(1, 'b')
  await simulation.rollback()
  expect(fly.machinesOf('shop')[0].config.env.RUN).toBe('a')
  await deploy(2, 'c')
  await deploy(2, 'd')
  await simulation.rollback()
  expect(running(fly)).toEqual(['acme/shop:1 mode-1'])
})

test('a rollback that can put nothing back fails, and one that leaves a mount or a group behind says so', async () => {
  const sameImage = await released(1, { quirks: { versionsKept: 1 } })
  await sameImage.deploy(release(2, { image: 'acme/shop:1' }))
  expect(await sameImage.rollback()).toMatchObject({ writes: [], errors: expect.stringContaining('Revert the commit') })

  const moved = await released(1, {
    service: 'processes = ["app"]',
    rest: `${MOUNT}processes = ["app"]\n[processes]\napp = "serve"\nworker = "work"`,
  })
  await moved.deploy(release(2, { rest: MOUNT.replace('/data', '/new') }))
  expect((await moved.rollback()).warnings).toMatchObject([
    { message: expect.stringMatching(/at \/data.*at \/new/) },
    { message: expect.stringContaining('had the group worker') },
  ])
})
