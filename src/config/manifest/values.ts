/** Value types that several sections of flyplan.yml share. */
import * as z from 'zod'
import type { Source } from '../../model/value.ts'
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

/** Gives a map from each secret's name to where its value comes from. */
export const secrets = z
  .array(z.union([variable, z.record(variable, variable)]))
  .transform((entries) =>
    entries.flatMap((each) => (typeof each === 'string' ? [[each, each] as const] : Object.entries(each))),
  )
  .refine((pairs) => new Map(pairs).size === new Set(pairs.map(String)).size, 'Give each secret one variable')
  .transform((pairs) =>
    Object.fromEntries(pairs.map(([name, variable]): [string, Source] => [name, { from: 'env', variable }])),
  )
  .optional()
  .describe("Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ.")
