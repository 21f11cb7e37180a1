/** Sorts a unit's changes by what merged pull requests showed. No I/O. */
import { shortHash } from '../base/json.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import {
  entryFingerprint,
  fingerprintsOf,
  format1PlanFingerprint,
  formsOf,
  planFingerprint,
  type ReviewItem,
  reviewItemsOf,
} from './fingerprints.ts'

/** The values of `unreviewed`. */
export const POLICIES = ['safe', 'none', 'all'] as const
export type Policy = (typeof POLICIES)[number]

export interface ReviewInput {
  changes: PlannedChange[]
  /** The same changes in the other spellings that a record may hold them in. */
  variants: PlannedChange[][]
  /** The `remove` entries that were there before the commits under review. */
  oldEntries: readonly string[]
  /** Those commits start after the last apply, so an old entry has had its turn. */
  sinceApplied: boolean
}

export type ReviewStatus =
  | 'reviewed'
  /** Not reviewed, but the policy lets it pass. */
  | 'allowed'
  | 'held'
  /** Matched by a `remove` entry that was not written for it. */
  | 'stale-removal'

/** One status for each change. `seen` holds the fingerprints from the merged pull requests' records. */
export function classifyChanges(unit: ReviewInput, seen: ReadonlySet<string>, policy: Policy): ReviewStatus[] {
  const { changes, variants } = unit
  const isWholePlanSeen = [changes, ...variants].some((all) => seen.has(planFingerprint(all)))
  const isSeenInFormat1 = [changes, ...variants].some((all) => seen.has(format1PlanFingerprint(all)))
  return changes.map((change, index): ReviewStatus => {
    const spellings = [change, ...variants.flatMap((variant) => variant[index] ?? [])].map(formsOf)
    const unseenIn = (form: number): ReviewItem[] => {
      if (change.needsNoReview || isWholePlanSeen) return []
      const unseen = unseenItems(
        spellings.flatMap((forms) => forms[form] ?? []),
        seen,
      )
      // Format 1 cannot prove that a value was shown as drift.
      return isSeenInFormat1 ? unseen.filter(({ overwritesDrift }) => overwritesDrift) : unseen
    }
    const unseenByForm = formsOf(change).map((_, form) => unseenIn(form))
    const isReviewed = unseenByForm.some((unseen) => unseen.length === 0)
    const isDangerUnseen = unseenByForm.every((unseen) => unseen.some(({ isDangerous }) => isDangerous))

    if (isStaleRemoval(change, isReviewed, unit, seen)) return 'stale-removal'
    if (isReviewed) return 'reviewed'
    if (policy === 'all') return 'allowed'
    if (policy === 'none') return 'held'
    return isDangerUnseen ? 'held' : 'allowed'
  })
}

/** Whether a later plan says nothing that the approved one did not. A value that was unknown may be any. */
export function isCoveredBy(changes: PlannedChange[], approved: PlannedChange[]): boolean {
  const unit = { changes, variants: [], oldEntries: [], sinceApplied: false }
  return classifyChanges(unit, new Set(fingerprintsOf([approved])), 'none').every((status) => status === 'reviewed')
}

/** What a change says that no record holds. Its spellings differ only in how values are written. */
function unseenItems(spellings: PlannedChange[], seen: ReadonlySet<string>): ReviewItem[] {
  const all = spellings.map(reviewItemsOf)
  const isSeen = (item: ReviewItem | undefined): boolean => item?.accepts.some((each) => seen.has(each)) ?? false
  return (all[0] ?? []).filter((_, index) => !all.some((items) => isSeen(items[index])))
}

/** An entry under `remove` deletes only what the pull request that added it showed, and only once. */
function isStaleRemoval(
  change: PlannedChange,
  isReviewed: boolean,
  unit: ReviewInput,
  seen: ReadonlySet<string>,
): boolean {
  if (!change.removal) return false
  if (isSpentEntry(change, unit)) return true
  if (isReviewed) return false
  // No pull request showed this deletion. If its entry is an old one, or showed others, it was not meant for this.
  return unit.oldEntries.includes(change.removal.entry) || seen.has(entryFingerprint(change))
}

/** The change's entry under `remove` was already there at the last apply. */
export function isSpentEntry({ removal }: PlannedChange, { oldEntries, sinceApplied }: ReviewInput): boolean {
  return removal !== undefined && sinceApplied && oldEntries.includes(removal.entry)
}

/** Names these changes until the unit is next applied, so that an old id approves nothing. */
export function approvalId(changes: PlannedChange[], verified: string | undefined): string {
  const lost = changes.filter(({ impact }) => impact === 'destroy').reduce((sum, { count }) => sum + count, 0)
  return shortHash([planFingerprint(changes), lost, verified], 10)
}
