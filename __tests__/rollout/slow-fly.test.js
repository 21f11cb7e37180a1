/** What Fly shows while things move, and what a report says when an apply cannot finish. */
import { toMarkdown } from '../../src/report/markdown.ts'
import { createMachine } from '../../src/sandbox/fly/machines.ts'
import { KINDER } from '../../src/sandbox/fly/quirks.ts'
import { idsIn, manifest, MOUNT, shopIn, single, web } from '../manifest/shapes.js'
import { leasesLeft, startsIn } from '../support/availability.js'
import { CHECK, editByHand, imagesOf } from '../support/configs.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { after, endsWith, isCreate, isUpdate, killedAfter } from './steps.js'

const RELEASE = 'fly_app_release_command'
const MIGRATE = '[deploy]\nrelease_command = "sleep 5"'
const shop = (image, entry = {}, rest = '') => web(entry, { image, rest: `${CHECK}\n${rest}` })

async function live(files = shop('acme/shop:1'), options) {
  const simulation = simulate({}, options)
  await simulation.deploy(files)
  return simulation
}

describe.each([
  ['awkward', {}],
  ['kinder', KINDER],
])('on the %s Fly', (_, quirks) => {
  test.each([0, 1, 2, 3, 4, 5, 6])('a release reaches running and sleeping machines once (seed %i)', async (seed) => {
    const files = (image) => shop(image, { scale: { app: 3 } }, MIGRATE)
    const { fly, pass, deploy } = await live(files('acme/shop:1'), { quirks, seed })
    fly.machinesOf('shop')[2].stop()
    await pass()
    const { log } = await deploy(files('acme/shop:2'))
    expect(log).not.toContain('Planning again')
    expect(fly.machinesOf('shop').map(({ state, versions }) => `${state} ${versions.length}`)).toEqual([
      'started 2',
      'started 2',
      'stopped 2',
    ])
    expect(startsIn(fly, RELEASE)).toBe(2)
  })
})

test('the sandbox plays the awkward timing by default', async () => {
  const simulation = simulate()
  const runs = []
  for (const tag of [1, 2, 3, 4, 5])
    runs.push(await simulation.deploy(shop(`acme/shop:${tag}`, { scale: { app: 2 } }, `${MOUNT}${MIGRATE}`)))
  const exchanges = runs.flatMap((run) => run.exchanges)
  const seen = (matches) => exchanges.some(({ request, reply }) => matches(request, reply ?? {}))
  expect({
    createdAfterUpdate: seen((request, { body }) => isUpdate(request) && body.state === 'created'),
    unseen: seen((_, { status, body }) => status === 404 && body.error === 'machine not found'),
    outlastsWait: seen(({ path }, { status }) => path.endsWith('/wait') && status === 408),
    metadataEvents: seen((_, { body }) => body?.events?.some(({ type }) => type === 'metadata_update')),
    slowSnapshot: seen(({ path }, { body }) => path.endsWith('/snapshots') && body?.at(-1)?.status === 'running'),
    releaseStays: runs.some(({ writes }) => writes.some((write) => /^DELETE .*machines\/\w+$/.test(write))),
  }).toEqual({
    createdAfterUpdate: true,
    unseen: true,
    outlastsWait: true,
    metadataEvents: true,
    slowSnapshot: true,
    releaseStays: true,
  })
})

test('a new machine that answers 404 for minutes is waited for, and not made again', async () => {
  const simulation = simulate()
  after(
    simulation.sandbox,
    isCreate,
    () => (simulation.fly.machinesOf('shop')[0].visibleAt = simulation.clock.now() + 200_000),
  )
  const { log } = await simulation.deploy(shop('acme/shop:1'))
  expect(log).not.toContain('someone else')
  expect([...shopIn(simulation).machines.values()]).toHaveLength(2)
})

test('a release command whose start was dropped is started again, and runs once', async () => {
  const simulation = await live()
  simulation.sandbox.fail({ path: /start$/ }, { status: 200, body: { previous_state: 'stopped' } })
  await simulation.deploy(shop('acme/shop:2', {}, MIGRATE))
  expect(startsIn(simulation.fly, RELEASE)).toBe(1)
})

test("a failed release command's last lines are waited for", async () => {
  const { write, apply } = await live()
  write(shop('acme/shop:2', {}, '[deploy]\nrelease_command = "exit 3"'))
  expect((await apply()).log).toContain('Main child exited normally with code: 3')
})

test('a crash stays red however many writes of metadata follow it, whoever makes them', async () => {
  for (const isOurs of [true, false]) {
    const { fly, pass, apply } = await live(single())
    const [machine] = fly.machinesOf('shop')
    machine.exit(1, 10)
    for (let count = 0; count < (isOurs ? 60 : 6); count++) {
      if (isOurs) await apply({}, { commit: String(count).padStart(40, '0') })
      else machine.setMetadata(machine.config.metadata)
    }
    await pass()
    expect((await apply()).errors).toContain(`Machine ${machine.id} (iad) exited with code 1`)
    machine.start()
    await pass()
    expect((await apply()).errors).toBe('')
  }
})

test('results that linger from the old version neither pass a bad release nor fail a good one', async () => {
  const { write, apply, deploy } = await live(shop('acme/shop:1'), { quirks: { checksLinger: true } })
  write(shop('acme/unhealthy:2', { rollout: { settle: '0s', on_failure: 'keep' } }))
  expect((await apply()).notes).toContain('1 machine on the previous version')
  await deploy(web({}, { image: 'acme/unhealthy:2' }))
})

test('cache_drive is sent and read under both of its spellings', async () => {
  for (const olderReplies of [false, true]) {
    const { fly } = await live(single({ cache_drive: { size_mb: 100 } }), { quirks: { olderReplies } })
    expect(fly.machinesOf('shop')[0].config[olderReplies ? 'cache_drive' : 'cache_disk']).toEqual({ size_mb: 100 })
  }
})

describe('a snapshot', () => {
  const snapshotsOf = ({ writes }) => writes.filter((write) => write.endsWith('/snapshots'))

  test('is taken before the release command, while no machine is leased', async () => {
    const simulation = await live(shop('acme/shop:1', { scale: { app: 2 } }, MOUNT))
    const { fly, sandbox } = simulation
    const during = []
    sandbox.intercept((request, pass) => {
      if (request.path.endsWith('/snapshots'))
        during.push(...leasesLeft(fly), ...Array(startsIn(fly, RELEASE)).fill('release'))
      return pass()
    })
    const run = await simulation.deploy(shop('acme/shop:2', { scale: { app: 2 } }, MOUNT + MIGRATE))
    expect([snapshotsOf(run).length, during]).toEqual([2, []])
  })

  test('is skipped with `snapshot: false`', async () => {
    const simulation = await live(shop('acme/shop:1', {}, MOUNT))
    expect(snapshotsOf(await simulation.deploy(shop('acme/shop:2', { rollout: { snapshot: false } }, MOUNT)))).toEqual(
      [],
    )
  })

  test.each([
    ['finished', 'created'],
    ['under way', 'running'],
  ])('that is older, and %s, does not pass for the one before a deletion', async (_, status) => {
    const simulation = await live(shop('acme/shop:1', { volumes: { spare: { region: 'ams' } } }))
    const { fly, sandbox, clock } = simulation
    const { snapshots, volumes } = shopIn(simulation)
    const old = {
      id: 'vs_old',
      volume: volumes[0].id,
      status,
      created_at: new Date(clock.now() - 3_600_000).toISOString(),
    }
    snapshots.push(old)
    sandbox.timeline.after(30_000, () => (old.status = 'created'))
    sandbox.fail({ method: 'GET', path: /snapshots$/ }, { status: 200, body: [] })
    let leased
    after(sandbox, endsWith('/snapshots'), () => (leased = leasesLeft(fly)))
    const { notes } = await simulation.deploy(shop('acme/shop:2', { remove: { volumes: ['spare'] } }))
    expect(notes).toContain(`Snapshot ${snapshots[1].id} holds`)
    expect([snapshots[1].status, leased]).toEqual(['created', []])
  })
})

test.each([1, 2, 3])('a host lost after update %i costs its machine, and not the release', async (count) => {
  const simulation = await live(shop('acme/shop:1', { scale: { app: 3 } }))
  const { fly, sandbox } = simulation
  const [lost] = fly.machinesOf('shop')
  after(sandbox, isUpdate, () => lost.loseHost(), count)
  const { tookMs } = await simulation.deploy(shop('acme/shop:2', { scale: { app: 3 } }, MIGRATE))
  expect(imagesOf(fly)).toEqual(Array(3).fill('acme/shop:2'))
  expect(idsIn(simulation)).not.toContain(lost.id)
  expect(startsIn(fly, RELEASE)).toBe(1)
  expect(tookMs).toBeLessThan(120_000)
})

test.each([0, 100, 1500, 4000, 6000, 9000, 12_000, 14_000])(
  'two applies, %i ms apart, double no volume, address or release command',
  async (ms) => {
    const { fly, apply, pass } = await live(shop('acme/shop:1', { ips: ['v6'] }))
    const entry = { ips: ['v6', 'v4', { egress: 'ams' }], volumes: { spare: { region: 'ams' } } }
    const run = () => apply({}, { cwd: scratch(shop('acme/shop:2', entry, MIGRATE)) })
    const results = await Promise.all([run(), pass(ms).then(run)])
    expect(results.map(({ errors }) => errors)).toEqual(['', ''])
    const { volumes, ips } = fly.apps.get('shop')
    expect([volumes.length, ips.length, startsIn(fly, RELEASE)]).toEqual([1, 4, 1])
  },
)

test('a revert that follows a kill at once is not green over the killed run', async () => {
  const simulation = await live()
  simulation.write(shop('acme/shop:2'))
  await killedAfter({ ...simulation, pass: () => {} }, isUpdate)
  await simulation.deploy(shop('acme/shop:1'))
  expect(imagesOf(simulation.fly)).toEqual(['acme/shop:1', 'acme/shop:1'])
})

describe('the report of an apply that does not finish', () => {
  const EXPIRED = { status: 401, body: { error: 'Authenticate: token validation error' } }
  const expireAfter = (sandbox, count) =>
    after(sandbox, isUpdate, () => sandbox.fail({ times: Infinity }, EXPIRED), count)

  test('leads with the first error, and adds a later one', async () => {
    const { fly, sandbox, write, apply } = await live()
    write(shop('acme/broken:2'))
    sandbox.fail({ method: 'POST', path: /machines\/\w+$/, skip: 1, times: Infinity }, EXPIRED)
    const { errors, notes } = await apply()
    const [{ id }] = fly.machinesOf('shop')
    expect(errors).toContain(`Machine ${id} (ams) fails its check`)
    expect(notes).toMatch(
      new RegExp(`Restoring machine ${id} failed too: .*401[^]*on the new version, unverified: ${id}`),
    )
  })

  test('lists the machines on each version when the token runs out, and restores nothing', async () => {
    const { fly, sandbox, write, apply } = await live()
    write(shop('acme/shop:2'))
    expireAfter(sandbox, 1)
    const { errors, notes } = await apply()
    const [first, second] = fly.machinesOf('shop')
    expect(errors).toContain('401')
    expect(notes).toContain(
      `1 machine on the new version, unverified: ${first.id}.\n1 machine on the previous version: ${second.id}.`,
    )
    expect(notes).not.toContain('Restoring')
  })

  test('says what ran, and closes the release, when a change by hand gets the rest held', async () => {
    const { fly, sandbox, write, apply } = await live()
    write(shop('acme/shop:2', { secrets: ['KEY'] }, MIGRATE))
    after(sandbox, endsWith('/start'), () =>
      editByHand(fly, fly.machinesOf('shop')[0], (config) => (config.env.FIX = '1')),
    )
    let reviews = 0
    const reviewer = async ([{ plan }]) => [
      ++reviews > 1 ? { kind: 'hold', reason: 'Drift.' } : { kind: 'apply', changes: plan.changes },
    ]
    const { result, outcome } = await apply({}, { reviewer, env: { KEY: 'some-value' } })
    const report = toMarkdown(outcome, { budget: 60_000 })
    expect(result).toBe('held')
    expect(report).toContain('set the secret KEY and ran the release command')
    expect(report).not.toContain('Nothing was written')
    expect(fly.apps.get('shop').releases.at(-1).status).toBe('interrupted')
  })
})

test('a private app is not shown as exposed, and its URL is the private one', async () => {
  const simulation = simulate()
  const { changes, outcome } = await simulation.deploy(shop('acme/shop:1', { ips: ['flycast'] }))
  expect(changes.flatMap(({ risks = [] }) => risks)).toEqual(['creates-app'])
  expect(outcome.units[0].url).toBe('http://shop.flycast')
  expect((await simulation.deploy({ 'flyplan.yml': null })).outcome.units[0].url).toBe('http://shop.flycast')
  const opened = await simulation.deploy(manifest({ config: 'fly.toml', ips: ['v6'] }))
  expect([opened.changes[0].risks, opened.outcome.units[0].url]).toEqual([['exposes'], 'https://shop.fly.dev'])
})

test("a machine outside the config that takes the app's traffic is a warning", async () => {
  const { fly, pass, apply } = await live()
  const [{ config, app }] = fly.machinesOf('shop')
  const { id } = createMachine(fly, app, { region: 'ams', config: { image: 'old:1', services: config.services } })
  createMachine(fly, app, { region: 'ams', config: { image: 'ubuntu' } })
  await pass()
  expect((await apply()).warnings).toMatchObject([
    { message: expect.stringMatching(`${id}.* takes this app's traffic`) },
  ])
})
