import type { ToolPins } from '../tool-pins.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'

export const toolKeys = {}

export const toolPins = (_manifest: Manifest, _context: ManifestContext): ToolPins | undefined => undefined
