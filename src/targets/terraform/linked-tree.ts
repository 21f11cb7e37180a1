/**
 * A likeness of the repository made of links, in which files can be added and swapped while the user's own stay
 * as they are, however the run ends.
 */
import { copyFile, cp, mkdir, readdir, readlink, stat, symlink } from 'node:fs/promises'
import path from 'node:path'
import { mapConcurrent } from '../../base/async.ts'

export interface LinkedTree {
  original: string
  likeness: string
  /** Made as real folders. Terraform resolves a link to a module, which would change its `path.module`. */
  folders: string[]
  /** Paths that are neither linked nor copied back. */
  apart: string[]
}

function withAncestors(folders: string[]): Set<string> {
  const all = new Set(folders)
  for (const folder of all) all.add(path.posix.dirname(folder))
  return all
}

/** What the real folders hold on one side, less the real folders themselves. */
async function entriesOf(tree: LinkedTree, side: string) {
  const folders = withAncestors(tree.folders)
  const lists = await mapConcurrent([...folders], 8, async (folder) =>
    (await readdir(path.join(side, folder), { withFileTypes: true })).map((entry) => {
      const file = path.posix.join(folder, entry.name)
      return { entry, file, original: path.join(tree.original, file), likeness: path.join(tree.likeness, file) }
    }),
  )
  return lists.flat().filter(({ file }) => !folders.has(file) && !tree.apart.includes(file))
}

export async function linkTree(tree: LinkedTree): Promise<void> {
  for (const folder of tree.folders) await mkdir(path.join(tree.likeness, folder), { recursive: true })
  await mapConcurrent(await entriesOf(tree, tree.original), 16, async ({ entry, original, likeness }) => {
    // The user's own links are repeated as written, so that they too lead to the real folders.
    if (entry.isSymbolicLink()) {
      const isFolder = (await stat(original).catch(() => undefined))?.isDirectory()
      return symlink(await readlink(original), likeness, isFolder ? 'dir' : 'file')
    }
    return symlink(original, likeness, entry.isDirectory() ? 'junction' : 'file')
  })
}

/** Copies what an apply wrote, such as a `local_file`, to where Terraform would have put it. */
export async function copyBack(tree: LinkedTree): Promise<void> {
  const written = (await entriesOf(tree, tree.likeness)).filter(({ entry }) => entry.isFile() || entry.isDirectory())
  for (const { entry, original, likeness } of written)
    await (entry.isFile() ? copyFile(likeness, original) : cp(likeness, original, { recursive: true }))
}
