import { createHash } from 'node:crypto'

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined }

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export const childOf = (value: unknown, key: string | number): unknown =>
  typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined

/** Orders by code unit, so that the result does not depend on the locale. */
export function compareStrings(a: string, b: string): number {
  if (a === b) return 0
  return a < b ? -1 : 1
}

/** JSON with sorted keys: equal data gives equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) =>
    isPlainObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareStrings(a, b))) : item,
  )
}

export const sameData = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b)

/** These hashes are stored on machines and in comments, so the method must never change. */
export function shortHash(value: unknown, length = 8): string {
  return createHash('sha256').update(canonical(value)).digest('hex').slice(0, length)
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

// These two are in every loop of a large plan, and `Object.fromEntries` is several times slower than assignment.
export function mapValues<T, U>(record: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  // A spread makes `__proto__` an own key, which assignment then treats as any other.
  const result: Record<string, unknown> = { ...record }
  for (const key of Object.keys(record)) result[key] = change(record[key] as T, key)
  return result as Record<string, U>
}

export function filterKeys<T>(record: Record<string, T>, keep: (key: string) => boolean): Record<string, T> {
  const keys = Object.keys(record).filter((key) => keep(key))
  if (keys.includes('__proto__')) return Object.fromEntries(keys.map((key) => [key, record[key] as T]))
  const result: Record<string, T> = {}
  for (const key of keys) result[key] = record[key] as T
  return result
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
