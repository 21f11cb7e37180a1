import { leasesLeft } from '../support/availability.js'
import { CHECK, cloneByHand, editByHand, imagesOf, webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { after, isUpdate } from './steps.js'

const config = (image, strategy = 'rolling', rest = '') =>
  webApp({ image, rest: `${CHECK}\n[deploy]\nstrategy = "${strategy}"\n${rest}` })

async function fleet(strategy) {
  const simulation = simulate()
  await simulation.deploy({ 'fly.toml': config('acme/shop:1', strategy) })
  for (let count = 2; count < 5; count++) cloneByHand(simulation.fly, simulation.fly.machinesOf('shop')[0])
  await simulation.pass()
  return simulation
}

const afterFirstUpdate = (sandbox, meddle) => after(sandbox, isUpdate, meddle)

const HEAD_STARTS = [0, 50, 150, 400, 3000, 12_000, 20_000, 30_000, 45_000]

test.each(['rolling', 'bluegreen'].flatMap((strategy) => HEAD_STARTS.map((ms) => [strategy, ms])))(
  'two %s applies, %i ms apart, take turns',
  async (strategy, ms) => {
    const { fly, apply, pass } = await fleet(strategy)
    const from = fly.moments.length
    const run = (image) => apply({}, { cwd: scratch({ 'fly.toml': config(image, strategy) }) })
    const results = await Promise.all([run('acme/shop:a'), pass(ms).then(() => run('acme/shop:b'))])
    expect(results.map(({ errors }) => errors)).toEqual(['', ''])
    const launches = fly.moments.slice(from).filter(({ event }) => event === 'launch')
    expect(launches.map(({ image }) => image[10]).join('')).toMatch(/^(a{5}b{5}|b{5}a{5})$/)
    expect(imagesOf(fly)).toEqual(Array(5).fill(launches.at(-1).image.split('@')[0]))
    expect(leasesLeft(fly)).toEqual([])
  },
)

test("someone else's lease is waited out, never stolen", async () => {
  const { fly, clock, deploy } = await fleet()
  const held = fly.machinesOf('shop')[3]
  const expiresAt = clock.now() + 90_000
  held.lease = { nonce: 'theirs', expiresAt }
  const { log, exchanges } = await deploy({ 'fly.toml': config('acme/shop:2') })
  expect(log).toContain(`waiting for machine ${held.id}`)
  expect(exchanges.find(({ request }) => isUpdate(request)).at).toBeGreaterThan(expiresAt)
})

test('a clone made in mid-rollout is updated too, and never swept', async () => {
  const { fly, sandbox, deploy } = await fleet()
  afterFirstUpdate(sandbox, () => {
    const machines = fly.machinesOf('shop')
    for (const tag of [':1', ':2'])
      cloneByHand(
        fly,
        machines.find(({ config }) => config.image.includes(tag)),
      )
  })
  await deploy({ 'fly.toml': config('acme/shop:2') })
  expect(imagesOf(fly)).toEqual(Array(7).fill('acme/shop:2'))
})

test('a hand change between the review and the leases goes back for review', async () => {
  const { fly, write, apply, pass } = await fleet()
  write({ 'fly.toml': config('acme/shop:2') })
  const seen = []
  const reviewer = async ([{ plan }]) => {
    seen.push(plan.changes.flatMap(({ fields }) => fields.filter(({ drift }) => drift).map(({ path }) => path)))
    if (seen.length > 1) return [{ kind: 'hold', reason: 'no' }]
    editByHand(fly, fly.machinesOf('shop')[2], (live) => (live.env.HOTFIX = '1'))
    await pass(100)
    return [{ kind: 'apply', changes: plan.changes }]
  }
  expect((await apply({}, { reviewer })).result).toBe('held')
  expect(seen).toEqual([[], ['env.HOTFIX']])
  expect(imagesOf(fly)).toEqual(Array(5).fill('acme/shop:1'))
  expect(leasesLeft(fly)).toEqual([])
})

test('a cancelled apply starts nothing new, releases its leases, and is finished by the next', async () => {
  const { fly, sandbox, write, apply, deploy } = await fleet()
  const cancel = new AbortController()
  afterFirstUpdate(sandbox, () => cancel.abort())
  write({ 'fly.toml': config('acme/shop:2') })
  const { errors, exchanges } = await apply({}, { signal: cancel.signal })
  expect(errors).toContain('The run was cancelled.')
  expect(exchanges.filter(({ request }) => isUpdate(request))).toHaveLength(1)
  expect(leasesLeft(fly)).toEqual([])
  expect(fly.apps.get('shop').releases.at(-1).status).toBe('interrupted')
  await deploy()
})

test('a cancellation while leases are being taken leaves none', async () => {
  const { fly, sandbox, write, apply } = await fleet()
  const cancel = new AbortController()
  let leases = 0
  sandbox.intercept(async (request, pass) => {
    const reply = await pass()
    if (request.path.endsWith('/lease') && ++leases === 3) cancel.abort()
    return reply
  })
  write({ 'fly.toml': config('acme/shop:2') })
  expect((await apply({}, { signal: cancel.signal })).result).toBe('failed')
  expect(leasesLeft(fly)).toEqual([])
})

describe('the built Action', () => {
  const manifest = 'apps: { shop: { config: fly.toml, rollout: { settle: 1m } } }'

  async function interrupted(signal) {
    const project = await startProject()
    await project.deploy({ 'fly.toml': config('acme/shop:1') })
    const trigger = project.repository.push({ 'fly.toml': config('acme/shop:2'), 'flyplan.yml': manifest })
    const run = await project.action(
      trigger,
      {},
      { onStart: (child) => afterFirstUpdate(project.sandbox, () => child.kill(signal)) },
    )
    return { ...run, fly: project.fly }
  }

  test('releases its leases on SIGINT', async () => {
    const { code, outputs, fly } = await interrupted('SIGINT')
    expect({ code, result: outputs.result, leases: leasesLeft(fly) }).toEqual({ code: 1, result: 'failed', leases: [] })
  })

  test("has a killed run's leases released by the post step", async () => {
    const { post, fly } = await interrupted('SIGKILL')
    expect(leasesLeft(fly)).toHaveLength(2)
    expect((await post()).code).toBe(0)
    expect(leasesLeft(fly)).toEqual([])
  })
})
