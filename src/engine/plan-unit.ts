/** Plans one unit through its target. */
import pLimit from 'p-limit'
import { type Diagnostic, diagnosticsOf } from '../base/errors.ts'
import { plural } from '../base/words.ts'
import type { Mode, Operation, UnitOutcome } from '../model/outcome.ts'
import { hasWork, joinPlans, type UnitPlan } from '../model/unit-plan.ts'
import { type BaseSpec, suppliersOf, type UnitSpec } from '../model/unit-spec.ts'
import { withoutOldRemovals } from '../review/removals.ts'
import { targetOf } from '../targets/index.ts'
import type { PlanContext, PlannedUnit, Planner } from '../targets/target.ts'
import { inDependencyOrder } from './in-order.ts'
import { checkInputs, filling, withUnknownFields } from './inputs.ts'
import type { RunContext } from './open-run.ts'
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
  run: RunContext,
  spec: UnitSpec,
  base: BaseSpec,
  { operation, isRecorded, awaitsRelease }: PlanOptions,
): Promise<PlannedEntry> {
  const outcome: UnitOutcome = { name: spec.name, needs: spec.needs, status: 'failed', plan: joinPlans([]), errors: [] }
  try {
    const target = targetOf(spec)
    const planner = await target.planner()
    const planLive = () =>
      operation ? target.planOperation?.(operation, spec, run, base) : planWithValues(run, planner, spec, base)
    const planned = run.mode === 'offline' ? undefined : await planLive()
    let plan = withUnknownFields(planned?.plan ?? (await planOffline(run, planner, spec, base)))
    // A drift check applies nothing, so it could never do better.
    if (plan.isDeferred && run.mode === 'drift') plan = joinPlans([{ warnings: plan.unknown }])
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

/** Takes the values of the units before it, and hands its own on. */
async function planWithValues(
  run: RunContext,
  planner: Planner<UnitSpec>,
  spec: UnitSpec,
  base: BaseSpec,
): Promise<PlannedUnit> {
  await checkInputs(run, spec)
  const fill = filling(run, spec)
  const filled = (each: UnitSpec): UnitSpec => (each.values && planner.withValues?.(each, fill)) ?? each
  const planned = await planner.plan(filled(spec), run, async (history) => {
    const earlier = await base(history)
    return earlier && filled(earlier)
  })
  if (planned.outputs) run.values.set(spec.name, planned.outputs)
  return {
    plan: planned.plan,
    async apply(approved) {
      const applied = await planned.apply(approved)
      if (applied.outputs) run.values.set(spec.name, applied.outputs)
      return applied
    },
  }
}

/** Each unit is planned after those that it takes values from. */
export function planInOrder(
  specs: UnitSpec[],
  atOnce: number,
  plan: (spec: UnitSpec) => Promise<PlannedEntry>,
): Promise<PlannedEntry[]> {
  const byName = new Map(specs.map((spec) => [spec.name, spec]))
  const withinLimit = pLimit(atOnce)
  const suppliers = (spec: UnitSpec): UnitSpec[] => suppliersOf(spec).flatMap((name) => byName.get(name) ?? [])
  return inDependencyOrder(specs, suppliers, (spec) => withinLimit(() => plan(spec)))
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
function objections(mode: Mode, { name }: UnitSpec, { unknown, changes, isDeferred }: UnitPlan): Diagnostic[] {
  if ((mode !== 'apply' && mode !== 'drift') || isDeferred) return []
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
