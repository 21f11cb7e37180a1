/**
 * A likeness of the repository, in which files can be added and swapped while the user's own stay as they are, however
 * the run ends. Its files are hard links, so to `tar` and to Terraform they are plain files in plain folders.
 */
import type { Dirent } from 'node:fs'
import { copyFile, cp, link, lstat, mkdir, readdir, readlink, rm, stat, symlink } from 'node:fs/promises'
import path from 'node:path'
import { mapConcurrent } from '../../base/async.ts'
import { codeOf } from '../../base/errors.ts'

export interface LinkedTree {
  original: string
  likeness: string
  /** Paths that are neither linked nor copied back. */
  apart: string[]
}

/** Each file as it was when it was linked, by path. */
export type Stamps = Map<string, { ino: number; mtimeMs: number }>

/** Calls `visit` for each entry of one side, and goes into a folder if that gives true. */
async function walk(
  tree: LinkedTree,
  side: string,
  visit: (file: string, entry: Dirent) => Promise<boolean>,
): Promise<void> {
  for (let folders = ['.']; folders.length > 0;) {
    const lists = await mapConcurrent(folders, 8, async (folder) => {
      const entries = await readdir(path.join(side, folder), { withFileTypes: true }).catch(unlessUnreadable)
      return (entries ?? []).map((entry) => ({ entry, file: path.posix.join(folder, entry.name) }))
    })
    const wanted = lists.flat().filter(({ file }) => !tree.apart.includes(file))
    const entered = await mapConcurrent(wanted, 32, async ({ file, entry }) =>
      (await visit(file, entry).catch(unlessUnreadable)) ? [file] : [],
    )
    folders = entered.flat()
  }
}

/** A repository can hold what its user cannot read, and a build can delete files meanwhile. */
function unlessUnreadable(error: unknown): undefined {
  if (!['ENOENT', 'EACCES'].includes(codeOf(error) ?? '')) throw error
  return undefined
}

/** With the stamps of an earlier call, it brings in what has changed since. */
export async function linkTree(tree: LinkedTree, stamps: Stamps = new Map()): Promise<Stamps> {
  await mkdir(tree.likeness, { recursive: true })
  await walk(tree, tree.original, async (file, entry) => {
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)]
    if (entry.isDirectory() && entry.name !== '.git') {
      await mkdir(likeness, { recursive: true })
      return true
    }
    const { ino, mtimeMs } = await lstat(original)
    const known = stamps.get(file)
    if (known?.ino === ino && (known.mtimeMs === mtimeMs || entry.isDirectory())) return false
    await rm(likeness, { force: true })
    if (entry.isDirectory()) await symlink(original, likeness, 'junction')
    else if (entry.isSymbolicLink()) await copyLink(original, likeness)
    // A hard link cannot cross file systems.
    else if (entry.isFile())
      await link(original, likeness).catch(() => cp(original, likeness, { preserveTimestamps: true }))
    stamps.set(file, { ino, mtimeMs })
    return false
  })
  return stamps
}

/** The link is repeated as it was written. */
async function copyLink(from: string, to: string): Promise<void> {
  const isFolder = (await stat(from).catch(() => undefined))?.isDirectory()
  await symlink(await readlink(from), to, isFolder ? 'dir' : 'file')
}

/** A copy's time is rounded. */
const SAME_MS = 1

/** Copies what an apply wrote, such as a `local_file`, to where Terraform would have put it. Nothing newer is overwritten. */
export async function copyBack(tree: LinkedTree, stamps: Stamps): Promise<void> {
  await walk(tree, tree.likeness, async (file, entry) => {
    if (!entry.isFile() && !entry.isSymbolicLink()) return entry.isDirectory()
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)]
    const [ours, theirs] = await Promise.all([lstat(likeness), lstat(original).catch(() => undefined)])
    const linked = stamps.get(file)
    if (entry.isSymbolicLink() && (linked ?? theirs)) return false
    const isUntouched = linked !== undefined && Math.abs(ours.mtimeMs - linked.mtimeMs) <= SAME_MS
    if (isUntouched || (theirs && theirs.mtimeMs >= ours.mtimeMs)) return false
    await mkdir(path.dirname(original), { recursive: true })
    await (entry.isFile() ? copyFile(likeness, original) : copyLink(likeness, original))
    return false
  })
}
