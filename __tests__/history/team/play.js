/** Plays one team's history through the Action, and has the promises checked after every deploy. */
import assert from 'node:assert/strict'
import { teamIn } from '../../review/team.js'
import { editByHand } from '../../support/configs.js'
import { runCleanUps } from '../../support/scratch.js'
import { simulate } from '../../support/simulation.js'
import { seedRandom } from '../seed.js'
import { EDITS, FIRST, UNCOMMITTED } from './config.js'
import { liveIn } from './facts.js'
import { previewStep, sweepStep } from './previews.js'
import { Promises } from './promises.js'

/** The inputs of the step that plans, and of the one that deploys. */
const INPUTS = {
  push: [{}, {}],
  workflow_run: [{}, {}],
  tag: [{ tags: 'v*' }, { tags: 'v*' }],
  dispatch: [{ mode: 'plan' }, { mode: 'apply' }],
}

const take = (list, pick) => list.splice(pick % list.length, 1)[0]

class Player {
  fresh = 0
  trace = []
  /** Runs that wait for a runner, and runs that have ended. */
  waiting = []
  ended = []

  constructor({ trigger, lookUpLagMs, seed }, tally) {
    this.team = teamIn(simulate({}, { conformance: false, seed, bootMs: 200, rateLimit: false }))
    this.team.github.lookUpLagMs = lookUpLagMs
    this.repository = this.team.repository
    this.trigger = trigger
    ;[this.planInputs, this.deployInputs] = INPUTS[trigger]
    this.tally = (what) => (tally[what] = (tally[what] ?? 0) + 1)
    this.promises = new Promises(this.repository, this.tally)
  }

  async start() {
    // The second release gives a rollback somewhere to go.
    for (const change of [FIRST, EDITS.image({}, ++this.fresh)]) {
      const push = this.repository.push(change)
      const { result, summary } = await this.team.run(push, { unreviewed: 'all', ...this.deployInputs, mode: 'apply' })
      assert.equal(result, 'applied', summary)
      this.promises.applied = { shop: push.sha, site: push.sha, org: push.sha }
    }
  }

  changes(edits) {
    return edits.map((edit) => EDITS[edit.kind](edit, ++this.fresh))
  }

  openPulls() {
    return this.repository.pulls.filter(({ merged, isClosed }) => !merged && !isClosed).map(({ number }) => number)
  }

  async plan(pull) {
    const event = this.repository.pullEvent(pull)
    const { passed, summary, writes } = await this.team.run(event, this.planInputs)
    this.trace.push(`plan of ${pull}\n${summary}`)
    assert(passed && writes.length === 0, 'BROKEN: a plan failed, or wrote')
    this.promises.notePlan(
      pull,
      event.sha,
      liveIn(this.team),
      this.team.comments(pull).find((body) => /^<!-- flyplan:\d:plan/.test(body)),
    )
  }

  landed(push) {
    this.trace.push(`main is at ${push.sha.slice(0, 7)}`)
    if (this.trigger === 'push' || this.trigger === 'workflow_run') this.waiting.push(push)
  }

  async deploy(cause, { attempt = 1, hold } = {}) {
    const { team, repository } = this
    const event = this.trigger === 'workflow_run' && cause.event === 'push' ? repository.workflowRun(cause) : cause
    const before = liveIn(team)
    const run = await team.run(event, this.deployInputs, {
      at: cause.sha,
      env: { GITHUB_RUN_ATTEMPT: String(attempt) },
    })
    await team.pass()
    this.trace.push(`${event.event}, attempt ${attempt}\n${run.summary}`)
    this.tally(`deploys ${run.result}`)
    this.promises.check(run, { commit: cause.sha, before, after: liveIn(team), approved: hold?.summary })
    this.ended.push({ cause, hold })
    if (run.approval) this.hold = { ...run, cause }
    return run
  }

  steps = {
    open: async ({ edits, isPlanned }) => {
      const pull = this.repository.openPull(this.changes(edits))
      if (isPlanned) await this.plan(pull)
      return pull
    },
    amend: async ({ pick, edits, isPlanned }) => {
      const pull = take(this.openPulls(), pick)
      if (!pull) return
      this.repository.pushToPull(pull, this.changes(edits))
      if (isPlanned) await this.plan(pull)
    },
    merge: ({ pick, how, count }) => {
      const open = this.openPulls()
      const pulls = Array.from({ length: Math.min(count, open.length) }, () => take(open, pick))
      if (pulls.length > 0) this.landed(this.repository.merge(pulls, how))
    },
    openAndMerge: async ({ edits, how }) => {
      this.landed(this.repository.merge(await this.steps.open({ edits, isPlanned: true }), how))
    },
    push: ({ edits }) => this.landed(this.repository.push(this.changes(edits))),
    release: ({ asRelease }) => {
      const { repository } = this
      if (this.trigger !== 'tag') return this.waiting.push(repository.trigger('workflow_dispatch'))
      const { sha, ref, ...push } = repository.pushTag(`v${++this.fresh}`)
      this.waiting.push(
        asRelease ? repository.trigger('release', { action: 'published' }, { ref }) : { sha, ref, ...push },
      )
    },
    run: ({ pick }) => this.waiting.length > 0 && this.deploy(take(this.waiting, pick)),
    drop: ({ pick }) => this.waiting.length > 0 && take(this.waiting, pick),
    rerun: ({ pick }) => {
      const { cause, hold } = this.ended[pick % this.ended.length] ?? {}
      return cause && this.deploy(cause, { attempt: 2, hold })
    },
    approve: () => {
      const { hold, repository } = this
      // A dispatch on a tag that is not the newest would go back on purpose.
      const isLatest = this.trigger !== 'tag' || hold?.cause.sha === [...repository.tags.values()].at(-1)
      if (!hold || !isLatest) return undefined
      const on = this.trigger === 'tag' ? { sha: hold.cause.sha, ref: hold.cause.ref } : {}
      return this.deploy(repository.trigger('workflow_dispatch', { inputs: { approve: hold.approval } }, on), { hold })
    },
    byHand: async ({ unit }) => {
      const { fly, sandbox, pass } = this.team
      const memory = 1024 + 256 * (++this.fresh % 4)
      if (unit === 'site')
        sandbox.coolify.services[0].variables.find(({ key }) => key === 'A').value = `hand-${this.fresh}`
      else
        for (const machine of fly.machinesOf('shop'))
          editByHand(fly, machine, ({ guest }) => (guest.memory_mb = memory))
      await pass()
    },
    rollback: async () => {
      const { team, repository } = this
      const before = liveIn(team)
      const inputs = { mode: 'rollback', app: 'shop' }
      const run = await team.run(repository.trigger('workflow_dispatch'), inputs)
      await team.pass()
      this.trace.push(`rollback\n${run.summary}`)
      this.tally(`rollbacks ${run.result}`)
      this.promises.noteRollback(run, before, liveIn(team))
    },
    preview: async ({ pick, killAt }) => {
      const { pulls } = this.repository
      if (pulls.length === 0) return
      const { result, summary } = await previewStep(this.team, pulls.at(-1 - (pick % pulls.length)).number, killAt)
      this.trace.push(summary)
      this.tally(`previews ${result}`)
    },
    close: ({ pick, isReopened }) => {
      const pull = take(
        this.repository.pulls.filter(({ merged }) => !merged),
        pick,
      )
      if (pull) pull.isClosed = !(pull.isClosed && isReopened)
    },
    sweep: async () => this.tally(`sweeps ${(await sweepStep(this.team)).result}`),
    laptop: async ({ unit }) => {
      const { team, repository } = this
      // The commit that is live, with an edit of its own.
      const sha = repository.commit([this.promises.applied[unit]], UNCOMMITTED[unit](++this.fresh), 'Try')
      team.write(repository.commits.get(sha).tree)
      assert.equal((await team.apply({ only: [unit] })).errors, '')
      if (this.promises.rollback?.undone.includes(liveIn(team).shop.image)) this.promises.rollback = undefined
      await team.pass()
    },
  }

  /** Whatever went before, one deploy of the head and at most one approval make it live. */
  async finish() {
    this.waiting = []
    this.steps.release({})
    const { result } = await this.steps.run({ pick: 0 })
    if (result !== 'held') return
    let last = await this.steps.approve()
    // An app is deleted only once every other unit has succeeded, which the approval may have brought about.
    if (last.result === 'held' && /Held in `org`/.test(last.summary)) last = await this.steps.approve()
    assert(last.passed, 'BROKEN: its id does not release the hold')
  }
}

export async function play(history, tally = {}) {
  const unseed = seedRandom(history.seed)
  const player = new Player(history, tally)
  try {
    await player.start()
    for (const step of history.steps) {
      player.trace.push(JSON.stringify(step))
      await player.steps[step.kind](step)
    }
    await player.finish()
    await player.steps.sweep()
    player.tally(`histories by ${history.trigger}`)
  } catch (error) {
    throw new Error(
      `${player.trace.join('\n')}\n${error.message.startsWith('BROKEN') ? '' : 'BROKEN: '}${error.message}`,
      { cause: error },
    )
  } finally {
    unseed()
    await runCleanUps()
  }
}
