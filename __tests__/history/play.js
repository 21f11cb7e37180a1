/** Plays one history against the sandbox, and has the promises checked after every run. */
import assert from 'node:assert/strict'
import { KINDER } from '../../src/sandbox/fly/quirks.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { leasesLeft } from '../support/availability.js'
import { runCleanUps } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { broken, EDITS, filesOf, FIRST } from './config.js'
import { Promises } from './promises.js'
import { RollbackCheck } from './rollback.js'
import { seedRandom } from './seed.js'

const isWrite = ({ method, url, body }) => (url.endsWith('/graphql') ? body.includes('mutation') : method !== 'GET')
const changesAMachine = ({ url }) => /\/machines(\/\w+(\/(start|stop|cordon|uncordon))?)?(\?|$)/.test(url)
/** A new one each time, since a shared one would keep every killed run in memory. */
const never = () => new Promise(() => {})
const QUESTION = /`volume_owners: \{ (\w+): (\w+) \}`/

class Player {
  fresh = 0
  commits = 0
  trace = []
  /** The configs of the runs that passed. */
  greens = []

  constructor({ isKinder, quirks, transitionStatus, seed }, tally) {
    const chosen = { ...(isKinder && KINDER), ...Object.fromEntries(quirks.map((name) => [name, true])) }
    this.simulation = simulate({}, { conformance: false, seed, quirks: { ...chosen, transitionStatus } })
    this.fly = this.simulation.fly
    this.promises = new Promises(this.fly)
    this.tally = (what) => (tally[what] = (tally[what] ?? 0) + 1)
  }

  edited(config, edits) {
    return edits.reduce((now, edit) => ({ ...now, ...EDITS[edit.kind](now, edit, ++this.fresh) }), config)
  }

  machine(at, fits = () => true) {
    const machines = this.fly.machinesOf('shop').filter((each) => each.isServing && !each.config.auto_destroy)
    return machines.filter(fits)[at % machines.filter(fits).length]
  }

  /** What happens between two runs. Gives what the team does once the next run has told them of it. */
  async meddle({ kind, at, write }) {
    const app = this.fly.apps.get('shop')
    // An interrupted run's machines are left to it.
    if (!app || leasesLeft(this.fly).length > 0) return {}
    const machine = this.machine(at)
    if (kind === 'stage a secret') setSecrets(this.fly, app, { STAGED: `staged-hush-${++this.fresh}` })
    if (kind === 'sleep')
      for (const each of this.fly.machinesOf('shop')) if (each.isServing && each.config.services) each.autostop()
    if (kind === 'lose a host' && write === 0) machine?.loseHost()
    // The older replies do not show a cordon.
    if (kind === 'cordon' && machine && !this.fly.quirks.olderReplies)
      Object.assign(machine, { cordoned: true }).changed()
    if (kind === 'crash') machine?.exit(1, 10)
    await this.simulation.pass()
    return ['cordon', 'crash'].includes(kind) ? { unwell: machine, version: machine?.version } : {}
  }

  /** Gives a transport that brings the mishap about, and a promise of the kill. A killed run is never heard from again. */
  withMishap({ kind, write, at, isAimed }) {
    let writes = 0
    let isDead = false
    let isVerifying = false
    this.wasLostLate = false
    let die
    const dead = new Promise((resolve) => (die = resolve))
    const transport = (send) => async (request) => {
      if (isDead) return never()
      const reply = await send(request)
      isVerifying ||= request.method === 'PATCH' && request.body.includes('flyplan_verified')
      if (isWrite(request) && (!isAimed || changesAMachine(request)) && ++writes === write) {
        if (kind === 'lose a host') this.machine(at)?.loseHost()
        // No run can know of a host that goes in its very last moment.
        this.wasLostLate = kind === 'lose a host' && isVerifying
        if (kind === 'kill') {
          isDead = true
          die({ result: 'killed', errors: '', log: '' })
        }
      }
      return isDead ? never() : reply
    }
    return { transport, dead }
  }

  async rollBack({ write }) {
    const { simulation, fly } = this
    await simulation.pass(60_000)
    if (!fly.apps.has('shop')) return
    const check = new RollbackCheck(this.promises, this.greens, this.isGreen)
    const id = String(++this.fresh)
    const { transport, dead } = this.withMishap({ kind: 'kill', write })
    let run = await Promise.race([dead, simulation.rollback({ workflowRun: { id, isRerun: false } }, { transport })])
    if (run.result === 'killed') {
      await simulation.pass(fly.lagMs)
      run = await simulation.rollback({ workflowRun: { id, isRerun: true } })
    }
    this.trace.push(`--- rollback, killed at ${write}`, run.log, run.result, run.errors, run.notes)
    this.tally(`rollbacks ${run.result}`)
    check.after(run)
    this.isGreen = false
  }

  async run(config, owners, mishap = {}) {
    const { simulation, promises } = this
    const { kind, write } = mishap
    simulation.write(filesOf(config, owners))
    const before = promises.look(simulation.sandbox.exchanges.length)
    const { transport, dead } = this.withMishap(mishap)
    const commit = String(++this.commits).padStart(40, '0')
    const host = { env: { KEY: config.secret }, commit, transport }
    const run = await Promise.race([dead, simulation.apply({}, host)])
    this.trace.push(
      `--- ${JSON.stringify({ config, owners, kind, write })}`,
      run.log,
      run.result,
      run.errors,
      run.notes,
    )
    this.tally(`runs ${run.result}`)
    promises.afterAnyRun(config, run, before, simulation.sandbox.exchanges.slice(before.exchanges))
    return run
  }

  /** Runs the config, answering whatever flyplan asks about volumes as the team would. */
  async deploy(config, mishap, trouble = {}) {
    const { simulation, promises, fly } = this
    let owners
    let run = await this.run(config, owners, mishap)
    for (let asked = 0; QUESTION.test(run.errors); asked++) {
      assert.ok(asked < 12, 'answering the question about volumes does not help')
      this.tally('questions about volumes')
      const [, id, suggested] = QUESTION.exec(run.errors)
      promises.mayAsk(config)
      owners = { ...owners, ...promises.answer(config, owners, id, suggested) }
      run = await this.run(config, owners, mishap)
    }
    const wasGreen = this.isGreen
    this.isGreen = false
    if (run.result === 'failed') promises.mayFail(config, run, trouble)
    else if (run.result === 'killed') {
      // With no lease to wait for, nothing can tell the next run of a write that Fly's lists do not show yet.
      if (leasesLeft(fly).length === 0) await simulation.pass(fly.lagMs)
    } else {
      const { changes, errors } = await simulation.plan({}, { env: { KEY: config.secret } })
      assert.ok(
        this.wasLostLate || (changes.length === 0 && errors === ''),
        `the plan is not empty after a green run: ${errors}${JSON.stringify(changes)}`,
      )
      promises.afterGreen(config)
      this.green = config
      this.greens.push({ config, followsGreen: Boolean(wasGreen) })
      this.isGreen = true
    }
    return run
  }

  async step(config, mishap) {
    const trouble = mishap ? await this.meddle(mishap) : {}
    const run = await this.deploy(config, mishap, trouble)
    const { unwell, version } = trouble
    const isStillDown = () => unwell?.state === 'stopped' && unwell.version === version && !unwell.cordoned
    // Later commits must stay red for as long as the machine is down.
    if (/not well/.test(run.errors))
      for (let again = 0; again < 5 && isStillDown(); again++) await this.deploy(config, undefined, trouble)
    await this.recover(unwell, isStillDown())
  }

  /** The team mends what it broke by hand, and a host that has a volume comes back. */
  async recover(unwell, isDown) {
    const { fly } = this
    const lost = fly.machinesOf('shop').filter(({ hostStatus, config }) => hostStatus !== 'ok' && config.mounts)
    for (const machine of lost) machine.regainHost()
    for (const volume of fly.apps.get('shop')?.volumes ?? []) volume.host_status = 'ok'
    if (unwell?.cordoned) Object.assign(unwell, { cordoned: false }).changed()
    if (isDown) unwell.start()
    if (unwell || lost.length > 0) await this.simulation.pass()
  }

  async play({ first, steps }) {
    let good = this.edited(FIRST, first.edits)
    let committed = good
    let previous = good
    await this.step(good, first.mishap)
    for (const { commit, mistake, mishap, rollback, pauseSeconds } of steps) {
      await this.simulation.pass(pauseSeconds * 1000)
      if (!commit.rerun) {
        const reverted = commit.revert === 'last green' ? (this.green ?? previous) : previous
        previous = good
        good = commit.edits ? this.edited(good, commit.edits) : reverted
        committed = commit.edits && mistake ? broken(good, mistake, ++this.fresh) : good
      }
      await this.step(committed, mishap)
      if (rollback) await this.rollBack(rollback)
    }
    // Whatever went before, a sound config and a quiet day must end well.
    const last = await this.deploy(good)
    if (this.promises.needsTwoApplies(good, last.errors)) this.tally('histories that end needing two applies')
    else assert.notEqual(last.result, 'failed', 'the last run failed')
  }
}

/** Rejects with what went wrong, after the log of every run. `tally` counts what the history held. */
export async function play(history, tally = {}) {
  const unseed = seedRandom(history.seed)
  const player = new Player(history, tally)
  try {
    await player.play(history)
  } catch (error) {
    throw new Error(`${player.trace.filter(Boolean).join('\n')}\n\nBROKEN: ${error.message}`, { cause: error })
  } finally {
    unseed()
    await runCleanUps()
  }
}
