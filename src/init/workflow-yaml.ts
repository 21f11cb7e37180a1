/** Reads a workflow, of which any part may be missing or of another type. No I/O. */
import { UserError } from '../base/errors.ts'
import { isPlainObject, mapValues } from '../base/json.ts'
import { refMatcher } from '../base/ref-patterns.ts'
import type { Diagnostics } from '../config/diagnostics.ts'
import { child, type Node, toPlain } from '../config/document/node.ts'
import { parseYaml } from '../config/document/yaml.ts'

export type Mapping = Record<string, unknown>
/** By file. */
export type Workflows = Map<string, Mapping>

export const mapIn = (value: unknown): Mapping => (isPlainObject(value) ? value : {})
export const textsIn = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string')
const isScalar = (value: unknown): value is string | number | boolean =>
  value !== undefined && typeof value !== 'object'
export const textMap = (value: unknown): Record<string, string> =>
  mapValues(mapIn(value), (each) => (isScalar(each) ? String(each) : ''))
export const without = (workflows: Workflows, file: string): Workflows =>
  new Map([...workflows].filter(([other]) => other !== file))
export const conditionsOf = (jobOrStep: Mapping): string[] => [textMap(jobOrStep).if || []].flat()
export const jobsOf = ({ jobs }: Mapping): [string, Mapping][] => Object.entries(mapValues(mapIn(jobs), mapIn))

/** `undefined` if GitHub would not run it. `diagnostics` then says why. */
export function parseWorkflow(text: string, diagnostics: Diagnostics): Mapping | undefined {
  const root = parseYaml(text, 'yaml', diagnostics)
  for (const event of ['push', 'workflow_run'])
    for (const filter of ['branches', 'branches-ignore'])
      checkPatterns(['on', event, filter].reduce(child, root), `on.${event}.${filter}`, diagnostics)
  return root && diagnostics.all.length === 0 ? mapIn(toPlain(root)) : undefined
}

function checkPatterns(patterns: Node | undefined, where: string, diagnostics: Diagnostics): void {
  if (!patterns) return
  try {
    refMatcher(textsIn(toPlain(patterns)), where)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    diagnostics.error(patterns.line, error.message, 'Put a backslash before a + or ? that stands for itself.')
  }
}
