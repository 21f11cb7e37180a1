import type { Settings } from '../model/settings.ts'
import type { Diagnostics } from './diagnostics.ts'
import type { Files } from './files.ts'

/** A config file to load, and where to report what is wrong with it. */
export interface ConfigSource {
  files: Files
  file: string
  content: Buffer
  settings: Settings
  diagnostics: Diagnostics
  /** Hears the names of a manifest's units of each kind, before their own files are read. */
  onUnitsNamed?(kind: string, names: string[]): Promise<void>
}
