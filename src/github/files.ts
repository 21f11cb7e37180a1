import { Failure, messageOf } from '../base/errors.ts'
import type { Files } from '../config/files.ts'
import { type GitHub, statusOf } from './client.ts'

/** A commit's files through the API, since a runner's clone usually holds only one commit. */
export function filesOnGitHub({ octokit, repo }: GitHub, ref: string): Files {
  return {
    async read(path) {
      try {
        const { data } = await octokit.rest.repos.getContent({ ...repo, path, ref })
        if ('content' in data && data.encoding === 'base64') return Buffer.from(data.content, 'base64')
      } catch (error) {
        if (statusOf(error) === 404) return undefined
        throw new Failure(
          `Could not read ${path} at ${ref}: ${messageOf(error)}.`,
          'The workflow needs `contents: read`.',
        )
      }
      throw new Failure(`${path} at ${ref} is not a file that GitHub's API returns.`)
    },
  }
}
