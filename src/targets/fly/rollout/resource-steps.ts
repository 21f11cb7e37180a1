import type { Approval } from '../../../model/approval.ts'
import { reported, type ResourceStep } from '../resources/resource.ts'
import type { RolloutState } from './state.ts'

export const approvedIn = (phase: ResourceStep['phase'], steps: ResourceStep[], approved: Approval) =>
  steps.filter((step) => step.phase === phase && (!step.change || approved.includes(step.change)))

export async function runSteps({ handover, known, log }: RolloutState, steps: ResourceStep[]): Promise<void> {
  handover.machines = [...known.values()]
  for (const { change, apply, isDeferred } of steps) {
    if (change) log(`${change.action} ${change.title}`)
    if (!change || isDeferred) await apply(handover)
    else {
      const words = { began: `${change.action} the ${change.title}`, done: `${change.action}d the ${change.title}` }
      await reported(handover, words, () => apply(handover))
    }
  }
}
