import type { GitHub } from './client.ts'

/** The pull request whose merge put the commit on the branch. The look-up also lists open ones. */
export async function mergedPullOf(
  { octokit, repo }: GitHub,
  commit: string,
  branch: string,
): Promise<number | undefined> {
  const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({
    ...repo,
    commit_sha: commit,
    per_page: 100,
  })
  return data.find((pull) => pull.merged_at && pull.base.ref === branch)?.number
}

export async function isFromFork({ octokit, repo }: GitHub, pull: number): Promise<boolean> {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: pull })
  return data.head.repo?.full_name !== data.base.repo.full_name
}
