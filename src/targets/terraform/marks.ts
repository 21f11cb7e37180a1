/** Trees of marks, as Terraform's `before_sensitive` is: they mirror a value, with `true` where it is hidden. No I/O. */
import { childOf, isPlainObject, mapValues } from '../../base/json.ts'
import type { Module } from './directory.ts'
import { expressionsIn } from './hcl.ts'

/** Says whether a text stands in the configuration, where anyone can read it. */
export type IsWritten = (text: string) => boolean

/** A secret that was split into single characters would match one by chance. */
const SHORTEST_VALUE = 2

/** The strings in a value, at the places where `marks` is true. */
export function markedText(value: unknown, marks: unknown): string[] {
  if (!marks || value === null) return []
  if (typeof value === 'string') return marks === true && value !== '' ? [value] : []
  return Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, item]) =>
    markedText(item, marks === true || childOf(marks, key)),
  )
}

export const textOf = (modules: Module[]): string[] =>
  modules.flatMap(({ blocks }) => blocks.flatMap(expressionsIn)).map(({ text }) => text)

export function writtenIn(modules: Module[]): IsWritten {
  const texts = textOf(modules)
  const words = texts.flatMap((text) => text.match(/[\w-]+/g) ?? [])
  const strings = texts.flatMap((text) => text.split('"'))
  const written = new Set([...words, ...strings])
  return (text) => written.has(text)
}

const eachOf = (value: object, mark: (item: unknown) => unknown): Record<string, unknown> =>
  mapValues(Object.fromEntries(Object.entries(value)), mark)

/** Marks all of a value that the configuration does not spell out. A boolean says too little to hide. */
function marksOfWhole(value: unknown, isWritten: IsWritten): unknown {
  if (typeof value === 'string' || typeof value === 'number') {
    const text = String(value)
    return text !== '' && (text.length < SHORTEST_VALUE || !isWritten(text))
  }
  if (typeof value !== 'object' || value === null) return false
  if (isPlainObject(value) && !Object.keys(value).every(isWritten)) return true
  return eachOf(value, (item) => marksOfWhole(item, isWritten))
}

/** The same for the attribute at a path of nested blocks, in every block of that type. */
export function marksAt(value: unknown, path: string[], isWritten: IsWritten): unknown {
  const [name, ...rest] = path
  if (name === undefined) return marksOfWhole(value, isWritten)
  if (typeof value !== 'object' || value === null) return false
  if (Object.hasOwn(value, name)) return { [name]: marksAt(childOf(value, name), rest, isWritten) }
  return Array.isArray(value) && eachOf(value, (item) => marksAt(item, path, isWritten))
}

export function joinMarks(first: unknown, second: unknown): unknown {
  if (first === true || second === true) return true
  if (!first || !second) return first || second
  const keys = new Set([...Object.keys(first), ...Object.keys(second)])
  return Object.fromEntries([...keys].map((key) => [key, joinMarks(childOf(first, key), childOf(second, key))]))
}
