import { createHash } from 'node:crypto'
import { memoize, once } from '../base/async.ts'
import { messageOf, UserError } from '../base/errors.ts'
import type { Files } from '../config/files.ts'
import { type GitHub, statusOf } from './client.ts'

/** A config of more files than this is worth a look at the commit's tree, which can be large. */
const FEW_FILES = 3

const blobId = (content: Buffer): string =>
  createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex')

/**
 * A commit's files through the API, since a runner's clone usually holds only one commit. Those that are the same in
 * the checkout are read from there.
 */
export function filesOnGitHub(github: GitHub, ref: string, checkout: Files): Files {
  const tree = once(async () => {
    const reply = await github.octokit.rest.git
      .getTree({ ...github.repo, tree_sha: ref, recursive: 'true' })
      .catch(() => undefined)
    return {
      ids: new Map(reply?.data.tree.map(({ path, sha }) => [path, sha])),
      isWhole: reply?.data.truncated === false,
    }
  })
  let reads = 0
  return {
    read: memoize(async (path: string) => {
      if (++reads <= FEW_FILES) return download(github, ref, path)
      const [{ ids, isWhole }, local] = await Promise.all([tree(), checkout.read(path).catch(() => undefined)])
      if (isWhole && !ids.has(path)) return undefined
      return local && ids.get(path) === blobId(local) ? local : download(github, ref, path)
    }),
  }
}

async function download({ octokit, repo }: GitHub, ref: string, path: string): Promise<Buffer | undefined> {
  try {
    const { data } = await octokit.rest.repos.getContent({ ...repo, path, ref })
    if ('content' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64')
  } catch (error) {
    if (statusOf(error) === 404) return undefined
    throw new UserError(
      `Could not read ${path} at ${ref}: ${messageOf(error)}.`,
      'The workflow needs `contents: read`.',
    )
  }
  throw new UserError(`${path} at ${ref} is not a file that GitHub's API returns.`)
}
