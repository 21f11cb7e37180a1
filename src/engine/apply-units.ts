/** Has the plans reviewed, then applies units in the order of their `needs`, independent ones at the same time. */
import pLimit from 'p-limit'
import type { UnitOutcome } from '../model/outcome.ts'
import type { RunServices } from '../model/services.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import type { Candidate, Verdict } from '../review/reviewer.ts'
import { targetOf } from '../targets/index.ts'
import { applyUnit, type Attempts, type ReviewedEntry } from './apply-unit.ts'
import type { PlannedEntry } from './plan-unit.ts'

/** Enough to hide an API's latency, without thousands of connections for a large manifest. */
export const UNITS_AT_ONCE = 32

/** How often a unit is planned again because someone else changed it meanwhile. */
const MOST_REPLANS = 3

type Review = (candidates: Candidate[], units: UnitOutcome[]) => Promise<Verdict[]>

export async function applyUnits(
  run: RunServices,
  planned: PlannedEntry[],
  review: Review,
  plan: (spec: UnitSpec) => Promise<PlannedEntry>,
): Promise<UnitOutcome[]> {
  const attempts: Attempts = {
    mostReplans: MOST_REPLANS,
    withinLimit: pLimit(UNITS_AT_ONCE),
    async replan(spec) {
      const entry = await plan(spec)
      const [reviewed = entry] = await withVerdicts([entry], review)
      return reviewed
    },
  }
  const entries = await withVerdicts(planned, review)
  const byName = new Map(entries.map((entry, index) => [entry.spec.name, { entry, index }]))

  const results = new Map<ReviewedEntry, Promise<UnitOutcome>>()
  const outcomeOf = (entry: ReviewedEntry): Promise<UnitOutcome> => {
    // Started on a later tick, so that a long chain of needs does not nest calls.
    const result = results.get(entry) ?? Promise.resolve(entry).then(afterNeeds)
    results.set(entry, result)
    return result
  }
  const afterNeeds = async (entry: ReviewedEntry): Promise<UnitOutcome> => {
    const needs = entry.spec.needs.flatMap((name) => byName.get(name) ?? []).sort((a, b) => a.index - b.index)
    const needed = await Promise.all(needs.map((need) => outcomeOf(need.entry)))
    const blocker = needed.find((need) => blocks(need, entry.spec))
    if (!blocker || entry.outcome.status === 'failed') return applyUnit(run, entry, attempts)
    return applyDespite(blocker, run, entry, attempts)
  }
  return Promise.all(entries.map(outcomeOf))
}

/** A unit that had nothing to write is as it was before the run, so a fix to what needs it can still go out. */
function blocks({ status, isOnlyUnwell }: UnitOutcome, dependent: UnitSpec): boolean {
  if (isOnlyUnwell && !dependent.needsAllUnits) return false
  return ['failed', 'held', 'skipped'].includes(status)
}

async function withVerdicts(entries: PlannedEntry[], review: Review): Promise<ReviewedEntry[]> {
  const candidates = entries
    .filter(({ outcome }) => outcome.status !== 'failed')
    .map(({ spec, base, outcome }): Candidate => ({
      spec,
      base,
      plan: outcome.plan,
      hasGlobalName: targetOf(spec).namesAreGlobal,
      place: targetOf(spec).placeOf?.(spec),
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
