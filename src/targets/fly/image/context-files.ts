/** Lists the files that a builder could receive. Synchronous: for many small files that beats the thread pool. */
import { type Dirent, readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import { codeOf, UserError } from '../../../base/errors.ts'
import { compareStrings } from '../../../base/json.ts'
import { locate } from '../../../config/files.ts'
import type { ImageBuild } from '../config/app-spec.ts'
import { FLY_CONFIG_NAMES } from '../config/file-names.ts'
import type { IgnoreFilter } from './ignore-filter.ts'

export interface SourceFile {
  /** From the repository's root. */
  file: string
  /** The same path as it is on disk, since a name need not be UTF-8. */
  bytes: Buffer
  real: Buffer
  kind: Pick<Dirent, 'isDirectory' | 'isFile' | 'isSymbolicLink'>
}

/** Changing these changes the machines, not the image. */
const CONFIG_AT_ANY_DEPTH = /^(flyplan\.(ya?ml|lock)|fly(\..+)?\.toml)$/s
const SLASH = Buffer.from('/')

/** The files and links of the context, or of `watch`, in the order in which they are hashed. */
export function sourceFiles(root: string, build: ImageBuild, filter: IgnoreFilter): SourceFile[] {
  const prefix = build.context === '.' ? '' : `${build.context}/`
  // Deeper down, a fly.json is more likely to be the app's own data.
  const configs = [build.config, ...FLY_CONFIG_NAMES.map((name) => prefix + name)]
  const isConfig = (file: string): boolean =>
    configs.includes(file) || CONFIG_AT_ANY_DEPTH.test(path.posix.basename(file))
  const isIgnored = (file: string): boolean => file.startsWith(prefix) && filter.ignores(file.slice(prefix.length))

  const found: SourceFile[] = []
  const add = (entry: SourceFile): void => {
    if (entry.kind.isDirectory()) entriesOf(entry).forEach(consider)
    else if (entry.kind.isFile() || entry.kind.isSymbolicLink()) found.push(entry)
  }
  const consider = (entry: SourceFile): void => {
    const { file, kind } = entry
    if (!kind.isDirectory() && isConfig(file)) return
    if (!isIgnored(file)) add(entry)
    else if (kind.isDirectory() && filter.mayKeepUnder(file.slice(prefix.length)))
      entriesIfAllowed(entry).forEach(consider)
  }
  for (const start of (build.watch ?? [build.context]).toSorted(compareStrings)) add(startAt(root, start))
  return found
}

function startAt(root: string, file: string): SourceFile {
  const real = locate(root, file)
  if (!real) throw new UserError(`There is no ${file} to build from.`, 'Correct `context` or `watch`.')
  return { file, bytes: Buffer.from(file), real: Buffer.from(real), kind: statSync(real) }
}

function entriesOf(folder: SourceFile): SourceFile[] {
  const isRoot = folder.file === '.'
  return readdirSync(folder.real, { withFileTypes: true, encoding: 'buffer' })
    .map((kind) => ({ kind, name: kind.name.toString() }))
    .filter(({ name }) => name !== '.git')
    .sort((a, b) => compareStrings(a.name, b.name) || a.kind.name.compare(b.kind.name))
    .map(({ kind, name }) => ({
      file: isRoot ? name : `${folder.file}/${name}`,
      bytes: isRoot ? kind.name : Buffer.concat([folder.bytes, SLASH, kind.name]),
      real: Buffer.concat([folder.real, SLASH, kind.name]),
      kind,
    }))
}

/** The builder too passes over an ignored folder that it may not read, such as a local database's. */
function entriesIfAllowed(folder: SourceFile): SourceFile[] {
  try {
    return entriesOf(folder)
  } catch (error) {
    if (codeOf(error) === 'EACCES') return []
    throw error
  }
}
