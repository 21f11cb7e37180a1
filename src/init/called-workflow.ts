/** A reusable workflow of this repository, as one call runs it. No I/O. */
import { isPlainObject, mapValues } from '../base/json.ts'
import { UNKNOWABLE } from './deploy-command.ts'
import { mapIn, type Mapping, textMap } from './workflow-yaml.ts'

const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs
/** Keeps an expression as it was written, with a sign that only the old job could work it out. */
const unknown = (expression: string): string => `\${{ ${expression}${UNKNOWABLE} }}`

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
    if (context === 'inputs') return inputs.get(name) ?? unknown(expression)
    if (/(?<![\w.-])inputs\b/i.test(expression)) return unknown(expression)
    if (caller.secrets === 'inherit' || name === 'github_token') return whole
    // Outside this call a secret may have another name, or a value that the call did not pass.
    if (context === 'secrets') return secrets.get(name) ?? unknown(expression)
    return /\bsecrets\b/i.test(expression) ? unknown(expression) : whole
  }
  const filled = (value: unknown): unknown => {
    if (typeof value === 'string') return value.replace(EXPRESSION, fill)
    if (Array.isArray(value)) return value.map(filled)
    return isPlainObject(value) ? mapValues(value, filled) : value
  }
  const result = mapIn(filled(workflow))
  // A further call inherits only what this one was given.
  const passOn = (job: Mapping): Mapping => (job.secrets === 'inherit' ? { ...job, secrets: caller.secrets } : job)
  return { ...result, jobs: mapValues(mapIn(result.jobs), (job) => passOn(mapIn(job))) }
}

function emptyValueOf(type: unknown): string {
  if (type === 'boolean') return 'false'
  return type === 'number' ? '0' : ''
}

/** GitHub reads these names in any case. */
const byLowerCase = (values: Mapping): Map<string, string> =>
  new Map(Object.entries(textMap(values)).map(([name, value]) => [name.toLowerCase(), value]))
