/**
 * Describes flyctl's Go types, to read and write values as Go's JSON codec does: keys match in any case,
 * unknown keys are dropped, types are strict, and empty values are left out unless the field is a pointer.
 */
import { compareStrings, isPlainObject, mapValues } from '../../../base/json.ts'
import { nearest } from '../../../base/words.ts'
import type { Diagnostics } from '../../../config/diagnostics.ts'
import { describeNode, type Node, type Table, toPlain } from '../../../config/document/node.ts'
import { formatDuration, parseDuration } from '../../../config/duration.ts'

/** What a value is in JSON. A `scalar` has more than one form, such as a duration. */
export type JsonType =
  | 'string'
  | 'number'
  | 'boolean'
  | 'scalar'
  | 'any'
  | { list: JsonType | undefined }
  | { map: JsonType | undefined }
  | { table: Record<string, JsonType | undefined> }

/** Who reads the value, and in what syntax it was written, for the messages. */
export interface Wording {
  reader: string
  /** What to do about a table where a list belongs, and the other way round. */
  makeList: string
  makeTable: string
}

const FLY_TOML: Wording = {
  reader: 'flyctl',
  makeList: 'In TOML, put its header in [[double brackets]].',
  makeTable: 'In TOML, write it once, with its header in [single brackets].',
}

export type Findings = Pick<Diagnostics, 'error' | 'warn'> & { wording?: Wording }

const wordingOf = ({ wording }: Findings): Wording => wording ?? FLY_TOML

export interface Shape<T> {
  /** For checking Fly's replies. Without it, any value passes. */
  json?: JsonType
  decode(node: Node, path: string, diagnostics: Findings): T | undefined
  /** The value as Go would write it; `undefined` when it is left out. */
  encode(value: T | undefined): T | undefined
}

export type Decoded<S> = S extends Shape<infer T> ? T : never

const origins = new WeakMap<object, Table>()
const keyLines = new WeakMap<Table, Map<string, number>>()

/** The line of a decoded table, or of one of its keys. */
export function lineOf(table: object | undefined, key?: string): number | undefined {
  const origin = table && origins.get(table)
  if (!origin || key === undefined) return origin?.line
  const lines =
    keyLines.get(origin) ?? new Map([...origin.entries].map(([name, { line }]) => [name.toLowerCase(), line]))
  keyLines.set(origin, lines)
  return lines.get(key) ?? origin.line
}

export function mismatch(node: Node, path: string, diagnostics: Findings, expected: string, remedy: string): undefined {
  if (node.kind === 'null') return undefined
  return diagnostics.error(node.line, `${path} must be ${expected}, but is ${describeNode(node)}.`, remedy)
}

export function scalar<T>(expected: string, remedy: string, read: (node: Node) => T | undefined): Shape<T> {
  return {
    json: 'scalar',
    decode: (node, path, diagnostics) => read(node) ?? mismatch(node, path, diagnostics, expected, remedy),
    encode: (value) => value || undefined,
  }
}

export const numberIn = (node: Node): number | undefined =>
  node.kind === 'integer' || node.kind === 'float' ? Number(node.value) : undefined

const inJson = <T>(json: JsonType, shape: Shape<T>): Shape<T> => ({ ...shape, json })

export const string = inJson(
  'string',
  scalar('a string', 'Write one value, in quotes.', (node) =>
    node.kind === 'string' || node.kind === 'date' ? node.value : undefined,
  ),
)
export const boolean = inJson(
  'boolean',
  scalar('true or false', 'Write it without quotes.', (node) => (node.kind === 'boolean' ? node.value : undefined)),
)
export const float = inJson('number', scalar('a number', 'Write it without quotes.', numberIn))
export const integer = inJson(
  'number',
  scalar('a whole number', 'Write digits alone, without quotes.', (node) =>
    Number.isInteger(numberIn(node)) ? numberIn(node) : undefined,
  ),
)
export const anything: Shape<unknown> = { decode: toPlain, encode: (value) => value }

export const duration: Shape<string> = {
  json: 'scalar',
  decode(node, path, diagnostics) {
    const count = numberIn(node)
    if (count !== undefined && Number.isFinite(count)) {
      const text = formatDuration(BigInt(Math.trunc(count)))
      const message = `${path} has no unit, so ${wordingOf(diagnostics).reader} reads it as nanoseconds: ${text}.`
      if (count !== 0) diagnostics.warn(node.line, message, `Write "${count}s" or "${count}ms".`)
      return text
    }
    const ns = node.kind === 'string' ? parseDuration(node.value) : undefined
    if (ns !== undefined) return formatDuration(ns)
    return mismatch(node, path, diagnostics, 'a duration', 'Give a unit of ms, s, m or h, as in "30s".')
  },
  encode(value: unknown) {
    const ns = typeof value === 'number' ? BigInt(Math.trunc(value)) : parseDuration(String(value))
    return ns === undefined ? ((value ?? undefined) as string | undefined) : formatDuration(ns)
  },
}

/** A pointer in Go: a zero that the user wrote is kept. */
export const kept = <T>(shape: Shape<T>): Shape<T> => ({ ...shape, encode: (value) => value ?? undefined })

/** Written even when the user left it out. */
export const always = <T>(shape: Shape<T>, zero: T): Shape<T> => ({
  ...shape,
  encode: (value) => shape.encode(value ?? zero) ?? zero,
})

export function list<T>(item: Shape<T>): Shape<T[]> {
  return {
    json: { list: item.json },
    decode(node, path, diagnostics) {
      if (node.kind !== 'list') {
        const remedy = node.kind === 'table' ? wordingOf(diagnostics).makeList : 'Put it in [brackets].'
        return mismatch(node, path, diagnostics, 'a list', remedy)
      }
      const items = node.items.map((each, index) => item.decode(each, `${path}[${index}]`, diagnostics))
      return items.filter((each) => each !== undefined)
    },
    encode: (value) => (value?.length ? value.map((each) => item.encode(each) ?? each) : undefined),
  }
}

export function map<T>(item: Shape<T>): Shape<Record<string, T>> {
  return {
    json: { map: item.json },
    decode(node, path, diagnostics) {
      if (node.kind !== 'table') return mismatch(node, path, diagnostics, 'a table', wordingOf(diagnostics).makeTable)
      const entries = [...node.entries].flatMap(([key, each]) => {
        const value = item.decode(each, `${path}.${key}`, diagnostics)
        return value === undefined ? [] : [[key, value] as const]
      })
      const result = Object.fromEntries(entries)
      origins.set(result, node)
      return result
    },
    encode: (value) =>
      value && Object.keys(value).length > 0 ? mapValues(value, (each) => item.encode(each) ?? each) : undefined,
  }
}

type Fields = Record<string, Shape<unknown>>
type Values<F extends Fields> = { [K in keyof F]?: Decoded<F[K]> }

export function table<F extends Fields>(fields: F): Shape<Values<F>> & { fields: F } {
  const known = new Map<string, Shape<unknown>>(Object.entries<Shape<unknown>>(fields))
  const alwaysWritten = [...known].flatMap(([name, field]) => (field.encode(undefined) === undefined ? [] : name))
  return {
    fields,
    json: { table: mapValues<Shape<unknown>, JsonType | undefined>(fields, ({ json }) => json) },
    decode(node, path, diagnostics) {
      if (node.kind !== 'table') return mismatch(node, path, diagnostics, 'a table', wordingOf(diagnostics).makeTable)
      const result: Record<string, unknown> = {}
      // Go sees the keys in byte order, so of two spellings the lower-case one wins.
      for (const [key, each] of [...node.entries].sort(([a], [b]) => compareStrings(a, b))) {
        const name = key.toLowerCase()
        const at = path ? `${path}.${key}` : key
        const field = known.get(name)
        if (!field) {
          const guess = nearest(key, [...known.keys()])
          const remedy = guess ? `Did you mean ${guess}?` : 'Remove it, or move it to the section it belongs in.'
          diagnostics.warn(
            each.line,
            `${at} is not a key that ${wordingOf(diagnostics).reader} knows, so it has no effect.`,
            remedy,
          )
          continue
        }
        if (key !== name && node.entries.has(name)) {
          diagnostics.warn(
            each.line,
            `${wordingOf(diagnostics).reader} lets ${name} override ${at}, so it is lost.`,
            `Write it as ${name}.`,
          )
        }
        result[name] = overlay(result[name], field.decode(each, at, diagnostics))
      }
      origins.set(result, node)
      return result as Values<F>
    },
    encode(value) {
      if (!isPlainObject(value)) return undefined
      const result: Record<string, unknown> = {}
      for (const name of [...Object.keys(value), ...alwaysWritten]) {
        const given: unknown = value[name] ?? undefined
        // Fields unknown to us are carried over, since an update replaces a machine's whole config.
        const encoded = (known.get(name) ?? anything).encode(given)
        if (encoded !== undefined) result[name] = encoded
      }
      return result as Values<F>
    },
  }
}

/** Decoding over an existing value in Go: tables merge by key, and lists take the new length and merge by index. */
export function overlay<T>(base: T | undefined, next: T): T {
  if (Array.isArray(base) && Array.isArray(next)) {
    return next.map((item: unknown, index) => overlay<unknown>(base[index], item)) as T
  }
  if (!isPlainObject(base) || !isPlainObject(next)) return next
  return { ...base, ...mapValues(next, (value, key) => overlay(base[key], value)) }
}

/** A changed copy of a decoded table, which still knows its lines. */
export function copyOf<T extends object>(table: T, changes: Partial<T>): T {
  const copy = { ...table, ...changes }
  const origin = origins.get(table)
  if (origin) origins.set(copy, origin)
  return copy
}
