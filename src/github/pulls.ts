import { Cancelled, UserError } from '../base/errors.ts'
import type { PullState } from '../model/preview.ts'
import { type GitHub, sentenceOf, unlessMissing } from './client.ts'

export interface Pull {
  number: number
  /** Its last commit. */
  head: string
}

/** In one of GitHub's stacks, `base` is the pull request below, and the branch that they all land on is here. */
export interface Stacked {
  stack?: { base?: { ref?: string } } | null
}

/** Each step up a stack costs a call. */
const TALLEST_STACK = 10

/** The pull request whose merge put the commit on one of the branches. The look-up also lists open ones. */
export async function mergedPullOf(github: GitHub, commit: string, branches: string[]): Promise<Pull | undefined> {
  const landsThere = ({ base, stack }: { base: { ref: string } } & Stacked): boolean =>
    branches.includes(base.ref) || branches.includes(stack?.base?.ref ?? '')
  const pull = (await pullsWith(github, commit)).find((each) => each.merged_at && landsThere(each))
  return pull && { number: pull.number, head: pull.head.sha }
}

/** Whether a chain of open pull requests leads from one branch to another. */
export async function leadsTo({ octokit, repo }: GitHub, from: string, to: string): Promise<boolean> {
  let branch = from
  for (let step = 0; step < TALLEST_STACK; step++) {
    const { data } = await octokit.rest.pulls.list({ ...repo, state: 'open', head: `${repo.owner}:${branch}` })
    // Gitea ignores `head`.
    const next = data.filter(({ head }) => head.ref === branch).map(({ base }) => base.ref)
    if (next.includes(to)) return true
    if (next[0] === undefined) return false
    branch = next[0]
  }
  return false
}

async function pullsWith({ octokit, repo }: GitHub, commit: string) {
  const at = { ...repo, commit_sha: commit }
  const listed = await octokit
    .paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, { ...at, per_page: 100 })
    .catch(unlessMissing)
  if (listed) return listed
  // Gitea has the singular, which answers with the merged one alone.
  const single = await octokit.request('GET /repos/{owner}/{repo}/commits/{commit_sha}/pull', at).catch(unlessMissing)
  return single ? [single.data as NonNullable<typeof listed>[number]] : []
}

export async function readPull({ octokit, repo }: GitHub, pull: number) {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: pull })
  return {
    isOpen: data.state === 'open',
    head: data.head.sha,
    // Gitea gives null for none.
    labels: (data.labels as typeof data.labels | null)?.map(({ name }) => name) ?? [],
    isFromFork: data.head.repo?.full_name !== data.base.repo.full_name,
  }
}

/** For decisions that must never rest on a guess. */
export async function requirePullState(
  github: GitHub | undefined,
  pull: number,
  redact: (text: string) => string,
): Promise<PullState> {
  const cannot = `GitHub cannot say what state pull request ${pull} is in, so its preview is left as it is.`
  if (!github) throw new UserError(cannot, 'Give a GitHub token: the `github-token` input, or GITHUB_TOKEN.')
  try {
    return await readPull(github, pull)
  } catch (error) {
    if (error instanceof Cancelled) throw error
    const remedy = 'Run again. The token must be allowed to read pull requests.'
    throw new UserError(`${cannot} ${sentenceOf(error, redact)}`, remedy)
  }
}
