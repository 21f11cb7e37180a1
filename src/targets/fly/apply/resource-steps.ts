import type { PlannedChange } from '../../../plan/unit-plan.ts'
import type { ResourceStep } from '../resources/resource.ts'
import type { Deployment } from './deployment.ts'

export const approvedIn = (phase: ResourceStep['phase'], steps: ResourceStep[], approved: PlannedChange[]) =>
  steps.filter((step) => step.phase === phase && (!step.change || approved.includes(step.change)))

export async function runSteps({ handover, known, log }: Deployment, steps: ResourceStep[]): Promise<void> {
  handover.machines = [...known.values()]
  for (const { change, apply, isDeferred } of steps) {
    if (change) log(`${change.action} ${change.title}`)
    await apply(handover)
    if (change && !isDeferred) handover.done.push(`${change.action}d the ${change.title}`)
  }
}
