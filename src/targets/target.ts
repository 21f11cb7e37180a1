import { UserError } from '../base/errors.ts'
import type { Applied } from '../model/outcome.ts'
import type { Run } from '../model/run.ts'
import type { PlannedChange, UnitPlan } from '../model/unit-plan.ts'

export interface PlannedUnit {
  plan: UnitPlan
  /**
   * Makes the `approved` changes, which are the plan's less any that the review set aside, and reads the result
   * back. It runs for an empty plan too. Throws `StalePlan` if what is live has moved since.
   */
  apply(approved: PlannedChange[]): Promise<Applied>
}

/** One kind of unit. */
export interface Target<Spec> {
  /** Reads what is live and compares. Writes nothing. `base` gives the unit as an earlier commit declared it. */
  plan(spec: Spec, run: Run, base: (history?: UnitPlan['history']) => Promise<Spec | undefined>): Promise<PlannedUnit>
  /** Compares two declarations with no network, for pull requests that have no token. */
  compare(base: Spec | undefined, head: Spec): PlannedChange[]
}

/** A failed apply, with what it left behind. */
export class ApplyError extends UserError {
  constructor(
    cause: Pick<UserError, 'message' | 'remedy'>,
    readonly notes: string[],
  ) {
    super(cause.message, cause.remedy)
  }
}
