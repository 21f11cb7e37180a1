/** What a repository asks for: plain data, one spec for each unit. */
import type { SourceLocation } from '../base/errors.ts'
import type { CoolifySpec } from '../targets/coolify/config/spec.ts'
import type { AppSpec } from '../targets/fly/config/app-spec.ts'
import type { OrgSpec } from '../targets/fly/config/org-spec.ts'
import type { TerraformSpec } from '../targets/terraform/spec.ts'

export interface UnitBase {
  name: string
  /** Units that must be applied first. */
  needs: string[]
  /** Where the unit is declared. */
  location: SourceLocation
  /** The files and folders whose change can change the unit; `.` is the whole repository. */
  paths: string[]
  /** The `removal.entry` of everything that the unit names under `remove`. */
  removes?: string[]
}

export type UnitSpec = AppSpec | OrgSpec | CoolifySpec | TerraformSpec
