import type { Outcome, UnitOutcome } from '../model/outcome.ts'
import type { Notice } from '../model/plan.ts'
import type { RunServices } from '../model/services.ts'
import type { PlannedChange, UnitPlan } from '../model/unit-plan.ts'
import type { BaseSpec, UnitSpec } from '../model/unit-spec.ts'

export type Verdict =
  /** `changes` are the plan's, less any deletions under `remove` to leave alone. */
  | { kind: 'apply'; changes: PlannedChange[]; warnings?: Notice[] }
  | { kind: 'hold'; held?: UnitOutcome['held']; reason: string }
  | { kind: 'superseded'; reason: string; warnings?: Notice[] }

export interface Candidate {
  spec: UnitSpec
  plan: UnitPlan
  base: BaseSpec
  /** Its name means the same unit in every config. */
  hasGlobalName: boolean
  /** What tells it from a namesake that another step deploys. */
  place?: unknown
  /** This run's review has let the same changes through, before some of their values were known. */
  isApproved?: boolean
}

/** What a review needs of a run. */
export interface ReviewContext extends RunServices {
  readonly commit?: string
  readonly project: { file: string }
}

/**
 * Stands between plan and apply: a person at a terminal, or the record of merged pull requests. It gives a verdict
 * for each candidate, in their order. `preview` is the same plan with secrets redacted, and is what may be shown.
 */
export type Reviewer = (candidates: Candidate[], run: ReviewContext, preview: Outcome) => Promise<Verdict[]>

export const approveAll: Reviewer = (candidates) =>
  Promise.resolve(candidates.map(({ plan }) => ({ kind: 'apply', changes: plan.changes })))
