/**
 * Hashes what goes into a build, so that unchanged source is neither built nor restarted. The hash is stored in each
 * image's label: see docs/stored-data.md before changing it.
 */
import { createHash, type Hash } from 'node:crypto'
import { closeSync, fstatSync, openSync, readlinkSync, readSync } from 'node:fs'
import path from 'node:path'
import { messageOf, UserError } from '../../../base/errors.ts'
import { canonical } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import { workingTree } from '../../../config/files.ts'
import type { Notice } from '../../../model/plan.ts'
import { isTouchedBy } from '../../../model/unit-spec.ts'
import type { ImageBuild } from '../config/app-spec.ts'
import { type BuildFile, readDockerfile, readIgnoring } from './build-files.ts'
import { type SourceFile, sourceFiles } from './context-files.ts'

export interface BuildInputs {
  hash: string
  /** Absent when the build needs none, or fetches it from a URL. */
  dockerfile?: BuildFile
  /** The paths that were hashed, from the repository's root. */
  files: string[]
  /** Whether a path that is no longer there would have been hashed. */
  wouldCover(file: string): boolean
  warnings: Notice[]
}

export async function hashBuild(root: string, build: ImageBuild): Promise<BuildInputs> {
  const tree = workingTree(root)
  const dockerfile = await readDockerfile(tree, build)
  const ignoring = await readIgnoring(tree, build, dockerfile?.file)
  try {
    const sources = sourceFiles(root, build, ignoring.filter)
    const files = sources.map(({ file }) => file)
    const hash = createHash('sha256')
    hash.update(canonical([instructionsOf(build, dockerfile, files), build.args, build.target, build.recipe]))
    for (const source of sources) {
      hash.update(source.bytes)
      if (source.kind.isSymbolicLink()) hashLink(source, hash)
      else hashFile(source, hash)
    }
    const wouldCover = (file: string): boolean =>
      isTouchedBy(build.watch ?? [build.context], [file]) &&
      !ignoring.filter.ignores(path.posix.relative(build.context, file))
    return { hash: hash.digest('hex').slice(0, 20), dockerfile, files, wouldCover, warnings: ignoring.warnings }
  } catch (error) {
    if (error instanceof UserError) throw error
    const remedy = `Fix it, or list it in ${listOf(ignoring.files)}.`
    throw new UserError(`Cannot read the build context: ${messageOf(error)}.`, remedy)
  }
}

function instructionsOf(build: ImageBuild, dockerfile: BuildFile | undefined, files: string[]): string | undefined {
  if (!dockerfile) return undefined
  // In format 1, a Dockerfile that is found in place of a builtin counts only as one of the files, if it is one.
  const isCounted = build.recipe.builtin && !build.dockerfile && files.includes(dockerfile.file)
  return isCounted ? undefined : dockerfile.content.toString('base64')
}

function hashLink({ real }: SourceFile, hash: Hash): void {
  hash.update('\0link\0').update(readlinkSync(real, 'buffer')).update('\0')
}

const buffer = Buffer.allocUnsafe(1 << 16)

function hashFile({ real }: SourceFile, hash: Hash): void {
  const descriptor = openSync(real, 'r')
  try {
    const { mode, size } = fstatSync(descriptor)
    hash.update(`\0${mode & 0o100 ? 'x' : '-'}${size}\0`)
    for (let done = 0, count = 1; done < size && count > 0; done += count) {
      count = readSync(descriptor, buffer)
      hash.update(buffer.subarray(0, count))
    }
  } finally {
    closeSync(descriptor)
  }
}
