import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import type { Diagnostics } from './diagnostics.ts'

export const LARGEST_FILE = 5 * 1024 * 1024
/** A file counts each time that it is named, since each use holds a copy. */
const LARGEST_TOTAL = 10 * LARGEST_FILE

/** A repository's files, in the working tree or at a commit. Paths are relative to its root. */
export interface Files {
  /** `undefined` when there is no such file. Throws a `UserError` for one that must not or cannot be read. */
  read(file: string): Promise<Buffer | undefined>
  /** Only the working tree can say. */
  hasFolder?(folder: string): Promise<boolean>
}

export const toPosix = (file: string): string => file.split(path.sep).join('/')

export function isInside(root: string, file: string): boolean {
  const relative = path.relative(root, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

/** The enclosing git checkout; failing that, `cwd` if it holds the config, else the config's folder. */
export function findRoot(cwd: string, configFolder: string): string {
  for (let folder = configFolder; ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, '.git'))) return folder
    if (folder === path.dirname(folder)) return isInside(cwd, configFolder) ? cwd : configFolder
  }
}

const outside = (file: string): UserError =>
  new UserError(
    `${file} is outside the repository.`,
    'Move it inside, and give a relative path with no link leading out.',
  )

/** Resolves a path that a config names. A pull request must not be able to name the runner's own files. */
export function resolveInside(folder: string, file: string): string {
  const portable = file.replaceAll('\\', '/')
  const resolved = path.posix.join(folder, portable).replace(/(.)\/$/, '$1')
  if (path.win32.isAbsolute(portable) || resolved.split('/')[0] === '..') throw outside(file)
  return resolved
}

/** The real location of a file or folder, or `undefined` if there is none. Refuses links that lead out. */
export function locate(root: string, file: string): string | undefined {
  return reading(file, () => {
    const real = realpathSync.native(path.join(root, file))
    if (!isInside(realpathSync.native(root), real)) throw outside(file)
    return real
  })
}

function reading<T>(file: string, read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof UserError) throw error
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}.`)
  }
}

/** Synchronous underneath: for many small files that is several times faster than the thread pool. */
export function workingTree(root: string): Files {
  const read = (file: string): Buffer | undefined => {
    const real = locate(root, file)
    if (real === undefined) return undefined
    // The checkout's credentials live there.
    if (real.split(path.sep).includes('.git')) throw outside(file)
    const info = statSync(real)
    if (!info.isFile()) throw new UserError(`${file} is not a file.`, 'Name a file, not a folder.')
    if (info.size > LARGEST_FILE) throw new UserError(`${file} is larger than 5 MB.`, 'Make it smaller.')
    return readFileSync(real)
  }
  const hasFolder = (folder: string): boolean => {
    const real = locate(root, folder)
    return real !== undefined && statSync(real).isDirectory()
  }
  return {
    read: (file) => new Promise((resolve) => resolve(reading(file, () => read(file)))),
    hasFolder: (folder) => new Promise((resolve) => resolve(hasFolder(folder))),
  }
}

const tooMuch = (): UserError =>
  new UserError('The files that this config names add up to more than 50 MB.', 'Name fewer or smaller ones.')

/** Reads files named by one config, turning whatever goes wrong into a diagnostic on the naming line. */
export class Reader {
  constructor(
    readonly files: Files,
    readonly folder: string,
    private readonly paths: Set<string>,
    private readonly total = { bytes: 0 },
    private readonly otherFolder = folder,
  ) {}

  async tryRead(file: string): Promise<{ path: string; content: Buffer } | UserError> {
    try {
      const resolved = resolveInside(this.folder, file)
      if (this.total.bytes > LARGEST_TOTAL) return tooMuch()
      const content = await this.files.read(resolved)
      if (!content) {
        const other = this.otherFolder === this.folder ? undefined : await this.from(this.otherFolder).tryRead(file)
        if (other && !(other instanceof UserError)) return other
        return new UserError(`There is no file ${resolved}.`, `Paths here start from ${this.folder}/.`)
      }
      this.total.bytes += content.length
      if (this.total.bytes > LARGEST_TOTAL) return tooMuch()
      this.paths.add(resolved)
      return { path: resolved, content }
    } catch (error) {
      if (error instanceof UserError) return error
      throw error
    }
  }

  async read(file: string, line: number | undefined, diagnostics: Diagnostics) {
    const found = await this.tryRead(file)
    return found instanceof UserError
      ? diagnostics.error(line, found.message, found.remedy ?? 'Correct the path.')
      : found
  }

  from(folder: string): Reader {
    return new Reader(this.files, folder, this.paths, this.total)
  }

  /** A reader that also looks in `folder` for what its own lacks. */
  orFrom(folder: string): Reader {
    return new Reader(this.files, this.folder, this.paths, this.total, folder)
  }
}
