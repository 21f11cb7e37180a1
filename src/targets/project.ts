import type { Diagnostic } from '../base/errors.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import type { ToolPins } from '../tools/pins.ts'
import type { TunnelSpec } from '../tunnel/spec.ts'

/** What a config file declares. */
export interface Declared {
  units: UnitSpec[]
  org?: string
  tools?: ToolPins
  tunnel?: TunnelSpec
}

export interface Project extends Declared {
  /** The config file, relative to the repository's root. */
  file: string
  warnings: Diagnostic[]
}
