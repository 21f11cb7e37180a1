/** Whether a machine is to be running once it is written. */
import { SECOND } from '../../../base/clock.ts'
import { pollUntil } from '../../../base/retry.ts'
import type { Machine } from '../api/types.ts'
import { type DesiredState, metadataOf } from '../machines/metadata.ts'
import type { ReplaceStep, UpdateStep, WriteStep } from '../machines/plan/steps.ts'
import { crashOf, isJob, isMoving, isStandby } from '../machines/state.ts'
import { latest, reread } from '../machines/writer.ts'
import type { RolloutState } from './state.ts'

/** A machine stays as it was found, running or not. One that is down by a crash was meant to be running. */
export function desiredStateFound(machine: Machine): DesiredState {
  const { pending } = metadataOf(machine)
  if (pending && pending !== 'resting') return pending
  if (!machine.reachable) return isStandby(machine) ? 'resting' : 'running'
  if (['started', 'starting', 'restarting'].includes(machine.state)) return 'running'
  if (machine.state === 'replacing' && !pending) return 'running'
  return crashOf(machine) !== undefined && !isJob(machine) ? 'running' : 'resting'
}

export function desiredStateOf(step: WriteStep): DesiredState {
  if ('launch' in step && step.launch.standby) return 'resting'
  if (step.kind === 'create' || ('revives' in step && step.revives)) return 'running'
  const { config } = 'launch' in step ? step.launch : step
  const takesOver = step.pool.group !== undefined && isStandby(step.machine) && !config.standbys?.length
  if (takesOver) return 'running'
  // The loss of its host is no reason to run a finished job again.
  const hasRunOnce =
    !step.machine.reachable && step.machine.state === 'stopped' && isJob({ config }) && !config.schedule
  return hasRunOnce ? 'resting' : desiredStateFound(step.machine)
}

/** A machine that is pulling an image or moving host does not show whether it will run, so that is waited for. */
export async function desiredStateOnceAtRest(
  rollout: RolloutState,
  step: UpdateStep | ReplaceStep,
): Promise<DesiredState> {
  const { run, api, spec } = rollout
  let now = latest(rollout, step.machine)
  const { pending, version } = metadataOf(now)
  // Fly's docs have a machine that was never started stay `created`.
  const wasNeverStarted = now.state === 'created' && (isStandby(now) || version === now.version)
  if (!isMoving(now) || !now.reachable || pending || wasNeverStarted) return 'resting'
  rollout.log(`waiting while machine ${now.id} is ${now.state}`)
  const showsItsAim = async (remainingMs: number): Promise<boolean> => {
    await api.wait(now, ['settled'], remainingMs)
    now = await reread(rollout, now)
    return !isMoving(now) || now.state === 'starting'
  }
  await pollUntil(run, showsItsAim, { timeoutMs: spec.rollout.waitTimeoutMs, maxDelayMs: 2 * SECOND })
  return now.state === 'created' ? 'resting' : desiredStateFound(now)
}
