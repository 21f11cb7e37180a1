/** Sorts a unit's changes by what merged pull requests showed. No I/O. */
import { shortHash } from '../base/json.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import { entryFingerprint, planFingerprint, reviewItemsOf } from './fingerprints.ts'

/** The values of `unreviewed`. */
export const POLICIES = ['safe', 'none', 'all'] as const
export type Policy = (typeof POLICIES)[number]

export interface ReviewInput {
  changes: PlannedChange[]
  /** The same changes in the other forms that a record may hold them in. */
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
  | 'left'

/** One standing for each change. */
export function classifyChanges(unit: ReviewInput, seen: ReadonlySet<string>, policy: Policy): ReviewStatus[] {
  const { changes, variants, oldEntries, sinceApplied } = unit
  const isWholeSeen = [changes, ...variants].some((all) => seen.has(planFingerprint(all)))
  return changes.map((change, index): ReviewStatus => {
    const forms = [change, ...variants.flatMap((variant) => variant[index] ?? [])].map(reviewItemsOf)
    const isSeen = (at: number): boolean => forms.some((claims) => claims[at]?.accepts?.some((mark) => seen.has(mark)))
    const unseen = reviewItemsOf(change).filter(({ accepts }, at) => accepts && !isSeen(at))
    const isReviewed = change.needsNoReview || isWholeSeen || unseen.length === 0
    if (change.removal) {
      const isOld = oldEntries.includes(change.removal.entry)
      if (isReviewed ? isOld && sinceApplied : isOld || seen.has(entryFingerprint(change))) return 'left'
    }
    if (isReviewed) return 'reviewed'
    return policy === 'all' || (policy === 'safe' && !unseen.some(({ isDangerous }) => isDangerous))
      ? 'allowed'
      : 'held'
  })
}

/** Names these changes until the unit is next applied, so that an old id approves nothing. */
export function approvalId(changes: PlannedChange[], verified: string | undefined): string {
  const lost = changes.filter(({ impact }) => impact === 'destroy').reduce((sum, { count }) => sum + count, 0)
  return shortHash([planFingerprint(changes), lost, verified], 10)
}
