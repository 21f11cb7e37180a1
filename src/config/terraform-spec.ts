import type { UnitBase } from './specs.ts'

export interface TerraformSpec extends UnitBase {
  kind: 'terraform'
}
