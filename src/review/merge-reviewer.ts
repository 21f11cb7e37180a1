/** The review of an apply against the merged pull requests. Their records can only hold changes back. */
import { UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import type { Baseline } from '../engine/base-specs.ts'
import { type GitHub, isDenied, sentenceOf } from '../github/client.ts'
import type { Notice } from '../model/plan.ts'
import type { Run } from '../model/run.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { approvalId, classifyChanges, type Policy, type ReviewInput, type ReviewStatus } from './classify.ts'
import { withVarNames } from './fingerprints.ts'
import type { Merges } from './merges.ts'
import type { CommentRecord } from './record.ts'
import { entriesBefore, leftAlone } from './removals.ts'
import type { Candidate, Reviewer, Verdict } from './reviewer.ts'
import { supersededCheck } from './superseded.ts'

export interface ReviewSetting {
  github?: GitHub
  merges?: Merges
  baseline?: Baseline
  policy: Policy
  /** The ids given under `approve`. */
  approved: string[]
}

export function mergeReviewer(setting: ReviewSetting): Reviewer {
  const { github, merges } = setting
  const entriesOf = entriesBefore(setting.baseline)
  return (candidates, run, preview) => {
    const check = github && merges && run.commit && supersededCheck(github, run.commit, merges.push.branch)
    const previews = preview.units.filter(({ status }) => status !== 'failed')
    let hasWarned = false
    const verdictOn = async (candidate: Candidate, index: number): Promise<Verdict> => {
      const warnings: Notice[] = []
      const superseded = await (check ? check(candidate) : undefined)?.catch((error: unknown): Verdict | undefined => {
        const message = `Could not check for a later commit. ${troubleWith(run, error)}`
        // GitHub being down must not stop a fix from going out; but a re-run may be weeks old.
        if (Number(run.env.GITHUB_RUN_ATTEMPT) > 1)
          return { kind: 'hold', reason: `${message} A re-run needs that check; a dispatch does not.` }
        if (!hasWarned) warnings.push({ message })
        hasWarned = true
        return undefined
      })
      if (superseded) return superseded
      const verdict = await reviewUnit(setting, run, candidate, {
        redacted: (previews[index] ?? candidate).plan.changes,
        oldEntries: await entriesOf(run, candidate, candidate.plan.history),
      })
      if (verdict.kind !== 'apply') return verdict
      return {
        ...verdict,
        warnings: [...warnings, ...(verdict.warnings ?? []), ...(await toolChanges(merges, run, candidate))],
      }
    }
    return Promise.all(candidates.map(verdictOn))
  }
}

async function reviewUnit(
  { merges, policy, approved }: ReviewSetting,
  run: Run,
  candidate: Candidate,
  { redacted, oldEntries }: { redacted: PlannedChange[]; oldEntries: string[] },
): Promise<Verdict> {
  const { changes, history } = candidate.plan
  const verified = history?.verified
  const general = withVarNames(changes, run.settings.vars)
  // A record written by flyplan 0.1.0 has `***` wherever its job knew a value for a secret.
  const variants = [general, redacted, withVarNames(redacted, run.settings.vars)]
  const unit: ReviewInput = { changes, variants, oldEntries, sinceApplied: verified !== undefined }
  const { statuses, why } = await readReviewedPlans(run, merges, unit, policy, verified, (record) =>
    isFor(candidate.spec, run, record),
  )
  const having = (all: PlannedChange[], ...wanted: ReviewStatus[]) =>
    all.filter((_, index) => wanted.some((standing) => standing === statuses[index]))
  const idOf = (...wanted: ReviewStatus[]): string => approvalId(having(general, ...wanted), verified)

  // With no verified commit, a dispatch takes the entry that was held on the push for an old one.
  if (approved.includes(idOf('held', 'left'))) return { kind: 'apply', changes }
  const held = having(changes, 'held')
  if (held.length > 0 && !approved.includes(idOf('held'))) {
    const mismatch = approved.length > 0 ? ' The id under `approve` stands for other changes.' : ''
    return { kind: 'hold', held: { id: idOf('held'), changes: held }, reason: why + mismatch }
  }
  return {
    kind: 'apply',
    changes: having(changes, 'reviewed', 'allowed', 'held'),
    warnings: having(changes, 'left').map(leftAlone),
  }
}

/** Reads records only for as long as one could alter the verdict. `why` explains a hold. */
async function readReviewedPlans(
  run: Run,
  merges: Merges | undefined,
  unit: ReviewInput,
  policy: Policy,
  verified: string | undefined,
  counts: (record: CommentRecord) => boolean,
): Promise<{ statuses: ReviewStatus[]; why: string }> {
  const seen = new Set<string>()
  let statuses = classifyChanges(unit, seen, policy)
  const isOpen = (): boolean =>
    unit.changes.some(({ removal }, index) => {
      const isSpent = removal && unit.sinceApplied && unit.oldEntries.includes(removal.entry)
      return removal ? !isSpent && statuses[index] !== 'reviewed' : statuses[index] === 'held'
    })
  if (!merges)
    return { statuses, why: 'No merged pull request stands behind this run. `unreviewed: all` applies everything.' }

  const planned = new Set<number>()
  const unplanned = new Set<number>()
  try {
    for await (const { pull, records } of isOpen() ? merges.recordsSince(verified) : []) {
      ;(records.length > 0 ? planned : unplanned).add(pull.number)
      for (const { marks } of records.filter(counts)) for (const mark of marks) seen.add(mark)
      statuses = classifyChanges(unit, seen, policy)
      if (!isOpen()) break
    }
  } catch (error) {
    return { statuses, why: `The reviewed plans could not be read. ${troubleWith(run, error)}` }
  }
  const named = (pulls: Set<number>): string => `pull request ${listOf([...pulls].reverse().map(String), 'or')}`
  const reasons = [
    planned.size > 0 && `The plan on ${named(planned)} did not show the held changes.`,
    unplanned.size > 0 && `There is no plan for the last commit of ${named(unplanned)}.`,
  ]
  return { statuses, why: reasons.filter(Boolean).join(' ') || 'No merged pull request showed the held changes.' }
}

/** An app's name is unique in all of Fly. Another unit's is so only in its own config. */
const isFor = (spec: UnitSpec, run: Run, { config }: CommentRecord): boolean =>
  spec.kind === 'app' || config === run.project?.file

function troubleWith({ redact }: Run, error: unknown): string {
  const remedy = isDenied(error) ? 'The workflow needs `contents: read` and `pull-requests: write`.' : 'Run again.'
  return `${sentenceOf(error, redact)} ${(error instanceof UserError && error.remedy) || remedy}`
}

async function toolChanges(merges: Merges | undefined, run: Run, { spec, plan }: Candidate): Promise<Notice[]> {
  const used = Object.entries(plan.tools ?? {})
  if (!merges || used.length === 0 || plan.changes.length === 0) return []
  const records = (await merges.latestRecords().catch(() => [])).filter((record) => isFor(spec, run, record))
  return used.flatMap(([tool, version]) => {
    const reviewed = [...new Set(records.flatMap(({ tools }) => tools[tool] ?? []))]
    if (reviewed.length === 0 || reviewed.includes(version)) return []
    const message = `This apply uses ${tool} ${version}, but the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`
    return { unit: spec.name, message }
  })
}
