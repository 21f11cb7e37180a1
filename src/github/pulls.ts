import { type GitHub, statusOf } from './client.ts'

export interface Pull {
  number: number
  /** Its last commit. */
  head: string
}

/** The pull request whose merge put the commit on the branch. The look-up also lists open ones. */
export async function mergedPullOf(github: GitHub, commit: string, branch: string): Promise<Pull | undefined> {
  const pull = (await pullsWith(github, commit)).find(({ merged_at, base }) => merged_at && base.ref === branch)
  return pull && { number: pull.number, head: pull.head.sha }
}

async function pullsWith({ octokit, repo }: GitHub, commit: string) {
  const unlessMissing = (error: unknown): undefined => {
    if (statusOf(error) !== 404) throw error
  }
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
    isFromFork: data.head.repo?.full_name !== data.base.repo.full_name,
  }
}
