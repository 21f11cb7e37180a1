import * as z from 'zod'
import { wholeNumber } from '../config/manifest/values.ts'
import { coolifyKeys, coolifyRemoveKeys } from '../targets/coolify/config/manifest.ts'
import { appKeys } from '../targets/fly/manifest/app-keys.ts'
import { orgKeys, orgRemoveKeys } from '../targets/fly/manifest/org.ts'
import { terraformKeys } from '../targets/terraform/manifest.ts'
import { toolKeys } from '../tools/manifest.ts'
import { tunnelKeys } from '../tunnel/manifest.ts'

export const MANIFEST_FORMAT = 1

export const manifestSchema = z.strictObject({
  version: wholeNumber(1, MANIFEST_FORMAT).optional().describe("The file's format. It is 1, also when left out."),
  org: z
    .string()
    .trim()
    .toLowerCase()
    .min(1, 'Give a slug, or leave the key out')
    .optional()
    .describe("The slug of the Fly organization. By default FLY_ORG, else the token's only one, else `personal`."),
  ...toolKeys,
  ...appKeys,
  ...orgKeys,
  ...tunnelKeys,
  ...coolifyKeys,
  ...terraformKeys,
  remove: z
    .strictObject({ ...orgRemoveKeys, ...coolifyRemoveKeys })
    .optional()
    .describe('Things to delete. Leaving something out of this file never deletes it.'),
})

export type Manifest = z.output<typeof manifestSchema>
