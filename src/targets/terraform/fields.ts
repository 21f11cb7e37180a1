/** The attributes that one of Terraform's differences changes. No I/O. */
import { childOf, compareStrings, isPlainObject, sameData } from '../../base/json.ts'
import { pathTo } from '../../model/diff.ts'
import type { PlannedField } from '../../model/unit-plan.ts'
import type { Difference } from './plan-json.ts'

/** Its values are still in clear. */
export interface RawField extends PlannedField {
  isSensitive: boolean
}

type Sides = Pick<Difference, 'before' | 'after' | 'after_unknown' | 'before_sensitive' | 'after_sensitive'>

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null
export const hasMark = (marks: unknown): boolean =>
  marks === true || (isObject(marks) && Object.values(marks).some(hasMark))

/** Providers switch freely between null and empty. */
const present = (value: unknown): unknown =>
  value === null || (isObject(value) && Object.keys(value).length === 0) ? undefined : value

export const stepTo = (path: string, key: string | number): string =>
  typeof key === 'number' ? `${path}[${key}]` : pathTo(path, key)

export const isWithin = (path: string, outer: string): boolean =>
  path.startsWith(outer) && /^$|^[.[]/.test(path.slice(outer.length))

export const overlaps = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a)

/** The keys to look under, or `undefined` for a value that is compared whole. A list of plain values is one. */
function keysUnder(sides: Sides): (string | number)[] | undefined {
  const marks = [sides.after_unknown, sides.before_sensitive, sides.after_sensitive]
  if (marks.includes(true)) return undefined
  const values = [sides.before, sides.after, hasMark(sides.after_unknown) ? sides.after_unknown : undefined]
    .map(present)
    .filter((value) => value !== undefined)
  if (values.every(isPlainObject)) return [...new Set(values.flatMap(Object.keys))].sort(compareStrings)
  if (!values.every(Array.isArray) || !(marks.some(hasMark) || values.flat().some(isObject))) return undefined
  return Array.from({ length: Math.max(...values.map(({ length }) => length)) }, (_, index) => index)
}

export function changedFields(sides: Sides, path = ''): RawField[] {
  const keys = keysUnder(sides)
  if (keys) {
    return keys.flatMap((key) => {
      const inner: Sides = {
        before: childOf(sides.before, key),
        after: childOf(sides.after, key),
        after_unknown: childOf(sides.after_unknown, key),
        before_sensitive: childOf(sides.before_sensitive, key),
        after_sensitive: childOf(sides.after_sensitive, key),
      }
      return changedFields(inner, stepTo(path, key))
    })
  }
  const before = present(sides.before)
  const after = present(sides.after)
  const isSensitive = hasMark(sides.before_sensitive) || hasMark(sides.after_sensitive)
  if (hasMark(sides.after_unknown)) return [{ path, before, unknown: true, isSensitive }]
  return sameData(before, after) ? [] : [{ path, before, after, isSensitive }]
}
