/** What a repository asks of one unit, as far as the engine needs to know. Each target adds its own fields. */
import type { SourceLocation } from '../base/errors.ts'
import type { History } from './unit-plan.ts'
import type { Source } from './value.ts'

export interface UnitSpec {
  /** Names its target. */
  kind: string
  name: string
  /** Units that must be applied first. */
  needs: string[]
  /** For a unit whose changes are marked `needsAllUnits`: the words that explain why it needs the others. */
  needsAllUnits?: {
    /** A sentence, for when that makes a circle. */
    reason: string
    /** Starts the note that those changes were left out, as in "Apps were not deleted". */
    whenBlocked: string
  }
  location: SourceLocation
  /** The files and folders whose change can change the unit; `.` is the whole repository. */
  paths: string[]
  /** The secrets that every apply needs, by the name that the unit knows them by. */
  secrets?: Record<string, Source>
  /** The `removal.entry` of everything that the unit names under `remove`. */
  removes?: string[]
}

/** The unit as its last verified commit declared it, or else as the base commit did. */
export type BaseSpec<Spec = UnitSpec> = (history?: History) => Promise<Spec | undefined>

const isUnder = (file: string, path: string): boolean => path === '.' || file === path || file.startsWith(`${path}/`)

/** Whether a change to these files can change the unit. `undefined` stands for too many files to list. */
export const isTouchedBy = (paths: string[], files: string[] | undefined): boolean =>
  files?.some((file) => paths.some((path) => isUnder(file, path))) ?? true
