/** The Action's main step. */
import { readFile } from 'node:fs/promises'
import type { Env } from '../base/env.ts'
import { diagnosticsOf, messageOf, UserError } from '../base/errors.ts'
import { isPlainObject, parseJson, shortHash } from '../base/json.ts'
import { shellWord } from '../base/words.ts'
import { hasTokens } from '../engine/credentials.ts'
import { findProject } from '../engine/load-project.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { connect, type GitHub } from '../github/client.ts'
import { readPull } from '../github/pulls.ts'
import { errorsOf, type Outcome, resultOf, succeeded, wholePlan } from '../model/outcome.ts'
import type { Settings } from '../model/settings.ts'
import { toMarkdown } from '../report/markdown.ts'
import { howToDispatch } from '../report/summary.ts'
import { planText, resultText } from '../report/terminal.ts'
import type { Deploy } from '../review/deploy.ts'
import { Merges } from '../review/merges.ts'
import { appliedUnits, pullsOwedReport } from '../review/reports.ts'
import type { Candidate } from '../review/reviewer.ts'
import { baselineAt } from './baseline.ts'
import { comment, stepOf } from './comment.ts'
import { isOutsider, isPrivilegedFork, type Payload, refuseForkContent, triggerOf } from './events.ts'
import { readInputs } from './inputs.ts'
import { jobFor } from './job.ts'
import { oldLinesAmong } from './old-lines.ts'
import { runOperation } from './operation.ts'
import { setOutputs } from './outputs.ts'
import { workflowReview } from './reviewer.ts'
import { rollbackLeads } from './rollback-leads.ts'
import type { ActionsRuntime } from './runtime.ts'
import type { Situation } from './situation.ts'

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
  const inputs = readInputs((name) => runtime.input(name), env)
  for (const warning of inputs.warnings) runtime.annotate(warning)
  const { githubToken } = inputs.settings
  const payload = env.GITHUB_EVENT_PATH ? await readPayload(env.GITHUB_EVENT_PATH) : {}
  const trigger = triggerOf(env, payload)
  const settings: Settings = {
    ...inputs.settings,
    hidesAppLogs: !(inputs.logs ?? payload.repository?.private === true),
    workflowRun: { id: shortHash([env.GITHUB_RUN_ID, env.GITHUB_JOB, env.GITHUB_ACTION]), isRerun: trigger.isRerun },
    ...extra,
  }
  const github = githubToken ? connect(runtime, githubToken) : undefined
  await refuseForks(env, payload, github)
  if (inputs.mode === 'setup') {
    await (await import('./setup.ts')).setUp(runtime, settings)
    return true
  }

  const { root } = await findProject(runtime.cwd, settings.config).catch(() => ({ root: runtime.cwd }))
  const situation: Situation = {
    env,
    inputs,
    github,
    trigger,
    checkout: await runtime.checkoutIn(root),
    lacksTokens: isOutsider(env, payload) && !(await hasTokens(runtime, settings)),
    now: runtime.clock.now(),
  }
  if (inputs.mode === 'preview') {
    const outcome = await (await import('./preview.ts')).runPreview(runtime, situation, settings)
    return (await publish(runtime, outcome)) && succeeded(outcome)
  }
  if (inputs.mode === 'build' || inputs.mode === 'rollback' || inputs.mode === 'run') {
    const outcome = await runOperation(runtime, situation, inputs.mode, settings)
    return (await publish(runtime, outcome)) && succeeded(outcome)
  }

  const job = await jobFor(situation)
  if (job.lead) runtime.log(job.lead.replaceAll('`', ''))

  const merges = github && job.deploy && new Merges(github, job.deploy)
  const review = workflowReview(runtime, situation, job, merges)
  const baseline = job.base === undefined ? undefined : baselineAt(job.base, github, merges, job.pull)
  const result = await runPipeline(runtime, {
    mode: job.mode,
    purpose: job.purpose,
    settings,
    commit: job.deploy?.commit,
    baseline,
    isRecorded: true,
    awaitsRelease: job.awaitsRelease,
    reviewer: review.reviewer,
  })
  const ofRollbacks = await rollbackLeads(situation, job, result)
  for (const lead of ofRollbacks) runtime.log(lead.replaceAll('`', ''))
  // Only what loading the config found. What a plan finds is about what is live, and so is news whatever the line.
  const ofConfig = result.diagnostics.filter(({ severity }) => severity === 'warning')
  const before =
    job.base !== undefined && ofConfig.length > 0
      ? await baseline?.filesAt(job.base, root).catch(() => undefined)
      : undefined
  const outcome: Outcome = {
    ...result,
    oldLines: await oldLinesAmong(ofConfig, root, before),
    leads: [...ofRollbacks, ...review.leads, ...(job.lead ? [job.lead] : [])],
    isHypothetical: job.isHypothetical,
    dispatchCommand: dispatchCommand(situation, job.deploy),
  }
  const isPublished = await publish(runtime, outcome)
  if (runtime.signal.aborted) return isPublished && succeeded(outcome)

  const { pull, isQuiet } = job
  if (github && pull) await comment(runtime, github, { inputs, outcome, isQuiet }, () => Promise.resolve([pull]))
  if (merges) await report(runtime, merges, situation, outcome, review.candidates())
  return isPublished && succeeded(outcome)
}

async function refuseForks(env: Env, payload: Payload, github: GitHub | undefined): Promise<void> {
  const event = env.GITHUB_EVENT_NAME ?? ''
  if (isPrivilegedFork(env, payload)) throw refuseForkContent(event)
  // This event's payload does not say where the pull request comes from.
  if (payload.issue?.pull_request) {
    const pull = github && (await readPull(github, payload.issue.number).catch(() => undefined))
    if (pull?.isFromFork ?? true) throw refuseForkContent(event)
  }
}

/** A dispatch takes the default branch unless it is told another ref. */
function dispatchCommand({ env }: Situation, deploy: Deploy | undefined): string | undefined {
  const isOtherBranch = deploy?.followsBranch && !deploy.isDefaultBranch
  const ref = isOtherBranch ? deploy.branch : deploy?.tag
  if (ref === undefined) return undefined
  const workflow = /\/workflows\/([^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1] ?? 'WORKFLOW'
  return `gh workflow run ${shellWord(workflow)} --ref ${shellWord(ref)}`
}

function report(
  runtime: ActionsRuntime,
  merges: Merges,
  { inputs, trigger }: Situation,
  outcome: Outcome,
  candidates: Candidate[],
) {
  const { commit } = merges.deploy
  const step = stepOf(inputs)
  const posting = { inputs, outcome, commit, applied: appliedUnits(outcome, candidates, commit, step) }
  // A direct push is not kept waiting for a pull request that it does not have.
  const looksMerged = /#\d/.test(trigger.payload.head_commit?.message ?? '') && resultOf(outcome) !== 'unchanged'
  return comment(runtime, merges.github, posting, async () => {
    const latest = await merges.latestPull(looksMerged)
    const owed = await pullsOwedReport(merges, outcome, candidates, step).catch(() => [])
    return [...(latest ? [latest] : []), ...owed.filter(({ number }) => number !== latest?.number)]
  })
}

async function readPayload(file: string): Promise<Payload> {
  const payload = parseJson(await readFile(file, 'utf8'))
  if (isPlainObject(payload)) return payload
  throw new UserError(`The event in ${file} is not a JSON object.`, 'Check GITHUB_EVENT_PATH.')
}

/** Returns whether the outputs were set. A fault here never hides what the run did. */
async function publish(runtime: ActionsRuntime, outcome: Outcome): Promise<boolean> {
  runtime.log((outcome.mode === 'apply' ? resultText : planText)(outcome, false))
  for (const error of errorsOf(outcome)) runtime.annotate(error)
  for (const { name, held, notes = [] } of outcome.units.filter(({ status }) => status === 'held')) {
    const remedy =
      held && `To apply it, run the workflow with approve: ${held.id}${howToDispatch(outcome, held.id, String)}.`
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
