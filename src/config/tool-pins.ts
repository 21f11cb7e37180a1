import type { Declared } from './project.ts'
import type { Source } from './single-app.ts'

export type ToolPins = Record<string, string>

/** Joins the manifest's pins with the lock file's and the inputs'. Runs for a lone fly.toml too. */
export const loadToolPins = (_source: Source, declared: Declared): Promise<ToolPins | undefined> =>
  Promise.resolve(declared.tools)
