import { listOf } from '../../../base/words.ts'
import type { Approval } from '../../../model/approval.ts'
import { reported } from '../machines/report.ts'
import type { ResourceStep, StepContext } from '../resources/kind.ts'
import type { RolloutState } from './state.ts'

export const approvedIn = (phase: ResourceStep['phase'], steps: ResourceStep[], approved: Approval): ResourceStep[] =>
  steps.filter((step) => step.phase === phase && step.changes.every(approved.includes))

export async function runSteps(rollout: RolloutState, steps: ResourceStep[]): Promise<void> {
  const { report, known, log } = rollout
  const context: StepContext = { ...report, machines: [...known.values()] }
  for (const { changes, apply, reportsItself } of steps) {
    for (const { action, title } of changes) log(`${action} ${title}`)
    const words = {
      began: listOf(changes.map(({ action, title }) => `${action} the ${title}`)),
      done: listOf(changes.map(({ action, title }) => `${action}d the ${title}`)),
    }
    const inputs = reportsItself ? await apply(context) : await reported(report, words, () => apply(context))
    Object.assign(rollout, inputs)
  }
}
