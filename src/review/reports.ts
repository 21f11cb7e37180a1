/**
 * A unit with no machines keeps no commit, so flyplan's reports on merged pull requests say when it was last applied.
 * This is stored data: see docs/stored-data.md.
 */
import { shortHash } from '../base/json.ts'
import type { Pull } from '../github/pulls.ts'
import type { Outcome } from '../model/outcome.ts'
import { unitFingerprint } from './fingerprints.ts'
import type { Merge, Merges } from './merges.ts'
import type { StoredRecord } from './record.ts'
import type { Candidate } from './reviewer.ts'

/** What tells one step of a workflow from another that reports on the same pull requests. */
export interface StepIdentity {
  /** The `id` input. No other input counts, since editing one must not make old reviews count again. */
  id?: string
  /** The key of its comments, which is all that a report of format 1 has. */
  commentKey: string
}

/** More reports than this from one run would meet GitHub's limit on new comments. */
const MOST_REPORTS = 20

export function reportKey({ spec, hasGlobalName, place }: Candidate, config: string, step: StepIdentity): string {
  return shortHash([hasGlobalName || config, spec.kind, spec.name, place, step.id], 10)
}

/** The commit at which a report on this pull request says that the unit was applied. */
export function appliedAt({ reports, commit }: Merge, key: string, step: StepIdentity): string | undefined {
  const named = reports.flatMap(({ applied }) => applied?.[key] ?? [])
  const isInFormat1 = reports.some(
    ({ format, result, keys }) => format === 1 && result === 'applied' && keys.includes(step.commentKey),
  )
  return named.at(-1) ?? (isInFormat1 ? commit : undefined)
}

/** For a report's record: the units that keep no commit, and that this run has finished with. */
export function appliedUnits(outcome: Outcome, candidates: Candidate[], commit: string, step: StepIdentity) {
  const done = outcome.units.filter(({ status, plan }) => ['applied', 'unchanged'].includes(status) && !plan.isPartial)
  const names = new Set(done.map(({ name }) => name))
  const unrecorded = candidates.filter(({ spec, plan }) => names.has(spec.name) && plan.history?.verified === undefined)
  return Object.fromEntries(unrecorded.map((candidate) => [reportKey(candidate, outcome.config, step), commit]))
}

/** The merged pull requests whose changes this run dealt with, newest first. */
export async function pullsOwedReport(
  merges: Merges,
  outcome: Outcome,
  candidates: Candidate[],
  step: StepIdentity,
): Promise<Pull[]> {
  const active = outcome.units.filter(({ status }) => !['unchanged', 'superseded'].includes(status))
  const owed = new Map<number, Pull>()
  for (const candidate of candidates.filter(({ spec }) => active.some(({ name }) => name === spec.name))) {
    const key = reportKey(candidate, outcome.config, step)
    const verified = candidate.plan.history?.verified
    const since = verified ?? startOfPush(merges)
    const endsAt = (merge: Merge): boolean => verified === undefined && appliedAt(merge, key, step) !== undefined
    for await (const { pull, plans } of merges.back({ since, endsAt })) {
      const ours = plans.filter((plan) => isRecordOf(candidate, outcome.config, plan))
      if (ours.some((plan) => changesUnit(plan, candidate.spec.name))) owed.set(pull.number, pull)
    }
  }
  return [...owed.values()].slice(0, MOST_REPORTS)
}

/** A long look-back is not made for reports alone, where every push is deployed. */
function startOfPush({ deploy, hasLookedBack }: Merges): string | undefined {
  if (hasLookedBack || !deploy.followsBranch || deploy.isDispatch) return undefined
  return deploy.before ?? deploy.commit
}

/** Format 1 does not say which units its changes are in. */
const changesUnit = ({ format, marks }: StoredRecord, unit: string): boolean =>
  format === 1 ? marks.length > 0 : marks.includes(unitFingerprint(unit))

/** Most units' names are unique only in their own config. */
export const isRecordOf = ({ hasGlobalName }: Candidate, config: string, record: StoredRecord): boolean =>
  hasGlobalName || record.config === config
