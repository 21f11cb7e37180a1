/** The order in which a pool's machines are written. */
import { mapConcurrent } from '../../../base/async.ts'
import { groupBy } from '../../../base/json.ts'
import type { Machine } from '../api/types.ts'
import type { RolloutSettings } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { poolKeyOf, titleOf } from '../machines/plan/pools.ts'
import type { WriteStep } from '../machines/plan/steps.ts'
import { isHealthy, wakesOnRequest } from '../machines/state.ts'
import { latest } from '../machines/writer.ts'
import { createMachine, destroyMachine } from '../machines/writes.ts'
import { desiredStateOf } from './desired-state.ts'
import type { RolloutState } from './state.ts'
import { admit, type Task, verify, write } from './step.ts'

/** flyctl's widths. */
const POOLS_AT_ONCE = 16
const WIDE = 30

type Strategy = (rollout: RolloutState, tasks: Task[], withLead: boolean) => Promise<void>

/** `withLead` is off for stragglers found at the read-back, whose config has been proven by then. */
export async function rollOut(rollout: RolloutState, steps: WriteStep[], withLead: boolean): Promise<void> {
  const { strategy } = rollout.spec.rollout
  // What an earlier run wrote of this very config is now this run's to verify, or to restore.
  for (const step of steps) if (step.kind === 'check') rollout.touched.set(step.machine.id, step.machine)
  // Single machines are often the nodes of one cluster: they restart in turn, but are created together, since each may
  // need the others to become healthy.
  const takesTurns = ({ kind, pool }: WriteStep): boolean =>
    pool.group === undefined && (kind === 'update' || kind === 'replace') && strategy !== 'immediate'
  const lanes = groupBy(steps, (step) => (takesTurns(step) ? '' : step.key))
  await mapConcurrent([...lanes.values()], POOLS_AT_ONCE, async (lane) => {
    for (const poolSteps of groupBy(lane, ({ key }) => key).values()) {
      const isSingle = poolSteps.some(({ pool }) => pool.group === undefined)
      await STRATEGIES[isSingle ? 'rolling' : strategy](rollout, inOrder(poolSteps, withLead), withLead)
    }
  })
}

/** Unverified machines first, then those that serve nobody anyway, so that a bad release costs the least. */
function inOrder(steps: WriteStep[], withLead: boolean): Task[] {
  const rank = ({ step, desiredState }: Task): number => {
    if (desiredState === 'resting') return 4
    if (step.kind === 'check') return 0
    if (step.kind !== 'update') return 2
    return isHealthy(step.machine) ? 3 : 1
  }
  const tasks = steps.map((step): Task => ({ step, desiredState: desiredStateOf(step) }))
  // Otherwise a broken release would deploy cleanly to a group that is asleep.
  if (withLead && tasks.every(({ desiredState }) => desiredState === 'resting')) {
    const isWritten = (step: WriteStep): boolean => step.kind !== 'check' || !metadataOf(step.machine).retiring
    const sleeper = tasks.find(({ step }) => isWritten(step) && wakesOnRequest('launch' in step ? step.launch : step))
    if (sleeper) sleeper.desiredState = 'woken'
  }
  return tasks.sort((a, b) => rank(a) - rank(b))
}

/** Once any pool has failed, nothing new starts anywhere. */
async function each(
  rollout: RolloutState,
  tasks: Task[],
  width: number,
  work: (task: Task) => Promise<unknown>,
): Promise<void> {
  await mapConcurrent(tasks, width, async (task) => {
    try {
      if (rollout.errors.length === 0) await work(task)
    } catch (error) {
      rollout.errors.push(error)
      throw error
    }
  })
}

function phases(tasks: Task[], withLead: boolean) {
  const awake = tasks.filter(({ desiredState }) => desiredState !== 'resting')
  const leads = withLead ? awake.slice(0, 1) : []
  return {
    leads,
    awake: awake.slice(leads.length),
    resting: tasks.filter(({ desiredState }) => desiredState === 'resting'),
  }
}

/** Below 1 it is a fraction of the running machines, rounded up; otherwise a count. */
export function windowFor({ maxUnavailable }: RolloutSettings, running: number): number {
  return Math.max(1, maxUnavailable < 1 ? Math.ceil(maxUnavailable * running - 1e-9) : Math.floor(maxUnavailable))
}

const rolling: Strategy = async (rollout, tasks, withLead) => {
  const { spec, known } = rollout
  const { leads, awake, resting } = phases(tasks, withLead)
  const key = tasks[0]?.step.key
  const running = [...known.values()].filter(
    (machine) => poolKeyOf(machine, spec) === key && machine.state === 'started',
  )
  const run = async (task: Task): Promise<void> =>
    admit(rollout, await verify(rollout, task, await write(rollout, task), leads.includes(task)))
  // These take nothing out of service, and finishing them first leaves the whole window for the rest.
  const isFree = ({ step }: Task): boolean => step.kind !== 'update'
  await each(rollout, leads, 1, run)
  await each(rollout, awake.filter(isFree), WIDE, run)
  await each(
    rollout,
    awake.filter((task) => !isFree(task)),
    windowFor(spec.rollout, running.length),
    run,
  )
  await each(rollout, resting, WIDE, run)
}

/** Nothing waits for anything, but the result is still checked. */
const immediate: Strategy = async (rollout, tasks, withLead) => {
  const { leads, awake, resting } = phases(tasks, withLead)
  const written = new Map<Task, Machine>()
  const send = async (task: Task) => written.set(task, await write(rollout, task))
  await each(rollout, [...leads, ...awake], WIDE, send)
  await each(rollout, resting, WIDE, send)
  await mapConcurrent([...written], WIDE, async ([task, machine]) =>
    admit(rollout, await verify(rollout, task, machine, leads.includes(task))),
  )
}

/** A throwaway machine, which the proxy sends nothing to, proves the release before any real one is touched. */
const canary: Strategy = async (rollout, tasks, withLead) => {
  const proofs = withLead ? tasks.filter(({ step }) => step.kind === 'update' && !step.needsNoReview).slice(0, 1) : []
  await each(rollout, proofs, 1, async ({ step }) => {
    if (step.kind !== 'update') return
    rollout.log(`creating a canary (${titleOf(step.key)})`)
    const config = {
      ...step.config,
      standbys: undefined,
      dns: { ...step.config.dns, skip_registration: true },
      metadata: { ...step.config.metadata, fly_canary: 'true' },
    }
    const launch = { region: step.machine.region, config, skip_service_registration: true }
    const machine = await createMachine(rollout, launch, { key: 'temporary' })
    try {
      await verify(rollout, { step, desiredState: 'running' }, machine, true)
    } catch (error) {
      // Noted first, so that a fault in removing the canary cannot hide it.
      rollout.errors.push(error)
      throw error
    } finally {
      if (!rollout.run.signal.aborted) await destroyMachine(rollout, latest(rollout, machine))
    }
  })
  await rolling(rollout, tasks, withLead)
}

/** Twins start cordoned and get traffic only when all are healthy. The old machines go after the read-back. */
const bluegreen: Strategy = async (rollout, tasks, withLead) => {
  const twinned = tasks.map(({ step, desiredState }): Task => {
    if (step.kind !== 'update' || step.needsNoReview) return { step, desiredState }
    return {
      desiredState,
      step: { ...step, kind: 'replace', launch: { region: step.machine.region, config: step.config } },
    }
  })
  const { leads, awake, resting } = phases(twinned, withLead)
  const greens: Machine[] = []
  const run = async (task: Task): Promise<void> => {
    const written = await write(rollout, task, task.step.kind === 'replace')
    greens.push(await verify(rollout, task, written, leads.includes(task)))
  }
  await each(rollout, leads, 1, run)
  await each(rollout, awake, WIDE, run)
  await each(rollout, resting, WIDE, run)
  if (rollout.errors.length === 0) await mapConcurrent(greens, WIDE, (machine) => admit(rollout, machine))
}

const STRATEGIES: Record<RolloutSettings['strategy'], Strategy> = { rolling, immediate, canary, bluegreen }
