import * as z from 'zod'
import { MINUTE } from '../../../base/clock.ts'
import { suggest } from '../../../base/words.ts'
import { durationMs } from '../../../config/duration.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import { wholeNumber } from '../../../config/manifest/values.ts'
import { commandWords } from '../config/fly-toml/split-command.ts'
import { appName } from '../config/names.ts'
import { isPreviewed, type PreviewsEntry } from '../config/preview-spec.ts'
import { KINDS } from '../data/kinds.ts'
import { appSecrets } from '../resources/secrets/entry.ts'
import { SIZES } from './machine-keys.ts'

const DAY = 24 * 60 * MINUTE

const expireMs = (text: string): number | undefined => {
  const days = /^(\d+(?:\.\d+)?) ?d(?:ays?)?$/.exec(text.trim())?.[1]
  return days === undefined ? durationMs(text.trim()) : Number(days) * DAY
}

const name = z
  .string()
  .refine((text) => text.includes('${pr}'), "It must hold ${pr}, the pull request's number, as in ${app}-pr-${pr}")
  .refine((text) => text.split('${app}').length <= 2, 'Write ${app} once')
  .refine(
    (text) => /^[a-z0-9-]{0,40}$/.test(text.replace(/\$\{(app|pr)\}/g, '')),
    'Besides ${app} and ${pr}, use up to 40 lower-case letters, digits and dashes',
  )

const app = z
  .strictObject({
    env: z.record(z.string(), z.string()).describe("Laid over the app's env, and each single machine's."),
    secrets: appSecrets.describe(
      "Laid over the app's `secrets`. With this key, one of those that has no value in the step is left out.",
    ),
    size: z.enum(SIZES).describe("For every machine, in place of the config's."),
    seed: z.string().describe('A command that runs after the first deploy, until it has succeeded once.'),
  })
  .partial()

export const previewKeys = {
  previews: z
    .strictObject({
      org: z
        .string()
        .trim()
        .toLowerCase()
        .min(1, 'Give a slug, or leave the key out')
        .describe("The organization that previews are made in. By default production's."),
      name: name.describe("Each app's name. It must hold `${pr}`. By default `${app}-pr-${pr}`."),
      shared: z.array(appName).describe('Apps that get no preview, and that previews may use as they are live.'),
      label: z
        .string()
        .trim()
        .min(1, 'Name a label, or leave the key out')
        .describe('Only pull requests with this label get one.'),
      expire: z
        .string()
        .refine((text) => (expireMs(text) ?? 0) > 0, 'Give a duration, as in 3d or 12h')
        .transform((text) => expireMs(text) ?? 0)
        .describe('How long after its last push a preview is deleted, as in `3d` or `12h`. By default never.'),
      limit: wholeNumber(1, 1000).describe('How many pull requests may have one at a time. By default 10.'),
      postgres: z
        .record(z.string(), KINDS.postgres.previewSchema)
        .describe('The clusters that each preview gets an empty one of.'),
      redis: z
        .record(z.string(), KINDS.redis.previewSchema)
        .describe('The Redis databases that each preview gets an empty one of.'),
      buckets: z
        .record(z.string(), z.union([z.literal(false), KINDS.buckets.previewSchema]))
        .describe('By bucket: `{}` for an empty one in each preview, or `false` for none.'),
      apps: z
        .record(appName, z.union([z.literal(false), app]))
        .describe('By app: `false` for no preview, or what differs in its preview.'),
    })
    .partial()
    .optional()
    .describe('How `mode: preview` copies the apps for a pull request.'),
}

export function checkPreviews(previews: PreviewsEntry, apps: string[], context: ManifestContext): void {
  for (const [app, entry] of Object.entries(previews.apps ?? {})) {
    const at = ['previews', 'apps', app]
    if (!apps.includes(app)) context.error(at, `The manifest has no app ${app}.`, suggest(app, apps))
    if (entry === false) continue
    if (previews.shared?.includes(app))
      context.error(at, `${app} is shared, so it has no preview to change.`, 'Keep one of the two.')
    const { seed } = entry
    if (seed !== undefined) context.attempt([...at, 'seed'], () => commandWords(seed))
  }
  const isAmbiguous =
    apps.filter((app) => isPreviewed(previews, app)).length > 1 && previews.name?.includes('${app}') === false
  if (isAmbiguous) context.error(['previews', 'name'], 'Several apps would get this one name.', 'Add ${app} to it.')
}
