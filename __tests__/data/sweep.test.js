/** A fault at each request of making, using and removing data services. CI runs a seeded sample. */
import { DOCS } from '../review/team.js'
import { sampled, sweep } from '../support/sweep.js'
import { clustersIn, secretsOf, SERVICES, servicesIn, shop } from './support.js'

const OWN = 'previews: { postgres: { shop-db: {} }, redis: { shop-cache: {} }, buckets: { shop-uploads: {} } }'
const REMOVED = shop(
  'remove: { postgres: [shop-db], redis: [shop-cache], buckets: [shop-uploads] }',
  'remove: { secrets: [DATABASE_URL, REDIS_URL, BUCKET_NAME] }',
)

/** Random values differ from run to run, so `verify` judges them. */
const stateOf = (fly) => ({
  services: servicesIn(fly),
  databases: clustersIn(fly).map(({ databases }) => [...databases]),
  apps: [...fly.apps.values()].map(({ name, secrets }) => [
    name,
    [...secrets.keys()].sort(),
    fly.machinesOf(name).map(({ state }) => state),
  ]),
})

/** No reply can be asked for twice, so a fault there must be announced. */
const LOST_KEYS = /exists and is billed, but .* does not have its keys/

function verify({ fly, sandbox }) {
  const written = sandbox.exchanges.flatMap(({ request }) => /"SESSION_KEY":"(\w+)"/.exec(request.body)?.[1] ?? [])
  expect(new Set(written).size).toBeLessThan(2)
  for (const machine of [...fly.apps.keys()].flatMap((app) => fly.machinesOf(app)))
    for (const { id } of clustersIn(fly)) expect(secretsOf(machine).DATABASE_URL).toContain(id)
}

const step = (action) => async (simulation, host) => {
  const first = simulation.sandbox.exchanges.length
  const { passed, outputs, annotations } = await simulation.action(
    simulation.repository.pullEvent(1, action),
    { mode: 'preview' },
    host,
  )
  return {
    result: outputs.result,
    errors: passed ? '' : annotations.join('\n'),
    exchanges: simulation.sandbox.exchanges.slice(first),
  }
}
const open = ({ repository, fly }) => {
  fly.org('personal').agreed.push('tigris', 'upstash_redis')
  repository.push(shop(`${SERVICES}\n${OWN}`))
  repository.openPull(DOCS)
}
const close = async (simulation) => {
  simulation.repository.pull(1).isClosed = true
  await simulation.pass()
}
const after = (files) => async (simulation) => {
  await simulation.deploy(shop())
  await simulation.pass()
  simulation.write(files)
}

const SCENARIOS = {
  'making each kind': { prepare: ({ write }) => write(shop()) },
  'making each kind, where Fly refuses a second of one name and asks for no terms': {
    prepare({ write, fly }) {
      Object.assign(fly.quirks, { refusesNamesakes: true, ignoresTerms: true })
      write(shop())
    },
  },
  'using each kind': { prepare: after({ 'fly.toml': shop()['fly.toml'].replace('shop:1', 'shop:2') }) },
  'removing each kind': { prepare: after(REMOVED) },
  "making a preview's": { prepare: open, act: step('opened') },
  "making a preview's, whose pull request then closes": {
    prepare: open,
    act: step('opened'),
    isNotRunAgain: true,
    async afterwards(simulation) {
      await close(simulation)
      expect((await step('closed')(simulation)).errors).toBe('')
      expect(servicesIn(simulation.fly)).toEqual([])
    },
  },
  "a preview's teardown": {
    async prepare(simulation) {
      open(simulation)
      await step('opened')(simulation)
      await close(simulation)
    },
    act: step('closed'),
  },
}

test.each(Object.keys(SCENARIOS))(
  'a fault at any request of %s ends where an unbroken run does',
  async (name) => {
    const swept = await sweep({ ...SCENARIOS[name], stateOf, verify, announced: LOST_KEYS })
    expect(await sampled(name, swept, 10)).toBe('')
  },
  process.env.FLYPLAN_FULL_SWEEP ? 3_600_000 : undefined,
)
