/** The review of an apply against the merged pull requests. Their records can only hold changes back. */
import { listOf } from '../base/words.ts'
import type { Notice } from '../model/plan.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import { approvalId, classifyChanges, type Policy, type ReviewInput, type ReviewStatus } from './classify.ts'
import { withVarNames } from './fingerprints.ts'
import type { Merges } from './merges.ts'
import { entriesBefore, leftAlone } from './removals.ts'
import { isRecordOf, type StepIdentity } from './reports.ts'
import { type Classified, describeGitHubError, readReviewedPlans } from './reviewed-plans.ts'
import type { Candidate, ReviewContext, Reviewer, Verdict } from './reviewer.ts'
import { whyRollbackHolds } from './rollback.ts'
import { type Order, orderCheck } from './superseded.ts'

export interface ReviewSettings {
  /** Absent for an open pull request, and with no `github-token`. */
  merges?: Merges
  step: StepIdentity
  policy: Policy
  /** The ids given under `approve`. */
  approved: string[]
  /** Takes a sentence that the reader must have before any other. */
  announce(lead: string): void
}

type OrderCheck = (candidate: Candidate) => Promise<Order>

export function mergeReviewer(settings: ReviewSettings): Reviewer {
  return async (candidates, run, preview) => {
    const { merges, step } = settings
    const check = merges && orderCheck(merges, run.project.file, step)
    const redactedPlans = new Map(preview.units.map(({ name, plan }) => [name, plan]))
    const verdictOn = async (candidate: Candidate): Promise<Verdict> => {
      const order = await checkOrder(settings, run, candidate, check)
      if (order.verdict) return order.verdict

      const redacted = redactedPlans.get(candidate.spec.name) ?? candidate.plan
      const verdict: Verdict = candidate.isApproved
        ? { kind: 'apply', changes: candidate.plan.changes }
        : await reviewDespiteRollback(settings, run, candidate, redacted.changes)
      if (verdict.kind !== 'apply') return verdict
      const ofTools = await toolChanges(merges, run, candidate)
      return { ...verdict, warnings: [...order.warnings, ...(verdict.warnings ?? []), ...ofTools] }
    }
    return withoutRepeatedWarnings(await Promise.all(candidates.map(verdictOn)))
  }
}

/** A warning that names no unit is about the run, and is given once. */
function withoutRepeatedWarnings(verdicts: Verdict[]): Verdict[] {
  const given = new Set<string>()
  const isNews = ({ unit, message }: Notice): boolean => {
    if (unit !== undefined) return true
    if (given.has(message)) return false
    given.add(message)
    return true
  }
  return verdicts.map((verdict) =>
    verdict.kind === 'apply' ? { ...verdict, warnings: verdict.warnings?.filter(isNews) } : verdict,
  )
}

/** Gives a verdict only for a unit that must not be applied, since a later commit has or may have taken over. */
async function checkOrder(
  { merges, approved, announce }: ReviewSettings,
  run: ReviewContext,
  candidate: Candidate,
  check: OrderCheck | undefined,
): Promise<{ verdict?: Verdict; warnings: Notice[] }> {
  const { spec, plan } = candidate
  let order: Order | undefined
  try {
    order = await check?.(candidate)
  } catch (error) {
    const message = `Could not check for a later commit. ${describeGitHubError(error, run.redact)}`
    // GitHub being down must not stop a fix from going out; but a re-run may be weeks old.
    const id = approvalId(withVarNames(plan.changes, run.settings.vars), plan.history?.verified)
    if (!merges?.deploy.isRerun || approved.includes(id)) return { warnings: [{ message }] }
    const reason = `${message} A re-run needs that check; a dispatch does not.`
    return { verdict: { kind: 'hold', held: { id, changes: plan.changes }, reason }, warnings: [] }
  }
  if (order?.kind === 'goes-back')
    announce(`This run goes back: it takes the place of \`${order.from.slice(0, 7)}\`, and lacks some of its commits.`)
  if (order?.kind !== 'superseded') return { warnings: [] }
  const warnings = order.doubt ? [{ unit: spec.name, message: order.doubt }] : []
  return { verdict: { kind: 'superseded', reason: `Nothing was deployed: ${order.reason}.`, warnings }, warnings: [] }
}

async function reviewDespiteRollback(
  settings: ReviewSettings,
  run: ReviewContext,
  candidate: Candidate,
  redacted: PlannedChange[],
): Promise<Verdict> {
  const { approved, merges } = settings
  const { changes, history, rollback } = candidate.plan
  const reason = await whyRollbackHolds(merges, candidate, run.redact)
  if (reason === undefined) return reviewUnit(settings, run, candidate, redacted)

  // The id is for this rollback alone, and stands for the whole plan.
  const withNames = withVarNames(changes, run.settings.vars)
  const id = approvalId(withNames, `${history?.verified} ${rollback?.id}`)
  if (!approved.includes(id)) return { kind: 'hold', held: { id, changes }, reason }
  return reviewUnit({ ...settings, approved: [approvalId(withNames, history?.verified)] }, run, candidate, redacted)
}

async function reviewUnit(
  settings: ReviewSettings,
  run: ReviewContext,
  candidate: Candidate,
  redacted: PlannedChange[],
): Promise<Verdict> {
  const { approved } = settings
  const { spec, plan, base } = candidate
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
  const { statuses, whyHeld, bound } = await classify(settings, run, candidate, unit)
  const having = (all: PlannedChange[], ...wanted: ReviewStatus[]): PlannedChange[] =>
    all.filter((_, index) => wanted.some((status) => status === statuses[index]))

  // With no verified commit, a dispatch takes the entry that was held on the push for an old one.
  const idOfUnreviewed = approvalId(having(withNames, 'held', 'stale-removal'), verified)
  if (approved.includes(idOfUnreviewed)) return { kind: 'apply', changes }

  const held = having(changes, 'held')
  const id = approvalId(having(withNames, 'held'), verified)
  // A run that cannot read the records holds everything, and its id must still work once they can be read.
  const isApproved = approved.includes(id) || approved.includes(approvalId(withNames, verified))
  if (held.length > 0 && !isApproved) {
    const mismatch = approved.length > 0 && 'The id under `approve` stands for other changes.'
    return { kind: 'hold', held: { id, changes: held }, reason: [whyHeld, bound, mismatch].filter(Boolean).join(' ') }
  }
  const setAside = having(changes, 'stale-removal')
  return {
    kind: 'apply',
    changes: having(changes, 'reviewed', 'allowed', 'held'),
    warnings: [
      ...setAside.map(leftAlone),
      ...(bound && setAside.length > 0 ? [{ unit: spec.name, message: bound }] : []),
    ],
  }
}

async function classify(
  { merges, policy, step }: ReviewSettings,
  run: ReviewContext,
  candidate: Candidate,
  unit: ReviewInput,
): Promise<Classified> {
  const unreviewed = (whyHeld: string): Classified => ({ statuses: classifyChanges(unit, new Set(), policy), whyHeld })
  if (!merges) return unreviewed('No merged pull request stands behind this run. `unreviewed: all` applies everything.')
  try {
    return await readReviewedPlans(merges, { candidate, unit, policy, config: run.project.file, step })
  } catch (error) {
    return unreviewed(`The reviewed plans could not be read. ${describeGitHubError(error, run.redact)}`)
  }
}

async function toolChanges(merges: Merges | undefined, run: ReviewContext, candidate: Candidate): Promise<Notice[]> {
  const { spec, plan } = candidate
  const used = Object.entries(plan.tools ?? {})
  if (!merges || used.length === 0 || plan.changes.length === 0) return []
  const all = await merges.latestPlans().catch(() => [])
  const records = all.filter((record) => isRecordOf(candidate, run.project.file, record))
  return used.flatMap(([tool, version]) => {
    const reviewed = [...new Set(records.flatMap(({ tools }) => tools[tool] ?? []))]
    if (reviewed.length === 0 || reviewed.includes(version)) return []
    const message = `This apply uses ${tool} ${version}, but the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`
    return { unit: spec.name, message }
  })
}
