/** Classifies a unit's changes by the records on the pull requests that were merged since it was last applied. */
import { UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { isDenied, sentenceOf } from '../github/client.ts'
import { classifyChanges, isSpentEntry, type Policy, type ReviewInput, type ReviewStatus } from './classify.ts'
import type { Merges } from './merges.ts'
import type { CommentRecord } from './record.ts'
import type { Candidate, ReviewContext } from './reviewer.ts'

interface Classified {
  /** One for each change. */
  statuses: ReviewStatus[]
  whyHeld: string
}

/** Reads records only for as long as one could alter the verdict. */
export async function readReviewedPlans(
  run: ReviewContext,
  merges: Merges | undefined,
  { candidate, unit, policy }: { candidate: Candidate; unit: ReviewInput; policy: Policy },
): Promise<Classified> {
  const seen = new Set<string>()
  let statuses = classifyChanges(unit, seen, policy)
  if (!merges) {
    return { statuses, whyHeld: 'No merged pull request stands behind this run. `unreviewed: all` applies everything.' }
  }

  const planned = new Set<number>()
  const unplanned = new Set<number>()
  try {
    const pulls = isUndecided(unit, statuses) ? merges.recordsSince(candidate.plan.history?.verified) : []
    for await (const { pull, records } of pulls) {
      if (records.length > 0) planned.add(pull.number)
      else unplanned.add(pull.number)
      const ours = records.filter((record) => isRecordOf(candidate, run, record))
      for (const fingerprint of ours.flatMap(({ marks }) => marks)) seen.add(fingerprint)
      statuses = classifyChanges(unit, seen, policy)
      if (!isUndecided(unit, statuses)) break
    }
  } catch (error) {
    return { statuses, whyHeld: `The reviewed plans could not be read. ${describeGitHubError(error, run.redact)}` }
  }
  return { statuses, whyHeld: explainHold(planned, unplanned) }
}

/** Whether another record could still change what becomes of a change. */
function isUndecided(unit: ReviewInput, statuses: ReviewStatus[]): boolean {
  return unit.changes.some((change, index) => {
    if (!change.removal) return statuses[index] === 'held'
    if (isSpentEntry(change, unit)) return false
    // Even where the policy allows the deletion, a record may show that its entry was meant for something else.
    return statuses[index] !== 'reviewed'
  })
}

function explainHold(planned: Set<number>, unplanned: Set<number>): string {
  const named = (pulls: Set<number>): string => `pull request ${listOf([...pulls].reverse().map(String), 'or')}`
  const reasons = [
    planned.size > 0 && `The plan on ${named(planned)} did not show the held changes.`,
    unplanned.size > 0 && `There is no plan for the last commit of ${named(unplanned)}.`,
  ]
  return reasons.filter(Boolean).join(' ') || 'No merged pull request showed the held changes.'
}

/** Most units' names are unique only in their own config. */
export const isRecordOf = ({ hasGlobalName }: Candidate, run: ReviewContext, { config }: CommentRecord): boolean =>
  hasGlobalName || config === run.project.file

export function describeGitHubError(error: unknown, redact: (text: string) => string): string {
  const usual = isDenied(error) ? 'The workflow needs `contents: read` and `pull-requests: write`.' : 'Run again.'
  const remedy = error instanceof UserError ? error.remedy : undefined
  return `${sentenceOf(error, redact)} ${remedy || usual}`
}
