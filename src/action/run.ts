/** The Action's main step. */
import { readFile } from 'node:fs/promises'
import { memo } from '../base/async.ts'
import { diagnosticsOf, Failure, messageOf } from '../base/errors.ts'
import { isRecord, parseJson } from '../base/json.ts'
import { workingTree } from '../config/files.ts'
import { namesIn } from '../config/settings.ts'
import type { Baseline } from '../engine/base-specs.ts'
import { hasTokens } from '../engine/credentials.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { connect, type GitHub } from '../github/client.ts'
import { filesOnGitHub } from '../github/files.ts'
import { readPull } from '../github/pulls.ts'
import { errorsOf, type Outcome, resultOf, succeeded, wholePlan } from '../model/outcome.ts'
import type { Settings } from '../model/run.ts'
import { toMarkdown } from '../report/markdown.ts'
import { planText, resultText } from '../report/terminal.ts'
import { mergeReviewer } from '../review/merge-reviewer.ts'
import { Merges } from '../review/merges.ts'
import { withoutOldRemovals } from '../review/removals.ts'
import { filesAtCommit } from '../tools/git.ts'
import { comment } from './comment.ts'
import { isOutsider, jobFor, type Payload, refuseForkContent } from './events.ts'
import { readInputs } from './inputs.ts'
import { setOutputs } from './outputs.ts'
import type { Runner } from './runtime.ts'

/** A larger summary is dropped whole. */
const SUMMARY_BUDGET = 1_000_000

/** Returns whether the step passes. `extra` is for settings that have no input. */
export async function runAction(runner: Runner, extra: Settings = {}): Promise<boolean> {
  try {
    return await act(runner, extra)
  } catch (error) {
    await publish(runner, { intent: 'plan', config: '', units: [], diagnostics: diagnosticsOf(error) })
    return false
  }
}

async function act(runner: Runner, extra: Settings): Promise<boolean> {
  const { env } = runner
  const inputs = readInputs((name) => runner.input(name))
  for (const warning of inputs.warnings) runner.annotate(warning)
  const { githubToken } = inputs.settings
  const settings = { ...inputs.settings, ...extra }
  const payload = env.GITHUB_EVENT_PATH ? await readPayload(env.GITHUB_EVENT_PATH) : {}
  const github = githubToken ? connect(runner, githubToken) : undefined
  // This event's payload does not say where the pull request comes from.
  if (payload.issue?.pull_request) {
    const pull = github && (await readPull(github, payload.issue.number).catch(() => undefined))
    if (pull?.isFromFork ?? true) throw refuseForkContent(env.GITHUB_EVENT_NAME ?? '')
  }
  const lacksTokens = isOutsider(env, payload) && !(await hasTokens(runner, settings))
  const job = jobFor(env, payload, inputs, lacksTokens, runner.clock.now())
  if (job.intent === 'setup') {
    await (await import('./setup.ts')).setUp(runner, settings)
    return true
  }

  const baseline = job.base === undefined ? undefined : baselineAt(job.base, github)
  const merges = github && job.landing && new Merges(github, job.landing)
  const approve = inputs.approve ?? payload.inputs?.approve
  const review = mergeReviewer({
    github,
    merges,
    baseline,
    policy: inputs.unreviewed,
    approved: typeof approve === 'string' ? namesIn([approve.toLowerCase()]) : [],
  })
  const outcome = await runPipeline(runner, {
    intent: job.intent,
    settings,
    commit: job.commit,
    baseline,
    withMarks: true,
    amend: job.intent === 'apply' ? undefined : withoutOldRemovals(baseline),
    reviewer(candidates, run, preview) {
      if (candidates.some(({ plan }) => plan.changes.length > 0)) runner.log(planText(preview, false))
      return review(candidates, run, preview)
    },
  })
  const isPublished = await publish(runner, outcome)
  // A direct push is not kept waiting for a pull request that it does not have.
  const looksMerged = /#\d/.test(payload.head_commit?.message ?? '') && resultOf(outcome) !== 'unchanged'
  const findPull = () => job.pull ?? (job.commit === undefined ? undefined : merges?.latestPull(looksMerged))
  if (github && !runner.signal.aborted) await comment(runner, github, inputs, outcome, findPull)
  return isPublished && succeeded(outcome)
}

async function readPayload(file: string): Promise<Payload> {
  const payload = parseJson(await readFile(file, 'utf8'))
  if (isRecord(payload)) return payload
  throw new Failure(`The event in ${file} is not a JSON object.`, 'Check GITHUB_EVENT_PATH.')
}

function baselineAt(commit: string, github: GitHub | undefined): Baseline {
  const filesAt = memo(
    async (sha: string, root: string) =>
      (await filesAtCommit(root, sha)) ?? (github && filesOnGitHub(github, sha, workingTree(root))),
  )
  return { commit, filesAt }
}

/** Returns whether the outputs were set. A fault here never hides what the run did. */
async function publish(runner: Runner, outcome: Outcome): Promise<boolean> {
  runner.log((outcome.intent === 'apply' ? resultText : planText)(outcome, false))
  for (const error of errorsOf(outcome)) runner.annotate(error)
  for (const { name, held, notes = [] } of outcome.units.filter(({ status }) => status === 'held')) {
    const remedy = held && `To apply it, run the workflow with approve: ${held.id}.`
    runner.annotate({ severity: 'error', message: `${name} is held. ${notes.join(' ')}`, remedy })
  }
  for (const { unit, ...warning } of wholePlan(outcome).warnings) {
    runner.annotate({
      ...warning,
      severity: 'warning',
      message: unit && !warning.file ? `${unit}: ${warning.message}` : warning.message,
    })
  }
  await runner.summary(toMarkdown(outcome, { budget: SUMMARY_BUDGET })).catch((error: unknown) => {
    runner.annotate({ severity: 'warning', message: `Could not write the job summary: ${messageOf(error)}.` })
  })
  try {
    await setOutputs(runner, outcome)
    return true
  } catch (error) {
    for (const fault of diagnosticsOf(error))
      runner.annotate({ ...fault, message: `The result above stands, but not every output is set. ${fault.message}` })
    return false
  }
}
