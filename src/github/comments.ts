/** flyplan's comments on a pull request: found by a marker on their first line, and by their author. */
import { SECOND } from '../base/clock.ts'
import { retry } from '../base/retry.ts'
import { type GitHub, statusOf } from './client.ts'
import { type Marker, readMarker } from './marker.ts'

/** GitHub allows 65,536 characters; counting bytes is safe for any text. */
export const COMMENT_BUDGET = 65_000

/** Anyone can paste the marker, so the author counts too. */
export async function ownComments({ octokit, repo, login }: GitHub, pull: number) {
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 })
  const marked = all.flatMap(({ id, body = '', user }) => {
    const marker = readMarker(body)
    return marker ? [{ id, body, kind: marker.kind, keys: marker.keys, author: user?.login }] : []
  })
  const own = marked.length > 0 ? await login() : undefined
  return marked.filter(({ author }) => author === own)
}

/** `compose` is given the earlier comment, if there is one, and gives the text to write, if any. */
export async function putComment(
  github: GitHub,
  pull: number,
  { kind, keys }: Marker,
  compose: (earlier: string | undefined) => Promise<string | undefined>,
): Promise<void> {
  const { octokit, repo, services } = github
  let isEdit = false
  const attempt = async (): Promise<void> => {
    const own = (await ownComments(github, pull)).filter((comment) => comment.kind === kind)
    const [earlier] = keys.flatMap((key) => own.filter((comment) => comment.keys.includes(key)))
    const body = await compose(earlier?.body)
    if (body === undefined || body === earlier?.body) return
    isEdit = earlier !== undefined
    if (earlier) await octokit.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body })
    else await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body })
  }
  // The comment may have been made all the same, or deleted meanwhile, so each attempt looks for it first.
  const when = (error: unknown): boolean => (statusOf(error) ?? 0) >= 500 || (isEdit && statusOf(error) === 404)
  await retry(services, attempt, { timeoutMs: 15 * SECOND, firstDelayMs: SECOND, maxDelayMs: 4 * SECOND, when })
}
