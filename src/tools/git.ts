import { execFile } from 'node:child_process'
import { SECOND } from '../base/clock.ts'
import { type Files, LARGEST_FILE } from '../config/files.ts'

/** The command's output, or `undefined` if it fails or git is not installed. */
export function git(root: string, ...args: string[]): Promise<Buffer | undefined> {
  const options = { cwd: root, encoding: 'buffer', timeout: 20 * SECOND, maxBuffer: LARGEST_FILE } as const
  return new Promise((resolve) =>
    execFile('git', args, options, (error, output) => resolve(error ? undefined : output)),
  )
}

/** A commit's files, if this clone has the commit. */
export async function filesAtCommit(root: string, commit: string): Promise<Files | undefined> {
  if (!/^(HEAD|[0-9a-f]{7,64})$/.test(commit) || !(await git(root, 'cat-file', '-e', `${commit}^{commit}`)))
    return undefined
  return { read: (file) => git(root, 'cat-file', 'blob', `${commit}:./${file}`) }
}
