/** The Action's main step. */
import { readFile } from 'node:fs/promises'
import { diagnosticsOf } from '../base/errors.ts'
import type { Settings } from '../base/run.ts'
import type { Baseline } from '../engine/base-specs.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { approveAll, type Reviewer } from '../engine/review.ts'
import { connect, type GitHub } from '../github/client.ts'
import { filesOnGitHub } from '../github/files.ts'
import { isFromFork } from '../github/pulls.ts'
import { errorsOf, type Outcome, succeeded, wholePlan } from '../plan/outcome.ts'
import { toMarkdown } from '../report/markdown.ts'
import { planText, resultText } from '../report/terminal.ts'
import { flyTokenOf } from '../targets/fly/api/token.ts'
import { filesAtCommit } from '../tools/git.ts'
import { comment } from './comment.ts'
import { jobFor, type Payload, refuseForkContent } from './events.ts'
import { readInputs } from './inputs.ts'
import { setOutputs } from './outputs.ts'
import type { Runner } from './runner.ts'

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
  const { githubToken } = inputs
  const settings = { ...inputs.settings, ...extra }
  const payload = env.GITHUB_EVENT_PATH ? (JSON.parse(await readFile(env.GITHUB_EVENT_PATH, 'utf8')) as Payload) : {}
  const hasToken = Boolean(flyTokenOf(settings, env) ?? settings.coolifyToken ?? env.COOLIFY_TOKEN)
  const job = jobFor(env, payload, inputs, hasToken)
  const github = githubToken ? connect(runner, githubToken) : undefined
  // This event's payload does not say where the pull request comes from.
  if (payload.issue?.pull_request && (!github || (await isFromFork(github, payload.issue.number).catch(() => true)))) {
    throw refuseForkContent(env.GITHUB_EVENT_NAME ?? '')
  }
  if (job.intent === 'setup') {
    await (await import('./setup.ts')).setUp(runner, settings)
    return true
  }

  const baseline = job.base === undefined ? undefined : baselineAt(job.base, github)
  const reviewer: Reviewer = (candidates, run, preview) => {
    if (candidates.some(({ plan }) => plan.changes.length > 0)) runner.log(planText(preview, false))
    return approveAll(candidates, run, preview)
  }
  const outcome = await runPipeline(runner, {
    intent: job.intent,
    settings,
    commit: job.deploying?.commit,
    baseline,
    reviewer,
  })
  await publish(runner, outcome)
  if (github && !runner.signal.aborted)
    await comment(runner, github, inputs, job, outcome, payload.pull_request?.head.sha ?? env.GITHUB_SHA)
  return succeeded(outcome)
}

function baselineAt(commit: string, github: GitHub | undefined): Baseline {
  return {
    commit,
    filesAt: async (sha, root) => (await filesAtCommit(root, sha)) ?? (github && filesOnGitHub(github, sha)),
  }
}

async function publish(runner: Runner, outcome: Outcome): Promise<void> {
  runner.log((outcome.intent === 'apply' ? resultText : planText)(outcome, false))
  for (const error of errorsOf(outcome)) runner.annotate(error)
  for (const { unit, ...warning } of wholePlan(outcome).warnings) {
    runner.annotate({
      ...warning,
      severity: 'warning',
      message: unit && !warning.file ? `${unit}: ${warning.message}` : warning.message,
    })
  }
  await runner.summary(toMarkdown(outcome, { budget: SUMMARY_BUDGET }))
  await setOutputs(runner, outcome)
}
