/** A reusable workflow of this repository, as one call runs it. No I/O. */
import { isPlainObject, mapValues } from '../base/json.ts'
import { mapIn, type Mapping } from './workflow-yaml.ts'

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs
/** Only the old job could work it out, so nothing that holds it is carried over. */
const UNKNOWN = '${{ inputs.unknown }}'

/** The file that a job calls, from the repository's root. */
export const fileCalledBy = ({ uses }: Mapping): string | undefined =>
  typeof uses === 'string' ? /^\.\/(.+)/.exec(uses)?.[1] : undefined

/** The workflow with the caller's values in place of its inputs and secrets. */
export function asCalledBy(caller: Mapping, workflow: Mapping): Mapping {
  const declared = mapIn(mapIn(mapIn(workflow.on).workflow_call).inputs)
  const defaults = mapValues(declared, (input) => mapIn(input).default ?? emptyValueOf(mapIn(input).type))
  const inputs = byLowerCase({ ...defaults, ...mapIn(caller.with) })
  const secrets = byLowerCase(mapIn(caller.secrets))

  const fill = (whole: string, expression: string): string => {
    const [, context, name = ''] = /^(inputs|secrets)\.([\w-]+)$/.exec(expression.toLowerCase()) ?? []
    if (context === 'inputs') return inputs.get(name) ?? UNKNOWN
    if (context === 'secrets') return secrets.get(name) ?? whole
    // Outside this call, a secret that it passes has another name.
    return secrets.size > 0 && /\bsecrets\b/.test(expression) ? UNKNOWN : whole
  }
  const filled = (value: unknown): unknown => {
    if (typeof value === 'string') return value.replace(EXPRESSION, fill)
    if (Array.isArray(value)) return value.map(filled)
    return isPlainObject(value) ? mapValues(value, filled) : value
  }
  return mapIn(filled(workflow))
}

function emptyValueOf(type: unknown): string {
  if (type === 'boolean') return 'false'
  return type === 'number' ? '0' : ''
}

/** GitHub reads these names in any case. */
const byLowerCase = (values: Mapping): Map<string, string> =>
  new Map(Object.entries(mapValues(values, String)).map(([name, value]) => [name.toLowerCase(), value]))
