import { messageOf } from '../base/errors.ts'
import type { Env } from '../base/run.ts'
import { type GitHub, statusOf } from '../github/client.ts'
import { COMMENT_BUDGET, markerOf, putComment } from '../github/comments.ts'
import { mergedPullOf } from '../github/pulls.ts'
import { type Outcome, resultOf } from '../plan/outcome.ts'
import { toMarkdown } from '../report/markdown.ts'
import type { Job } from './events.ts'
import type { Inputs } from './inputs.ts'
import type { Runner } from './runner.ts'

/** App names follow from the rest unless `vars` sets them, and leaving them out keeps the comment when a config breaks. */
function commentId({ id, settings }: Inputs, { config, units }: Outcome): string {
  const names = Object.keys(settings.vars ?? {}).length > 0 ? units.map(({ name }) => name).sort() : settings.app
  return id ?? JSON.stringify([config, settings.only?.toSorted(), names])
}

function runUrl({
  GITHUB_SERVER_URL: server,
  GITHUB_REPOSITORY: repository,
  GITHUB_RUN_ID: run,
}: Env): string | undefined {
  return server && run ? `${server}/${repository}/actions/runs/${run}` : undefined
}

/** A comment that cannot be posted is a warning: it never changes the run's result. */
export async function comment(
  runner: Runner,
  github: GitHub,
  inputs: Inputs,
  job: Job,
  outcome: Outcome,
  commit?: string,
) {
  try {
    const pull = job.deploying ? await mergedPullOf(github, job.deploying.commit, job.deploying.branch) : job.pull
    if (pull === undefined) return
    const footer = [outcome.config, commit?.slice(0, 7)].filter(Boolean).join(' at ')
    const text = toMarkdown(outcome, { budget: COMMENT_BUDGET, fullPlanUrl: runUrl(runner.env), footer })
    const marker = markerOf(job.intent === 'apply' ? 'apply' : 'plan', commentId(inputs, outcome))
    await putComment(github, pull, marker, text, resultOf(outcome) !== 'unchanged')
  } catch (error) {
    const remedy =
      statusOf(error) === 403
        ? 'The workflow needs `permissions: pull-requests: write`.'
        : 'The job summary has the same text.'
    runner.annotate({
      severity: 'warning',
      message: `Could not comment on the pull request: ${messageOf(error)}.`,
      remedy,
    })
  }
}
