import fc from 'fast-check'
import { fewestServing, leasesLeft, startsIn } from '../support/availability.js'
import { CHECK, cloneByHand, imagesOf, webApp, workerApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

const config = (image, deploy = '', { service, check = CHECK } = {}) =>
  webApp({ image, service, rest: `${check}\n[deploy]\n${deploy}\n` })

async function fleet(count, toml, options) {
  const simulation = simulate({}, options)
  await simulation.deploy({ 'fly.toml': toml })
  const { fly } = simulation
  while (fly.machinesOf('shop').length < count) cloneByHand(fly, fly.machinesOf('shop')[0])
  await simulation.pass()
  return { ...simulation, from: fly.moments.length, ids: fly.machinesOf('shop').map(({ id }) => id) }
}

const idsOf = (fly) => fly.machinesOf('shop').map(({ id }) => id)
const touchedBy = (fly, image) =>
  new Set(fly.moments.filter((moment) => moment.image.includes(image)).map(({ id }) => id))

test('healthy machines never fall below what the strategy allows, whether the release is good or bad', async () => {
  const deploys = fc.record({
    count: fc.integer({ min: 2, max: 9 }),
    strategy: fc.constantFrom('rolling', 'canary', 'bluegreen'),
    unavailable: fc.constantFrom(0.1, 0.33, 0.5, 1, 3),
    image: fc.constantFrom('acme/shop:2', 'acme/shop:2', 'acme/broken:2', 'acme/flaky:2'),
    quirks: fc.record({
      stopsInBetween: fc.boolean(),
      updateStarts: fc.boolean(),
      olderReplies: fc.boolean(),
      staysCreated: fc.boolean(),
    }),
  })
  const holds = async ({ count, strategy, unavailable, image, quirks }) => {
    const deploy = `strategy = "${strategy}"\nmax_unavailable = ${unavailable}\nwait_timeout = "90s"`
    const { fly, from, write, apply, pass } = await fleet(count, config('acme/shop:1', deploy), { quirks })
    write({ 'fly.toml': config(image, deploy) })
    const { result, errors } = await apply()
    const isGood = image === 'acme/shop:2'
    expect({ result, errors }).toMatchObject(isGood ? { result: 'applied', errors: '' } : { result: 'failed' })
    expect(leasesLeft(fly)).toEqual([])
    await pass()
    expect(imagesOf(fly)).toEqual(Array(count).fill(isGood ? image : 'acme/shop:1'))
    expect(fly.machinesOf('shop').filter(({ isServing }) => isServing)).toHaveLength(count)
    const window = unavailable < 1 ? Math.ceil(unavailable * count) : unavailable
    const takesNoneOut = strategy === 'bluegreen' || (strategy === 'canary' && !isGood)
    const inPlace = isGood ? Math.min(window, count - 1) : 1
    const allowed = takesNoneOut ? 0 : inPlace
    expect(fewestServing(fly, { from })).toBe(count - allowed)
  }
  await fc.assert(fc.asyncProperty(deploys, holds), { seed: 5, numRuns: 40, endOnFailure: true })
})

test('immediate updates every machine at once, and still fails on a broken image', async () => {
  const deploy = 'strategy = "immediate"\nwait_timeout = "20s"'
  const { fly, from, deploy: applyGood, write, apply } = await fleet(4, config('acme/shop:1', deploy))
  await applyGood({ 'fly.toml': config('acme/shop:2', deploy) })
  expect(fewestServing(fly, { from })).toBe(0)
  write({ 'fly.toml': config('acme/broken:3', deploy) })
  expect((await apply()).errors).toMatch(/fails its check servicecheck-00-http-8080 after 20s/)
  expect(imagesOf(fly)).toEqual(Array(4).fill('acme/shop:2'))
})

test('a canary stays out of DNS and the proxy, and is gone afterwards', async () => {
  const { fly, ids, deploy } = await fleet(2, config('acme/shop:1', 'strategy = "canary"'))
  await deploy({ 'fly.toml': config('acme/shop:2', 'strategy = "canary"') })
  const canaries = [...fly.apps.get('shop').machines.values()].filter(({ id }) => !ids.includes(id))
  expect(canaries).toMatchObject([
    {
      state: 'destroyed',
      cordoned: true,
      config: { dns: { skip_registration: true }, metadata: { fly_canary: 'true' } },
    },
  ])
  expect(idsOf(fly)).toEqual(ids)
})

test('bluegreen ends with new machines, and a standby that watches the new one', async () => {
  const toml = (image) =>
    workerApp({ image, rest: '[deploy]\nstrategy = "bluegreen"\n[checks.up]\ntype = "tcp"\nport = 9000\n' })
  const { fly, ids, deploy } = await fleet(2, toml('acme/shop:1'))
  const { changes } = await deploy({ 'fly.toml': toml('acme/shop:2') })
  expect(changes[0].notes).toContain('Blue-green: new machines take over, with new ids.')
  const [worker, standby] = fly.machinesOf('shop')
  expect(idsOf(fly).filter((id) => ids.includes(id))).toEqual([])
  expect([worker, standby]).toMatchObject([
    { isServing: true },
    { state: 'stopped', cordoned: false, config: { standbys: [worker.id] } },
  ])
})

describe("while Fly cannot record a release's status", () => {
  const UNAVAILABLE = { status: 503, headers: {}, body: 'unavailable' }
  const isStatus = ({ body }) => String(body).includes('UpdateRelease')
  const isUpdate = ({ method, path }) => method === 'POST' && /machines\/\w+$/.test(path)

  test('a good one goes out, and its `running` does not land after its `complete`', async () => {
    const { fly, sandbox, deploy } = await fleet(1, config('acme/shop:1'))
    let refusals = 0
    const isRunning = (request) => isStatus(request) && String(request.body).includes('running')
    sandbox.intercept((request, pass) => (isRunning(request) && refusals++ < 10 ? UNAVAILABLE : pass()))
    const requests = (await deploy({ 'fly.toml': config('acme/shop:2') })).exchanges.map(({ request }) => request)
    expect(requests.findIndex(isUpdate)).toBeLessThan(requests.findLastIndex(isRunning))
    expect([refusals, fly.apps.get('shop').releases.at(-1).status]).toEqual([11, 'complete'])
  })

  test('a bad one is restored without waiting', async () => {
    const { sandbox, write, apply } = await fleet(1, config('acme/shop:1', '', { check: '' }))
    sandbox.intercept((request, pass) => (isStatus(request) ? UNAVAILABLE : pass()))
    write({ 'fly.toml': config('acme/broken:2', '', { check: '' }) })
    const { notes, exchanges } = await apply()
    const requests = exchanges.map(({ request }) => request)
    expect(notes).toContain('Undid the change to 1 machine.')
    expect(requests.findLastIndex(isUpdate)).toBeLessThan(requests.findLastIndex(isStatus))
  })
})

describe('a bad release', () => {
  test('stops at the first machine, which is restored by digest although its tag has moved', async () => {
    const { fly, ids, write, apply } = await fleet(5, config('acme/shop:1'))
    const { digest } = fly.machinesOf('shop')[0].imageRef
    fly.registry.push('acme/shop:1', 'broken')
    write({ 'fly.toml': config('acme/broken:2') })
    const { errors, notes, log } = await apply()
    expect(errors).toMatch(/Machine \w{14} \(ams\) fails its check servicecheck-00-http-8080 after 5m0s/)
    expect(notes).toContain('Undid the change to 1 machine. That does not undo migrations or changed secrets.')
    expect(notes).toContain(`5 machines on the previous version: ${ids.join(', ')}.`)
    expect(log).toContain('connection refused')
    expect(errors + notes).not.toContain('connection refused')
    expect(touchedBy(fly, 'broken').size).toBe(1)
    expect(fly.machinesOf('shop')).toMatchObject(Array(5).fill({ isServing: true, imageRef: { digest } }))
    expect(fly.apps.get('shop').releases.at(-1).status).toBe('failed')
  })

  test('with no checks is caught by its exit code', async () => {
    const { write, apply } = await fleet(2, config('acme/shop:1', '', { check: '' }))
    write({ 'fly.toml': config('acme/broken:2', '', { check: '' }) })
    expect((await apply()).errors).toMatch(/exited with code 1/)
  })

  test('that passes its checks and then dies is caught while it settles', async () => {
    const { fly, write, apply } = await fleet(4, config('acme/shop:1'))
    write({ 'fly.toml': config('acme/flaky:2') })
    expect((await apply()).errors).toMatch(/exited with code 2/)
    expect(touchedBy(fly, 'flaky').size).toBe(1)
  })

  test('is kept under on_failure: keep, fails again on a re-run, and yields to a fix', async () => {
    const { fly, write, apply, plan, deploy } = await fleet(3, config('acme/shop:1'))
    write({
      'fly.toml': config('acme/broken:2'),
      'flyplan.yml': 'apps: { shop: { config: fly.toml, rollout: { on_failure: keep } } }',
    })
    expect((await apply()).notes).toMatch(
      /1 machine on the new version, unverified: \w+\.\n2 machines on the previous version/,
    )
    expect((await plan()).changes.flatMap(({ notes = [] }) => notes)).toContain(
      'An earlier run wrote it but did not verify it.',
    )
    expect((await apply()).result).toBe('failed')
    expect(touchedBy(fly, 'broken').size).toBe(1)
    const from = fly.moments.length
    await deploy({ 'fly.toml': config('acme/shop:3') })
    expect(fewestServing(fly, { from })).toBe(2)
  })

  test('on a machine with a volume is kept, after a snapshot', async () => {
    const toml = (image) => workerApp({ image, rest: '[mounts]\nsource = "data"\ndestination = "/data"\n' })
    const { fly, write, apply } = await fleet(1, toml('postgres:16'))
    write({ 'fly.toml': toml('broken:17') })
    const { result, notes } = await apply()
    const [snapshot] = fly.apps.get('shop').snapshots
    expect({ result, images: imagesOf(fly), status: snapshot.status }).toEqual({
      result: 'failed',
      images: ['broken:17'],
      status: 'created',
    })
    expect(notes).toContain(snapshot.id)
  })

  test('fails a first deploy, allocates no address, and is finished by the fix', async () => {
    const { fly, apply, deploy } = simulate({ 'fly.toml': config('acme/broken:1') })
    expect((await apply()).result).toBe('failed')
    expect((await apply()).result).toBe('failed')
    expect(fly.apps.get('shop').ips).toEqual([])
    await deploy({ 'fly.toml': config('acme/shop:2') })
    expect(imagesOf(fly)).toEqual(['acme/shop:2', 'acme/shop:2'])
    expect(fly.apps.get('shop').ips).toHaveLength(2)
  })

  test('leaves a removed group in place', async () => {
    const toml = (image, group) => workerApp({ image, rest: `[processes]\n${group} = "run"\n` })
    const { fly, ids, write, apply } = await fleet(2, toml('acme/shop:1', 'old'))
    write({ 'fly.toml': toml('acme/broken:2', 'new') })
    expect((await apply()).result).toBe('failed')
    expect(idsOf(fly)).toEqual(ids)
  })
})

describe('a sleeping group', () => {
  const asleep = async (service) => {
    const simulation = await fleet(3, config('acme/shop:1', '', { service }))
    for (const machine of simulation.fly.machinesOf('shop')) machine.stop()
    await simulation.pass()
    return simulation
  }

  test('has one machine woken and checked, and the rest reported as not checked', async () => {
    const service = 'auto_stop_machines = "stop"'
    const { fly, from, deploy } = await asleep(service)
    const { notes } = await deploy({ 'fly.toml': config('acme/shop:2', '', { service }) })
    expect(startsIn(fly, 'app', from)).toBe(1)
    expect(notes).toBe('2 stopped machines updated, not checked.')
  })

  test('does not take a broken image', async () => {
    const { fly, write, apply } = await asleep('')
    write({ 'fly.toml': config('acme/broken:2') })
    expect((await apply()).result).toBe('failed')
    expect(fly.machinesOf('shop')).toMatchObject(
      Array(3).fill({ state: 'stopped', config: { image: expect.stringContaining('shop:1') } }),
    )
  })

  test('that never starts on request is not woken', async () => {
    const service = 'auto_start_machines = false'
    const { fly, from, deploy } = await asleep(service)
    await deploy({ 'fly.toml': config('acme/shop:2', '', { service }) })
    expect(startsIn(fly, 'app', from)).toBe(0)
  })
})

test('an autostop while a machine settles is not a crash', async () => {
  const { fly, sandbox, deploy } = await fleet(2, config('acme/shop:1'))
  let stops = 0
  sandbox.intercept(async (_, pass) => {
    const reply = await pass()
    for (const machine of fly
      .machinesOf('shop')
      .filter((each) => each.isServing && each.config.image.includes(':2') && stops < 1)) {
      stops++
      sandbox.timeline.after(3000, () => machine.stop())
    }
    return reply
  })
  await deploy({ 'fly.toml': config('acme/shop:2') })
  expect(
    fly
      .machinesOf('shop')
      .map(({ state }) => state)
      .sort(),
  ).toEqual(['started', 'stopped'])
})

describe('machine_checks', () => {
  const checked = (image, command) =>
    config(image, '', { check: `[[http_service.machine_checks]]\nimage = "curl"\ncommand = ["${command}"]\n` })

  test('run against each new machine', async () => {
    const { fly, deploy } = await fleet(2, config('acme/shop:1'))
    await deploy({ 'fly.toml': checked('acme/shop:2', 'true') })
    const tests = [...fly.apps.get('shop').machines.values()].filter(({ config }) => config.image === 'curl')
    expect(tests.map(({ config }) => config.env.FLY_TEST_MACHINE_IP).sort()).toEqual(
      fly
        .machinesOf('shop')
        .map((machine) => machine.view().private_ip)
        .sort(),
    )
  })

  test('fail the rollout with their exit code', async () => {
    const { fly, write, apply } = await fleet(2, config('acme/shop:1'))
    write({ 'fly.toml': checked('acme/shop:2', 'exit 7') })
    expect((await apply()).errors).toMatch(/The machine check of \w+ exited with code 7/)
    expect(imagesOf(fly)).toEqual(['acme/shop:1', 'acme/shop:1'])
  })
})

describe('the release command', () => {
  const RELEASE = 'fly_app_release_command'
  const releasing = (image, command, more = '') => config(image, `release_command = "${command}"\n${more}`)

  test('runs once, with the new image, before any machine changes', async () => {
    const { fly, from, deploy } = await fleet(2, releasing('acme/shop:1', 'migrate'))
    const { facts } = await deploy({ 'fly.toml': releasing('acme/shop:2', 'migrate') })
    const starts = fly.moments.slice(from).filter(({ event }) => event === 'start')
    expect(starts.map(({ group, image }) => `${group} ${image.split('@')[0]}`)).toEqual([
      `${RELEASE} acme/shop:2`,
      'app acme/shop:2',
      'app acme/shop:2',
    ])
    expect(facts).toEqual(['First runs the release command: migrate'])
    await deploy()
    expect(startsIn(fly, RELEASE, from)).toBe(1)
  })

  test('that fails stops the deploy with its exit code, and its output goes to the log', async () => {
    const { fly, write, apply } = await fleet(2, config('acme/shop:1'))
    write({ 'fly.toml': releasing('acme/shop:2', 'exit 3') })
    const { errors, log } = await apply()
    expect(errors).toMatch(/The release command exited with code 3/)
    expect(log).toContain('Preparing to run: exit 3')
    expect(imagesOf(fly)).toEqual(['acme/shop:1', 'acme/shop:1'])
  })

  test('that overruns is left running, and the next run waits for it and does not repeat it', async () => {
    const { fly, from, write, apply, deploy } = await fleet(2, config('acme/shop:1'))
    write({ 'fly.toml': releasing('acme/shop:2', 'sleep 90', 'release_command_timeout = "1m"') })
    expect((await apply()).errors).toMatch(/The release command is still running on machine \w+ after 1m0s/)
    expect((await deploy()).log).toContain('waiting for an earlier release command')
    expect(startsIn(fly, RELEASE, from)).toBe(1)
  })

  test('is not started again when the reply to its start is lost', async () => {
    const { fly, from, sandbox, deploy } = await fleet(2, config('acme/shop:1'))
    sandbox.fail({ path: /start$/ }, 'reset-after')
    await deploy({ 'fly.toml': releasing('acme/shop:2', 'migrate') })
    expect(startsIn(fly, RELEASE, from)).toBe(1)
  })
})
