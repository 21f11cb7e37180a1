/** An app's `secrets`: given values, and ones that flyplan makes up. No I/O. */
import * as z from 'zod'
import { SECRET_FORMS, secretsFrom, wholeNumber } from '../../../../config/manifest/values.ts'
import type { Source } from '../../../../model/value.ts'
import type { Generated, SecretsEntry } from '../../config/app-spec.ts'

const generated = z
  .strictObject({
    generate: wholeNumber(16, 1024).describe(
      'Sets this many random bytes, in hex, if the app has no secret of the name.',
    ),
  })
  .transform(({ generate }): Generated => ({ from: 'random', bytes: generate }))

export const appSecrets = secretsFrom(z.union([...SECRET_FORMS, generated])).describe(
  "Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ, `{ NAME: { from: UNIT.OUTPUT } }` or `{ NAME: { generate: 32 } }`.",
)

/** Those that every apply writes. */
export const givenSecrets = (entry: SecretsEntry): Record<string, Source> | undefined =>
  entry &&
  Object.fromEntries(
    Object.entries(entry).flatMap(([name, source]) => (source.from === 'random' ? [] : [[name, source]])),
  )

export const generatedSecrets = (entry: SecretsEntry = {}): [name: string, bytes: number][] =>
  Object.entries(entry).flatMap(([name, source]) =>
    source.from === 'random' ? [[name, source.bytes] as [string, number]] : [],
  )
