/** Single machines and their volumes, when a run is cut short and another config follows. */
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { manifest, mounting, shopIn, versionsIn, volumesIn, web } from '../manifest/shapes.js'
import { simulate } from '../support/simulation.js'
import { cancelledAfter, endsWith, isCreate, isDestroy, killedAfter } from './steps.js'

const node = (more) => ({ region: 'iad', image: 'postgres:17', ...mounting('data'), ...more })
const files = (machines, more) => manifest({ machines, volumes: { data: {} }, ...more })
const isNewVolume = endsWith('/volumes')

const volumeOf = ({ fly }, key) =>
  fly.machinesOf('shop').find(({ config }) => config.metadata.flyplan_key === `machine/${key}`).config.mounts[0].volume

async function live(config) {
  const simulation = simulate()
  await simulation.deploy(config)
  await simulation.pass()
  return simulation
}

async function addFreeVolume(simulation) {
  const { id } = createVolume(simulation.fly, shopIn(simulation), { name: 'data', region: 'iad', size_gb: 1 })
  await simulation.pass()
  return id
}

/** Deploys, and pastes the `volume_owners` line if the plan asks. Says whether it did. */
async function deployFollowingAdvice(simulation, machines) {
  simulation.write(files(machines))
  const [, id, owner] = /volume_owners: \{ (\w+): (\w+) \}/.exec((await simulation.plan()).errors) ?? []
  await simulation.deploy(files(machines, id && { volume_owners: { [id]: owner } }))
  return id !== undefined
}

describe('a revert gives a single machine its own volume back', () => {
  const before = { db: node({ name: 'one' }) }
  const after = files({ cache: node(), db: node({ name: 'two' }) })

  test('after a kill that left another entry on an empty one', async () => {
    const simulation = await live(files(before))
    const own = volumeOf(simulation, 'db')
    simulation.write(after)
    await killedAfter(simulation, isCreate)
    await deployFollowingAdvice(simulation, before)
    expect(volumeOf(simulation, 'db')).toBe(own)
  })

  test('after Fly refused its successor', async () => {
    const simulation = await live(files(before))
    const own = volumeOf(simulation, 'db')
    const relent = simulation.sandbox.fail(
      { method: 'POST', path: /machines$/, body: /"two"/, times: 99 },
      { status: 412, body: { error: 'insufficient resources to create new machine with existing volume' } },
    )
    simulation.write(after)
    expect((await simulation.apply()).result).toBe('failed')
    relent()
    await deployFollowingAdvice(simulation, before)
    expect(volumeOf(simulation, 'db')).toBe(own)
  })

  test('after a killed move to a restored volume', async () => {
    const simulation = await live(files({ db: node() }))
    const own = volumeOf(simulation, 'db')
    simulation.write(files({ pg: node() }, { volume_owners: { [await addFreeVolume(simulation)]: 'pg' } }))
    await killedAfter(simulation, isDestroy)
    await deployFollowingAdvice(simulation, { db: node() })
    expect(volumeOf(simulation, 'db')).toBe(own)
  })
})

test('a rename that reuses the old key asks before it passes over the data for a free volume', async () => {
  const simulation = await live(files({ db: node() }))
  const own = volumeOf(simulation, 'db')
  await addFreeVolume(simulation)
  const asked = await deployFollowingAdvice(simulation, { db: { region: 'iad', image: 'pgbouncer:1' }, pg: node() })
  expect([asked, volumeOf(simulation, 'pg')]).toEqual([true, own])
})

test('with no free volume, an entry that takes up a mount which a named machine leaves is told the way, with no question', async () => {
  const simulation = await live(files({ db: node({ name: 'one' }) }))
  const machines = { db: node({ name: 'one', ...mounting('store') }), pg: node() }
  simulation.write(files(machines, { volumes: { data: {}, store: {} } }))
  expect((await simulation.plan()).errors).toMatch(/^[^\n]*Do it in two applies[^\n]*$/)
})

test("the question suggests the volume that Fly remembers as the entry's own", async () => {
  const simulation = await live(files({ p: node(), q: node() }))
  const own = volumeOf(simulation, 'q')
  await simulation.deploy(files({ p: node() }))
  const asked = await deployFollowingAdvice(simulation, { q: node() })
  expect([asked, volumeOf(simulation, 'q')]).toEqual([true, own])
})

test('a killed first deploy of a cluster carries on with the volumes that it made', async () => {
  const simulation = simulate(files({ a: node(), b: node() }))
  await killedAfter(simulation, isNewVolume, 2)
  await simulation.deploy()
  expect(volumesIn(simulation)).toHaveLength(2)
})

test('a killed rename of both key and name keeps the size', async () => {
  const simulation = await live(files({ db: node({ name: 'one', size: 'shared-cpu-4x' }) }))
  simulation.write(files({ pg: node({ name: 'two' }) }))
  await killedAfter(simulation, isDestroy)
  await simulation.deploy()
  expect(simulation.fly.machinesOf('shop')[0].config.guest.cpus).toBe(4)
})

test('reverting an extension that Fly refused restarts nothing', async () => {
  const sized = (size_gb) => files({ db: node() }, { volumes: { data: { size_gb } } })
  const simulation = await live(sized(1))
  simulation.sandbox.fail({ path: /extend$/, times: 99 }, { status: 400, body: { error: 'not enough space on host' } })
  simulation.write(sized(50))
  expect((await simulation.apply()).errors).toContain('not enough space')
  await simulation.deploy(sized(1))
  expect(versionsIn(simulation)).toEqual([1])
})

describe("a run that follows before Fly's lists show the last one's work", () => {
  test('does not double a volume that nothing mounts', async () => {
    const simulation = simulate(files({ db: node({ mounts: undefined }) }, { volumes: { logs: { region: 'iad' } } }))
    await killedAfter(simulation, isNewVolume, 1, { thenWaitMs: 0 })
    await simulation.deploy()
    expect(volumesIn(simulation)).toHaveLength(1)
  })

  test.each([
    ['starts at once', (simulation) => cancelledAfter(simulation, isNewVolume).then(() => simulation.apply())],
    [
      'was waiting for its turn',
      (simulation) =>
        Promise.all([cancelledAfter(simulation, isNewVolume), simulation.pass(200).then(() => simulation.apply())]),
    ],
  ])("does not double a cancelled run's volume when it %s", async (_, bothRuns) => {
    const simulation = await live(files({ a: node() }))
    simulation.write(files({ a: node(), b: node() }))
    await bothRuns(simulation)
    expect([volumesIn(simulation).length, versionsIn(simulation).length]).toEqual([2, 2])
  })

  test('reverts a cancelled scale-up', async () => {
    const simulation = await live(web({ scale: { app: 1 } }))
    simulation.write(web({ scale: { app: 2 } }))
    await cancelledAfter(simulation, isCreate)
    await simulation.deploy(web({ scale: { app: 1 } }))
    expect(simulation.fly.machinesOf('shop')).toHaveLength(1)
  })
})

test('two first deploys at once both end, without waiting for each other', async () => {
  const simulation = simulate(files({ db: node() }))
  simulation.fly.addApp('shop')
  const runs = await Promise.all([simulation.apply(), simulation.pass(1500).then(() => simulation.apply())])
  expect(runs.map(({ errors }) => errors)).toEqual(['', ''])
  expect(Math.max(...runs.map(({ tookMs }) => tookMs))).toBeLessThan(300_000)
  expect(simulation.fly.machinesOf('shop')).toHaveLength(1)
})
