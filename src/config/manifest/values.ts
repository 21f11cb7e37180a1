/** Value types that several sections of flyplan.yml share. */
import * as z from 'zod'
import { canonical, mapValues } from '../../base/json.ts'
import { type EnvSource, placeholderOf, type UnitSource } from '../../model/value.ts'
import { durationMs } from '../duration.ts'

/** Also takes digits in quotes, which is what `${vars.NAME}` gives. */
export const wholeNumber = (least: number, most: number) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\d+$/.test(value.trim()) ? Number(value) : value),
    z.int().min(least, `Use ${least} to ${most}`).max(most, `Use ${least} to ${most}`),
  )

const FLAGS = new Map<unknown, boolean>([
  ['true', true],
  ['false', false],
])

export const flag = z.preprocess((value) => FLAGS.get(value) ?? value, z.boolean())

export const duration = z.string().refine((text) => (durationMs(text) ?? -1) >= 0, 'Give a duration, as in 10s')

export const needs = z.array(z.string()).optional().describe('Units that must be applied first.')

export const variable = z.string().regex(/^[A-Za-z_]\w*$/, 'Use letters, digits and underscores')

const fromEnv = variable.transform((name): EnvSource => ({ from: 'env', variable: name }))

/** A unit's name may hold dots too, so the engine splits the text again once it knows the units. */
export const fromUnit = z
  .strictObject({
    from: z
      .string()
      .trim()
      .regex(/^[\w-]+(\.[\w-]+)+$/, 'Write UNIT.OUTPUT, as in shop-db.url')
      .describe("Another unit's output, as `UNIT.OUTPUT`. It implies `needs`."),
  })
  .transform(({ from }): UnitSource => {
    const [unit = '', ...rest] = from.split('.')
    return { from: 'unit', unit, output: rest.join('.') }
  })

/** Gives a map from each secret's name to where its value comes from. */
export const secretsFrom = <T>(other: z.ZodType<T>) =>
  z
    .array(z.union([variable, z.record(variable, other)]))
    .transform((entries) =>
      entries.flatMap((each): [string, T | EnvSource][] =>
        typeof each === 'string' ? [[each, { from: 'env', variable: each }]] : Object.entries(each),
      ),
    )
    .refine((pairs) => new Map(pairs).size === new Set(pairs.map(canonical)).size, 'Give each secret one variable')
    .transform((pairs) => Object.fromEntries(pairs))
    .optional()

export const envSecrets = secretsFrom(fromEnv)

export const SECRET_FORMS = [fromEnv, fromUnit] as const

export const secrets = secretsFrom(z.union(SECRET_FORMS)).describe(
  "Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ, or `{ NAME: { from: UNIT.OUTPUT } }`.",
)

/** Splits a map whose values are text or `{ from }` into a spec's settings and its `values`. */
export function splitValues(entry: Record<string, string | UnitSource> = {}) {
  const wired = Object.entries(entry).flatMap(([name, value]) =>
    typeof value === 'string' ? [] : [[name, value] as const],
  )
  return {
    texts: mapValues(entry, (value) => (typeof value === 'string' ? value : placeholderOf(value))),
    values: wired.length > 0 ? Object.fromEntries(wired) : undefined,
  }
}
