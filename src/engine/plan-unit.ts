/** Plans one unit through its target. */
import { type Diagnostic, diagnosticsOf } from '../base/errors.ts'
import { plural } from '../base/words.ts'
import type { Mode, Operation, UnitOutcome } from '../model/outcome.ts'
import { hasWork, joinPlans, type UnitPlan } from '../model/unit-plan.ts'
import type { BaseSpec, UnitSpec } from '../model/unit-spec.ts'
import { withoutOldRemovals } from '../review/removals.ts'
import { targetOf } from '../targets/index.ts'
import type { PlanContext, PlannedUnit, Planner } from '../targets/target.ts'
import { type AwaitedRelease, withoutUnreleased, withUnreleasedMarked } from './unreleased.ts'

export interface PlannedEntry {
  spec: UnitSpec
  base: BaseSpec
  outcome: UnitOutcome
  /** Absent if planning failed, or was offline. */
  planned?: PlannedUnit
}

export interface PlanOptions {
  /** Is planned in place of the config. */
  operation?: Operation
  /** Plans are reviewed on pull requests, so they get fingerprints, and show only the deletions that they ask for. */
  isRecorded?: boolean
  /** Merges wait for a release, so a plan holds more than this change. */
  awaitsRelease?: AwaitedRelease
}

/** Never throws. */
export async function planUnit(
  run: PlanContext,
  spec: UnitSpec,
  base: BaseSpec,
  { operation, isRecorded, awaitsRelease }: PlanOptions,
): Promise<PlannedEntry> {
  const outcome: UnitOutcome = { name: spec.name, needs: spec.needs, status: 'failed', plan: joinPlans([]), errors: [] }
  try {
    const target = targetOf(spec)
    const planner = await target.planner()
    const planLive = () =>
      operation ? target.planOperation?.(operation, spec, run, base) : planner.plan(spec, run, base)
    const planned = run.mode === 'offline' ? undefined : await planLive()
    let plan = planned?.plan ?? (await planOffline(run, planner, spec, base))
    if (isRecorded && run.mode !== 'apply') plan = await withoutOldRemovals(plan, base)
    const unit = { spec, base, config: run.project.file }
    if (awaitsRelease && run.mode === 'drift') plan = await withoutUnreleased(plan, unit, awaitsRelease)
    if (awaitsRelease && run.mode === 'plan') plan = await withUnreleasedMarked(plan, unit, awaitsRelease)

    const errors = objections(run.mode, spec, plan)
    if (errors.length > 0) return { spec, base, planned, outcome: { ...outcome, plan, errors } }
    return { spec, base, planned, outcome: { ...outcome, plan, status: hasWork(plan) ? 'planned' : 'unchanged' } }
  } catch (error) {
    return { spec, base, outcome: { ...outcome, errors: diagnosticsOf(error) } }
  }
}

async function planOffline(
  run: PlanContext,
  planner: Planner<UnitSpec>,
  spec: UnitSpec,
  base: BaseSpec,
): Promise<UnitPlan> {
  const message = `The base branch has no ${run.project.file} that flyplan can read, so all of ${spec.name} is shown as new.`
  const warnings = (await run.baseUnits()) ? [] : [{ unit: spec.name, message }]
  return joinPlans([{ changes: planner.planOffline(await base(), spec), warnings }])
}

/** An apply needs a whole plan, and a drift check needs an empty one. */
function objections(mode: Mode, { name }: UnitSpec, { unknown, changes }: UnitPlan): Diagnostic[] {
  if (mode !== 'apply' && mode !== 'drift') return []
  const errors = unknown.map(({ message }): Diagnostic => ({
    severity: 'error',
    message: `${name} cannot be fully read. ${message}`,
  }))
  if (mode === 'apply' || changes.length === 0) return errors
  const message = `${name} differs from the repository by ${plural(changes.length, 'change')}.`
  return [
    ...errors,
    { severity: 'error', message, remedy: 'Change the config to keep what is live, or run an apply to undo it.' },
  ]
}
