/** The smallest use: one fly.toml, and no manifest. */
import path from 'node:path'
import { UserError } from '../../../base/errors.ts'
import { Diagnostics } from '../../../config/diagnostics.ts'
import { Reader } from '../../../config/files.ts'
import type { ConfigSource } from '../../../config/source.ts'
import type { Settings } from '../../../model/settings.ts'
import { lineOf } from '../api/go-json.ts'
import { imageFromOf, secretsFromInput, unusedBuildInputs, urlsFromInput } from './app-inputs.ts'
import { type AppSpec, rolloutSettingsOf } from './app-spec.ts'
import { needsUsualDockerfile } from './build-context.ts'
import { APP_NAME, checkFlyRules, checkStrategy } from './fly-toml/fly-rules.ts'
import { loadAppConfig } from './fly-toml/load.ts'
import { imageOf, sourcePaths } from './image.ts'

export async function loadSingleApp({ files, file, content, settings, diagnostics }: ConfigSource): Promise<AppSpec[]> {
  const paths = new Set([file])
  const beside = new Reader(files, settings.context ?? path.posix.dirname(file), paths)
  const isChosen = (settings.context ?? settings.dockerfile) !== undefined
  const config = await loadAppConfig(content, beside, diagnostics, (build) => !isChosen && needsUsualDockerfile(build))
  if (!config) return []
  const { toml } = config
  const rollout = rolloutSettingsOf(config, {}, settings)
  checkFlyRules(config, diagnostics)
  checkStrategy(config, rollout.strategy, lineOf(toml.deploy, 'strategy'), diagnostics)

  const name = settings.app || toml.app || ''
  const line = lineOf(toml, 'app')
  if (settings.app && !APP_NAME.test(name))
    throw new UserError(
      `\`app\` (--app) is "${name}", which is not an app name that Fly accepts.`,
      'Use up to 62 lower-case letters, digits and dashes.',
    )
  if (!name) diagnostics.error(line, 'The app has no name.', 'Add app = "NAME", or give the `app` input (--app).')
  else if (!APP_NAME.test(name)) {
    diagnostics.error(
      line,
      `"${name}" is not an app name that Fly accepts.`,
      'Use up to 62 lower-case letters, digits and dashes.',
    )
  }
  toml.env = { ...toml.env, ...settings.env }

  const secrets = secretsFromInput(settings)
  const verify = urlsFromInput(settings)
  try {
    const image = imageOf(config, settings)
    const unused = unusedBuildInputs(settings, image)
    if (unused) diagnostics.warn(lineOf(toml.build), unused, 'Remove one of the two.')
    return [
      {
        kind: 'app',
        name,
        needs: [],
        location: { file, line },
        paths: [...paths, ...sourcePaths(image)],
        image,
        imageFrom: imageFromOf(name, undefined, settings),
        groups: { config, image },
        perRunEnv: Object.keys(settings.env ?? {}),
        rollout,
        fromManifest: false,
        secrets,
        verify,
        resources: { secrets },
        remove: {},
      },
    ]
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    diagnostics.error(lineOf(toml.build), error.message, error.remedy ?? '')
    return []
  }
}

/** An app with flyctl's defaults, for work that needs only its name. */
export async function unconfiguredApp(name: string, { settleMs, verify }: Settings): Promise<AppSpec> {
  const file = 'fly.toml'
  const source = { files: { read: () => Promise.resolve(undefined) }, file, content: Buffer.from('[env]') }
  const settings = { app: name, image: name, settleMs, verify }
  const [spec] = APP_NAME.test(name)
    ? await loadSingleApp({ ...source, settings, diagnostics: new Diagnostics(file) })
    : []
  if (!spec) throw new UserError(`"${name}" is not the name of a Fly app.`, 'Check `app` (-a).')
  return { ...spec, location: {}, isUnconfigured: true }
}
