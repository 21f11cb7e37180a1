/** flyplan's comments on a pull request: found by a marker on their first line, and by their author. */
import { SECOND } from '../base/clock.ts'
import { shortHash } from '../base/json.ts'
import { Backoff } from '../http/retry.ts'
import { type GitHub, statusOf } from './client.ts'

/** GitHub allows 65,536 characters; counting bytes, with room for the marker, is safe for any text. */
export const COMMENT_BUDGET = 60_000

export const markerOf = (kind: 'plan' | 'apply', id: string): string =>
  `<!-- flyplan:1:${kind}:${shortHash(id, 16)} -->`

/** The workflow's own token cannot ask REST who it is. */
async function ownLogin({ octokit }: GitHub): Promise<string> {
  const user = await octokit.rest.users.getAuthenticated().catch(() => undefined)
  if (user) return user.data.login
  const reply = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }').catch(() => undefined)
  return reply?.viewer.login ?? 'github-actions[bot]'
}

/** Anyone can paste the marker, so the author counts too. */
async function findOwn(github: GitHub, pull: number, marker: string) {
  const { octokit, repo } = github
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 })
  const marked = all.filter(({ body }) => body?.startsWith(marker))
  const login = marked.length > 0 ? await ownLogin(github) : undefined
  return marked.find(({ user }) => user?.login === login)
}

/** With `create` off, only an earlier comment is brought up to date. */
export async function putComment(
  github: GitHub,
  pull: number,
  marker: string,
  text: string,
  create: boolean,
): Promise<void> {
  const { octokit, repo, host } = github
  const body = `${marker}\n${text}`
  const backoff = new Backoff(host, 15 * SECOND, 4 * SECOND, SECOND)
  for (;;) {
    const earlier = await findOwn(github, pull, marker)
    if (earlier?.body === body || (!earlier && !create)) return
    try {
      if (earlier) await octokit.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body })
      else await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body })
      return
    } catch (error) {
      // The comment may have been made all the same, so it is looked for again.
      if ((statusOf(error) ?? 0) < 500 || !(await backoff.pause())) throw error
    }
  }
}
