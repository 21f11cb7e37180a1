import type { OrgSpec } from '../org-spec.ts'
import type { UnitBase } from '../specs.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'

export const orgKeys = {}
export const orgRemoveKeys = {}

export const orgUnits = (_manifest: Manifest, _context: ManifestContext, _others: UnitBase[]): OrgSpec[] => []
