/** An apply that only removes a deploy's canary or check machines. It makes no release, and records nothing. */
import type { Approval } from '../../../model/approval.ts'
import type { PlanContext } from '../../target.ts'
import { awaitListed } from './read-back.ts'
import { destroyAll } from './retire.ts'
import { type RolloutPlan, startRollout } from './state.ts'
import { takeTurn } from './turn.ts'

/** A deploy may be running, even if none of its machines is listed yet. This waits for it, and the plan is stale if it has changed the app. */
export async function removeTemporary(run: PlanContext, planned: RolloutPlan, approved: Approval): Promise<boolean> {
  const rollout = startRollout(run, planned, approved)
  try {
    const { machinePlan } = await takeTurn(
      rollout,
      planned.input,
      planned.machinePlan.steps.length > 0 ? 'all' : 'none',
    )
    const left = machinePlan.steps.filter((step) => step.kind === 'destroy')
    await destroyAll(rollout, left)
    if (left.length > 0) await awaitListed(rollout)
    return left.length > 0
  } finally {
    await rollout.leases.close()
  }
}
