/** A compose file as plain data, and the questions that are asked of one. */
import { isPlainObject, mapValues } from '../../../base/json.ts'
import { type Node, scalarText } from '../../../config/document/node.ts'

export type Container = Record<string, unknown>
export type Compose = Record<string, unknown> & { services: Record<string, Container> }

export interface Mount {
  source: string
  target: string
  isNamedVolume: boolean
  /** Coolify's own key: the text of a file that it writes to the server. */
  content?: string
  /** The entry as the file has it. */
  entry: unknown
}

/** A number that Coolify's parser would change, as `3.10` or `0755`, is kept as the text that was typed. */
function dataOf(node: Node): unknown {
  if (node.kind === 'table') return mapValues(Object.fromEntries(node.entries), dataOf)
  if (node.kind === 'list') return node.items.map(dataOf)
  if (node.kind === 'null') return null
  if (node.kind !== 'integer' && node.kind !== 'float') return node.value
  const number = Number(node.value)
  const typed = scalarText(node) ?? ''
  return String(number) === typed || /^0[xo]/.test(typed) ? number : typed
}

export function composeOf(root: Node): Compose {
  const top = mapIn(dataOf(root))
  return { ...top, services: mapValues(mapIn(top.services), mapIn) }
}

/** PHP has one type for both, so a map keyed 0, 1, … comes back from Coolify as a list. */
const mapIn = (value: unknown): Record<string, unknown> =>
  isPlainObject(value) || Array.isArray(value) ? { ...value } : {}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? ''))

/** `environment` or `labels`, in either of their forms. `null` is a name with no value. */
export function keyValuesIn(value: unknown): Record<string, string | null> {
  if (!Array.isArray(value)) return mapValues(mapIn(value), (item) => (item === null ? null : textOf(item)))
  const pairs = value.flatMap((entry): [string, string | null][] => {
    if (isPlainObject(entry)) return Object.entries(keyValuesIn(entry))
    const [name = '', text = null] = textOf(entry).split(/=(.*)/s)
    return [[name, text]]
  })
  return Object.fromEntries(pairs)
}

/** Colons inside `${NAME:-default}` do not count. */
export function mountParts(text: string): string[] {
  const parts: string[] = []
  let end = text.length
  let isInBraces = false
  for (let at = text.length - 1; at >= 0; at--) {
    if (text[at] === '}' || text[at] === '{') isInBraces = text[at] === '}'
    if (text[at] !== ':' || isInBraces) continue
    parts.push(text.slice(at + 1, end))
    end = at
  }
  return [text.slice(0, end), ...parts.reverse()]
}

export function mountsOf({ volumes }: Container): Mount[] {
  return (Array.isArray(volumes) ? volumes : []).map((entry: unknown) => {
    if (!isPlainObject(entry)) {
      const [source = '', target] = mountParts(textOf(entry))
      return { source, target: target ?? source, isNamedVolume: target !== undefined && /^\w/.test(source), entry }
    }
    const source = typeof entry.source === 'string' ? entry.source : ''
    const content = entry.type === 'bind' && typeof entry.content === 'string' ? entry.content : undefined
    return { source, target: textOf(entry.target), isNamedVolume: entry.type === 'volume', content, entry }
  })
}

export const allMounts = ({ services }: Compose): (Mount & { container: string })[] =>
  Object.entries(services).flatMap(([container, each]) => mountsOf(each).map((mount) => ({ ...mount, container })))

export const DOMAIN_VARIABLE = /^SERVICE_(FQDN|URL)_/

export const asksForDomain = ({ environment }: Container): boolean =>
  Object.keys(keyValuesIn(environment)).some((name) => DOMAIN_VARIABLE.test(name))

/** What Coolify gives the variable of each `${NAME}` or `${NAME:-default}` when it first meets it. */
export function defaultsIn({ services }: Compose): Map<string, string> {
  const defaults = new Map<string, string>()
  for (const text of Object.values(services).flatMap(({ environment }) => Object.values(keyValuesIn(environment)))) {
    const [, name, fallback = ''] = /^\$\{(\w+)(?::?[-?]((?:[^{}]|\{[^{}]*\})*))?\}/.exec(text ?? '') ?? []
    if (name !== undefined && !defaults.has(name)) defaults.set(name, fallback.trim())
  }
  return defaults
}
