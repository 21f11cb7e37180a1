import type { UnitBase } from './specs.ts'

export interface CoolifySpec extends UnitBase {
  kind: 'coolify'
}
