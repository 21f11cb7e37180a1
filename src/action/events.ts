/** What an event says, in plain data. No I/O. */
import type { components } from '@octokit/openapi-webhooks-types'
import { MINUTE, SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { UserError } from '../base/errors.ts'
import type { Stacked } from '../github/pulls.ts'

type Events = components['schemas']

/** The parts of an event that flyplan reads. Each event has only some of them. */
export type Payload = Partial<
  { action: string } & Pick<Events['webhook-push'], 'before' | 'deleted' | 'head_commit' | 'repository'> & {
      pull_request: Events['webhook-pull-request-opened']['pull_request'] & Stacked
    } & Pick<Events['webhook-merge-group-checks-requested'], 'merge_group'> &
    Pick<Events['webhook-workflow-run-completed'], 'workflow_run'> &
    Pick<Events['webhook-workflow-dispatch'], 'inputs'> &
    Pick<Events['webhook-issue-comment-created'], 'issue'>
>

export type PullRequest = NonNullable<Payload['pull_request']>

/** Why the run started. It does not say what is deployed: that is the commit which is checked out. */
export interface Trigger {
  event: string
  payload: Payload
  /** The commit, and the branch or tag, that the event is about. */
  commit?: string
  branch?: string
  tag?: string
  isRerun: boolean
}

/** How long after a merge GitHub has been seen not to link its commit to the pull request, with room to spare. */
const LOOK_UP_LAG = MINUTE

export function triggerOf(env: Env, payload: Payload): Trigger {
  const { GITHUB_EVENT_NAME: event = '', GITHUB_REF: ref = '' } = env
  const { workflow_run: upstream, pull_request: pull } = payload
  const run = { event, payload, commit: env.GITHUB_SHA, isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1 }
  // Here GITHUB_SHA and GITHUB_REF are the default branch's, whatever the run upstream was for.
  if (upstream) return { ...run, commit: upstream.head_sha, branch: upstream.head_branch ?? undefined }
  if (pull) return { ...run, branch: pull.base.ref }
  return { ...run, branch: /^refs\/heads\/(.+)/.exec(ref)?.[1], tag: /^refs\/tags\/(.+)/.exec(ref)?.[1] }
}

/** The branch's commit before this push. A new branch or tag has none. */
export const commitBefore = ({ event, payload: { before = '' } }: Trigger): string | undefined =>
  event === 'push' && /[^0]/.test(before) ? before : undefined

/** Until when GitHub may not know the pull request of the last commit that was pushed. */
export function lagsUntil({ event, payload }: Trigger, now: number): number {
  const pushedAt = payload.repository?.pushed_at
  const pushed = typeof pushedAt === 'number' ? pushedAt * SECOND : Date.parse(pushedAt ?? '')
  if (Number.isNaN(pushed)) return event === 'push' ? now + LOOK_UP_LAG : now
  return Math.min(now, pushed) + LOOK_UP_LAG
}

const isForeign = (head: { full_name?: string } | null | undefined, env: Env): boolean =>
  head?.full_name?.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase()

export const refuseForkContent = (event: string): UserError =>
  new UserError(
    `flyplan does not run on a fork's content under ${event}, which would hand it your secrets.`,
    'Use the pull_request event: forks are then checked offline.',
  )

/** Whether an event that has the repository's secrets is about a fork's commits. */
export function isPrivilegedFork(env: Env, { pull_request: pull, workflow_run: upstream }: Payload): boolean {
  if (upstream) return isForeign(upstream.head_repository, env)
  return env.GITHUB_EVENT_NAME === 'pull_request_target' && pull !== undefined && isForeign(pull.head.repo, env)
}

/** Whether GitHub keeps the repository's secrets from this run. */
export function isOutsider(env: Env, { pull_request: pull }: Payload): boolean {
  const isDependabot = [pull?.user?.login, env.GITHUB_ACTOR].includes('dependabot[bot]')
  return isDependabot || (pull !== undefined && isForeign(pull.head.repo, env))
}
