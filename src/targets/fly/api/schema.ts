/** What the descriptions of Fly's replies are made of. Unknown fields and new values of a known type always pass. */
import * as z from 'zod/mini'
import { toDotPath } from 'zod/v4/core'
import { filterKeys, isPlainObject, mapValues } from '../../../base/json.ts'
import type { JsonType } from './go-json.ts'

export type Schema<T> = z.ZodMiniType<T>

export const text = z.string()
export const filled = z.string().check(z.minLength(1))
export const optionalText = z.optional(text)
export const optionalNumber = z.optional(z.number())
export const optionalFlag = z.optional(z.boolean())

/** For a reply that nobody reads. */
export const unread: Schema<undefined> = z.pipe(
  z.unknown(),
  z.transform(() => undefined),
)

export const converted = <T, U>(schema: Schema<T>, convert: (value: T) => U): Schema<U> =>
  z.pipe(schema, z.transform(convert))

/** Go writes a list that has no items as null. The key that holds it must still be there. */
export const goList = <T>(item: Schema<T>): Schema<T[]> => converted(z.nullable(z.array(item)), (items) => items ?? [])

function withoutNulls(value: Record<string, unknown>, fields: object): Record<string, unknown> {
  if (!Object.values(value).includes(null)) return value
  return filterKeys(value, (key) => value[key] !== null || !Object.hasOwn(fields, key))
}

/** Go leaves an empty field out or writes null, and both read as absent. Unknown fields are dropped. */
export const struct = <Fields extends z.core.$ZodShape>(fields: Fields) =>
  z.pipe(
    z.transform((value) => (isPlainObject(value) ? withoutNulls(value, fields) : value)),
    z.object(fields),
  )

type Path = (string | number)[]

/**
 * For a value that is sent back to Fly, and so keeps its unknown fields. Every field is optional. It visits the fields that
 * the value has: a zod object would visit all that the type has, for each machine, and most are absent.
 */
export function schemaOf(type: JsonType | undefined): Schema<unknown> {
  return z.transform((input, { issues }) => {
    const path: Path = []
    const inside = (key: string | number, value: unknown, inner: JsonType | undefined): unknown => {
      path.push(key)
      const result = read(value, inner)
      path.pop()
      return result
    }
    const refuse = (expected: string): undefined => {
      issues.push({ code: 'invalid_type', expected, input, path: [...path] })
    }
    const read = (value: unknown, wanted: JsonType = 'any'): unknown => {
      if (wanted === 'any') return value
      if (wanted === 'scalar') return typeof value === 'object' ? refuse('string, number or boolean') : value
      if (wanted === 'number') return Number.isFinite(value) ? value : refuse(wanted)
      if (typeof wanted === 'string') return typeof value === wanted ? value : refuse(wanted)
      if ('list' in wanted)
        return Array.isArray(value) ? value.map((item, index) => inside(index, item, wanted.list)) : refuse('array')
      if (!isPlainObject(value)) return refuse('object')
      if ('map' in wanted) return mapValues(value, (item, key) => inside(key, item, wanted.map))
      const { table } = wanted
      return mapValues(withoutNulls(value, table), (item, key) =>
        Object.hasOwn(table, key) ? inside(key, item, table[key]) : item,
      )
    }
    return read(input, type)
  })
}

/** Names the first field that does not fit, and never its value, which could be a secret. */
export function flawIn({ issues: [issue] }: z.core.$ZodError): string {
  const where = issue?.path.length ? `its field ${toDotPath(issue.path)}` : 'its body'
  if (issue?.code !== 'invalid_type') return `${where} is missing or not valid`
  return `${where} should be of type ${issue.expected === 'record' ? 'object' : issue.expected}`
}
