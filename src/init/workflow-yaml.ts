/** Reads a workflow, of which any part may be missing or of another type. No I/O. */
import { parseDocument } from 'yaml'
import { UserError } from '../base/errors.ts'
import { isPlainObject, mapValues } from '../base/json.ts'

export type Mapping = Record<string, unknown>
export const mapIn = (value: unknown): Mapping => (isPlainObject(value) ? value : {})
export const textsIn = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string')
export const textMap = (value: unknown): Record<string, string> => mapValues(mapIn(value), String)
export const jobsOf = ({ jobs }: Mapping): [string, Mapping][] => Object.entries(mapValues(mapIn(jobs), mapIn))

export function parseWorkflow(file: string, text: string): Mapping {
  const document = parseDocument(text)
  if (document.errors.length > 0)
    throw new UserError(`${file} is not valid YAML, so what it deploys is not known.`, 'Correct it.')
  return mapIn(document.toJS())
}
