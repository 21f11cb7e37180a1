/**
 * A likeness of the repository, in which files can be added and swapped while the user's own stay as they are, however
 * the run ends. Its files are hard links, so to `tar` and to Terraform they are plain files in plain folders.
 */
import type { Dirent } from 'node:fs'
import { copyFile, cp, link, lstat, mkdir, readdir, readlink, stat, symlink } from 'node:fs/promises'
import path from 'node:path'
import { mapConcurrent } from '../../base/async.ts'
import { codeOf } from '../../base/errors.ts'

export interface LinkedTree {
  original: string
  likeness: string
  /** Paths that are neither linked nor copied back. */
  apart: string[]
}

/** Each file's time in the likeness when it was made, by path. */
export type Stamps = Map<string, number>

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

export async function linkTree(tree: LinkedTree): Promise<Stamps> {
  const stamps: Stamps = new Map()
  await mkdir(tree.likeness, { recursive: true })
  await walk(tree, tree.original, async (file, entry) => {
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)]
    if (entry.isSymbolicLink()) {
      // The user's own links are repeated as written.
      const isFolder = (await stat(original).catch(() => undefined))?.isDirectory()
      await symlink(await readlink(original), likeness, isFolder ? 'dir' : 'file')
    } else if (entry.isDirectory() && entry.name === '.git') await symlink(original, likeness, 'junction')
    else if (entry.isDirectory()) await mkdir(likeness)
    else if (entry.isFile()) {
      // A hard link cannot cross file systems.
      await link(original, likeness).catch(() => cp(original, likeness, { preserveTimestamps: true }))
      stamps.set(file, (await lstat(likeness)).mtimeMs)
    }
    return entry.isDirectory() && entry.name !== '.git'
  })
  return stamps
}

/** Copies what an apply wrote, such as a `local_file`, to where Terraform would have put it. */
export async function copyBack(tree: LinkedTree, stamps: Stamps): Promise<void> {
  await walk(tree, tree.likeness, async (file, entry) => {
    if (!entry.isFile()) return entry.isDirectory()
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)]
    const now = await lstat(likeness)
    if (now.mtimeMs === stamps.get(file) || now.ino === (await lstat(original).catch(() => undefined))?.ino)
      return false
    await mkdir(path.dirname(original), { recursive: true })
    await copyFile(likeness, original)
    return false
  })
}
