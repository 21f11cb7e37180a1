import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { SECOND } from '../base/clock.ts'
import { type Files, LARGEST_FILE } from '../config/files.ts'

/** The command's output, or `undefined` if it fails or git is not installed. */
export function git(root: string, ...args: string[]): Promise<Buffer | undefined> {
  const options = { cwd: root, encoding: 'buffer', timeout: 20 * SECOND, maxBuffer: LARGEST_FILE } as const
  return new Promise((resolve) =>
    execFile('git', args, options, (error, output) => resolve(error ? undefined : output)),
  )
}

/** As in `acme/shop`. */
export async function repositoryOfOrigin(root: string): Promise<string | undefined> {
  const url = (await git(root, 'remote', 'get-url', 'origin'))?.toString().trim()
  return /[:/]([^:/]+\/[^:/]+?)(?:\.git)?\/?$/.exec(url ?? '')?.[1]
}

const isCheckout = (root: string): boolean => existsSync(path.join(root, '.git'))

/** A commit's files, if this clone has the commit. */
export async function filesAtCommit(root: string, commit: string): Promise<Files | undefined> {
  if (!isCheckout(root) || !/^(HEAD|[0-9a-f]{7,64})$/.test(commit)) return undefined
  if (!(await git(root, 'cat-file', '-e', `${commit}^{commit}`))) return undefined
  return { read: (file) => git(root, 'cat-file', 'blob', `${commit}:./${file}`) }
}

export async function uncommittedFiles(root: string): Promise<string[] | undefined> {
  const status = isCheckout(root)
    ? await git(root, '--no-optional-locks', 'status', '--porcelain', '-z', '--no-renames', '-uall')
    : undefined
  return status
    ?.toString()
    .split('\0')
    .filter(Boolean)
    .map((entry) => entry.slice('XY '.length))
}

export interface Checkout {
  commit: string
  parents: string[]
}

/** What is checked out in a folder. A container job's workspace belongs to another user, which git would refuse. */
export async function checkoutIn(root: string): Promise<Checkout | undefined> {
  if (!isCheckout(root)) return undefined
  const ask = async (...args: string[]) => (await git(root, '-c', 'safe.directory=*', ...args))?.toString()
  // A shallow clone hides the parents from everything but the commit's own text.
  const [commit, text] = await Promise.all([ask('rev-parse', '--verify', 'HEAD'), ask('cat-file', 'commit', 'HEAD')])
  const [header = ''] = text?.split('\n\n') ?? []
  return commit ? { commit: commit.trim(), parents: header.match(/(?<=^parent )\w+$/gm) ?? [] } : undefined
}
