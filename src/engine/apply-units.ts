/** Has the plans reviewed, then applies units in the order of their `needs`, independent ones at the same time. */
import pLimit from 'p-limit'
import { diagnosticsOf } from '../base/errors.ts'
import type { UnitOutcome } from '../model/outcome.ts'
import type { RunServices } from '../model/services.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import { suppliersOf, type UnitSpec } from '../model/unit-spec.ts'
import { describeSource } from '../model/value.ts'
import { isCoveredBy } from '../review/classify.ts'
import type { Candidate, Verdict } from '../review/reviewer.ts'
import { targetOf } from '../targets/index.ts'
import { applyUnit, type Attempts, type ReviewedEntry } from './apply-unit.ts'
import { inDependencyOrder } from './in-order.ts'
import { outputReader } from './inputs.ts'
import type { RunContext } from './open-run.ts'
import type { PlannedEntry } from './plan-unit.ts'

/** Enough to hide an API's latency, without thousands of connections for a large manifest. */
export const UNITS_AT_ONCE = 32

/** How often a unit is planned again because someone else changed it meanwhile. */
const MOST_REPLANS = 3

type Review = (candidates: Candidate[], units: UnitOutcome[]) => Promise<Verdict[]>

export async function applyUnits(
  run: RunContext,
  planned: PlannedEntry[],
  review: Review,
  plan: (spec: UnitSpec) => Promise<PlannedEntry>,
): Promise<UnitOutcome[]> {
  const attempts: Attempts = {
    mostReplans: MOST_REPLANS,
    withinLimit: pLimit(UNITS_AT_ONCE),
    async replan(spec, approved) {
      const entry = await plan(spec)
      const [reviewed = entry] = await withVerdicts([entry], review, approved)
      return reviewed
    },
  }
  const entries = await withVerdicts(planned, review)
  const byName = new Map(entries.map((entry, index) => [entry.spec.name, { entry, index }]))

  const needsOf = ({ spec }: ReviewedEntry): ReviewedEntry[] =>
    spec.needs
      .flatMap((name) => byName.get(name) ?? [])
      .sort((a, b) => a.index - b.index)
      .map(({ entry }) => entry)
  return inDependencyOrder<ReviewedEntry, UnitOutcome>(entries, needsOf, async (entry, needed) => {
    const blocker = needed.find((need) => blocks(need, entry.spec))
    if (entry.outcome.status === 'failed') return entry.outcome
    if (!blocker) return applyUnit(run, await afterSuppliers(run, entry, needed, attempts), attempts)
    return applyDespite(blocker, run, entry, attempts)
  })
}

/** A unit that had nothing to write is as it was before the run, so a fix to what needs it can still go out. */
function blocks({ status, isOnlyUnwell }: UnitOutcome, dependent: UnitSpec): boolean {
  if (isOnlyUnwell && !dependent.needsAllUnits) return false
  return ['failed', 'held', 'skipped'].includes(status)
}

/** What a unit's suppliers changed was unknown to its first plan, so it gets another. */
async function afterSuppliers(
  run: RunContext,
  entry: ReviewedEntry,
  needed: UnitOutcome[],
  attempts: Attempts,
): Promise<ReviewedEntry> {
  const { spec, base, outcome, verdict } = entry
  const suppliers = needed.filter(({ name }) => suppliersOf(spec).includes(name))
  if (!spec.inputs?.length && suppliers.length === 0) return entry
  if (verdict?.kind === 'superseded') return entry

  const notApplied = suppliers.filter(({ status }) => status === 'superseded')
  try {
    await Promise.all(notApplied.map(({ name }) => outputReader(run)(name)))
  } catch (error) {
    return { spec, base, outcome: { ...outcome, status: 'failed', errors: diagnosticsOf(error) } }
  }
  const lacking = spec.inputs?.find(({ source }) => !run.resolve(source).known)
  if (lacking) {
    const message = `It needs ${describeSource(lacking.source)}, which this run could not get.`
    // A supplier that failed has said why, and fails the run already.
    if (suppliers.some(({ status }) => status === 'failed'))
      return { spec, base, outcome: { ...outcome, status: 'skipped', notes: [message] } }
    return { spec, base, outcome: { ...outcome, status: 'failed', errors: [{ severity: 'error', message }] } }
  }
  const isStale = outcome.plan.isDeferred || notApplied.length > 0 || suppliers.some(({ changed }) => changed)
  return isStale ? attempts.replan(spec, verdict?.kind === 'apply' ? verdict.changes : undefined) : entry
}

async function withVerdicts(
  entries: PlannedEntry[],
  review: Review,
  approved?: PlannedChange[],
): Promise<ReviewedEntry[]> {
  const candidates = entries
    .filter(({ outcome }) => outcome.status !== 'failed')
    .map(({ spec, base, outcome }): Candidate => ({
      spec,
      base,
      plan: outcome.plan,
      hasGlobalName: targetOf(spec).namesAreGlobal,
      place: targetOf(spec).placeOf?.(spec),
      isApproved: approved && isCoveredBy(outcome.plan.changes, approved),
    }))
  if (candidates.length === 0) return entries
  const verdicts = await review(
    candidates,
    entries.map(({ outcome }) => outcome),
  )
  const byName = new Map(candidates.map(({ spec }, index) => [spec.name, verdicts[index]]))
  return entries.map((entry) => ({ ...entry, verdict: byName.get(entry.spec.name) }))
}

/** A unit is skipped when one that it needs did not succeed, unless only some of its changes have that need. */
async function applyDespite(
  blocker: UnitOutcome,
  run: RunServices,
  entry: ReviewedEntry,
  attempts: Attempts,
): Promise<UnitOutcome> {
  const { spec, outcome, verdict } = entry
  const fate = blocker.status === 'failed' ? 'failed' : `was ${blocker.status}`
  const skipped: UnitOutcome = { ...outcome, status: 'skipped', notes: [`It needs ${blocker.name}, which ${fate}.`] }
  if (!spec.needsAllUnits || verdict?.kind !== 'apply') return skipped
  const free = verdict.changes.filter(({ needsAllUnits }) => !needsAllUnits)
  if (free.length === 0) return skipped

  // Planning again would bring the other changes back.
  const result = await applyUnit(
    run,
    { ...entry, verdict: { ...verdict, changes: free } },
    { ...attempts, mostReplans: 0 },
  )
  if (free.length === verdict.changes.length) return result
  const note = `${spec.needsAllUnits.whenBlocked}, since ${blocker.name} ${fate}.`
  return {
    ...result,
    plan: { ...result.plan, leftAlone: undefined, isPartial: true },
    notes: [...(result.notes ?? []), note],
  }
}
