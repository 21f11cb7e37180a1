import * as z from 'zod'
import type { ValuesOf } from '../../../config/manifest/decode.ts'
import { duration, envSecrets, flag, fromUnit, needs, wholeNumber } from '../../../config/manifest/values.ts'
import { BUILD_TOOLS } from '../config/app-spec.ts'
import { STRATEGIES } from '../config/fly-toml/validate.ts'
import { appName, regionCode } from '../config/names.ts'
import { RESOURCE_KINDS } from '../resources/index.ts'
import { machine } from './machine-keys.ts'
import { previewKeys } from './previews.ts'

const build = z
  .strictObject({
    context: z
      .string()
      .describe(
        "The folder that is sent to the builder. By default fly.toml's folder, or the repository's root if only that has a Dockerfile.",
      ),
    dockerfile: z
      .string()
      .describe(
        "In place of fly.toml's, or the one in the context. Its own ignore file is its path with `.dockerignore` added.",
      ),
    target: z.string().describe('The stage to build.'),
    args: z.record(z.string(), z.string()).describe("Build arguments, laid over fly.toml's."),
    secrets: envSecrets.describe("Build secrets: names of variables in the step's env, or `{ NAME: VARIABLE }`."),
    watch: z
      .array(z.string())
      .min(1, 'Name a path, or leave the key out')
      .describe(
        'The files and folders whose change calls for a new image. By default the whole context. The Dockerfile always counts.',
      ),
    with: z
      .enum(BUILD_TOOLS)
      .describe(
        'What flyctl builds with. By default its own choice. `docker` is a Docker builder at Fly, as with `--depot=false`.',
      ),
    local: flag.describe("Builds with the runner's Docker, not Fly's builder."),
  })
  .partial()

const count = wholeNumber(0, 1000)
const byRegion = z
  .record(regionCode, count)
  .refine((counts) => Object.keys(counts).length > 0, 'Name a region, or write 0 for no machines')

const declareKeys = Object.fromEntries(RESOURCE_KINDS.map(({ key, schema }) => [key, schema]))
const remove = z
  .strictObject(Object.fromEntries(RESOURCE_KINDS.map(({ key, removeSchema }) => [key, removeSchema])))
  .partial()

const rollout = z
  .strictObject({
    strategy: z.enum(STRATEGIES).describe("In place of fly.toml's."),
    settle: duration.describe('How long the first machine of each group is watched. By default 10s.'),
    on_failure: z
      .enum(['restore', 'keep'])
      .describe('What becomes of machines already updated. By default `restore`, but `keep` for one with a volume.'),
    snapshot: flag.describe('Whether a volume is snapshotted before its machine gets a new image. By default true.'),
  })
  .partial()

const app = z
  .strictObject({
    config: z.string().describe("The app's fly.toml, which defines its process groups. Its `app` is ignored."),
    image: z.string().min(1, 'Name an image').describe('An image to deploy, in place of building one.'),
    image_from: appName.describe(
      'Deploys the image that this other app has verified for the same source, in place of building one. If that app is a unit, this one needs it.',
    ),
    build: build.describe('How the image is built. It needs `config`.'),
    env: z
      .record(z.string(), z.union([z.string(), fromUnit]))
      .describe("Laid over fly.toml's env, and under each single machine's: text, or `{ from: UNIT.OUTPUT }`."),
    needs,
    scale: z
      .record(z.string(), z.union([count, byRegion]))
      .describe(
        'Machine counts by process group: a number for the primary region, or numbers by region, where `all` is every region. A named group has no other machines.',
      ),
    machines: z
      .record(z.string().regex(/^[\w.-]+$/, 'Use letters, digits, dots, dashes and underscores'), machine)
      .describe("Single machines, in the Machines API's field names. One that leaves this map is destroyed."),
    ...declareKeys,
    volume_owners: z
      .record(z.string().regex(/^vol_\w+$/, "Give a volume's id, as in vol_1a2b3c"), z.string())
      .describe(
        'From a volume id to the process group or single machine whose data it holds. Needed only if a plan asks.',
      ),
    rollout: rollout.describe('How machines are updated.'),
    verify: z
      .array(z.url({ protocol: /^https?$/, error: 'Give an http or https URL' }))
      .describe('URLs, public or private, that must answer after the rollout.'),
    post_deploy: z
      .string()
      .describe(
        'A command that runs on a machine of its own after each verified release, until it has succeeded once.',
      ),
    remove: remove.describe('Things to delete from this app, after its rollout.'),
  })
  .partial()

export type AppEntry = z.output<typeof app>

export const appKeys = {
  org: z
    .string()
    .trim()
    .toLowerCase()
    .min(1, 'Give a slug, or leave the key out')
    .optional()
    .describe("The slug of the Fly organization. By default FLY_ORG, else the token's only one, else `personal`."),
  apps: z.record(appName, app).optional().describe('Fly apps, by name. Each is a unit.'),
  ...previewKeys,
}

export type AppManifest = ValuesOf<typeof appKeys>
