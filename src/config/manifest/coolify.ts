import type { CoolifySpec } from '../coolify-spec.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'

export const coolifyKeys = {}
export const coolifyRemoveKeys = {}

export const coolifyUnits = (_manifest: Manifest, _context: ManifestContext): Promise<CoolifySpec[]> =>
  Promise.resolve([])
