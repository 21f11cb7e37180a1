/** A fault at each request of a preview's making and teardown. CI runs a seeded sample, and `npm run test:sweep` all. */
import { DOCS } from '../review/team.js'
import { sampled, sweep } from '../support/sweep.js'
import { PREVIEW, SECRETS, stack } from './support.js'

const FILES = stack('{ apps: { shop-worker: false, shop: { seed: seed } } }')

const step = (action) => async (simulation, host) => {
  const first = simulation.sandbox.exchanges.length
  const event = simulation.repository.pullEvent(1, action)
  const { passed, outputs, annotations } = await simulation.action(event, PREVIEW, { ...host, env: SECRETS })
  return {
    result: outputs.result,
    errors: passed ? '' : annotations.join('\n'),
    exchanges: simulation.sandbox.exchanges.slice(first),
  }
}
const open = ({ repository }) => {
  repository.push(FILES)
  repository.openPull(DOCS)
}
const close = async (simulation) => {
  simulation.repository.pull(1).isClosed = true
  await simulation.pass()
}

const SCENARIOS = {
  'a first preview': { prepare: open, act: step('opened') },
  'a teardown': {
    async prepare(simulation) {
      open(simulation)
      await step('opened')(simulation)
      await close(simulation)
    },
    act: step('closed'),
  },
  'a first preview whose pull request then closes': {
    prepare: open,
    act: step('opened'),
    isNotRunAgain: true,
    async afterwards(simulation) {
      await close(simulation)
      expect((await step('closed')(simulation)).errors).toBe('')
      expect([...simulation.fly.apps.keys()]).toEqual(['taken'])
    },
  },
}

test.each(Object.keys(SCENARIOS))(
  'a fault at any request of %s ends where an unbroken run does',
  async (name) => expect(await sampled(name, await sweep(SCENARIOS[name]), 25)).toBe(''),
  process.env.FLYPLAN_FULL_SWEEP ? 3_600_000 : undefined,
)
