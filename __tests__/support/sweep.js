/** Runs one apply again and again with a fault at each of its requests, and compares where each ends. */
import fc from 'fast-check'
import { Reset } from '../../src/sandbox/http.ts'
import { leasesLeft } from './availability.js'
import { runCleanUps } from './scratch.js'
import { simulate } from './simulation.js'

export const FAULTS = ['500', '429', 'reset-before', 'reset-after', 'kill']

const LEASE_MS = 30_000

function jsonIn(metadata, field, leftOut) {
  const parts = Object.keys(metadata)
    .filter((key) => key.startsWith(`flyplan_${field}`))
    .sort()
  const data = JSON.parse(decodeURI(parts.map((key) => metadata[key]).join('')) || '{}')
  return JSON.stringify({ ...data, [leftOut]: undefined })
}

/** Its releases, less their numbers and times. */
function ledgerIn(metadata) {
  const { releases = [], rollback } = JSON.parse(jsonIn(metadata, 'ledger'))
  return JSON.stringify([
    releases.map(({ commit, image, restores }) => [commit, image, restores]),
    rollback?.to,
    rollback?.sources,
    rollback?.configs,
  ])
}

/** What is live, with ids and counters taken out. */
export function endState(fly) {
  const anonymous = (value) =>
    JSON.stringify(value, (key, item) =>
      /^(fly_release_|flyplan_(sequence|version|newest_volume|ledger|preview))/.test(key) ? undefined : item,
    )
      .replace(/\b[0-9a-f]{14}\b/g, 'MACHINE')
      .replace(/vol_\w+/g, 'VOLUME')
  const sorted = (record) => Object.fromEntries(Object.entries(record ?? {}).sort())
  return Object.fromEntries(
    [...fly.apps.values()].map((app) => [
      app.name,
      {
        machines: fly
          .machinesOf(app.name)
          .map(({ region, state, cordoned, config }) =>
            anonymous({ region, state, cordoned, ...sorted(config), metadata: sorted(config.metadata) }),
          )
          .sort(),
        ledgers: [...new Set(fly.machinesOf(app.name).map(({ config }) => ledgerIn(config.metadata)))].sort(),
        marks: [
          ...new Set(fly.machinesOf(app.name).map(({ config }) => jsonIn(config.metadata, 'preview', 'pushedAt'))),
        ],
        volumes: app.volumes
          .map(({ name, region, size_gb, state, attached_machine_id }) =>
            anonymous([name, region, size_gb, state, attached_machine_id]),
          )
          .sort(),
        secrets: [...app.secrets].map(([name, { value }]) => `${name}=${value}`).sort(),
        certificates: app.certificates.map(({ hostname }) => hostname).sort(),
        ips: app.ips.map(({ ip, shared, egress }) => `${ip.includes(':') ? 'v6' : 'v4'} ${shared} ${egress}`).sort(),
      },
    ]),
  )
}

/** Applies with the fault at the request of that index. A killed run is never heard from again. */
async function applyWithFault(simulation, act, index, fault) {
  let count = 0
  if (fault === 'kill') {
    let die
    const dead = new Promise((resolve) => (die = () => resolve({ result: 'killed' })))
    const never = new Promise(() => {})
    const transport = (send) => async (request) => {
      if (count++ < index) return send(request).then((reply) => (count > index ? never : reply))
      die()
      return never
    }
    return Promise.race([dead, act({ transport })])
  }
  const remove = simulation.sandbox.intercept(async (_, pass) => {
    if (count++ !== index) return pass()
    if (fault === '500') return { status: 500, body: 'unavailable: upstream connect error' }
    if (fault === '429') return { status: 429, body: { error: 'resource_exhausted: rate limit exceeded' } }
    if (fault === 'reset-after') await pass()
    throw new Reset()
  })
  return act({}).finally(remove)
}

/**
 * Only a kill gets a second run, which is a re-run of the first. Gives `cases`, as `[index, fault]`, and `check` to run one.
 */
export async function sweep({
  prepare,
  host = {},
  fails = false,
  quirks,
  operation = 'apply',
  settings = {},
  ...hooks
}) {
  const { act, isNotRunAgain, afterwards, verify, stateOf = endState, announced } = hooks
  const actIn = (simulation, isRerun) => (more) =>
    act?.(simulation, more) ??
    simulation[operation]({ ...settings, workflowRun: { id: 'swept', isRerun } }, { ...host, ...more })
  const start = async () => {
    const simulation = simulate({}, { conformance: false, quirks })
    await prepare(simulation)
    return simulation
  }
  const clean = await start()
  const unbroken = await actIn(clean, false)()
  expect(unbroken.result).toBe(fails ? 'failed' : 'applied')
  await afterwards?.(clean)
  await clean.pass()
  const wanted = stateOf(clean.fly)

  async function check(index, fault) {
    const simulation = await start()
    const { fly } = simulation
    const runs = []
    const run = async (apply) => {
      const from = fly.moments.length
      runs.push(await apply())
      const releases = fly.moments
        .slice(from)
        .filter(({ group, event }) => group === 'fly_app_release_command' && event === 'start')
      // One that a killed run had just started can show up in the next run's time.
      if (fault !== 'kill') expect(new Set(releases.map(({ app }) => app)).size).toBe(releases.length)
    }
    await run(() => applyWithFault(simulation, actIn(simulation, false), index, fault))
    if (fault === 'kill' && !isNotRunAgain) {
      // With no lease to wait for, nothing can tell the next run of a write that Fly's lists do not show yet.
      if (leasesLeft(fly).length === 0) await simulation.pass(fly.lagMs)
      await run(actIn(simulation, true))
    }
    // Some losses no client can prevent. The run must then say so, and only a lost reply or a kill may cause one.
    if (announced?.test(runs.at(-1).errors ?? '')) {
      expect(['reset-after', 'kill']).toContain(fault)
      if (process.env.FLYPLAN_FULL_SWEEP) process.stdout.write(`announced: ${fault} at request ${index}\n`)
      return afterwards?.(simulation)
    }
    if (fails) for (const { result } of runs) expect(['failed', 'killed']).toContain(result)
    else if (runs.at(-1).result !== 'killed') expect(runs.at(-1).errors).toBe('')
    await afterwards?.(simulation)
    if (fault === 'kill') await simulation.pass(LEASE_MS)
    expect(leasesLeft(fly)).toEqual([])
    await simulation.pass()
    expect(stateOf(fly)).toEqual(wanted)
    verify?.(simulation, fault)
  }
  const cases = unbroken.exchanges.flatMap((_, index) => FAULTS.map((fault) => [index, fault]))
  return {
    cases,
    check,
    describe: (index) => `${unbroken.exchanges[index].request.method} ${unbroken.exchanges[index].request.path}`,
  }
}

/** Runs a seeded sample of a sweep's cases, or all of them under FLYPLAN_FULL_SWEEP. Gives what failed, as text. */
export async function sampled(name, { cases, check, describe }, size) {
  const isFull = Boolean(process.env.FLYPLAN_FULL_SWEEP)
  const sample = fc.shuffledSubarray(cases, { minLength: size, maxLength: size })
  const chosen = isFull ? cases : fc.sample(sample, { seed: 1, numRuns: 1 })[0]
  const failures = []
  for (const [index, fault] of chosen) {
    await check(index, fault).catch((error) => {
      failures.push(`${fault} at request ${index} (${describe(index)}): ${error.message}`)
      // Jest reports only once every scenario has run.
      if (isFull) process.stdout.write(`${failures.at(-1)}\n`)
    })
    await runCleanUps()
  }
  if (isFull) process.stdout.write(`${name}: ${chosen.length} cases, ${failures.length} failed\n`)
  return failures.length > 0 ? `${failures.map((each) => each.split('\n')[0]).join('\n')}\n\n${failures[0]}` : ''
}
