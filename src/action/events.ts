/** What each event does. No I/O. */
import { Failure } from '../base/errors.ts'
import type { Env } from '../base/run.ts'
import type { Outcome } from '../plan/outcome.ts'
import type { Inputs } from './inputs.ts'

interface Repository {
  full_name?: string
  default_branch?: string
}

export interface Payload {
  action?: string
  before?: string
  repository?: Repository
  inputs?: Record<string, unknown> | null
  pull_request?: {
    number: number
    user?: { login?: string }
    head: { sha: string; repo?: Repository | null }
    base: { sha: string; ref: string; repo?: Repository }
  }
  merge_group?: { base_sha?: string }
  workflow_run?: { head_repository?: Repository | null }
  issue?: { number: number; pull_request?: unknown }
}

export interface Job {
  intent: Outcome['intent'] | 'setup'
  /** The open pull request to comment on. */
  pull?: number
  /** Set when the commit is on the deployed branch. */
  deploying?: { branch: string; commit: string }
  /** The commit before this change. */
  base?: string
}

const isForeign = (head: Repository | null | undefined, env: Env): boolean =>
  head?.full_name?.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase()

export const refuseForkContent = (event: string): Failure =>
  new Failure(
    `flyplan does not run on a fork's content under ${event}, which would hand it your secrets.`,
    'Use the pull_request event: forks are then checked offline.',
  )

export function jobFor(env: Env, payload: Payload, { mode, branch: chosen }: Inputs, hasToken: boolean): Job {
  const event = env.GITHUB_EVENT_NAME ?? ''
  const { pull_request: pull, workflow_run: upstream } = payload
  const fromFork = pull !== undefined && isForeign(pull.head.repo, env)
  if ((event === 'pull_request_target' && fromFork) || (upstream && isForeign(upstream.head_repository, env))) {
    throw refuseForkContent(event)
  }
  if (mode === 'setup') return { intent: 'setup' }

  const branch = chosen ?? payload.repository?.default_branch
  const onBranch = branch !== undefined && env.GITHUB_REF === `refs/heads/${branch}` && !pull
  const base =
    pull?.base.sha ??
    payload.merge_group?.base_sha ??
    (/[^0]/.test(payload.before ?? '') ? payload.before : env.GITHUB_SHA)
  const intent = mode === 'auto' ? autoIntent(event, onBranch) : mode
  const isOutsider = fromFork || [pull?.user?.login, env.GITHUB_ACTOR].includes('dependabot[bot]')
  if (intent === 'plan' && isOutsider && !hasToken) return { intent: 'offline', base }
  return {
    intent,
    base,
    // A closed pull request keeps the plan that was reviewed.
    pull: payload.action === 'closed' ? undefined : pull?.number,
    deploying: intent === 'apply' && onBranch && env.GITHUB_SHA ? { branch, commit: env.GITHUB_SHA } : undefined,
  }
}

function autoIntent(event: string, onBranch: boolean): 'plan' | 'apply' | 'drift' {
  if (event === 'pull_request' || event === 'merge_group') return 'plan'
  if (event === 'push' || event === 'workflow_dispatch') return onBranch ? 'apply' : 'plan'
  if (event === 'schedule') return 'drift'
  throw new Failure(
    `flyplan does not know what to do on the event "${event}".`,
    'Set `mode` to plan, apply, drift or setup.',
  )
}
