/** Sequences in which flyplan is not alone: flyctl, a lost host or a person acts between two runs. */
import { createMachine } from '../../src/sandbox/fly/machines.ts'
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { manifest, MOUNT, mounting, shopIn, web } from '../manifest/shapes.js'
import { TCP_PORT, teamIn } from '../review/team.js'
import { startsIn } from '../support/availability.js'
import { CHECK, cloneByHand, editByHand, imagesOf, workerApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { after, endsWith, isUpdate, killedAfter } from './steps.js'

const HOUR = 3_600_000
const RELEASE = 'fly_app_release_command'
const MIGRATE = '[deploy]\nrelease_command = "migrate"'
const shop = (image, entry = {}, rest = '') => web(entry, { image, rest: `${CHECK}\n${rest}` })
const machinesIn = ({ fly }) => fly.machinesOf('shop')
const mountsIn = (world) => machinesIn(world).map(({ config }) => config.mounts?.[0].volume)
const newVolume = (world, region = 'ams') =>
  createVolume(world.fly, shopIn(world), { name: 'data', region, size_gb: 1 }).id

async function live(files) {
  const simulation = simulate()
  await simulation.deploy(files)
  return simulation
}

async function fails(simulation, files, host) {
  simulation.write(files)
  const run = await simulation.apply({}, host)
  expect(run.result).toBe('failed')
  return run
}

async function flyDeploy(simulation, image) {
  for (const machine of machinesIn(simulation)) editByHand(simulation.fly, machine, (config) => (config.image = image))
  await simulation.pass(HOUR)
}

describe('the release command', () => {
  test('runs when a new image arrives only on new machines, and not for a move alone', async () => {
    const files = (image, region) => shop(image, { scale: { app: { [region]: 2 } } }, MIGRATE)
    const { fly, deploy } = await live(files('acme/shop:1', 'ams'))
    await deploy(files('acme/shop:1', 'fra'))
    expect(startsIn(fly, RELEASE)).toBe(1)
    await deploy(files('acme/shop:2', 'ams'))
    expect(startsIn(fly, RELEASE)).toBe(2)
  })

  test.each([
    ['acme/shop:1', 1],
    ['acme/shop:2', 2],
  ])('runs for %s on the successor of a lost host only if that is new', async (image, runs) => {
    const simulation = await live(shop('acme/shop:1', { scale: { app: 1 } }, MIGRATE))
    machinesIn(simulation)[0].loseHost()
    await simulation.pass()
    await simulation.deploy(shop(image, { scale: { app: 1 } }, MIGRATE))
    expect(startsIn(simulation.fly, RELEASE)).toBe(runs)
  })
})

describe("when a group's only host is lost", () => {
  const files = (rest) => shop('acme/shop:1', { scale: { app: 1 } }, rest)
  const lose = (team) => team.pass(void machinesIn(team)[0].loseHost())

  test('its machine is replaced unreviewed, at the size that it had', async () => {
    const team = await teamIn(simulate()).launch(files())
    await team.byHand((config) => (config.guest.memory_mb = 2048))
    await lose(team)
    expect(await team.dispatch({ unreviewed: 'none' })).toMatchObject({ result: 'applied' })
    expect(machinesIn(team)).toMatchObject([{ isServing: true, config: { guest: { memory_mb: 2048 } } }])
  })

  test('a port that nobody reviewed is still held', async () => {
    const team = await teamIn(simulate()).launch(files())
    await lose(team)
    const { result, summary } = await team.run(team.repository.push(files(TCP_PORT)))
    expect([result, summary]).toEqual(['held', expect.stringContaining('Opens 5432/tcp')])
  })

  test('a port that was reviewed before is not', async () => {
    const team = await teamIn(simulate()).launch(files())
    const pull = await team.propose(files(TCP_PORT))
    await lose(team)
    expect(await team.merge(pull, { unreviewed: 'none' })).toMatchObject({ result: 'applied' })
  })
})

test("a database's host that is lost in mid-rollout stops the run, and restores nothing", async () => {
  const entry = { volumes: { pg: {} }, machines: { db: { region: 'ams', image: 'postgres:17', ...mounting('pg') } } }
  const simulation = await live(shop('acme/shop:1', entry, MIGRATE))
  const db = machinesIn(simulation).find(({ config }) => config.mounts)
  after(simulation.sandbox, isUpdate, () => db.loseHost())
  const { errors, notes } = await fails(simulation, shop('acme/shop:2', entry, MIGRATE))
  expect(errors).toMatch(/^flyplan.yml:\d+: error: Machine \w+ is on a host that cannot be reached/)
  expect(notes).toContain('ran the release command')
  expect(imagesOf(simulation.fly).sort()).toEqual(['acme/shop:2', 'acme/shop:2', 'postgres:17'])
})

describe('after a failed run was mended by hand', () => {
  test.each([
    ['with fly deploy', (simulation) => flyDeploy(simulation, 'acme/shop:2'), 'acme/shop:2'],
    ['with no new image', () => {}, 'acme/shop:1'],
  ])("%s, a first deploy's machine keeps its data when it has been cloned", async (_, mend, image) => {
    const simulation = simulate(shop('acme/shop:1', {}, MOUNT))
    await killedAfter(simulation, ({ method }) => method === 'PATCH')
    await mend(simulation)
    const [{ config, app }] = machinesIn(simulation)
    const mounts = [{ path: '/data', volume: newVolume(simulation) }]
    await simulation.pass()
    createMachine(simulation.fly, app, { region: 'ams', config: { ...config, mounts } })
    await simulation.pass()
    const both = mountsIn(simulation)
    await simulation.deploy(shop(image, {}, MOUNT))
    expect(mountsIn(simulation)).toEqual(both)
    await simulation.deploy(shop(image, { scale: { app: 1 } }, MOUNT))
    expect(mountsIn(simulation)).toEqual([both[0]])
  })

  test('the count that was set by hand stays, and the app still gets its addresses', async () => {
    const simulation = simulate()
    await fails(simulation, shop('acme/unhealthy:1'))
    await flyDeploy(simulation, 'acme/shop:2')
    for (let count = 0; count < 3; count++) cloneByHand(simulation.fly, machinesIn(simulation)[0])
    await simulation.pass()
    await simulation.deploy(shop('acme/shop:2'))
    expect([machinesIn(simulation).length, shopIn(simulation).ips.length]).toEqual([4, 2])
  })

  test('a later restore goes back to the mend', async () => {
    const simulation = await live(shop('acme/shop:1'))
    await fails(simulation, shop('acme/unhealthy:2', { rollout: { on_failure: 'keep' } }))
    await flyDeploy(simulation, 'acme/shop:3')
    await fails(simulation, shop('acme/unhealthy:4'))
    expect(imagesOf(simulation.fly)).toEqual(['acme/shop:3', 'acme/shop:3'])
  })
})

describe('a volume restored from a snapshot', () => {
  test('gets a machine by the advice for a lost host, though the group has no declared count', async () => {
    const simulation = await live(shop('acme/shop:1', { scale: { app: { ams: 1, fra: 1 } } }, MOUNT))
    const lost = machinesIn(simulation).find(({ region }) => region === 'fra')
    lost.loseHost()
    await simulation.pass()
    expect((await fails(simulation, shop('acme/shop:1', {}, MOUNT))).errors).toContain('volume_owners')
    const restored = newVolume(simulation, 'fra')
    lost.destroy()
    await simulation.pass()
    await simulation.deploy(shop('acme/shop:1', { volume_owners: { [restored]: 'app' } }, MOUNT))
    expect(mountsIn(simulation)).toEqual([expect.any(String), restored])
  })

  test('is not passed over for the one that it replaced, when the group grows again', async () => {
    const at = (count, more) => shop('acme/shop:1', { scale: { app: count }, ...more }, MOUNT)
    const simulation = await live(at(2))
    const restored = newVolume(simulation)
    machinesIn(simulation)[1].destroy()
    await simulation.pass()
    await simulation.deploy(at(2, { volume_owners: { [restored]: 'app' } }))
    await simulation.deploy(at(1))
    await simulation.pass(HOUR)
    expect((await fails(simulation, at(2))).errors).toMatch(new RegExp(`unclear which volume.*${restored}`))
  })

  test('that is named to no effect is a warning, as is an id that does not exist', async () => {
    const simulation = await live(shop('acme/shop:1', { scale: { app: 1 } }, MOUNT))
    const restored = newVolume(simulation)
    await simulation.pass()
    simulation.write(
      shop('acme/shop:1', { scale: { app: 1 }, volume_owners: { [restored]: 'app', vol_typo: 'app' } }, MOUNT),
    )
    expect((await simulation.plan()).warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(`${restored} to the group app, but no machine will mount it`),
      expect.stringContaining('vol_typo, and the app has no such volume'),
    ])
  })
})

test.each([
  ['acme/shop:1', 0],
  ['acme/shop:2', 1],
])('a free volume that is mounted again under %s gets %i snapshots', async (image, count) => {
  const simulation = await live(shop('acme/shop:1', { scale: { app: 1 } }, MOUNT))
  await simulation.deploy(shop('acme/shop:1', { scale: { app: 0 } }, MOUNT))
  await simulation.deploy(shop(image, { scale: { app: 1 } }, MOUNT))
  expect(shopIn(simulation).snapshots).toHaveLength(count)
})

test('a `verify` URL is not answered by a machine that is about to go', async () => {
  const simulation = simulate()
  const isOldServing = () => machinesIn(simulation).some((each) => each.isServing && each.config.image.includes(':1'))
  const transport = (send) => async (request) =>
    request.url.includes('shop.example') ? { status: isOldServing() ? 200 : 500, headers: {}, body: '' } : send(request)
  const files = (image, region) => shop(image, { verify: ['https://shop.example/'], scale: { app: { [region]: 1 } } })
  await simulation.deploy(files('acme/shop:1', 'ams'), {}, { transport })
  await fails(simulation, files('acme/shop:2', 'fra'), { transport })
  expect(machinesIn(simulation)).toMatchObject([{ region: 'ams', isServing: true }])
  expect((await simulation.deploy(files('acme/shop:1', 'ams'), {}, { transport })).result).toBe('unchanged')
})

test('a broken release to a sleeping group stays red when the machine that failed is scaled away', async () => {
  const files = (image, count) => shop(image, { scale: { app: count }, rollout: { strategy: 'immediate' } }, MOUNT)
  const simulation = await live(files('acme/shop:1', 2))
  for (const machine of machinesIn(simulation)) machine.stop()
  await simulation.pass()
  await fails(simulation, files('acme/unhealthy:2', 2))
  await fails(simulation, files('acme/unhealthy:2', 1))
})

test('a standby whose worker was destroyed by hand is started, so a broken image is noticed', async () => {
  const simulation = await live({ 'fly.toml': workerApp() })
  machinesIn(simulation)[0].destroy()
  await simulation.pass(HOUR)
  const files = {
    ...manifest({ config: 'fly.toml', scale: { app: 1 } }),
    'fly.toml': workerApp({ image: 'acme/broken:2' }),
  }
  expect((await fails(simulation, files)).errors).toContain('exited with code 1')
})

test.each([
  ['cordon', endsWith('/cordon')],
  ['stop', endsWith('/stop')],
])("a blue-green deploy killed after a %s is reverted also without today's notes", async (_, matches) => {
  const files = (image) => shop(image, { rollout: { strategy: 'bluegreen' } })
  const simulation = await live(files('acme/shop:1'))
  const old = machinesIn(simulation).map((machine) => [machine, machine.config.metadata])
  simulation.write(files('acme/shop:2'))
  await killedAfter(simulation, matches)
  // The first release wrote nothing on a machine that it was taking away.
  for (const [machine, metadata] of old) machine.setMetadata(metadata)
  await simulation.pass()
  await simulation.deploy(files('acme/shop:1'))
  expect(machinesIn(simulation)).toMatchObject(old.map(([{ id }]) => ({ id, isServing: true })))
})
