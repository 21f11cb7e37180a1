/** What a repository asks of one unit, as far as the engine needs to know. Each target adds its own fields. */
import type { SourceLocation } from '../base/errors.ts'
import type { History } from './unit-plan.ts'
import type { Source, UnitSource } from './value.ts'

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
  /** Its plain settings, such as env, that come from other units. The settings themselves hold `placeholderOf` each. */
  values?: Record<string, UnitSource>
  /** It keeps a sensitive one of `values` out of sight. */
  hidesValues?: boolean
  /** Every use of another unit's output, from `secrets` and `values`. The engine fills it in. */
  inputs?: Input[]
  /** Units that write into this one, so that it is planned again after they have changed anything. */
  fedBy?: string[]
  /** The outputs that other units may use. With `any`, only its plan can tell. */
  gives?: 'any' | Record<string, DeclaredOutput>
  /** The `removal.entry` of everything that the unit names under `remove`. */
  removes?: string[]
}

export interface Input {
  /** The secret's or setting's name. */
  name: string
  source: UnitSource
  /** The value would be shown in plans, and stored in the clear. */
  isShown: boolean
  location: SourceLocation
}

/** `shortFor` is the output's lasting name: what a short name stands for can change. `remedy` refuses the name. */
export type DeclaredOutput = { sensitive: boolean; shortFor?: string } | { remedy: string }

/** The units whose apply can change this one's plan. */
export const suppliersOf = ({ inputs = [], fedBy = [] }: UnitSpec): string[] => [
  ...new Set([...inputs.map(({ source }) => source.unit), ...fedBy]),
]

/** The unit as its last verified commit declared it, or else as the base commit did. */
export type BaseSpec<Spec = UnitSpec> = (history?: History) => Promise<Spec | undefined>

const isUnder = (file: string, path: string): boolean => path === '.' || file === path || file.startsWith(`${path}/`)

/** Whether a change to these files can change the unit. `undefined` stands for too many files to list. */
export const isTouchedBy = (paths: string[], files: string[] | undefined): boolean =>
  files?.some((file) => paths.some((path) => isUnder(file, path))) ?? true
