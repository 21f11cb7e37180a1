import path from 'node:path'
import * as z from 'zod'
import { type AppSpec, imageOf, rolloutOf } from '../app-spec.ts'
import { Reader } from '../files.ts'
import { APP_NAME, checkFlyRules, checkStrategy } from '../fly-toml/fly-rules.ts'
import { loadAppConfig } from '../fly-toml/load.ts'
import { STRATEGIES } from '../fly-toml/validate.ts'
import { durationMs } from '../units.ts'
import type { ManifestContext } from './context.ts'
import type { Manifest } from './schema.ts'
import { duration, needs } from './values.ts'

const rollout = z.strictObject({
  strategy: z.enum(STRATEGIES).optional().describe("In place of fly.toml's."),
  settle: duration.optional().describe('How long the first machine of each group is watched. By default 10s.'),
  on_failure: z
    .enum(['restore', 'keep'])
    .optional()
    .describe('What becomes of machines already updated. By default `restore`, but `keep` for one with a volume.'),
})

const app = z.strictObject({
  config: z.string().describe("The app's fly.toml."),
  image: z.string().optional().describe('An image to deploy, in place of building one.'),
  env: z.record(z.string(), z.string()).optional().describe("Laid over fly.toml's env."),
  needs,
  rollout: rollout.optional(),
  verify: z
    .array(z.url({ protocol: /^https?$/, error: 'Give an http or https URL' }))
    .optional()
    .describe('URLs, public or private, that must answer after the rollout.'),
})

export const appKeys = {
  apps: z.record(z.string().regex(APP_NAME, 'Use up to 62 lower-case letters, digits and dashes.'), app).optional(),
}

export async function appUnits(manifest: Manifest, context: ManifestContext): Promise<AppSpec[]> {
  const { files, folder, settings } = context
  const specs: AppSpec[] = []
  for (const [name, entry] of Object.entries(manifest.apps ?? {})) {
    const at = ['apps', name]
    const paths = new Set([context.problems.file])
    const reader = new Reader(files, folder, paths)
    const found = await reader.read(entry.config, context.place([...at, 'config']).line, context.problems)
    if (!found) continue
    const problems = context.problems.in(found.path)
    const config = await loadAppConfig(found.content, reader.from(path.posix.dirname(found.path)), problems)
    if (!config) continue
    const { strategy, settle, on_failure: onFailure } = entry.rollout ?? {}
    const rollout = rolloutOf(config, { strategy, settleMs: durationMs(settle), onFailure }, settings)
    checkFlyRules(config, problems)
    checkStrategy(config, rollout.strategy, context.place([...at, 'rollout']).line, context.problems)
    config.toml.env = { ...config.toml.env, ...entry.env, ...settings.env }
    if (entry.image) config.toml.build = { image: entry.image }
    const image = context.attempt(at, () => imageOf(config, settings))
    if (!image) continue
    specs.push({
      kind: 'app',
      name,
      org: manifest.org,
      needs: entry.needs ?? [],
      place: context.place(at),
      paths: [...paths, ...(image.kind === 'build' ? [image.context] : [])],
      groups: { config, image },
      perRunEnv: Object.keys(settings.env ?? {}),
      rollout,
      verify: entry.verify,
    })
  }
  return specs
}
