/** Hashes what goes into a build, so that unchanged source is neither built nor restarted. */
import { createHash } from 'node:crypto'
import { closeSync, type Dirent, fstatSync, openSync, readdirSync, readlinkSync, readSync, statSync } from 'node:fs'
import path from 'node:path'
import dockerignore from '@balena/dockerignore'
import { Failure, messageOf } from '../../../base/errors.ts'
import { byText, canonical } from '../../../base/json.ts'
import type { ImageBuild } from '../../../config/app-spec.ts'
import { locate, workingTree } from '../../../config/files.ts'

/** Changing these changes the machines, not the image. */
const NEVER_HASHED = /^(\.git|flyplan\.(ya?ml|lock)|fly(\.[^/]+)?\.toml|fly\.(json|yaml))$/

export interface BuildInputs {
  hash: string
  /** Absent when building with buildpacks or a builtin. */
  dockerfile?: string
}

export async function hashBuild(root: string, build: ImageBuild): Promise<BuildInputs> {
  const files = workingTree(root)
  const needsDockerfile = !build.recipe.builder && !build.recipe.builtin && !build.recipe.dockerfile
  const dockerfile = build.dockerfile ?? (needsDockerfile ? path.posix.join(build.context, 'Dockerfile') : undefined)
  const instructions = dockerfile === undefined ? undefined : await files.read(dockerfile)
  if (dockerfile && !instructions) {
    throw new Failure(
      `There is no ${dockerfile} to build from.`,
      'Add one, or name an image under [build] or in the `image` input.',
    )
  }
  const ignorefile = build.ignorefile ?? path.posix.join(build.context, '.dockerignore')
  const rules = (await files.read(ignorefile))?.toString().replace(/^\uFEFF/, '') ?? ''

  const hash = createHash('sha256')
  hash.update(canonical([instructions?.toString('base64'), build.args, build.target, build.recipe]))
  const isIgnored = ignoring(rules, build.context)
  for (const start of (build.watch ?? [build.context]).toSorted(byText)) {
    const real = locate(root, start)
    if (!real) throw new Failure(`There is no ${start} to build from.`, 'Correct `context` or `watch`.')
    try {
      walk(real, start, statSync(real), (file, isFolder) => file === build.config || isIgnored(file, isFolder), hash)
    } catch (error) {
      throw new Failure(`Cannot read the build context: ${messageOf(error)}.`, `Fix it, or list it in ${ignorefile}.`)
    }
  }
  return { hash: hash.digest('hex').slice(0, 20), dockerfile }
}

type Skip = (file: string, isFolder: boolean) => boolean

function ignoring(rules: string, context: string): Skip {
  const lines = rules.split(/\r?\n/).map((line) => line.trim())
  if (!lines.some((line) => line && !line.startsWith('#'))) return () => false
  const matcher = (dockerignore as unknown as typeof dockerignore.default)({ ignorecase: false }).add(lines)
  const exceptions = lines
    .filter((line) => line.startsWith('!'))
    .map((line) => path.posix.join('.', line.slice(1).trim()))
  const prefix = context === '.' ? '' : `${context}/`
  return (file, isFolder) => {
    if (!file.startsWith(prefix)) return false
    const inside = file.slice(prefix.length)
    return matcher.ignores(inside) && !(isFolder && exceptions.some((pattern) => mayReachInto(pattern, inside)))
  }
}

/** Whether a `!pattern` could bring back something under an ignored folder. */
function mayReachInto(pattern: string, folder: string): boolean {
  const parts = pattern.split('/')
  for (const [index, name] of folder.split('/').entries()) {
    const part = parts[index]
    if (part?.includes('**')) return true
    if (part === undefined || (part !== name && !/[*?[\\]/.test(part))) return false
  }
  return parts.length > folder.split('/').length
}

const buffer = Buffer.allocUnsafe(1 << 16)
type Hash = ReturnType<typeof createHash>

/** Synchronous on purpose: for many small files it is several times faster than the thread pool. */
function walk(
  real: string,
  name: string,
  kind: Pick<Dirent, 'isDirectory' | 'isFile' | 'isSymbolicLink'>,
  skip: Skip,
  hash: Hash,
) {
  if (kind.isSymbolicLink()) hash.update(`${name}\0link\0${readlinkSync(real)}\0`)
  else if (kind.isFile()) hashFile(real, name, hash)
  else if (kind.isDirectory()) {
    for (const entry of readdirSync(real, { withFileTypes: true }).sort((a, b) => byText(a.name, b.name))) {
      const inner = name === '.' ? entry.name : `${name}/${entry.name}`
      if (NEVER_HASHED.test(entry.name) || skip(inner, entry.isDirectory())) continue
      walk(real + path.sep + entry.name, inner, entry, skip, hash)
    }
  }
}

function hashFile(real: string, name: string, hash: Hash): void {
  const descriptor = openSync(real, 'r')
  try {
    const { mode, size } = fstatSync(descriptor)
    hash.update(`${name}\0${mode & 0o100 ? 'x' : '-'}${size}\0`)
    for (let done = 0, count = 1; done < size && count > 0; done += count) {
      count = readSync(descriptor, buffer)
      hash.update(buffer.subarray(0, count))
    }
  } finally {
    closeSync(descriptor)
  }
}
