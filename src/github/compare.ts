import { type GitHub, statusOf } from './client.ts'

/** GitHub lists no more files than this. */
const MOST_FILES = 300

/** What `head` has that `base` lacks. */
export interface Comparison {
  count: number
  /** Of the newest 250 commits. */
  firstParents: Map<string, string | undefined>
  /** `undefined` when there are too many to list. */
  files?: string[]
}

/** `range` is `base...head`. The result is `undefined` if either is unknown, as after a force push. */
export async function compare({ octokit, repo }: GitHub, range: string): Promise<Comparison | undefined> {
  try {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead: range })
    const commits = (data.commits as typeof data.commits | null) ?? []
    // Gitea lists the files under each commit.
    const files = data.files ?? commits.flatMap((commit) => commit.files ?? [])
    return {
      count: data.total_commits,
      firstParents: new Map(commits.map(({ sha, parents }) => [sha, parents[0]?.sha])),
      files:
        files.length < MOST_FILES
          ? files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename])
          : undefined,
    }
  } catch (error) {
    if (statusOf(error) === 404) return undefined
    throw error
  }
}

/** The commits that were made on the branch itself, newest first. Those inside a merge belong to its pull request. */
export function mainline({ firstParents }: Comparison, head: string): string[] {
  const commits: string[] = []
  for (let sha: string | undefined = head; sha && firstParents.has(sha); sha = firstParents.get(sha)) commits.push(sha)
  return commits
}
