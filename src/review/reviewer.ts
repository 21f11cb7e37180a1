import type { Outcome, UnitOutcome } from '../model/outcome.ts'
import type { Notice } from '../model/plan.ts'
import type { Run } from '../model/run.ts'
import type { PlannedChange, UnitPlan } from '../model/unit-plan.ts'
import type { UnitSpec } from '../model/unit-spec.ts'

export type Verdict =
  /** `changes` are the plan's own objects, less any to leave alone. */
  | { kind: 'apply'; changes: PlannedChange[]; warnings?: Notice[] }
  | { kind: 'hold'; held?: UnitOutcome['held']; reason: string }
  | { kind: 'superseded'; reason: string; warnings?: Notice[] }

export interface Candidate {
  spec: UnitSpec
  plan: UnitPlan
}

/**
 * Stands between plan and apply: a person at a terminal, or the record of merged pull requests. One verdict a unit.
 * `preview` is the same plan with secrets redacted, and is what may be shown.
 */
export type Reviewer = (candidates: Candidate[], run: Run, preview: Outcome) => Promise<Verdict[]>

export const approveAll: Reviewer = (candidates) =>
  Promise.resolve(candidates.map(({ plan }) => ({ kind: 'apply', changes: plan.changes })))
