/** Whether a machine is to be running once it is written. */
import type { Machine } from '../api/types.ts'
import { crashOf, isJob, isStandby } from '../machine-state.ts'
import type { WriteStep } from '../plan/steps.ts'
import { type MachineRecord, recordOf } from '../record.ts'

export type Intent = NonNullable<MachineRecord['pending']>

/** A machine stays as it was found, running or not. One that is down by a crash was meant to be running. */
export function intentFor(machine: Machine): Intent {
  const { pending } = recordOf(machine)
  if (pending && pending !== 'resting') return pending
  if (!machine.reachable) return isStandby(machine) ? 'resting' : 'running'
  if (['started', 'starting', 'restarting'].includes(machine.state)) return 'running'
  if (machine.state === 'replacing' && !pending) return 'running'
  return crashOf(machine) !== undefined && !isJob(machine) ? 'running' : 'resting'
}

export function intentOf(step: WriteStep): Intent {
  if ('launch' in step && step.launch.standby) return 'resting'
  if (step.kind === 'create' || ('revives' in step && step.revives)) return 'running'
  const { config } = 'launch' in step ? step.launch : step
  const takesOver = step.pool.group !== undefined && isStandby(step.machine) && !config.standbys?.length
  return takesOver ? 'running' : intentFor(step.machine)
}
