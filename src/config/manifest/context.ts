import { posix } from 'node:path'
import { type SourceLocation, UserError } from '../../base/errors.ts'
import type { Settings } from '../../model/settings.ts'
import type { Diagnostics } from '../diagnostics.ts'
import type { Node } from '../document/node.ts'
import { type Files, resolveInside } from '../files.ts'
import type { ConfigSource } from '../source.ts'
import { lineAt, type Path } from './decode.ts'

/** What each target needs in order to turn its part of a manifest into units. */
export class ManifestContext {
  /** The manifest's folder, which its paths start from. */
  readonly folder: string
  readonly files: Files
  readonly settings: Settings
  readonly diagnostics: Diagnostics

  constructor(
    readonly root: Node,
    source: ConfigSource,
    /** The names that the targets keep for their units. */
    readonly unitNames: ReadonlySet<string>,
  ) {
    this.folder = posix.dirname(source.file)
    this.files = source.files
    this.settings = source.settings
    this.diagnostics = source.diagnostics
  }

  location(path: Path): Required<SourceLocation> {
    return { file: this.diagnostics.file, line: lineAt(this.root, path) }
  }

  error(path: Path, message: string, remedy: string): undefined {
    return this.diagnostics.error(lineAt(this.root, path), message, remedy)
  }

  /** `path` is that of the list under `remove`. */
  refuseBoth(path: Path, removed: string[], declared: string[]): void {
    const names = new Set(declared)
    for (const [index, name] of removed.entries()) {
      if (names.has(name)) this.error([...path, index], `${name} is both declared and removed.`, 'Keep one of the two.')
    }
  }

  /** Runs `work`, and reports a `UserError` on the line of `path`. */
  attempt<T>(path: Path, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      return this.error(path, error.message, error.remedy ?? '')
    }
  }

  /** A path of the manifest's, made relative to the repository's root. */
  resolve(path: Path, file: string): string | undefined {
    return this.attempt(path, () => resolveInside(this.folder, file))
  }
}
