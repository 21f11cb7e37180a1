/** The Action's main step. */
import { readFile } from 'node:fs/promises'
import { memoize } from '../base/async.ts'
import { diagnosticsOf, messageOf, UserError } from '../base/errors.ts'
import { isPlainObject, parseJson } from '../base/json.ts'
import { workingTree } from '../config/files.ts'
import { namesIn } from '../config/settings.ts'
import type { Baseline } from '../engine/base-specs.ts'
import { hasTokens } from '../engine/credentials.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { connect, type GitHub } from '../github/client.ts'
import { filesOnGitHub } from '../github/files.ts'
import { readPull } from '../github/pulls.ts'
import { errorsOf, type Outcome, resultOf, succeeded, wholePlan } from '../model/outcome.ts'
import type { Settings } from '../model/settings.ts'
import { toMarkdown } from '../report/markdown.ts'
import { planText, resultText } from '../report/terminal.ts'
import { mergeReviewer } from '../review/merge-reviewer.ts'
import { Merges } from '../review/merges.ts'
import { filesAtCommit } from '../tools/git.ts'
import { comment } from './comment.ts'
import { isOutsider, jobFor, type Payload, refuseForkContent } from './events.ts'
import { readInputs } from './inputs.ts'
import { setOutputs } from './outputs.ts'
import type { ActionsRuntime } from './runtime.ts'

/** A larger summary is dropped whole. */
const SUMMARY_BUDGET = 1_000_000

/** Returns whether the step passes. `extra` is for settings that have no input. */
export async function runAction(runtime: ActionsRuntime, extra: Settings = {}): Promise<boolean> {
  try {
    return await act(runtime, extra)
  } catch (error) {
    await publish(runtime, { mode: 'plan', config: '', units: [], diagnostics: diagnosticsOf(error) })
    return false
  }
}

async function act(runtime: ActionsRuntime, extra: Settings): Promise<boolean> {
  const { env } = runtime
  const inputs = readInputs((name) => runtime.input(name))
  for (const warning of inputs.warnings) runtime.annotate(warning)
  const { githubToken } = inputs.settings
  const settings = { ...inputs.settings, ...extra }
  const payload = env.GITHUB_EVENT_PATH ? await readPayload(env.GITHUB_EVENT_PATH) : {}
  const github = githubToken ? connect(runtime, githubToken) : undefined
  // This event's payload does not say where the pull request comes from.
  if (payload.issue?.pull_request) {
    const pull = github && (await readPull(github, payload.issue.number).catch(() => undefined))
    if (pull?.isFromFork ?? true) throw refuseForkContent(env.GITHUB_EVENT_NAME ?? '')
  }
  const lacksTokens = isOutsider(env, payload) && !(await hasTokens(runtime, settings))
  const job = jobFor(env, payload, inputs, lacksTokens, runtime.clock.now())
  if (job.mode === 'setup') {
    await (await import('./setup.ts')).setUp(runtime, settings)
    return true
  }

  const baseline = job.base === undefined ? undefined : baselineAt(job.base, github)
  const merges = github && job.push && new Merges(github, job.push)
  const approve = inputs.approve ?? payload.inputs?.approve
  const review = mergeReviewer({
    github,
    merges,
    policy: inputs.unreviewed,
    approved: typeof approve === 'string' ? namesIn([approve.toLowerCase()]) : [],
  })
  const outcome = await runPipeline(runtime, {
    mode: job.mode,
    settings,
    commit: job.commit,
    baseline,
    isRecorded: true,
    reviewer(candidates, run, preview) {
      if (candidates.some(({ plan }) => plan.changes.length > 0)) runtime.log(planText(preview, false))
      return review(candidates, run, preview)
    },
  })
  const isPublished = await publish(runtime, outcome)
  // A direct push is not kept waiting for a pull request that it does not have.
  const looksMerged = /#\d/.test(payload.head_commit?.message ?? '') && resultOf(outcome) !== 'unchanged'
  const findPull = () => job.pull ?? (job.commit === undefined ? undefined : merges?.latestPull(looksMerged))
  if (github && !runtime.signal.aborted) await comment(runtime, github, inputs, outcome, findPull)
  return isPublished && succeeded(outcome)
}

async function readPayload(file: string): Promise<Payload> {
  const payload = parseJson(await readFile(file, 'utf8'))
  if (isPlainObject(payload)) return payload
  throw new UserError(`The event in ${file} is not a JSON object.`, 'Check GITHUB_EVENT_PATH.')
}

function baselineAt(commit: string, github: GitHub | undefined): Baseline {
  const filesAt = memoize(
    async (sha: string, root: string) =>
      (await filesAtCommit(root, sha)) ?? (github && filesOnGitHub(github, sha, workingTree(root))),
  )
  return { commit, filesAt }
}

/** Returns whether the outputs were set. A fault here never hides what the run did. */
async function publish(runtime: ActionsRuntime, outcome: Outcome): Promise<boolean> {
  runtime.log((outcome.mode === 'apply' ? resultText : planText)(outcome, false))
  for (const error of errorsOf(outcome)) runtime.annotate(error)
  for (const { name, held, notes = [] } of outcome.units.filter(({ status }) => status === 'held')) {
    const remedy = held && `To apply it, run the workflow with approve: ${held.id}.`
    runtime.annotate({ severity: 'error', message: `${name} is held. ${notes.join(' ')}`, remedy })
  }
  for (const { unit, ...warning } of wholePlan(outcome).warnings) {
    runtime.annotate({
      ...warning,
      severity: 'warning',
      message: unit && !warning.file ? `${unit}: ${warning.message}` : warning.message,
    })
  }
  await runtime.summary(toMarkdown(outcome, { budget: SUMMARY_BUDGET })).catch((error: unknown) => {
    runtime.annotate({ severity: 'warning', message: `Could not write the job summary: ${messageOf(error)}.` })
  })
  try {
    await setOutputs(runtime, outcome)
    return true
  } catch (error) {
    for (const fault of diagnosticsOf(error))
      runtime.annotate({ ...fault, message: `The result above stands, but not every output is set. ${fault.message}` })
    return false
  }
}
