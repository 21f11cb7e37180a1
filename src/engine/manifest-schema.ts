import * as z from 'zod'
import { wholeNumber } from '../config/manifest/values.ts'
import { TARGETS } from '../targets/index.ts'
import type { ManifestPart } from '../targets/target.ts'
import { toolKeys } from '../tools/manifest.ts'
import { tunnelKeys } from '../tunnel/manifest.ts'

export const MANIFEST_FORMAT = 1

export async function manifestParts(): Promise<ManifestPart<object>[]> {
  const parts: ManifestPart<object>[] = []
  for (const target of TARGETS) parts.push(await target.manifest())
  return parts
}

const joined = (shapes: (z.ZodRawShape | undefined)[]): z.ZodRawShape =>
  Object.fromEntries(shapes.flatMap((shape = {}) => Object.entries(shape)))

export function manifestSchema(parts: ManifestPart<object>[]) {
  return z.strictObject({
    version: wholeNumber(1, MANIFEST_FORMAT).optional().describe("The file's format. It is 1, also when left out."),
    ...joined(parts.map(({ keys }) => keys)),
    ...toolKeys,
    ...tunnelKeys,
    remove: z
      .strictObject(joined(parts.map(({ removeKeys }) => removeKeys)))
      .optional()
      .describe('Things to delete. Leaving something out of this file never deletes it.'),
  })
}
