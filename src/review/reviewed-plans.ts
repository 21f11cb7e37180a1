/** Classifies a unit's changes by the records on the pull requests that were merged since it was last applied. */
import { UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { isDenied, sentenceOf } from '../github/client.ts'
import { classifyChanges, isSpentEntry, type Policy, type ReviewInput, type ReviewStatus } from './classify.ts'
import type { Deploy } from './deploy.ts'
import { ANY_PULL_REQUEST } from './fingerprints.ts'
import { type Merge, type Merges, MOST_COMMITS } from './merges.ts'
import { entriesBefore } from './removals.ts'
import { appliedAt, isRecordOf, reportKey, type StepIdentity } from './reports.ts'
import type { Candidate } from './reviewer.ts'

export interface Classified {
  /** One for each change. */
  statuses: ReviewStatus[]
  whyHeld: string
  /** Set if the look-back ended at its bound with the verdict still open. */
  bound?: string
}

export interface UnitUnderReview {
  candidate: Candidate
  unit: ReviewInput
  policy: Policy
  config: string
  step: StepIdentity
}

const BOUND = `flyplan looked back ${MOST_COMMITS} commits, and no further: pull requests before those do not count as review.`

/** Reads records only for as long as one could alter the verdict. Throws if GitHub cannot be read. */
export async function readReviewedPlans(merges: Merges, review: UnitUnderReview): Promise<Classified> {
  const statuses = classifyChanges(review.unit, new Set(), review.policy)
  if (!isUndecided(review.unit, statuses)) return { statuses, whyHeld: '' }
  // A direct push among the commits must not keep a reviewed change waiting for a pull request that it never had.
  const first = await lookBack(merges, review, false)
  return first.isSettled ? first : lookBack(merges, review, true)
}

async function lookBack(merges: Merges, review: UnitUnderReview, isPatient: boolean) {
  const { candidate, policy, config, step } = review
  const since = candidate.plan.history?.verified
  const key = reportKey(candidate, config, step)
  let { unit } = review
  let lastApplied: string | undefined
  let bound: string | undefined
  const endsAt = (merge: Merge): boolean => {
    const commit = since === undefined ? appliedAt(merge, key, step) : undefined
    lastApplied ??= commit
    return commit !== undefined
  }

  const seen = new Set<string>()
  const read: Merge[] = []
  const isSettled = (): boolean => !isUndecided(unit, classifyChanges(unit, seen, policy))
  for await (const merge of merges.back({ since, isPatient, endsAt, onBound: () => (bound = BOUND) })) {
    read.push(merge)
    seen.add(ANY_PULL_REQUEST)
    const ours = merge.plans.filter((record) => isRecordOf(candidate, config, record))
    for (const fingerprint of ours.flatMap(({ marks }) => marks)) seen.add(fingerprint)
    if (isSettled()) break
  }
  if (lastApplied !== undefined) {
    const oldEntries = await entriesBefore(candidate.plan, candidate.base, { verified: lastApplied })
    unit = { ...unit, oldEntries, sinceApplied: true }
  }
  return {
    statuses: classifyChanges(unit, seen, policy),
    whyHeld: explainHold(read, merges.deploy),
    bound,
    isSettled: isSettled(),
  }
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

const MOST_NAMED = 10

function explainHold(merges: Merge[], { branch, isDefaultBranch }: Deploy): string {
  const hint = isDefaultBranch ? '' : ` The step that plans needs \`branch: ${branch}\` too.`
  const about = (which: (merge: Merge) => boolean, say: (pulls: string) => string): string[] => {
    const numbers = merges.filter(which).map(({ pull }) => String(pull.number))
    const named = [
      ...numbers.slice(0, MOST_NAMED).reverse(),
      ...(numbers.length > MOST_NAMED ? ['any earlier one'] : []),
    ]
    return numbers.length > 0 ? [say(`pull request ${listOf(named, 'or')}`)] : []
  }
  const reasons = [
    ...about(
      ({ plans }) => plans.length > 0,
      (pulls) => `The plan on ${pulls} did not show the held changes.`,
    ),
    ...about(
      ({ plans, hasOlderPlan }) => plans.length === 0 && hasOlderPlan,
      (pulls) => `There is no plan for the last commit of ${pulls}.`,
    ),
    ...about(
      ({ plans, hasOlderPlan }) => plans.length === 0 && !hasOlderPlan,
      (pulls) =>
        `No comment on ${pulls} shows them: its plan found nothing to change at the time, or was not posted.${hint}`,
    ),
  ]
  return reasons.join(' ') || 'No merged pull request showed the held changes.'
}

export function describeGitHubError(error: unknown, redact: (text: string) => string): string {
  const usual = isDenied(error) ? 'The workflow needs `contents: read` and `pull-requests: write`.' : 'Run again.'
  const remedy = error instanceof UserError ? error.remedy : undefined
  return `${sentenceOf(error, redact)} ${remedy || usual}`
}
