/** What became of a run: plain data for the reports, outputs and exit code. */
import type { Diagnostic } from '../base/errors.ts'
import type { Result } from './plan.ts'
import type { PreviewSummary } from './preview.ts'
import { joinPlans, noticeOf, type PlannedChange, type UnitPlan } from './unit-plan.ts'
import type { Outputs } from './value.ts'

/** What a target says of an apply that succeeded. */
export interface Applied {
  /** Something changed that the plan could not foresee, such as a secret's value. */
  changed?: boolean
  outputs?: Outputs
  /** The image that the unit runs, or that was built for it. */
  image?: string
  /** Things the reader should know, a sentence each. */
  notes?: string[]
}

export interface UnitOutcome {
  name: string
  needs: string[]
  status: Result | 'skipped'
  plan: UnitPlan
  errors: Diagnostic[]
  /** The changes that nobody reviewed, and the id that approves them. */
  held?: { id: string; changes: PlannedChange[] }
  changed?: boolean
  /** It failed with nothing to write, so it is as it was before the run. */
  isOnlyUnwell?: boolean
  notes?: string[]
  /** The unit's entries in the Action's `urls` and `outputs`. */
  url?: string
  outputs?: Record<string, unknown>
  image?: string
  /** Of a command that failed. */
  exitCode?: number
}

/** `offline` compares the base commit's config with this one, and needs no token. */
export type Mode = 'plan' | 'drift' | 'apply' | 'offline'

/** Work on an app that is not a deploy of its config. */
export type Operation = 'build' | 'rollback' | 'run'

/**
 * Why a run was started. `ad-hoc` is for what no deployed commit stands behind: a terminal, a program, or an apply
 * of an open pull request. `review` is a plan or a drift check in a workflow.
 */
export type Purpose = 'ad-hoc' | 'review' | 'manual-deploy' | 'automatic-deploy'

export interface Outcome {
  mode: Mode
  operation?: Operation
  preview?: PreviewSummary
  /** The config file, relative to the repository's root. */
  config: string
  units: UnitOutcome[]
  /** Problems that belong to no one unit. */
  diagnostics: Diagnostic[]
  /** For the comment's record. They are made before redaction, so they do not depend on which secrets a job has. */
  fingerprints?: string[]
  /** What the reader is told first: what merging, or this run, deploys. */
  leads?: string[]
  /** The places, as `file:line`, of the config's warnings that were there before this change. */
  oldLines?: string[]
  /** Merging does not deploy this plan, so it is worded as what a deploy would do. */
  isHypothetical?: boolean
  /** The command that starts a run on the same ref, for where a plain dispatch would take another. */
  dispatchCommand?: string
}

export function resultOf({ units, diagnostics }: Outcome): Result {
  if (diagnostics.some(({ severity }) => severity === 'error')) return 'failed'
  const worstFirst = ['failed', 'held', 'applied', 'planned', 'superseded'] as const
  return worstFirst.find((status) => units.some((unit) => unit.status === status)) ?? 'unchanged'
}

export const succeeded = (outcome: Outcome): boolean => !['failed', 'held'].includes(resultOf(outcome))

export function wholePlan({ units, diagnostics }: Outcome): UnitPlan {
  const warnings = diagnostics.filter(({ severity }) => severity === 'warning').map(noticeOf)
  return joinPlans([{ warnings }, ...units.map(({ plan }) => plan)])
}

export function errorsOf({ units, diagnostics }: Outcome): Diagnostic[] {
  return [...diagnostics.filter(({ severity }) => severity === 'error'), ...units.flatMap(({ errors }) => errors)]
}
