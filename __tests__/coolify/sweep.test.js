/** One apply, again and again, with a fault at each of its requests in turn. */
import { Reset } from '../../src/sandbox/http.ts'
import { baselineOf, site, withCoolify } from './support.js'
import { TRICKY } from './tricky.js'

const FULL = {
  description: 'The shop',
  domains: { web: 'https://shop.example.com' },
  env: { A: '1', OLD: '1' },
  secrets: ['KEY'],
  connect_to_docker_network: true,
  environment: 'staging',
}
const EDITED = TRICKY.replace('listen 80', 'listen 81').replace('Disallow', 'Allow').replace(':-info', ':-debug')
const REMOVAL = { 'flyplan.yml': 'remove: { coolify: [{ name: site, project: shop, environment: staging }] }' }

const QUICK = { settleMs: 0 }

const SCENARIOS = {
  creation: [undefined, site(FULL, TRICKY)],
  update: [site(FULL, TRICKY), site({ ...FULL, env: { A: '2' }, domains: { web: 'https://new.example.com' } }, EDITED)],
  move: [site(FULL), site({ ...FULL, name: 'shop', project: 'other' })],
  replacement: [site(FULL), site({ ...FULL, server: 'big' })],
  removal: [site(FULL), REMOVAL],
}

/** What is stored and what runs, with everything that Coolify makes up taken out. */
function endState({ coolify }) {
  const plain = (key, value) => {
    if (/^(id|starts|reported|checkedAt|configHash|FLYPLAN_RECORD)$/.test(key) || value?.key === 'FLYPLAN_RECORD')
      return undefined
    const items = value instanceof Map || value instanceof Set ? [...value] : value
    return /^(files|variables|disk|volumes)$/.test(key) && Array.isArray(items) ? items.map(anonymous).sort() : items
  }
  const anonymous = (value) => JSON.stringify(value, plain)?.replace(/c[0-9a-f]{23}/g, '*')
  return JSON.parse(anonymous([coolify.projects, coolify.servers, coolify.services]))
}

async function start([before, after]) {
  const simulation = withCoolify({}, { latencyMs: 0, bootMs: 500 })
  simulation.coolify.addServer('big')
  if (before) {
    simulation.write(before)
    expect((await simulation.apply(QUICK, { env: { KEY: 'the-old-key' } })).result).toBe('applied')
  }
  simulation.write(after)
  return { simulation, host: { baseline: before && baselineOf(before) } }
}

/** The run dies as its request of this index arrives, or just after Coolify has acted on it. */
function killed({ simulation, host }, index, isServed) {
  let count = 0
  return new Promise((resolve) => {
    const transport = (send) => async (request) => {
      if (count++ < index) return send(request)
      if (isServed && count === index + 1) await send(request)
      resolve()
      return new Promise(() => {})
    }
    simulation.apply(QUICK, { ...host, transport }).then(resolve)
  })
}

const MALFORMED = { 'half a reply': '{"uuid":"c1', 'a login page': '<html>Sign in</html>', 'another shape': [{}] }

function faulted({ simulation, host }, index, fault) {
  let count = 0
  const remove = simulation.sandbox.intercept(async (_, pass) => {
    if (count++ !== index) return pass()
    if (fault in MALFORMED) return { ...(await pass()), body: MALFORMED[fault] }
    if (fault === 'lost reply') await pass()
    if (typeof fault === 'number') return { status: fault, body: { message: 'Not now.' } }
    throw new Reset()
  })
  return simulation.apply(QUICK, host).finally(remove)
}

describe.each(Object.entries(SCENARIOS))('a %s', (_, scenario) => {
  async function unbroken() {
    const { simulation, host } = await start(scenario)
    const { result, exchanges, changes } = await simulation.apply(QUICK, host)
    expect(result).toBe('applied')
    const seen = exchanges.map(({ request, reply }) => JSON.stringify([request.method, request.path, reply]))
    // A poll that learns nothing new is no new moment to fail at.
    const indexes = [...seen.keys()].filter((index) => seen[index] !== seen[index - 1] || index === seen.length - 1)
    const writes = indexes.filter((index) => exchanges[index].request.method !== 'GET')
    return { wanted: endState(simulation), starts: simulation.coolify.services[0]?.starts, changes, indexes, writes }
  }

  test('that is killed at any request is finished by the next run, with nothing new to review', async () => {
    const { wanted, changes, indexes, writes } = await unbroken()
    const claims = (all) =>
      all.flatMap(({ address, action, risks = [], fields }) => [
        ...risks.map((risk) => `${address} ${risk}`),
        ...(action === 'update' ? [] : [`${address} ${action}`]),
        ...fields.filter(({ drift }) => drift).map(({ path }) => `drift in ${path}`),
      ])
    for (const [index, isServed] of [...indexes.map((at) => [at, false]), ...writes.map((at) => [at, true])]) {
      const started = await start(scenario)
      await killed(started, index, isServed)
      const next = await started.simulation.deploy({}, QUICK, started.host)
      const unseen = claims(next.changes).filter((claim) => !claims(changes).includes(claim))
      expect({ index, unseen, state: endState(started.simulation) }).toEqual({ index, unseen: [], state: wanted })
    }
  })

  test('survives a 500, a 429, or a lost or malformed reply at any request, and starts nothing twice', async () => {
    const { wanted, starts, indexes, writes } = await unbroken()
    const cases = [
      ...indexes.map((at) => [at, 500]),
      ...indexes.map((at) => [at, Object.keys(MALFORMED)[at % 3]]),
      ...writes.flatMap((at) => [
        [at, 429],
        [at, 'lost reply'],
      ]),
    ]
    for (const [index, fault] of cases) {
      const started = await start(scenario)
      let { errors } = await faulted(started, index, fault)
      // A 404 that is not in Coolify's words proves no deletion, so that run stops and the next one goes on.
      if (fault in MALFORMED && errors.includes('answered with 404'))
        ({ errors } = await started.simulation.apply(QUICK, started.host))
      const { simulation } = started
      const outcome = { errors, starts: simulation.coolify.services[0]?.starts, state: endState(simulation) }
      expect({ index, fault, ...outcome }).toEqual({ index, fault, errors: '', starts, state: wanted })
    }
  })
})
