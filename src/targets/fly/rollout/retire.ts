/** Takes machines out of service once what replaces them has been verified. */
import { mapConcurrent } from '../../../base/async.ts'
import { UserError } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { Machine } from '../api/types.ts'
import { type DesiredState, type MachineMetadata, metadataOf, roleOf } from '../machines/metadata.ts'
import { titleOf } from '../machines/plan/pools.ts'
import type { DestroyStep } from '../machines/plan/steps.ts'
import { reported } from '../machines/report.ts'
import { canServe, isCordoned, isJob, stopsWhenIdle } from '../machines/state.ts'
import { latest } from '../machines/writer.ts'
import { actOn, awaitState, destroyMachine, writeDesiredState, writeMetadata } from '../machines/writes.ts'
import { desiredStateFound } from './desired-state.ts'
import type { FreshPlan } from './replan.ts'
import { type RolloutState, touchedMachines } from './state.ts'

const WIDTH = 30

/** The plan prefers machines that serve, but one that holds the data comes first even when it does not. */
export function lastServing(
  rollout: RolloutState,
  { machinePlan }: FreshPlan,
  leaving: DestroyStep[],
): UserError | undefined {
  for (const { key, machine } of leaving.filter((step) => canServe(latest(rollout, step.machine)))) {
    const staying = [...rollout.known.values()].filter(({ id }) => machinePlan.kept.get(id) === key)
    if (staying.length === 0 || staying.some((each) => canServe(each) || isJob(each))) continue
    const ids = listOf(staying.map(({ id }) => id))
    return new UserError(
      `Machine ${machine.id} was not destroyed: it serves, and what would be left of the ${titleOf(key)} does not (${ids}).`,
      `Start or uncordon ${ids}, then run again.`,
    )
  }
  return undefined
}

/**
 * Says on each machine that it is going, whether it was running, and how many its pool had. A run that is killed
 * partway through can then be reverted, and its stops and cordons are not taken for someone's wish.
 */
export async function noteRetiring(
  rollout: RolloutState,
  steps: Pick<DestroyStep, 'machine' | 'counts'>[],
  retiring: MachineMetadata['retiring'],
  desiredState?: DesiredState,
): Promise<void> {
  await mapConcurrent(steps, WIDTH, async (step) => {
    const machine = latest(rollout, step.machine)
    const stored = metadataOf(machine)
    if (!machine.reachable || stored.key === 'temporary') return
    const counts = stored.counts ?? (step.counts && mapValues(step.counts, String))
    const reason = stored.retiring === 'drained' ? 'drained' : retiring
    await writeDesiredState(rollout, machine, desiredState ?? desiredStateFound(machine), { retiring: reason, counts })
  })
}

/** Puts back a machine that this run or an earlier one began to take away. */
export async function reinstate(rollout: RolloutState, machine: Machine): Promise<Machine> {
  const stored = metadataOf(machine)
  if (!stored.retiring) return machine
  if (stored.retiring === 'drained') await actOn(rollout, machine, 'uncordon')
  return writeMetadata(rollout, latest(rollout, machine), { ...stored, retiring: undefined })
}

/**
 * Cordons the machines that have a successor, and gives the proxy time to notice. This can still be undone. With `verify`
 * URLs it is every machine that leaves, or one of them could answer for the new ones.
 */
export async function drainPredecessors(rollout: RolloutState, steps: DestroyStep[]): Promise<void> {
  const { run, spec } = rollout
  const leaving = new Set(steps.map(({ machine }) => machine.id))
  const staying = touchedMachines(rollout).filter(({ id }) => !leaving.has(id))
  const roles = new Set(staying.map(roleOf))
  const serving = steps.filter(
    ({ machine }) =>
      (roles.has(roleOf(machine)) || Boolean(spec.verify?.length)) &&
      metadataOf(machine).key !== 'temporary' &&
      machine.reachable &&
      machine.config.services?.length &&
      !isCordoned(machine),
  )
  if (serving.length === 0) return
  // Once for the successors to be routed to, and once for requests under way to finish.
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
  rollout.log(`cordoning ${serving.map(({ machine }) => machine.id).join(', ')}`)
  await noteRetiring(rollout, serving, 'drained')
  await mapConcurrent(serving, WIDTH, ({ machine }) => actOn(rollout, machine, 'cordon'))
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
}

export async function destroyAll(rollout: RolloutState, steps: DestroyStep[]): Promise<void> {
  await mapConcurrent(steps, WIDTH, async ({ key, machine }) => {
    rollout.log(`destroying machine ${machine.id} (${titleOf(key)})`)
    await destroyAndReport(rollout, machine)
  })
}

export function destroyAndReport(rollout: RolloutState, machine: Machine): Promise<void> {
  const words = { began: `stop and destroy machine ${machine.id}`, done: `destroyed machine ${machine.id}` }
  return reported(rollout.report, words, () => destroyMachine(rollout, latest(rollout, machine)))
}

/** A machine woken only to be checked is stopped again, unless the proxy will do that when it is idle. */
export async function sendBackToSleep(rollout: RolloutState, machine: Machine): Promise<void> {
  if (metadataOf(machine).pending !== 'woken' || machine.state !== 'started' || stopsWhenIdle(machine)) return
  await actOn(rollout, machine, 'stop')
  await awaitState(rollout, machine, 'stopped')
}
