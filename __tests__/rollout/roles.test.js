/** Which machine and which volume a role has, after renames, failures, kills and reverts. */
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { idsIn, manifest, mounting, shopIn, single, summaryOf, volumesIn } from '../manifest/shapes.js'
import { cloneByHand } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { endsWith, isDestroy, isUpdate, killedAfter } from './steps.js'

const FORGOTTEN = 15 * 60_000
const MOUNT = '[[mounts]]\nsource = "data"\ndestination = "/data"'

function app({ groups = ['web'], image = 'acme/shop:1', mount = true, service = true, deploy = '', ...entry } = {}) {
  const toml = [
    `primary_region = "ams"\n[build]\nimage = "${image}"\n[deploy]\nwait_timeout = "90s"\n${deploy}\n[processes]`,
    ...groups.map((name) => `${name} = "run"`),
    '[checks.up]\ntype = "tcp"\nport = 80',
    service ? `[http_service]\ninternal_port = 80\nprocesses = ${JSON.stringify(groups)}` : '',
    mount ? `${MOUNT}\nprocesses = ${JSON.stringify(groups)}` : '',
  ]
  return { ...manifest({ config: 'fly.toml', ...entry }), 'fly.toml': toml.join('\n') }
}

async function live(files) {
  const simulation = simulate()
  await simulation.deploy(files)
  return simulation
}

const mountsIn = ({ fly }, group) =>
  fly
    .machinesOf('shop')
    .filter(({ config }) => group === undefined || config.metadata.fly_process_group === group)
    .map(({ config }) => config.mounts?.[0].volume)
    .sort()

async function fails(simulation, files) {
  simulation.write(files)
  expect((await simulation.apply()).result).toBe('failed')
}

describe('a renamed group keeps its machines, volumes and count', () => {
  test.each([
    ['is killed and run again', ['api']],
    ['is killed and reverted', ['web']],
    ['is killed and renamed again', ['www']],
  ])('when the rename %s', async (_, groups) => {
    const simulation = await live(app({ scale: { web: 3 } }))
    const before = [idsIn(simulation), mountsIn(simulation)]
    simulation.write(app({ groups: ['api'] }))
    await killedAfter(simulation, isUpdate)
    await simulation.deploy(app({ groups }))
    expect([idsIn(simulation), mountsIn(simulation, groups[0])]).toEqual(before)
    expect(volumesIn(simulation)).toHaveLength(3)
  })

  test('when its release fails and is reverted', async () => {
    const simulation = await live(app({ scale: { web: 3 } }))
    const before = mountsIn(simulation)
    await fails(simulation, app({ groups: ['api'], scale: { api: 3 }, image: 'acme/broken:2' }))
    await simulation.deploy(app({ scale: { web: 3 } }))
    expect([mountsIn(simulation, 'web'), volumesIn(simulation).length]).toEqual([before, 3])
  })

  test("but a removed group's machines do not join one that has its own", async () => {
    const simulation = await live(app({ groups: ['web', 'api'] }))
    const own = mountsIn(simulation, 'api')
    await simulation.deploy(app({ groups: ['api'] }))
    expect(mountsIn(simulation)).toEqual(own)
  })
})

describe('a revert gives back the old machines', () => {
  test.each(['rolling', 'immediate'].flatMap((strategy) => [{ web: 1 }, undefined].map((scale) => [strategy, scale])))(
    'after a %s scale-up that failed, with the count %j',
    async (strategy, scale) => {
      const simulation = await live(app({ scale }))
      const before = [idsIn(simulation), mountsIn(simulation)]
      await fails(simulation, app({ scale: { web: 2 }, image: 'acme/broken:2', rollout: { strategy } }))
      await simulation.deploy(app({ scale }))
      expect([idsIn(simulation), mountsIn(simulation)]).toEqual(before)
    },
  )

  const db = (more) => single({ ...mounting('data'), ...more }, { volumes: { data: {}, other: { region: 'iad' } } })
  test.each([
    ['region', { region: 'fra' }],
    ['volume', mounting('other')],
  ])("after a single machine's move to another %s failed", async (_, move) => {
    const simulation = await live(db())
    const before = [idsIn(simulation), mountsIn(simulation)]
    await fails(simulation, db({ ...move, image: 'broken:2' }))
    await simulation.deploy(db())
    expect([idsIn(simulation), mountsIn(simulation)]).toEqual(before)
  })

  test('or their volume, where the name had to pass first', async () => {
    const simulation = await live(db({ name: 'db' }))
    const before = mountsIn(simulation)
    await fails(simulation, db({ name: 'db', region: 'fra', image: 'broken:2' }))
    await simulation.pass(FORGOTTEN)
    await simulation.deploy(db({ name: 'db' }))
    expect(mountsIn(simulation)).toEqual(before)
  })

  test.each([
    ['cordon', endsWith('/cordon')],
    ['stop', endsWith('/stop')],
  ])('and lets them serve, when a blue-green deploy was killed after a %s', async (_, matches) => {
    const files = (image) => app({ image, mount: false, rollout: { strategy: 'bluegreen' } })
    const simulation = await live(files('acme/shop:1'))
    const before = idsIn(simulation)
    simulation.write(files('acme/shop:2'))
    await killedAfter(simulation, matches)
    await simulation.deploy(files('acme/shop:1'))
    expect(simulation.fly.machinesOf('shop')).toMatchObject(before.map((id) => ({ id, isServing: true })))
  })

  test('and their count, when the removal of their group was killed halfway', async () => {
    const simulation = await live(app({ groups: ['web', 'api'], mount: false }))
    const [model] = simulation.fly.machinesOf('shop').filter(({ config }) => config.env.FLY_PROCESS_GROUP === 'api')
    cloneByHand(simulation.fly, model)
    await simulation.pass()
    simulation.write(app({ mount: false }))
    // Two of the three are slow to go.
    const remove = simulation.sandbox.fail(
      { method: 'DELETE', path: /machines\/\w+$/, skip: 1, times: 9 },
      'reset-before',
    )
    await killedAfter(simulation, isDestroy)
    remove()
    expect(mountsIn(simulation, 'api')).toHaveLength(2)
    await simulation.deploy(app({ groups: ['web', 'api'], mount: false }))
    expect(simulation.fly.machinesOf('shop')).toMatchObject(Array(5).fill({ isServing: true }))
  })
})

test('a single machine killed between its destroy and its create comes back with its size and its own volume', async () => {
  const db = (more) => single({ ...mounting('data'), ...more }, { volumes: { data: {} } })
  const simulation = await live(db({ name: 'one', size: 'shared-cpu-4x' }))
  const before = mountsIn(simulation)
  createVolume(simulation.fly, shopIn(simulation), { name: 'data', region: 'iad', size_gb: 1 })
  simulation.write(db({ name: 'two' }))
  await killedAfter(simulation, isDestroy)
  await simulation.deploy()
  expect(mountsIn(simulation)).toEqual(before)
  expect(simulation.fly.machinesOf('shop')[0].config.guest.cpus).toBe(4)
})

test.each([
  ['takes another volume', { cache: { region: 'iad', image: 'postgres:17', ...mounting('store') } }],
  ['is removed', {}],
])('a single machine keeps its own data when the other that mounted that name %s', async (_, rest) => {
  const node = (more) => ({ region: 'iad', image: 'postgres:17', ...mounting('data'), ...more })
  const files = (machines) => manifest({ machines, volumes: { data: {}, store: { region: 'iad' } } })
  const simulation = await live(files({ cache: node(), db: node({ name: 'one' }) }))
  const mountOf = (name) => simulation.fly.machinesOf('shop').find((each) => each.name === name).config.mounts[0].volume
  const own = mountOf('one')
  await simulation.deploy(files({ ...rest, db: node({ name: 'two' }) }))
  expect(mountOf('two')).toBe(own)
})

describe('scaling down', () => {
  const spoil = {
    cordoned: (machine) => Object.assign(machine, { cordoned: true }).changed(),
    failing: (machine) => machine.report('critical'),
    crashed: (machine) => machine.exit(1, 10),
  }
  test.each(Object.keys(spoil))('takes the older machine if it is %s', async (how) => {
    const simulation = await live(app({ scale: { web: 2 }, mount: false }))
    const [older, newer] = simulation.fly.machinesOf('shop')
    spoil[how](older)
    await simulation.pass()
    await simulation.deploy(app({ scale: { web: 1 }, mount: false }))
    expect(idsIn(simulation)).toEqual([newer.id])
  })

  test('takes neither the data nor the last machine that serves, and its advice works', async () => {
    const simulation = await live(app({ scale: { web: 1 } }))
    const [holder] = simulation.fly.machinesOf('shop')
    simulation.write(app({ scale: { web: 2 } }))
    await killedAfter(simulation, ({ method }) => method === 'PATCH')
    spoil.crashed(holder)
    await simulation.pass()
    simulation.write(app({ scale: { web: 1 } }))
    expect((await simulation.apply()).errors).toMatch(
      new RegExp(`was not destroyed: it serves.*Start or uncordon ${holder.id}`),
    )
    expect(idsIn(simulation)).toHaveLength(2)
    holder.start()
    await simulation.pass()
    await simulation.deploy()
    expect(idsIn(simulation)).toEqual([holder.id])
  })

  test('to a standby alone starts it', async () => {
    const simulation = await live(app({ mount: false, service: false }))
    const [worker, standby] = simulation.fly.machinesOf('shop')
    worker.loseHost()
    await simulation.pass()
    await simulation.deploy(app({ mount: false, service: false, scale: { web: 1 } }))
    expect(simulation.fly.machinesOf('shop')).toMatchObject([{ id: standby.id, isServing: true }])
    expect(standby.config.standbys).toBeUndefined()
  })
})

describe('where it is unclear whose a volume is, the plan asks, and `volume_owners` answers', () => {
  const shared = (scale, more) => app({ groups: ['web', 'api'], scale, ...more })

  test('between groups that mount one name, once Fly has forgotten the machine', async () => {
    const simulation = await live(shared({ web: 2, api: 1 }))
    const webs = mountsIn(simulation, 'web')
    await simulation.deploy(shared({ web: 1, api: 1 }))
    const [free] = webs.filter((id) => !mountsIn(simulation).includes(id))
    simulation.write(shared({ web: 1, api: 2 }))
    expect(summaryOf(await simulation.plan())).toEqual(['create 1 volume data', 'create 1 group api'])

    await simulation.pass(FORGOTTEN)
    const asked = await simulation.apply()
    expect(asked).toMatchObject({ writes: [], errors: expect.stringContaining(`volume_owners: { ${free}: api }`) })
    await simulation.deploy(shared({ web: 2, api: 2 }, { volume_owners: { [free]: 'web' } }))
    expect(mountsIn(simulation, 'web')).toEqual(webs)
  })

  test('when two groups that mount one name are renamed at once', async () => {
    const simulation = await live(shared({ web: 2, api: 1 }))
    const [webs, apis] = [mountsIn(simulation, 'web'), mountsIn(simulation, 'api')]
    simulation.write(app({ groups: ['a', 'b'] }))
    expect((await simulation.plan()).errors).toMatch(/With group \w+ and group \w+ gone and group a and group b new/)
    await simulation.deploy(app({ groups: ['a', 'b'], volume_owners: { [webs[0]]: 'b' } }))
    expect([mountsIn(simulation, 'a'), mountsIn(simulation, 'b')]).toEqual([apis, webs])
  })

  test('when one single machine is removed while the other has only its volume', async () => {
    const node = (name) => ({ name, region: 'iad', image: 'postgres:17', ...mounting('data') })
    const files = (machines, more) => manifest({ machines, volumes: { data: {} }, ...more })
    const simulation = await live(files({ cache: node('cache'), db: node('one') }))
    const own = simulation.fly.machinesOf('shop').find(({ name }) => name === 'one').config.mounts[0].volume
    simulation.write(files({ cache: node('cache'), db: node('two') }))
    await killedAfter(simulation, isDestroy)
    simulation.write(files({ db: node('two') }))
    expect((await simulation.plan()).errors).toContain(`${own} (not mounted, last used by machine db, iad)`)
    await simulation.deploy(files({ db: node('two') }, { volume_owners: { [own]: 'db' } }))
    expect(mountsIn(simulation)).toEqual([own])
  })

  test('and each question suggests a volume that is not named yet', async () => {
    const simulation = await live(app({ scale: { web: 3 } }))
    await simulation.deploy(app({ scale: { web: 0 } }))
    await simulation.pass(FORGOTTEN)
    const owners = {}
    for (let asked = 0; asked < 2; asked++) {
      simulation.write(app({ scale: { web: 2 }, volume_owners: owners }))
      owners[/volume_owners: \{ (\w+): web/.exec((await simulation.plan()).errors)[1]] = 'web'
    }
    await simulation.deploy(app({ scale: { web: 2 }, volume_owners: owners }))
    expect(mountsIn(simulation)).toEqual(Object.keys(owners).sort())
  })

  test('when the nodes of a cluster are all brought back', async () => {
    const node = { region: 'iad', image: 'db:1', ...mounting('data') }
    const cluster = (more) => manifest({ volumes: { data: {} }, machines: { p: node, q: node }, ...more })
    const simulation = await live(cluster())
    const volumeOf = (key) =>
      simulation.fly.machinesOf('shop').find(({ config }) => config.metadata.flyplan_key === `machine/${key}`).config
        .mounts[0].volume
    const [p, q] = [volumeOf('p'), volumeOf('q')]
    await simulation.deploy(manifest({}))
    await simulation.pass(FORGOTTEN)
    simulation.write(cluster())
    expect((await simulation.plan()).errors).toContain('it is unclear whose these are in iad')
    await simulation.deploy(cluster({ volume_owners: { [q]: 'p', [p]: 'q' } }))
    expect([volumeOf('p'), volumeOf('q')]).toEqual([q, p])
  })

  test('an owner that mounts nothing, or a name in place of an id, is an error on its line', async () => {
    const simulation = simulate(app({ volume_owners: { vol_1: 'wbe' } }))
    expect((await simulation.plan()).errors).toMatch(/flyplan.yml:\d+: .*no group or machine wbe.*Did you mean web\?/)
    simulation.write(app({ volume_owners: { data: 'web' } }))
    expect((await simulation.plan()).errors).toMatch(/flyplan.yml:\d+: .*Give a volume's id/)
  })
})

test('a volume on a lost host is never swapped for an empty one, and a restored one can be named', async () => {
  const simulation = await live(app())
  const [machine] = simulation.fly.machinesOf('shop')
  machine.loseHost()
  machine.destroy()
  await simulation.pass()
  expect(await simulation.apply()).toMatchObject({ writes: [], errors: expect.stringContaining('cannot be reached') })
  const { id } = createVolume(simulation.fly, shopIn(simulation), { name: 'data', region: 'ams', size_gb: 1 })
  await simulation.pass()
  await simulation.deploy(app({ volume_owners: { [id]: 'web' } }))
  expect(mountsIn(simulation)).toEqual([id])
})

test('a group gets its volumes even when the region has too few hosts to keep them apart', async () => {
  const simulation = simulate()
  const { log } = await simulation.deploy(app({ scale: { web: 7 } }))
  expect(new Set(mountsIn(simulation)).size).toBe(7)
  expect(log).toContain('may share a host')
})
