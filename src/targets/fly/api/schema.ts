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

const withoutNulls = (value: unknown, fields: object): unknown =>
  isPlainObject(value) ? filterKeys(value, (key) => value[key] !== null || !Object.hasOwn(fields, key)) : value

/** Go leaves an empty field out or writes null, and both read as absent. Unknown fields are dropped. */
export const struct = <Fields extends z.core.$ZodShape>(fields: Fields) =>
  z.pipe(
    z.transform((value) => withoutNulls(value, fields)),
    z.object(fields),
  )

/** For a value that is sent back to Fly, and so keeps its unknown fields. Every field is optional. */
export function schemaOf(type: JsonType = 'any'): Schema<unknown> {
  if (typeof type === 'string') return SCALARS[type]
  if ('list' in type) return z.array(schemaOf(type.list))
  if ('map' in type) return z.record(text, schemaOf(type.map))
  // Most configs use few of the tables, and making them all would slow every start.
  return z.lazy(() => {
    const fields = mapValues(type.table, (field) => z.optional(schemaOf(field)))
    return z.pipe(
      z.transform((value) => withoutNulls(value, fields)),
      z.looseObject(fields),
    )
  })
}

const SCALARS = {
  string: text,
  number: z.number(),
  boolean: z.boolean(),
  scalar: z.union([text, z.number(), z.boolean()]),
  any: z.unknown(),
}

/** Names the first field that does not fit, and never its value, which could be a secret. */
export function flawIn({ issues: [issue] }: z.core.$ZodError): string {
  const where = issue?.path.length ? `its field ${toDotPath(issue.path)}` : 'its body'
  if (issue?.code !== 'invalid_type') return `${where} is missing or not valid`
  return `${where} should be of type ${issue.expected === 'record' ? 'object' : issue.expected}`
}
