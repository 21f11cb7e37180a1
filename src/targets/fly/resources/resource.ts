import type { Run } from '../../../base/run.ts'
import type { AppSpec } from '../../../config/app-spec.ts'
import type { PlannedChange, UnitPlan } from '../../../plan/unit-plan.ts'
import type { AppReader } from '../api/reader.ts'

/** What resources hand on to the machines that are written after them. */
export interface Handover {
  /** Fly's version of the secrets just written, and hashes of the declared ones' digests. */
  secrets?: { version?: number; hashes: Record<string, string> }
  /** First-deploy addresses still to allocate, noted on new machines so that they survive a kill. */
  ips?: string[]
  /** Sentences for the report. */
  notes: string[]
}

export interface ResourceStep {
  /** Absent for work that every apply does, such as writing secret values. */
  change?: PlannedChange
  /**
   * `first` runs before the build, `before` and `after` around the rollout, and `last` once it is verified and the
   * machines that leave are gone.
   */
  phase: 'first' | 'before' | 'after' | 'last'
  apply(handover: Handover): Promise<void>
}

export interface ResourcePlan extends Partial<Omit<UnitPlan, 'changes'>> {
  steps: ResourceStep[]
}

/** Plans one kind of thing in an app, reading only what it needs. A 401 or 403 is reported as unknown. */
export type ResourceKind = (spec: AppSpec, live: AppReader, run: Run) => Promise<ResourcePlan>
