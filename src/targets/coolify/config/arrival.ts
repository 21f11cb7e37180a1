/**
 * Whether a value reaches a container as it was written. Coolify puts it into `.env`, and sometimes into the compose file
 * that it generates, and Docker Compose reads both. No I/O.
 */
import { isPlainObject, parseJson } from '../../../base/json.ts'
import { type Compose, keyValuesIn } from './compose.ts'

export interface Flaw {
  /** Completes "The value of KEY …". It never quotes the value. */
  why: string
  remedy: string
}

const ENCODE = 'Choose another value, or encode it, as in base64.'
const EXPANDS = /\$[A-Za-z_{$]/

/** Coolify writes a JSON object or list with no quotes, and any other value between single quotes, escaping nothing. */
export function flawInDotEnv(value: string): Flaw | undefined {
  const flaw = (why: string, remedy = ENCODE): Flaw => ({ why, remedy })
  if (value.includes('\0')) return flaw('holds a NUL')
  if (/^[[{]/.test(value) && parseJson(value) !== undefined) {
    if (/[\r\n]/.test(value))
      return flaw('is JSON over several lines', 'Put it on one line, or encode it, as in base64.')
    if (EXPANDS.test(value)) return flaw('is JSON that holds a `$`', 'Write the `$` as `\\u0024`.')
    if (value.includes(' #')) return flaw('is JSON that holds a space before `#`', 'Write the `#` as `\\u0023`.')
    return value.includes("'") ? flaw('is JSON that holds a single quote', 'Write it as `\\u0027`.') : undefined
  }
  if (value.includes("'")) return flaw('holds a single quote')
  return /(?<!\\)(\\\\)*\\$/.test(value) ? flaw('ends in a backslash') : undefined
}

const environments = ({ services }: Compose): [string, string | null][] =>
  Object.values(services).flatMap(({ environment }) => Object.entries(keyValuesIn(environment)))

/** The variables whose values Coolify copies into the compose file, unescaped. A plain `NAME=${NAME}` is not one. */
function copiedVariables(compose: Compose): Set<string> {
  const names = environments(compose).flatMap(([key, text]) => {
    if (text === '') return [key]
    if (!text?.startsWith('${') || text.startsWith('${SERVICE_') || text.startsWith(`\${${key}}`)) return []
    const first = /^\$\{(?:[^{}]|\{[^{}]*\})*\}/.exec(text)?.[0] ?? ''
    return [...first.matchAll(/\$\{(\w+)/g)].map(([, name = '']) => name)
  })
  return new Set(names)
}

export function flawInValue(key: string, value: string, compose: Compose): Flaw | undefined {
  const flaw = flawInDotEnv(value)
  if (flaw || !EXPANDS.test(value) || !copiedVariables(compose).has(key)) return flaw
  return {
    why: 'holds a `$`, and Coolify copies it into the compose file, where Docker Compose expands it',
    remedy: `Use ${key} under \`environment\` only as \`${key}=\${${key}}\`, or not at all: every container gets it anyway.`,
  }
}

export const flawText = (key: string, { why }: Flaw): string =>
  `The value of ${key} ${why}, so it would not arrive whole.`

/** With `KEY=${SERVICE_…}` in the file, every restart sets the variable KEY back to that. */
export const resetVariables = (compose: Compose): string[] =>
  environments(compose).flatMap(([key, text]) => (/^\$\{?SERVICE_/.test(text ?? '') ? key : []))

/** The variables that a `${NAME:?}` demands. Docker Compose notices only after a restart has removed the containers. */
export function requiredVariables(compose: Compose): { name: string; mayBeEmpty: boolean }[] {
  const textsIn = (value: unknown, key?: string): string[] => {
    // Coolify takes an inline file's content out of the compose file.
    if (typeof value === 'string') return key === 'content' ? [] : [value]
    const items = Array.isArray(value) || isPlainObject(value) ? Object.entries(value as object) : []
    return items.flatMap(([name, item]) => textsIn(item, name))
  }
  // One inside another's default is needed only sometimes.
  const outermost = /\$\{(\w+)(:?\?)?(?:[^{}]|\{[^{}]*\})*\}/g
  return textsIn(compose).flatMap((text) =>
    [...text.replaceAll('$$', '').matchAll(outermost)].flatMap(([, name = '', operator]) =>
      operator && !name.startsWith('SERVICE_') ? { name, mayBeEmpty: operator === '?' } : [],
    ),
  )
}
