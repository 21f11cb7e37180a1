import type { TunnelSpec } from '../tunnel-spec.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'

export const tunnelKeys = {}

export const tunnelOf = (_manifest: Manifest, _context: ManifestContext): TunnelSpec | undefined => undefined
