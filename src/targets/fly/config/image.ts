/** The image that a fly.toml asks for, and the paths that go into it. */
import path from 'node:path'
import { resolveInside } from '../../../config/files.ts'
import type { Settings } from '../../../model/settings.ts'
import type { ImageSpec } from './app-spec.ts'
import { usualDockerfiles } from './build-context.ts'
import type { AppConfig } from './fly-toml/translate.ts'

/** Throws a `UserError` for a path that leaves the repository. */
export function imageOf({ file, toml, context }: AppConfig, settings: Settings): ImageSpec {
  const { image, dockerfile, ignorefile, 'build-target': target, args, compose: _, ...recipe } = toml.build ?? {}
  const ref = settings.image || image
  if (ref) return { kind: 'ref', ref, variesPerRun: Boolean(settings.image) }
  // flyctl joins these paths to the config's folder, even one that starts with a slash.
  const besideConfig = (given: string): string => resolveInside(path.posix.dirname(file), given.replace(/^\//, './'))
  const isRemote = !settings.dockerfile && /^https?:\/\//i.test(dockerfile ?? '')
  return {
    kind: 'build',
    context,
    config: file,
    dockerfile: settings.dockerfile ?? (dockerfile && !isRemote ? besideConfig(dockerfile) : undefined),
    ignorefile: ignorefile ? besideConfig(ignorefile) : undefined,
    target,
    args: { ...args, ...settings.buildArgs },
    secrets: {},
    local: false,
    recipe: isRemote ? { ...recipe, dockerfile } : recipe,
  }
}

/** The files and folders whose change could call for a new image. They need not exist. */
export function sourcePaths(image: ImageSpec | undefined): string[] {
  if (image?.kind !== 'build') return []
  const { context, watch, dockerfile, ignorefile } = image
  const dockerfiles = dockerfile ? [dockerfile] : usualDockerfiles(context)
  return [
    ...(watch ?? [context]),
    ...dockerfiles.flatMap((file) => [file, `${file}.dockerignore`]),
    path.posix.join(context, '.dockerignore'),
    ...(ignorefile ? [ignorefile] : []),
  ]
}
