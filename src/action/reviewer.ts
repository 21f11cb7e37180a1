/** The review of an apply in a workflow: what is logged and said first, around the verdicts themselves. */
import { listOf } from '../base/words.ts'
import { namesIn } from '../config/settings.ts'
import type { GitHub } from '../github/client.ts'
import { type Pull, readPull } from '../github/pulls.ts'
import type { Outcome, UnitOutcome } from '../model/outcome.ts'
import { type PlannedChange, settingAside } from '../model/unit-plan.ts'
import { planText } from '../report/terminal.ts'
import { mergeReviewer } from '../review/merge-reviewer.ts'
import type { Merges } from '../review/merges.ts'
import type { Candidate, Reviewer, Verdict } from '../review/reviewer.ts'
import { stepOf } from './comment.ts'
import type { Inputs } from './inputs.ts'
import type { ActionsRuntime } from './runtime.ts'
import type { Job, Situation } from './situation.ts'

export interface WorkflowReview {
  reviewer: Reviewer
  /** What the review found that the reader must be told first. */
  leads: Set<string>
  /** Each unit as it was first planned, which is before this run's commit was recorded on it. */
  candidates(): Candidate[]
}

export function workflowReview(
  runtime: ActionsRuntime,
  situation: Situation,
  job: Job,
  merges?: Merges,
): WorkflowReview {
  const { inputs, trigger, github } = situation
  const leads = new Set<string>()
  const first = new Map<string, Candidate>()
  const announce = (message: string): void => {
    if (!leads.has(message)) runtime.annotate({ severity: 'warning', message })
    leads.add(message)
  }
  const approve = inputs.approve ?? trigger.payload.inputs?.approve
  const approved = typeof approve === 'string' ? namesIn([approve.toLowerCase()]) : []
  const review = mergeReviewer({ merges, step: stepOf(inputs), policy: inputs.unreviewed, approved, announce })

  const reviewer: Reviewer = async (candidates, run, preview) => {
    for (const each of candidates) if (!first.has(each.spec.name)) first.set(each.spec.name, each)
    const overtaken = github && job.pull && (await whyOvertaken(github, job.pull))
    if (overtaken) return candidates.map(() => ({ kind: 'superseded', reason: `Nothing was deployed: ${overtaken}.` }))
    const production = job.isUnmerged ? candidates.filter((each) => isProduction(each, inputs)) : []
    if (production.length > 0) announce(unmergedWarning(production))

    const verdicts = await review(candidates, run, preview)
    const due = whatIsDue(preview, candidates, verdicts)
    if (due.units.some(({ plan }) => plan.changes.length > 0)) runtime.log(planText(due, false))
    return verdicts
  }
  return { reviewer, leads, candidates: () => [...first.values()] }
}

async function whyOvertaken(github: GitHub, pull: Pull): Promise<string | undefined> {
  const now = await readPull(github, pull.number).catch(() => undefined)
  if (now && now.head !== pull.head) return `the pull request has moved on to ${now.head.slice(0, 7)}`
  return now && !now.isOpen ? 'the pull request is closed' : undefined
}

/** A commit has been deployed to it, or nothing gives it another name than the config does. */
function isProduction({ plan }: Candidate, { settings: { app, vars = {} } }: Inputs): boolean {
  return plan.history?.verified !== undefined || (app === undefined && Object.keys(vars).length === 0)
}

function unmergedWarning(units: Candidate[]): string {
  const names = units.length > 3 ? `${units.length} units` : listOf(units.map(({ spec }) => `\`${spec.name}\``))
  return `Unmerged code goes to ${names}, and not to an app of this pull request's own. For that, use \`mode: preview\`, or check that \`app\` is not empty.`
}

/** The plan less what the review set aside, so that the log never announces a deletion that will not happen. */
function whatIsDue(preview: Outcome, candidates: Candidate[], verdicts: Verdict[]): Outcome {
  const byName = new Map(candidates.map(({ spec, plan }, index) => [spec.name, { plan, verdict: verdicts[index] }]))
  const units = preview.units.flatMap((unit): UnitOutcome[] => {
    const { plan, verdict } = byName.get(unit.name) ?? {}
    if (verdict?.kind === 'superseded') return []
    if (!plan || verdict?.kind !== 'apply') return [unit]
    const approved = new Set(verdict.changes)
    // The preview holds redacted copies, in the same order.
    const setAside = unit.plan.changes.filter((_, index) => !approved.has(plan.changes[index] as PlannedChange))
    return [{ ...unit, plan: settingAside(unit.plan, setAside) }]
  })
  return { ...preview, units }
}
