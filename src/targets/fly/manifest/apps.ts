/** Turns each entry under `apps` into an app's spec. */
import path from 'node:path'
import { memoize } from '../../../base/async.ts'
import { filterKeys } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import { durationMs } from '../../../config/duration.ts'
import { type Files, Reader } from '../../../config/files.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import type { Path } from '../../../config/manifest/decode.ts'
import { splitValues } from '../../../config/manifest/values.ts'
import type { Settings } from '../../../model/settings.ts'
import type { ManifestPart } from '../../target.ts'
import { lineOf } from '../api/go-json.ts'
import { imageFromOf, secretsFromInput, unusedBuildInputs, urlsFromInput } from '../config/app-inputs.ts'
import {
  type AppSpec,
  type ImageSpec,
  removalEntry,
  rolloutSettingsOf,
  type SingleMachine,
} from '../config/app-spec.ts'
import { needsUsualDockerfile } from '../config/build-context.ts'
import { checkFlyRules, checkStrategy } from '../config/fly-toml/fly-rules.ts'
import { loadAppConfig } from '../config/fly-toml/load.ts'
import { commandWords } from '../config/fly-toml/split-command.ts'
import type { AppConfig } from '../config/fly-toml/translate.ts'
import { imageOf, sourcePaths } from '../config/image.ts'
import { RESOURCE_KINDS } from '../resources/index.ts'
import { wantedOf } from '../resources/kind.ts'
import { givenSecrets } from '../resources/secrets/entry.ts'
import { secretResource } from '../resources/secrets/index.ts'
import { volumeResource } from '../resources/volumes/index.ts'
import { checkRemovals, checkVolumes, scaleOf, volumeOwnersOf, volumesOf } from './app-checks.ts'
import { type AppEntry, appKeys, type AppManifest } from './app-keys.ts'
import { singleMachine } from './machines.ts'
import { checkPreviews } from './previews.ts'

export const appManifest: ManifestPart<AppManifest> = {
  keys: appKeys,
  unitNames: ({ apps = {} }) => Object.keys(apps),
  load: appUnits,
  remedyForKey(key, parent) {
    const isVolumeSetting = parent.at(-2) === 'mounts' && ['size', 'size_gb', 'encrypted'].includes(key)
    return isVolumeSetting ? "Size and encryption belong to the volume: set them under the app's `volumes`." : undefined
  },
}

async function appUnits({ apps = {}, org, previews = {} }: AppManifest, context: ManifestContext): Promise<AppSpec[]> {
  checkPreviews(previews, Object.keys(apps), context)
  const chosen = appForInputs(Object.keys(apps), context)
  const plain: Settings = { settleMs: context.settings.settleMs }
  const files = readingOnce(context.files)
  const specs: AppSpec[] = []
  for (const [name, entry] of Object.entries(apps))
    specs.push({ ...(await appSpec(name, entry, name === chosen ? context.settings : plain, files, context)), org })
  return specs
}

/** The inputs that stand for `flyctl deploy`'s flags are never spread over several apps. */
function appForInputs(names: string[], context: ManifestContext): string | undefined {
  const {
    only = [],
    app,
    image,
    imageFrom,
    env,
    buildArgs,
    buildSecrets,
    secrets,
    dockerfile,
    verify,
  } = context.settings
  const ofBuild = {
    context: context.settings.context,
    dockerfile,
    'build-args': buildArgs,
    'build-secrets': buildSecrets,
  }
  const given = Object.entries({ app, image, 'image-from': imageFrom, env, secrets, verify, ...ofBuild })
    .filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([input]) => `\`${input}\``)
  if (given.length === 0) return undefined
  const selected = only.length > 0 ? names.filter((name) => only.includes(name)) : names
  if (app && !(selected.length === 1 && selected[0] === app)) {
    const remedy = 'Choose an app with `only`, or name one through ${vars.NAME}.'
    return context.error(['apps'], "`app` is for a lone fly.toml. Here an app's name is its key.", remedy)
  }
  if (selected.length === 1) return selected[0]
  const message = `${listOf(given)} can go to one app only, and this run has ${selected.length}.`
  return context.error(['apps'], message, 'Choose one with `only`, or pass the value through `vars`.')
}

/** Many apps can share one fly.toml. */
const readingOnce = (files: Files): Files => ({ ...files, read: memoize((file: string) => files.read(file)) })

async function appSpec(
  name: string,
  entry: AppEntry,
  settings: Settings,
  files: Files,
  context: ManifestContext,
): Promise<AppSpec> {
  const at = ['apps', name]
  const paths = new Set([context.diagnostics.file])
  const { texts: env, values } = splitValues(entry.env)
  const reader = new Reader(files, context.folder, paths)
  const config = await loadFlyToml(entry, settings, at, reader, context)
  const image = appImage(entry, config, settings, at, context)
  const unused = unusedBuildInputs(settings, image)
  if (unused) context.diagnostics.warn(context.location(at).line, unused, 'Remove one of the two.')
  const { strategy, settle, on_failure: onFailure, snapshot } = entry.rollout ?? {}
  const rollout = rolloutSettingsOf(config, { strategy, settleMs: durationMs(settle), onFailure, snapshot }, settings)
  if (config) {
    const inToml = context.diagnostics.in(config.file)
    checkFlyRules(config, inToml)
    if (strategy)
      checkStrategy(config, strategy, context.location([...at, 'rollout', 'strategy']).line, context.diagnostics)
    else checkStrategy(config, rollout.strategy, lineOf(config.toml.deploy, 'strategy'), inToml)
    config.toml.env = { ...config.toml.env, ...env, ...settings.env }
  } else if (entry.config === undefined && Object.keys(settings.env ?? {}).length > 0) {
    context.error(at, `\`env\` goes to process groups, and ${name} has none.`, 'Pass the value through `vars`.')
  }

  const resourceKeys = RESOURCE_KINDS.map(({ key }) => key)
  const declared = {
    resources: filterKeys<unknown>(entry, (key) => resourceKeys.includes(key)),
    remove: Object.fromEntries(resourceKeys.map((key) => [key, entry.remove?.[key] ?? []])),
  }
  const moreSecrets = secretsFromInput(settings)
  if (moreSecrets) declared.resources.secrets = { ...moreSecrets, ...wantedOf(secretResource, declared).entry }
  const volumes = volumesOf(wantedOf(volumeResource, declared).entry, at, context)
  const surroundings = { image, env, volumes, reader }
  const machines: SingleMachine[] = []
  for (const [key, each] of Object.entries(entry.machines ?? {})) {
    const machine = await singleMachine(each, [...at, 'machines', key], surroundings, context)
    if (!machine) continue
    if (machine.name !== undefined && machines.some((other) => other.name === machine.name))
      context.error([...at, 'machines', key, 'name'], `Two machines are named ${machine.name}.`, 'Rename one.')
    machines.push(machine)
  }
  if (image && entry.config === undefined && machines.every((machine) => machine.image !== image)) {
    const remedy = 'Name a fly.toml with `config`, or add a machine that has no image of its own.'
    context.error([...at, 'image'], `Nothing in ${name} would run this image.`, remedy)
  }

  const { post_deploy: postDeploy } = entry
  if (!image && (entry.image_from ?? postDeploy)) {
    const key = entry.image_from ? 'image_from' : 'post_deploy'
    context.error(
      [...at, key],
      `\`${key}\` is about the app's image, and ${name} has none.`,
      'Give it a `config` or an `image`.',
    )
  }
  const imageFrom = context.attempt([...at, 'image_from'], () => imageFromOf(name, entry.image_from, settings))
  const impliedNeeds = imageFrom !== undefined && context.unitNames.has(imageFrom) ? [imageFrom] : []

  const spec: AppSpec = {
    kind: 'app',
    name,
    needs: [...new Set([...(entry.needs ?? []), ...impliedNeeds])],
    location: context.location(at),
    paths: [...paths, ...sourcePaths(image)],
    image,
    imageFrom,
    postDeploy:
      postDeploy === undefined ? undefined : context.attempt([...at, 'post_deploy'], () => commandWords(postDeploy)),
    groups: config && image && { config, image },
    perRunEnv: Object.keys(settings.env ?? {}),
    rollout,
    verify: [...(entry.verify ?? []), ...urlsFromInput(settings)],
    overrides: { env: Object.keys(entry.env ?? {}), image: entry.image !== undefined },
    scale: scaleOf(entry, config, at, context),
    machines,
    volumes,
    secrets: givenSecrets(wantedOf(secretResource, declared).entry),
    values,
    fromManifest: true,
    ...declared,
    removeLocation: context.location([...at, 'remove']),
    removes: resourceKeys.flatMap((key) => (declared.remove[key] ?? []).map((each) => removalEntry(key, each))),
  }
  // With a broken fly.toml, what it mounts is not known.
  if (config || entry.config === undefined) {
    checkVolumes(spec, context)
    spec.volumeOwners = volumeOwnersOf(entry, spec, context)
  }
  checkRemovals(spec, context)
  return spec
}

async function loadFlyToml(
  { config, image, build }: AppEntry,
  settings: Settings,
  at: Path,
  reader: Reader,
  context: ManifestContext,
) {
  if (config === undefined) return undefined
  const found = await reader.read(config, context.location([...at, 'config']).line, context.diagnostics)
  if (!found) return undefined
  const folder = build?.context === undefined ? undefined : context.resolve([...at, 'build', 'context'], build.context)
  const beside = reader.from(settings.context ?? folder ?? path.posix.dirname(found.path))
  const isChosenHere =
    (image ?? build?.context ?? build?.dockerfile ?? settings.context ?? settings.dockerfile) !== undefined
  return loadAppConfig(found.content, beside, context.diagnostics.in(found.path), (section) => {
    // A `build` here overrules an image there.
    return (
      !isChosenHere &&
      build?.with !== 'nixpacks' &&
      needsUsualDockerfile(build ? { ...section, image: undefined } : section)
    )
  })
}

function appImage(
  { image: ref, build, config: file }: AppEntry,
  config: AppConfig | undefined,
  settings: Settings,
  at: Path,
  context: ManifestContext,
): ImageSpec | undefined {
  if (ref && build) context.error([...at, 'build'], 'An app has either `image` or `build`.', 'Remove one.')
  if (build && file === undefined)
    context.error(
      [...at, 'build'],
      'flyctl builds the image, and needs a fly.toml for that.',
      'Name one with `config`.',
    )
  if (!config) {
    const given = settings.image || ref
    // A broken fly.toml has been reported, so its machines are not also blamed for lacking an image.
    return given || file !== undefined
      ? { kind: 'ref', ref: given ?? '', variesPerRun: Boolean(settings.image) }
      : undefined
  }
  if (ref) config.toml.build = { image: ref }
  else if (build) delete config.toml.build?.image
  const image = context.attempt([...at, 'config'], () => imageOf(config, settings))
  if (image?.kind !== 'build' || !build) return image

  const resolve = (key: PropertyKey[], given: string | undefined) =>
    given === undefined ? undefined : context.resolve([...at, 'build', ...key], given)
  return {
    ...image,
    dockerfile: settings.dockerfile ?? resolve(['dockerfile'], build.dockerfile) ?? image.dockerfile,
    target: build.target ?? image.target,
    watch: build.watch?.flatMap((each, index) => resolve(['watch', index], each) ?? []),
    args: { ...image.args, ...build.args, ...settings.buildArgs },
    secrets: build.secrets ?? {},
    local: build.local ?? false,
    tool: build.with,
    // The others make the same image of the same source.
    recipe: build.with === 'nixpacks' ? { ...image.recipe, nixpacks: true } : image.recipe,
  }
}
