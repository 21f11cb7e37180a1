/** The advice in an error fits the reason that Fly gave. */
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { MOUNT, shopIn, single, volumesIn, web } from '../manifest/shapes.js'
import { imagesOf } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

const CREATE = { method: 'POST', path: /machines$/, times: Infinity }
const UPDATE = { method: 'POST', path: /machines\/\w+$/, times: Infinity }
const HOST_FULL = 'aborted: could not reserve resource for machine: insufficient memory available on the current host'
const HOST_CLOSED = 'deploys to this host are temporarily disabled'
const refusal = (status, error, code) => ({ status, body: { error, status: code } })

async function refused(trap, reply, before, after) {
  const simulation = simulate()
  if (before) await simulation.deploy(before)
  simulation.write(after)
  simulation.sandbox.fail(trap, reply)
  return { ...simulation, ...(await simulation.apply()) }
}

describe('a volume on a full host', () => {
  const withVolume = (image) => web({}, { image, rest: MOUNT })

  test('is named, and forking and removing it lets the next run through', async () => {
    const simulation = simulate(withVolume())
    const { fly, sandbox } = simulation
    const makeVolume = () => createVolume(fly, shopIn(simulation), { name: 'data', region: 'ams', size_gb: 1 })
    fly.addApp('shop')
    const stuck = makeVolume()
    await simulation.pass()
    const reply = refusal(412, 'in new words', 'volume_placement_capacity')
    sandbox.fail({ ...CREATE, body: new RegExp(stuck.id) }, reply)
    const { errors } = await simulation.apply()
    expect(errors).toMatch(new RegExp(`\`fly volumes fork ${stuck.id} -a shop\`, or restore .* remove the old volume`))
    expect(errors).not.toContain('another region')
    expect(volumesIn(simulation)).toEqual([stuck])

    const fork = makeVolume()
    stuck.state = 'pending_destroy'
    await simulation.pass()
    await simulation.deploy()
    expect(fly.machinesOf('shop')[0].config.mounts).toMatchObject([{ volume: fork.id }])
  })

  test('is named when its machine cannot be updated, though Fly does not mention it', async () => {
    const run = await refused(UPDATE, refusal(409, HOST_FULL), withVolume('acme/shop:1'), withVolume('acme/shop:2'))
    expect(run.errors).toContain(`The volume ${volumesIn(run)[0].id} ties this machine to a host that has no room`)
  })
})

test('a host that is closed for maintenance is not called full', async () => {
  const stuck = await refused(UPDATE, refusal(409, HOST_CLOSED), single(), single({ image: 'postgres:18' }))
  expect(stuck.errors).toContain('Fly has closed the host for now')
  const moved = await refused(UPDATE, refusal(409, HOST_CLOSED), web(), web({}, { image: 'acme/shop:2' }))
  expect(moved).toMatchObject({
    result: 'applied',
    log: expect.stringMatching(/takes the place .*temporarily disabled/),
  })
  expect(stuck.errors + moved.log).not.toMatch(/full|no room/)
})

test('a full host is not blamed on the region', async () => {
  const { errors } = await refused(UPDATE, refusal(409, HOST_FULL), single(), single({ image: 'postgres:18' }))
  expect(errors).toContain("The machine's host is full")
  expect(errors).not.toContain('region')
})

test.each([
  refusal(409, 'aborted: no capacity'),
  refusal(422, 'could not find a candidate host'),
  refusal(422, 'in new words', 'insufficient_capacity'),
])('a full region points to another region: $body.error', async (reply) => {
  expect((await refused(CREATE, reply, undefined, web())).errors).toMatch(/The region has no room.*another region/)
})

test.each(['no unique zone is left for this volume', 'no capacity'])(
  'running out of hosts for volumes of one name points to fewer machines: %s',
  async (text) => {
    const trap = { ...CREATE, path: /volumes$/ }
    const { errors } = await refused(trap, refusal(400, text), undefined, web({}, { rest: MOUNT }))
    expect(errors).toMatch(/each get a host of their own.*Use fewer machines there/)
  },
)

describe('more than 16 performance CPUs', () => {
  const sized = (cpus) =>
    web({}, { rest: `[[vm]]\ncpu_kind = "performance"\ncpus = ${cpus}\nmemory = "${cpus * 2}gb"` })

  test.each([32, 64, 128])('%i are left for Fly to refuse', async (cpus) => {
    const { errors } = await refused(CREATE, refusal(400, 'invalid config.guest.cpus'), undefined, sized(cpus))
    expect(errors).toMatch(/Fly answered POST .* ask Fly to raise the limit/)
  })

  test('a count that no organization can have fails the plan', async () => {
    expect((await simulate(sized(24)).plan()).errors).toContain('Fly has no machine with 24 performance CPUs')
  })
})

describe('an image that Fly may not read', () => {
  async function unreadable(image, times, extensions) {
    const simulation = simulate()
    await simulation.deploy(web())
    simulation.write(web({}, { image }))
    const errors = [{ message: `Authentication required to access image "${image}"`, extensions }]
    const body = { data: { app: { image: null } }, errors }
    simulation.sandbox.fail({ body: /ImageDigest/, times }, { status: 200, body })
    return simulation
  }

  test.each([undefined, { code: 'UNAUTHORIZED' }])('is a warning in a plan, with what to do', async (extensions) => {
    const { plan } = await unreadable('acme/private:2', Infinity, extensions)
    const message = expect.stringMatching(
      /^Fly cannot find the image acme\/private:2.* push it to registry.fly.io\/shop/,
    )
    expect(await plan()).toMatchObject({ result: 'planned', unknown: [], warnings: [{ message }] })
  })

  test('is waited for, since it may have just been pushed', async () => {
    const { apply, fly } = await unreadable('acme/private:2', 5)
    expect(await apply()).toMatchObject({ result: 'applied', log: expect.stringContaining('waiting up to 90s') })
    expect(imagesOf(fly)).toEqual(['acme/private:2', 'acme/private:2'])
  })

  test.each([
    ['acme/private:2', 'make a private image public'],
    ['registry.fly.io/other:2', 'in the same organization as shop'],
  ])('fails the apply in the end, with nothing written: %s', async (image, remedy) => {
    const { apply } = await unreadable(image, Infinity)
    expect(await apply()).toMatchObject({ result: 'failed', writes: [], errors: expect.stringContaining(remedy) })
  })
})
