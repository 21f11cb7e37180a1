import type { TerraformSpec } from '../terraform-spec.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'

export const terraformKeys = {}

export const terraformUnits = (_manifest: Manifest, _context: ManifestContext): Promise<TerraformSpec[]> =>
  Promise.resolve([])
