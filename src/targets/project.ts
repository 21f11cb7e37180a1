import type { Diagnostic } from '../base/errors.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import type { ToolPins } from '../tools/pins.ts'
import type { TunnelSpec } from '../tunnel/spec.ts'

/** A config file, loaded. */
export interface Project {
  /** Relative to the repository's root. */
  file: string
  units: UnitSpec[]
  /** The manifest's validated keys, for what belongs to no one unit. Empty without a manifest. */
  manifest: Readonly<Record<string, unknown>>
  tools?: ToolPins
  tunnel?: TunnelSpec
  warnings: Diagnostic[]
}

/** For commands that need no config. */
export const NO_PROJECT: Project = { file: '', units: [], manifest: {}, warnings: [] }
