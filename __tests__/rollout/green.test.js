/** Machines in odd states: none may leave a run green over an app that is down, or red over one that is well. */
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { manifest, MOUNT, mounting, shopIn, single, volumesIn, web } from '../manifest/shapes.js'
import { teamIn } from '../review/team.js'
import { CHECK, cloneByHand, editByHand } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { after, endsWith, isDestroy, isUpdate } from './steps.js'

const HOUR = 3_600_000
const AUTOSTOP = 'auto_stop_machines = "stop"'
const machinesIn = ({ fly }) => fly.machinesOf('shop')
const db = (more, entry) => single({ name: 'db', ...mounting('pg'), ...more }, { volumes: { pg: {} }, ...entry })

async function live(files, host, options) {
  const simulation = simulate({}, options)
  await simulation.deploy(files, {}, host)
  return simulation
}

test.each([
  [100, 'failed'],
  [4000, 'failed'],
  [60_000, 'applied'],
])('a release of a service that exits 0 after %i ms has %s', async (ms, result) => {
  const { fly, sandbox, write, apply } = await live(web())
  const [first] = fly.machinesOf('shop')
  const quit = () =>
    first.state === 'started' ? sandbox.timeline.after(ms, () => first.exit(0)) : sandbox.timeline.after(10, quit)
  after(sandbox, isUpdate, quit)
  write(web({}, { image: 'acme/shop:2' }))
  expect((await apply()).result).toBe(result)
})

test.each(['migrating', 'updating'])(
  'a machine that reads %s for a while is running after its update',
  async (state) => {
    const simulation = await live(db())
    const [machine] = machinesIn(simulation)
    machine.become(state)
    simulation.sandbox.timeline.after(40_000, () => machine.become('started', 'start'))
    await simulation.pass()
    await simulation.deploy(db({ env: { A: '1' } }))
    expect(machine).toMatchObject({ isServing: true, config: { env: { A: '1' } } })
  },
)

test('so is a clone that is still pulling its image', async () => {
  const simulation = await live(web(), {}, { bootMs: 20_000 })
  const clone = cloneByHand(simulation.fly, machinesIn(simulation)[0])
  await simulation.pass(5500)
  await simulation.deploy(web({}, { image: 'acme/shop:2' }))
  expect(clone.isServing).toBe(true)
})

test('a machine that is stuck in `starting` fails a run that changes nothing', async () => {
  const simulation = await live(web())
  machinesIn(simulation)[0].become('starting')
  await simulation.pass(HOUR)
  expect((await simulation.apply()).errors).toContain('is still starting')
})

test('a `verify` URL can wake a sleeping group that the apply does not write', async () => {
  const simulation = simulate()
  const files = (work) =>
    web(
      { verify: ['https://shop.example/'] },
      { service: `processes = ["app"]\n${AUTOSTOP}`, rest: `[processes]\napp = "web"\nworker = "${work}"` },
    )
  const webs = () => machinesIn(simulation).filter(({ config }) => config.services)
  const answers = () => webs().some((machine) => machine.isServing || !machine.heldLease)
  const transport = (send) => async (request) =>
    request.url.includes('shop.example') ? { status: answers() ? 200 : 503, headers: {}, body: '' } : send(request)
  await simulation.deploy(files('one'), {}, { transport })
  for (const machine of webs()) machine.autostop()
  await simulation.pass()
  expect((await simulation.deploy(files('two'), {}, { transport })).result).toBe('applied')
})

test('a finished job whose host is lost is not run again', async () => {
  const simulation = await live(single({ restart: { policy: 'no' } }))
  const [job] = machinesIn(simulation)
  job.exit(0)
  job.loseHost()
  await simulation.pass()
  await simulation.deploy()
  expect(machinesIn(simulation)).toMatchObject([{ state: 'stopped', hostStatus: 'ok' }])
})

describe('data', () => {
  test('stays with its sleeping machine when a failed scale-up is rolled back with flyctl and then reverted', async () => {
    const files = (image, app) => web({ scale: { app } }, { image, service: AUTOSTOP, rest: `${CHECK}\n${MOUNT}` })
    const simulation = await live(files('acme/shop:1', 1))
    const [holder] = machinesIn(simulation)
    holder.autostop()
    await simulation.pass()
    simulation.write(files('acme/unhealthy:2', 2))
    expect((await simulation.apply()).result).toBe('failed')
    for (const machine of machinesIn(simulation))
      editByHand(simulation.fly, machine, (config) => (config.image = 'acme/shop:1'))
    await simulation.pass(HOUR)
    await simulation.deploy(files('acme/shop:1', 1))
    expect(machinesIn(simulation)).toEqual([holder])
  })

  test('that Fly has moved to a new volume is not taken for an empty one', async () => {
    const rest = `[processes]\napp = "web"\nworker = "work"\n${MOUNT}processes = ["app", "worker"]`
    const files = (scale) => web({ scale }, { service: 'processes = ["app"]', rest })
    const simulation = await live(files({ app: 1, worker: 1 }))
    await simulation.deploy(files({ app: 1, worker: 0 }))
    await simulation.pass(HOUR)
    const free = volumesIn(simulation).find((volume) => !volume.attached_machine_id)
    Object.assign(free, { id: 'vol_moved', created_at: simulation.fly.timeline.iso() })
    simulation.write(files({ app: 2, worker: 0 }))
    expect((await simulation.plan()).errors).toMatch(/unclear whose these are in ams: vol_moved/)
  })

  test('keeps its named machine when the new region has no room for a volume', async () => {
    const simulation = await live(db())
    simulation.sandbox.fail(
      { method: 'POST', path: /volumes$/, times: Infinity },
      { status: 400, body: { error: 'no capacity' } },
    )
    simulation.write(db({ region: 'ams' }))
    expect((await simulation.apply()).errors).toContain('no capacity')
    expect(machinesIn(simulation)).toMatchObject([{ region: 'iad', isServing: true }])
  })

  test('under `remove` is not deleted while the app is down, and is once it is up', async () => {
    const files = (volume, more) => single(mounting(volume), { volumes: { [volume]: {} }, ...more })
    const simulation = await live(files('old'))
    await simulation.deploy(files('fresh'))
    const [machine] = machinesIn(simulation)
    machine.exit(1, 10)
    await simulation.pass()
    simulation.write(files('fresh', { remove: { volumes: ['old'] } }))
    expect((await simulation.apply()).errors).toContain('not well')
    expect(volumesIn(simulation)).toHaveLength(2)
    machine.start()
    await simulation.pass()
    await simulation.deploy()
    expect(volumesIn(simulation)).toMatchObject([{ name: 'fresh' }])
  })
})

test('a declared volume that failed is made again', async () => {
  const simulation = simulate(manifest({ volumes: { spare: { region: 'ams' } } }))
  after(simulation.sandbox, endsWith('/volumes'), () => (shopIn(simulation).volumes[0].state = 'failed'))
  expect((await simulation.apply()).errors).toContain('is failed, and should be ready. Run again.')
  await simulation.pass()
  await simulation.deploy()
  expect(volumesIn(simulation).map(({ state }) => state)).toEqual(['failed', 'created'])
})

test('a secret set by hand after a failed deploy is still drift, and holds the revert', async () => {
  const files = (image) => web({ secrets: ['DB'] }, { image, rest: CHECK })
  const team = await teamIn(simulate(), { DB: 'old-password' }).launch(files('acme/shop:1'))
  expect((await team.merge(await team.propose(files('acme/unhealthy:2')))).result).toBe('failed')
  const revert = await team.propose(files('acme/shop:1'))
  setSecrets(team.fly, shopIn(team), { DB: 'set-in-an-incident' })
  await team.pass()
  expect((await team.merge(revert)).result).toBe('held')
})

describe.each(['cancelled', 'refused'])('a run that is %s just after a write says that it began it', (how) => {
  test.each([
    ['write the declared secrets', endsWith('/secrets'), db({}, { secrets: ['DB'] })],
    ['stop and destroy machine', endsWith('/stop'), db({ name: 'other' })],
    ['stop and destroy machine', isDestroy, db({ name: 'other' })],
    ['create the volume pg', endsWith('/volumes'), db({ region: 'ams' })],
    ['update the volume pg', ({ path }) => path.endsWith('/extend'), db({}, { volumes: { pg: { size_gb: 9 } } })],
  ])('%s', async (what, matches, files) => {
    const { sandbox, clock, write, apply } = await live(db())
    const cancel = new AbortController()
    const refuse = () => sandbox.fail({ times: Infinity }, { status: 403, body: { error: 'unauthorized' } })
    after(sandbox, matches, how === 'refused' ? refuse : () => clock.sleep(30).then(() => cancel.abort()))
    write(files)
    expect((await apply({}, { env: { DB: 'some-value' }, signal: cancel.signal })).notes).toContain(`began to ${what}`)
  })
})
