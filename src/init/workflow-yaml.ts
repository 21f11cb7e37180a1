/** Reads a workflow, of which any part may be missing or of another type. No I/O. */
import { parseDocument } from 'yaml'
import { isPlainObject, mapValues } from '../base/json.ts'

export type Mapping = Record<string, unknown>
export const mapIn = (value: unknown): Mapping => (isPlainObject(value) ? value : {})
export const textsIn = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string')
export const textMap = (value: unknown): Record<string, string> =>
  mapValues(mapIn(value), (each) => String((each as string | null) ?? ''))
export const jobsOf = ({ jobs }: Mapping): [string, Mapping][] => Object.entries(mapValues(mapIn(jobs), mapIn))

/** `undefined` if it is not valid YAML. */
export function parseWorkflow(text: string): Mapping | undefined {
  const document = parseDocument(text)
  return document.errors.length > 0 ? undefined : mapIn(document.toJS())
}
