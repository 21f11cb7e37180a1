/** Takes machines out of service once what replaces them has been verified. */
import { inParallel } from '../../../base/async.ts'
import type { Machine } from '../api/types.ts'
import { titleOf } from '../plan/pools.ts'
import type { DestroyStep } from '../plan/steps.ts'
import { recordOf } from '../record.ts'
import { type Deployment, latest, touchedMachines } from './deployment.ts'
import { actOn, awaitState, destroyMachine } from './writes.ts'

const WIDTH = 30

/** Cordons the machines that have a successor, and gives the proxy time to notice. This can still be undone. */
export async function drainPredecessors(deployment: Deployment, steps: DestroyStep[]): Promise<void> {
  const { run, spec } = deployment
  const replaced = new Set(touchedMachines(deployment).map((machine) => recordOf(machine).replaces))
  const serving = steps.filter(
    ({ machine }) => replaced.has(machine.id) && machine.reachable && machine.config.services?.length,
  )
  if (serving.length === 0) return
  // Once for the successors to be routed to, and once for requests under way to finish.
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
  deployment.log(`cordoning ${serving.map(({ machine }) => machine.id).join(', ')}`)
  await inParallel(serving, WIDTH, ({ machine }) => actOn(deployment, machine, 'cordon'))
  await run.clock.sleep(spec.rollout.settleMs, run.signal)
}

export async function destroyAll(deployment: Deployment, steps: DestroyStep[]): Promise<void> {
  await inParallel(steps, WIDTH, async ({ key, machine }) => {
    deployment.log(`destroying machine ${machine.id} (${titleOf(key)})`)
    await destroyMachine(deployment, latest(deployment, machine))
  })
}

/** A machine woken only to be checked is stopped again, unless the proxy will do that when it is idle. */
export async function sendBackToSleep(deployment: Deployment, machine: Machine): Promise<void> {
  const stopsItself = machine.config.services?.some(({ autostop }) => autostop)
  if (recordOf(machine).pending !== 'woken' || machine.state !== 'started' || stopsItself) return
  await actOn(deployment, machine, 'stop')
  await awaitState(deployment, machine, 'stopped')
}
