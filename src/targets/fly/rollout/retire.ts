/** Takes machines out of service once what replaces them has been verified. */
import { inParallel } from '../../../base/async.ts'
import { Failure } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { Machine } from '../api/types.ts'
import { type MachineRecord, recordOf, roleOf } from '../machines/metadata.ts'
import { titleOf } from '../machines/plan/pools.ts'
import type { DestroyStep } from '../machines/plan/steps.ts'
import { canServe, isCordoned, isJob, stopsWhenIdle } from '../machines/state.ts'
import { actOn, awaitState, destroyMachine, label, noteIntent } from '../machines/writes.ts'
import { reported } from '../resources/resource.ts'
import { type Intent, intentFor } from './desired-state.ts'
import type { View } from './replan.ts'
import { type Deployment, latest, touchedMachines } from './state.ts'

const WIDTH = 30

/** The plan prefers machines that serve, but one that holds the data comes first even when it does not. */
export function lastServing(deployment: Deployment, { fleet }: View, leaving: DestroyStep[]): Failure | undefined {
  for (const { key, machine } of leaving.filter((step) => canServe(latest(deployment, step.machine)))) {
    const staying = [...deployment.known.values()].filter(({ id }) => fleet.kept.get(id) === key)
    if (staying.length === 0 || staying.some((each) => canServe(each) || isJob(each))) continue
    const ids = listOf(staying.map(({ id }) => id))
    return new Failure(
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
  deployment: Deployment,
  steps: Pick<DestroyStep, 'machine' | 'counts'>[],
  retiring: MachineRecord['retiring'],
  intent?: Intent,
): Promise<void> {
  await inParallel(steps, WIDTH, async (step) => {
    const machine = latest(deployment, step.machine)
    const record = recordOf(machine)
    if (!machine.reachable || record.key === 'temporary') return
    const counts = record.counts ?? (step.counts && mapValues(step.counts, String))
    const reason = record.retiring === 'drained' ? 'drained' : retiring
    await noteIntent(deployment, machine, intent ?? intentFor(machine), { retiring: reason, counts })
  })
}

/** Puts back a machine that this run or an earlier one began to take away. */
export async function reinstate(deployment: Deployment, machine: Machine): Promise<Machine> {
  const record = recordOf(machine)
  if (!record.retiring) return machine
  if (record.retiring === 'drained') await actOn(deployment, machine, 'uncordon')
  return label(deployment, latest(deployment, machine), { ...record, retiring: undefined })
}

/**
 * Cordons the machines that have a successor, and gives the proxy time to notice. This can still be undone. With `verify`
 * URLs it is every machine that leaves, or one of them could answer for the new ones.
 */
export async function drainPredecessors(deployment: Deployment, steps: DestroyStep[]): Promise<void> {
  const { run, spec } = deployment
  const leaving = new Set(steps.map(({ machine }) => machine.id))
  const staying = touchedMachines(deployment).filter(({ id }) => !leaving.has(id))
  const roles = new Set(staying.map(roleOf))
  const serving = steps.filter(
    ({ machine }) =>
      (roles.has(roleOf(machine)) || Boolean(spec.verify?.length)) &&
      machine.reachable &&
      machine.config.services?.length &&
      !isCordoned(machine),
  )
  if (serving.length === 0) return
  // Once for the successors to be routed to, and once for requests under way to finish.
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
  deployment.log(`cordoning ${serving.map(({ machine }) => machine.id).join(', ')}`)
  await noteRetiring(deployment, serving, 'drained')
  await inParallel(serving, WIDTH, ({ machine }) => actOn(deployment, machine, 'cordon'))
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
}

export async function destroyAll(deployment: Deployment, steps: DestroyStep[]): Promise<void> {
  await inParallel(steps, WIDTH, async ({ key, machine }) => {
    deployment.log(`destroying machine ${machine.id} (${titleOf(key)})`)
    await destroyAndReport(deployment, machine)
  })
}

export function destroyAndReport(deployment: Deployment, machine: Machine): Promise<void> {
  const words = { began: `stop and destroy machine ${machine.id}`, done: `destroyed machine ${machine.id}` }
  return reported(deployment.handover, words, () => destroyMachine(deployment, latest(deployment, machine)))
}

/** A machine woken only to be checked is stopped again, unless the proxy will do that when it is idle. */
export async function sendBackToSleep(deployment: Deployment, machine: Machine): Promise<void> {
  if (recordOf(machine).pending !== 'woken' || machine.state !== 'started' || stopsWhenIdle(machine)) return
  await actOn(deployment, machine, 'stop')
  await awaitState(deployment, machine, 'stopped')
}
