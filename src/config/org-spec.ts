import type { UnitBase } from './specs.ts'

export interface OrgSpec extends UnitBase {
  kind: 'org'
}
