import { type GitHub, unlessMissing } from './client.ts'

/** GitHub lists no more files than this. */
const MOST_FILES = 300

/** Each commit's parents, newest commit first. */
export type CommitGraph = Map<string, string[]>

type Listed = { sha: string; parents: { sha: string }[] }

const graphOf = (commits: Listed[]): CommitGraph =>
  new Map(commits.map(({ sha, parents }) => [sha, parents.map((parent) => parent.sha)]))

/** What `head` has that `base` lacks. */
export interface Comparison {
  count: number
  /** How many commits `base` has that `head` lacks. Gitea does not say. */
  behind?: number
  /** The newest 250 commits. */
  commits: CommitGraph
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
      behind: data.behind_by,
      commits: graphOf(commits.toReversed()),
      files:
        files.length < MOST_FILES
          ? files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename])
          : undefined,
    }
  } catch (error) {
    return unlessMissing(error)
  }
}

/** The commit and those before it, up to about `most`. */
export async function ancestry({ octokit, repo }: GitHub, commit: string, most: number): Promise<CommitGraph> {
  const listed: Listed[] = []
  const pages = octokit.paginate.iterator(octokit.rest.repos.listCommits, { ...repo, sha: commit, per_page: 100 })
  for await (const { data } of pages) if (listed.push(...data) >= most) break
  return graphOf(listed)
}

/** The first hundred tags, which GitHub lists from the highest name down. */
export async function recentTags({ octokit, repo }: GitHub): Promise<{ name: string; commit: string }[]> {
  const reply = await octokit.rest.repos.listTags({ ...repo, per_page: 100 }).catch(unlessMissing)
  return reply?.data.map(({ name, commit }) => ({ name, commit: commit.sha })) ?? []
}

/** The first of the commits that has such a tag. */
export async function firstTagged(
  github: GitHub,
  commits: string[],
  matches: (tag: string) => boolean,
): Promise<string | undefined> {
  const tagged = new Set((await recentTags(github)).filter(({ name }) => matches(name)).map(({ commit }) => commit))
  return commits.find((commit) => tagged.has(commit))
}
