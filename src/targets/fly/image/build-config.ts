import path from 'node:path'
import { Diagnostics } from '../../../config/diagnostics.ts'
import { Reader, workingTree } from '../../../config/files.ts'
import type { ImageBuild } from '../config/app-spec.ts'
import { loadAppConfig } from '../config/fly-toml/load.ts'
import { imageOf } from '../config/image.ts'

interface ConfigFlags {
  flags: string[]
  /** What the substitute config must hold, if the flags name it. */
  config?: string
}

/**
 * The flags that give flyctl its config. That is the app's own, unless flyplan.yml overrules its `[build]`: flyctl
 * lets a config beat its flags, so it then gets a substitute that leaves those things unsaid.
 */
export async function configFlags(
  root: string,
  app: string,
  build: ImageBuild,
  substitute: string,
): Promise<ConfigFlags> {
  if (!(await isOverruled(root, build))) return { flags: ['--config', path.join(root, build.config)] }
  const recipe = { ...build.recipe, nixpacks: undefined, ...(build.dockerfile && { dockerfile: undefined }) }
  return {
    flags: ['--config', substitute, ...(build.ignorefile ? ['--ignorefile', path.join(root, build.ignorefile)] : [])],
    config: JSON.stringify({ app, build: recipe }),
  }
}

async function isOverruled(root: string, build: ImageBuild): Promise<boolean> {
  const files = workingTree(root)
  const reader = new Reader(files, path.posix.dirname(build.config), new Set())
  const content = await files.read(build.config)
  const config = content && (await loadAppConfig(content, reader, new Diagnostics(build.config)))
  const own = config && imageOf(config, {})
  if (own?.kind !== 'build') return true
  const namesDockerfile = Boolean(own.dockerfile ?? own.recipe.dockerfile)
  return (
    (namesDockerfile && own.dockerfile !== build.dockerfile) || (Boolean(own.target) && own.target !== build.target)
  )
}
