/** Applies units in the order of their `needs`, independent ones at the same time. */
import { turnstile } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import { Cancelled, diagnosticsOf, StalePlan } from '../base/errors.ts'
import type { UnitOutcome } from '../model/outcome.ts'
import type { Run } from '../model/run.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import type { Candidate, Verdict } from '../review/reviewer.ts'
import { ApplyError, type PlannedUnit } from '../targets/target.ts'

export interface PlannedEntry {
  spec: UnitSpec
  outcome: UnitOutcome
  planned?: PlannedUnit
}

/** Enough to hide Fly's latency, without thousands of connections for a large manifest. */
export const UNITS_AT_ONCE = 32

/** How often a unit is planned again because someone else changed it meanwhile. */
const MOST_REPLANS = 3

export async function applyUnits(
  run: Run,
  entries: PlannedEntry[],
  reviewer: (candidates: Candidate[], units: UnitOutcome[]) => Promise<Verdict[]>,
  plan: (spec: UnitSpec) => Promise<PlannedEntry>,
): Promise<UnitOutcome[]> {
  const review = async (all: PlannedEntry[]): Promise<Map<PlannedEntry, Verdict | undefined>> => {
    const sound = all.filter(({ outcome }) => outcome.status !== 'failed')
    const verdicts =
      sound.length === 0
        ? []
        : await reviewer(
            sound.map(({ spec, outcome }) => ({ spec, plan: outcome.plan })),
            all.map(({ outcome }) => outcome),
          )
    return new Map(sound.map((entry, index) => [entry, verdicts[index]]))
  }

  const inTurn = turnstile(UNITS_AT_ONCE)
  /** `progress` gathers what earlier attempts did before they had to plan again. */
  const attempt = async (entry: PlannedEntry, verdict: Verdict | undefined, replans: number, progress: Progress[]) => {
    for (let left = MOST_REPLANS - replans; ; left--) {
      try {
        return await inTurn(() => act(run, entry, verdict))
      } catch (error) {
        if (error instanceof StalePlan) progress.push(error.progress)
        if (!(error instanceof StalePlan) || left === 0) throw error
        run.log(`${entry.spec.name}: ${error.message} Planning again.`)
        await run.clock.sleep(SECOND, run.signal)
        entry = await plan(entry.spec)
        verdict = (await review([entry])).get(entry)
      }
    }
  }

  const verdicts = await review(entries)
  const byName = new Map(entries.map((entry, index) => [entry.spec.name, { entry, index }]))
  const results = new Map<PlannedEntry, Promise<UnitOutcome>>()
  const resultOf = (entry: PlannedEntry): Promise<UnitOutcome> => {
    // Started on a later tick, so that a long chain of needs does not nest calls.
    const result = results.get(entry) ?? Promise.resolve(entry).then(afterNeeds)
    results.set(entry, result)
    return result
  }
  const afterNeeds = async (entry: PlannedEntry): Promise<UnitOutcome> => {
    const { spec, outcome } = entry
    const needs = spec.needs.flatMap((name) => byName.get(name) ?? []).sort((a, b) => a.index - b.index)
    const needed = await Promise.all(needs.map((need) => resultOf(need.entry)))
    const blocker = needed.find(({ status }) => ['failed', 'held', 'skipped'].includes(status))
    const guarded = async (verdict: Verdict | undefined, replans: number): Promise<UnitOutcome> => {
      const progress: Progress[] = []
      const approved = verdict?.kind === 'apply' ? { ...outcome.plan, changes: verdict.changes } : outcome.plan
      const last = await attempt(entry, verdict, replans, progress).catch((error: unknown): UnitOutcome => ({
        ...outcome,
        plan: approved,
        status: 'failed',
        errors: diagnosticsOf(error),
        notes: error instanceof ApplyError ? error.notes : undefined,
      }))
      return withEarlierAttempts(last, progress, approved)
    }
    const verdict = verdicts.get(entry)
    if (!blocker || outcome.status === 'failed') return guarded(verdict, 0)

    const fate = blocker.status === 'failed' ? 'failed' : `was ${blocker.status}`
    // The organization waits for other units only so as to delete apps; its peers and members need not.
    const rest = verdict?.kind === 'apply' ? verdict.changes.filter(({ address }) => !address.startsWith('app/')) : []
    if (spec.kind !== 'org' || verdict?.kind !== 'apply' || rest.length === 0)
      return { ...outcome, status: 'skipped', notes: [`It needs ${blocker.name}, which ${fate}.`] }
    // Planning again would bring the deletions back.
    const result = await guarded({ ...verdict, changes: rest }, MOST_REPLANS)
    const note = `Apps under \`remove\` were not deleted, since ${blocker.name} ${fate}.`
    return { ...result, notes: [...(result.notes ?? []), ...(rest.length < verdict.changes.length ? [note] : [])] }
  }
  return Promise.all(entries.map(resultOf))
}

type Progress = StalePlan['progress']

/** The report says what was written, also when the attempt that ended the run wrote nothing itself. */
function withEarlierAttempts(last: UnitOutcome, earlier: Progress[], approved: UnitOutcome['plan']): UnitOutcome {
  const wrote = earlier.filter(({ notes, standing }) => notes.length + standing.length > 0)
  if (wrote.length === 0) return last
  const notes = [...wrote.flatMap((each) => each.notes), ...(last.notes ?? [])]
  if (last.status === 'unchanged') return { ...last, notes, changed: true, status: 'applied', plan: approved }
  const saysWhereThingsStand = last.status === 'applied' || (last.status === 'failed' && last.notes?.length)
  const standing = saysWhereThingsStand ? [] : (wrote.at(-1)?.standing ?? [])
  return { ...last, notes: [...notes, ...standing], changed: true }
}

async function act(run: Run, { outcome, planned }: PlannedEntry, verdict: Verdict | undefined): Promise<UnitOutcome> {
  if (!planned || !verdict) return outcome
  if (verdict.kind === 'hold') return { ...outcome, status: 'held', held: verdict.held, notes: [verdict.reason] }
  const plan = { ...outcome.plan, warnings: [...outcome.plan.warnings, ...(verdict.warnings ?? [])] }
  if (verdict.kind === 'superseded')
    return {
      ...outcome,
      plan: { ...plan, changes: [], cost: undefined },
      status: 'superseded',
      notes: [verdict.reason],
    }
  if (run.signal.aborted) throw new Cancelled()
  const applied = await planned.apply(verdict.changes)
  const changed = verdict.changes.length > 0 || Boolean(applied.changed)
  return {
    ...outcome,
    ...applied,
    changed,
    plan: { ...plan, changes: verdict.changes },
    status: changed ? 'applied' : 'unchanged',
  }
}
