/** What is waited out, and what fails at once. Times here are virtual. */
import { classify } from '../../src/targets/fly/api/classify.ts'
import { leasesLeft } from '../support/availability.js'
import { CHECK, editByHand, imagesOf, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { after, isUpdate } from './steps.js'

const config = (image, rest = '') => webApp({ image, rest: CHECK + rest })
const UPDATE = { method: 'POST', path: /machines\/\w+$/ }
const CREATE = { method: 'POST', path: /machines$/ }

async function live(options) {
  const simulation = simulate({}, options)
  await simulation.deploy({ 'fly.toml': config('acme/shop:1') })
  simulation.write({ 'fly.toml': config('acme/shop:2') })
  return simulation
}

test.each([
  [400, 'failed to get manifest x: request failed: not found [http 404]', 'image-missing'],
  [400, 'invalid config.guest.memory_mb, cannot exceed 2048 MiB', 'permanent'],
  [400, 'no capacity', 'capacity'],
  [401, 'Authenticate: token validation error', 'denied'],
  [403, 'you are over the allowed quota', 'permanent'],
  [404, 'machine not found', 'not-found'],
  [404, '404 page not found', 'permanent'],
  [408, 'anything', 'ambiguous'],
  [409, 'machine ID 1 lease currently held by x@tokens.fly.io, expires at 2026-01-01T00:00:00Z', 'leased'],
  [409, 'aborted: machine update failed due to concurrent update', 'transition'],
  [409, 'aborted: could not reserve resource for machine: insufficient CPUs available', 'capacity'],
  [409, 'aborted: machine exited abruptly', 'permanent'],
  [409, 'already_exists: unique machine name violation, machine ID 1 already exists with name "a"', 'unexplained'],
  [412, "failed_precondition: unable to start machine from current state: 'created'", 'transition'],
  [412, 'failed_precondition: volume already claimed by machine 1', 'unexplained'],
  [412, "insufficient resources to create new machine with existing volume 'vol_1'", 'capacity'],
  [422, 'machine is replacing', 'transition'],
  [422, 'error creating machine: bad port', 'unexplained'],
  [422, 'Validation failed: Name has already been taken', 'permanent'],
  [422, 'could not find a candidate host', 'capacity'],
  [422, 'Your organization has reached its machine limit. Please contact billing@fly.io', 'permanent'],
  [429, 'resource_exhausted: rate limit exceeded', 'throttled'],
  [503, '<html>', 'ambiguous'],
])('%i "%s" is %s', (status, text, fault) => {
  expect(classify(status, text)).toBe(fault)
})

test.each([409, 412, 422])('a %i from a machine in transition is waited out', async (transitionStatus) => {
  const { fly, sandbox, deploy } = await live({ quirks: { transitionStatus }, bootMs: 60_000 })
  const remove = sandbox.intercept((request, pass) => {
    if (request.method !== 'POST' || !UPDATE.path.test(request.path)) return pass()
    remove()
    for (const machine of fly.machinesOf('shop')) machine.stop()
    return pass()
  })
  const { log, exchanges } = await deploy()
  expect(exchanges.filter(({ reply }) => reply?.status === transitionStatus).length).toBeGreaterThan(1)
  expect(log).toMatch(new RegExp(`waiting while machine \\w+ is stopping \\(Fly said ${transitionStatus}`))
  expect(fly.machinesOf('shop')).toMatchObject(Array(2).fill({ isServing: true }))
})

test('creating a machine while its predecessor is still going waits, and says for what', async () => {
  const { fly, pass, deploy } = await live({ bootMs: 60_000 })
  for (const machine of fly.machinesOf('shop')) machine.destroy()
  await pass(1000)
  const counted = { 'flyplan.yml': 'apps: { shop: { config: fly.toml, scale: { app: 2 } } }' }
  expect((await deploy(counted)).log).toMatch(/waiting while machine \w+ is destroying \(Fly said 422/)
})

test.each([
  ['known', 'Your organization has reached its machine limit. Please contact billing@fly.io', 1],
  ['unknown', 'the flux capacitor is not licensed', 2],
])("a permanent 422 in %s words fails at once, with Fly's message and request id", async (_, error, attempts) => {
  for (const [trap, simulation] of [
    [UPDATE, await live()],
    [CREATE, simulate({ 'fly.toml': config('acme/shop:1') })],
  ]) {
    simulation.sandbox.fail(
      { ...trap, times: Infinity },
      { status: 422, body: { error }, headers: { 'fly-request-id': '01ABC-ams' } },
    )
    const { errors, exchanges } = await simulation.apply()
    expect(errors).toContain(`with 422: ${error} (request id 01ABC-ams)`)
    expect(errors).toMatch(/Could not (update|create) .*Fly answered POST \/v1\/apps\/shop\/machines/)
    const refused = exchanges.filter(({ scripted }) => scripted)
    expect(refused).toHaveLength(attempts)
    expect(simulation.clock.now() - refused[0].at).toBeLessThan(2000)
    expect(leasesLeft(simulation.fly)).toEqual([])
  }
})

test('a transition that never ends has a deadline', async () => {
  const { sandbox, apply } = await live()
  sandbox.fail(
    { ...UPDATE, times: Infinity },
    { status: 412, body: { error: 'failed_precondition: machine is replacing' } },
  )
  expect((await apply()).errors).toContain('412: failed_precondition: machine is replacing')
})

test('an app from before Machines fails at once, and says why', async () => {
  const { fly, apply } = simulate({ 'fly.toml': config('acme/shop:1') })
  fly.addApp('shop').legacy = true
  const { errors, writes } = await apply()
  expect(errors).toMatch(/must be created via the Machines API.*older Fly platform/)
  expect(writes.filter((write) => write.endsWith('/machines'))).toHaveLength(1)
})

test('a missing image is a warning in the plan, and fails the apply before any machine is touched', async () => {
  const { write, plan, apply } = await live()
  write({ 'fly.toml': config('acme/missing:2') })
  expect((await plan()).warnings).toMatchObject([
    { message: expect.stringContaining('Fly cannot find the image acme/missing:2') },
  ])
  expect(await apply()).toMatchObject({
    errors: expect.stringContaining('Fly cannot find the image acme/missing:2'),
    writes: [],
  })
})

test('an image pushed a moment after the merge is waited for', async () => {
  const { fly, sandbox, deploy } = await live()
  sandbox.timeline.after(40_000, () => fly.registry.push('acme/missing:2', 'fine'))
  await deploy({ 'fly.toml': config('acme/missing:2') })
  expect(imagesOf(fly)).toEqual(['acme/missing:2', 'acme/missing:2'])
})

test('throttled health polls do not fail a good deploy', async () => {
  const { sandbox, deploy } = await live()
  sandbox.fail(
    { method: 'GET', path: /machines\/\w+$/, times: 6 },
    { status: 429, body: { error: 'resource_exhausted: rate limit exceeded' } },
  )
  expect((await deploy()).result).toBe('applied')
})

test('an app that cannot be observed is not called broken, and is not rolled back', async () => {
  const { fly, sandbox, apply, deploy } = await live()
  let remove
  const trap = { method: 'GET', path: /machines\/\w+$/, times: Infinity }
  after(sandbox, isUpdate, () => (remove = sandbox.fail(trap, { status: 503, body: 'upstream connect error' })))
  expect((await apply()).notes).toContain('could not observe the app')
  expect(imagesOf(fly).sort()).toEqual(['acme/shop:1', 'acme/shop:2'])
  remove()
  await deploy()
})

test('a size that reads back differently fails the run and names the field', async () => {
  const { sandbox, write, apply } = await live()
  write({ 'fly.toml': config('acme/shop:1', '[[vm]]\ncpus = 8\nmemory = "8gb"') })
  const sent = []
  sandbox.intercept((request, pass) => {
    if (request.method !== 'POST' || !UPDATE.path.test(request.path)) return pass()
    const body = JSON.parse(request.body)
    sent.push(body.config.guest)
    request.body = JSON.stringify({ ...body, config: { ...body.config, guest: undefined } })
    return pass()
  })
  expect((await apply()).errors).toMatch(
    /does not hold what was sent: guest.cpus is 1, not 8; guest.memory_mb is 256, not 8192/,
  )
  expect(sent[0]).toEqual({ cpu_kind: 'shared', cpus: 8, memory_mb: 8192 })
})

test('a machine on a full host is replaced, with the successor up first', async () => {
  const { fly, deploy } = await live()
  const [full, other] = fly.machinesOf('shop')
  full.hostIsFull = true
  await deploy({ 'fly.toml': config('acme/shop:2', '[[vm]]\nmemory = "1gb"') })
  expect(fly.machinesOf('shop')).toMatchObject([
    { id: other.id },
    { isServing: true, config: { guest: { memory_mb: 1024 } } },
  ])
})

describe('green means live, also when nothing needed writing', () => {
  const spoil = {
    'is cordoned': (machine) => Object.assign(machine, { cordoned: true }).changed(),
    'fails its check': (machine) => machine.report('critical'),
    'exited with code 9': (machine) => machine.exit(9, 10),
  }
  test.each(Object.keys(spoil))('a machine that %s is named', async (trouble) => {
    const { fly, pass, apply, deploy } = await live()
    await deploy()
    const [machine] = fly.machinesOf('shop')
    spoil[trouble](machine)
    await pass()
    expect((await apply()).errors).toContain(`Machine ${machine.id} (ams) ${trouble}`)
  })

  test('a crashed machine is started by the release that fixes it', async () => {
    const { fly, pass, deploy } = await live()
    for (const machine of fly.machinesOf('shop')) editByHand(fly, machine, (live) => (live.env.A = '1'))
    await pass()
    for (const machine of fly.machinesOf('shop')) machine.exit(1, 10)
    await pass()
    await deploy()
    expect(fly.machinesOf('shop')).toMatchObject(Array(2).fill({ isServing: true }))
  })
})
