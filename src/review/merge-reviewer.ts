/** The review of an apply against the merged pull requests. Their records can only hold changes back. */
import { listOf } from '../base/words.ts'
import type { GitHub } from '../github/client.ts'
import type { Notice } from '../model/plan.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import { approvalId, type Policy, type ReviewInput, type ReviewStatus } from './classify.ts'
import { withVarNames } from './fingerprints.ts'
import type { Merges } from './merges.ts'
import { entriesBefore, leftAlone } from './removals.ts'
import { describeGitHubError, isRecordOf, readReviewedPlans } from './reviewed-plans.ts'
import type { Candidate, ReviewContext, Reviewer, Verdict } from './reviewer.ts'
import { supersededCheck } from './superseded.ts'

export interface ReviewSettings {
  github?: GitHub
  merges?: Merges
  policy: Policy
  /** The ids given under `approve`. */
  approved: string[]
}

export function mergeReviewer(settings: ReviewSettings): Reviewer {
  return (candidates, run, preview) => {
    const checkOrder = orderCheck(settings, run)
    const redactedPlans = new Map(preview.units.map(({ name, plan }) => [name, plan]))
    const verdictOn = async (candidate: Candidate): Promise<Verdict> => {
      const order = await checkOrder(candidate)
      if (order.verdict) return order.verdict

      const redacted = redactedPlans.get(candidate.spec.name) ?? candidate.plan
      const verdict = await reviewUnit(settings, run, candidate, redacted.changes)
      if (verdict.kind !== 'apply') return verdict
      const ofTools = await toolChanges(settings.merges, run, candidate)
      return { ...verdict, warnings: [...order.warnings, ...(verdict.warnings ?? []), ...ofTools] }
    }
    return Promise.all(candidates.map(verdictOn))
  }
}

/** Gives a verdict only for a unit that must not be applied, since a later commit has or may have taken over. */
function orderCheck({ github, merges }: ReviewSettings, run: ReviewContext) {
  const check = github && merges && run.commit ? supersededCheck(github, run.commit, merges.push.branch) : undefined
  let hasWarned = false
  return async (candidate: Candidate): Promise<{ verdict?: Verdict; warnings: Notice[] }> => {
    try {
      return { verdict: await check?.(candidate), warnings: [] }
    } catch (error) {
      const message = `Could not check for a later commit. ${describeGitHubError(error, run.redact)}`
      // GitHub being down must not stop a fix from going out; but a re-run may be weeks old.
      if (Number(run.env.GITHUB_RUN_ATTEMPT) > 1) {
        return {
          verdict: { kind: 'hold', reason: `${message} A re-run needs that check; a dispatch does not.` },
          warnings: [],
        }
      }
      const warnings = hasWarned ? [] : [{ message }]
      hasWarned = true
      return { warnings }
    }
  }
}

async function reviewUnit(
  { merges, policy, approved }: ReviewSettings,
  run: ReviewContext,
  candidate: Candidate,
  redacted: PlannedChange[],
): Promise<Verdict> {
  const { plan, base } = candidate
  const { changes, history } = plan
  const verified = history?.verified
  const withNames = withVarNames(changes, run.settings.vars)
  const unit: ReviewInput = {
    changes,
    // A record written by flyplan 0.1.0 has `***` wherever its job knew a value for a secret.
    variants: [withNames, redacted, withVarNames(redacted, run.settings.vars)],
    oldEntries: await entriesBefore(plan, base, history),
    sinceApplied: verified !== undefined,
  }
  const { statuses, whyHeld } = await readReviewedPlans(run, merges, { candidate, unit, policy })
  const having = (all: PlannedChange[], ...wanted: ReviewStatus[]): PlannedChange[] =>
    all.filter((_, index) => wanted.some((status) => status === statuses[index]))

  // With no verified commit, a dispatch takes the entry that was held on the push for an old one.
  const idOfEverything = approvalId(having(withNames, 'held', 'stale-removal'), verified)
  if (approved.includes(idOfEverything)) return { kind: 'apply', changes }

  const held = having(changes, 'held')
  const id = approvalId(having(withNames, 'held'), verified)
  if (held.length > 0 && !approved.includes(id)) {
    const mismatch = approved.length > 0 ? ' The id under `approve` stands for other changes.' : ''
    return { kind: 'hold', held: { id, changes: held }, reason: whyHeld + mismatch }
  }
  return {
    kind: 'apply',
    changes: having(changes, 'reviewed', 'allowed', 'held'),
    warnings: having(changes, 'stale-removal').map(leftAlone),
  }
}

async function toolChanges(merges: Merges | undefined, run: ReviewContext, candidate: Candidate): Promise<Notice[]> {
  const { spec, plan } = candidate
  const used = Object.entries(plan.tools ?? {})
  if (!merges || used.length === 0 || plan.changes.length === 0) return []
  const records = (await merges.latestRecords().catch(() => [])).filter((record) => isRecordOf(candidate, run, record))
  return used.flatMap(([tool, version]) => {
    const reviewed = [...new Set(records.flatMap(({ tools }) => tools[tool] ?? []))]
    if (reviewed.length === 0 || reviewed.includes(version)) return []
    const message = `This apply uses ${tool} ${version}, but the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`
    return { unit: spec.name, message }
  })
}
