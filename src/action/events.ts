/** What each event does. No I/O. */
import type { components } from '@octokit/openapi-webhooks-types'
import { MINUTE, SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { UserError } from '../base/errors.ts'
import type { Pull } from '../github/pulls.ts'
import type { Mode } from '../model/outcome.ts'
import type { PushContext } from '../review/merges.ts'
import type { Inputs } from './inputs.ts'

type Events = components['schemas']

/** The parts of an event that flyplan reads. Each event has only some of them. */
export type Payload = Partial<
  { action: string } & Pick<Events['webhook-push'], 'before' | 'head_commit' | 'repository'> &
    Pick<Events['webhook-pull-request-opened'], 'pull_request'> &
    Pick<Events['webhook-merge-group-checks-requested'], 'merge_group'> &
    Pick<Events['webhook-workflow-run-completed'], 'workflow_run'> &
    Pick<Events['webhook-workflow-dispatch'], 'inputs'> &
    Pick<Events['webhook-issue-comment-created'], 'issue'>
>

export interface Job {
  mode: Mode | 'setup'
  /** The open pull request to comment on. */
  pull?: Pull
  /** For an apply that is not a pull request's: where to look for the pull requests behind it. */
  push?: PushContext
  /** Set when applying on the deployed branch. */
  commit?: string
  /** The commit before this change. */
  base?: string
}

/** How long after a merge GitHub has been seen not to link its commit to the pull request, with room to spare. */
const LOOK_UP_LAG = MINUTE

const isForeign = (head: { full_name?: string } | null | undefined, env: Env): boolean =>
  head?.full_name?.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase()

export const refuseForkContent = (event: string): UserError =>
  new UserError(
    `flyplan does not run on a fork's content under ${event}, which would hand it your secrets.`,
    'Use the pull_request event: forks are then checked offline.',
  )

/** Whether GitHub keeps the repository's secrets from this run. */
export function isOutsider(env: Env, { pull_request: pull }: Payload): boolean {
  const isDependabot = [pull?.user?.login, env.GITHUB_ACTOR].includes('dependabot[bot]')
  return isDependabot || (pull !== undefined && isForeign(pull.head.repo, env))
}

/** `lacksTokens` is for an outsider's run alone: in any other, a missing token is a mistake to report. */
export function jobFor(env: Env, payload: Payload, inputs: Inputs, lacksTokens: boolean, now: number): Job {
  const { GITHUB_EVENT_NAME: event = '', GITHUB_SHA: commit } = env
  const { pull_request: pull, workflow_run: upstream } = payload
  const fromFork = pull !== undefined && isForeign(pull.head.repo, env)
  if ((event === 'pull_request_target' && fromFork) || (upstream && isForeign(upstream.head_repository, env))) {
    throw refuseForkContent(event)
  }
  if (inputs.mode === 'setup') return { mode: 'setup' }

  const branch = inputs.branch ?? payload.repository?.default_branch
  const onBranch = branch !== undefined && env.GITHUB_REF === `refs/heads/${branch}` && !pull
  const before = event === 'push' && /[^0]/.test(payload.before ?? '') ? payload.before : undefined
  const base = pull?.base.sha ?? payload.merge_group?.base_sha ?? before ?? commit
  const mode = inputs.mode === 'auto' ? autoMode(event, onBranch) : inputs.mode
  if (mode === 'plan' && lacksTokens) return { mode: 'offline', base }
  // A closed pull request keeps the plan that was reviewed.
  if (pull && payload.action !== 'closed') return { mode, base, pull: { number: pull.number, head: pull.head.sha } }
  if (pull || mode !== 'apply' || !branch || !commit) return { mode, base }

  const pushedAt = payload.repository?.pushed_at
  const pushed = typeof pushedAt === 'number' ? Math.min(now, pushedAt * SECOND) : now
  const lagsUntil = event === 'push' && onBranch ? pushed + LOOK_UP_LAG : now
  return { mode, base, push: { branch, commit, before, lagsUntil }, commit: onBranch ? commit : undefined }
}

function autoMode(event: string, onBranch: boolean): 'plan' | 'apply' | 'drift' {
  if (event === 'pull_request' || event === 'merge_group') return 'plan'
  if (event === 'push' || event === 'workflow_dispatch') return onBranch ? 'apply' : 'plan'
  if (event === 'schedule') return 'drift'
  throw new UserError(
    `flyplan does not know what to do on the event "${event}".`,
    'Set `mode` to plan, apply, drift or setup.',
  )
}
