/** Which folder a build sends, and which Dockerfile flyctl finds in it. */
import path from 'node:path'
import { UserError } from '../../../base/errors.ts'
import type { Files } from '../../../config/files.ts'
import type { FlyToml } from './fly-toml/schema.ts'

/** Where flyctl looks for a Dockerfile that nothing names, in order. */
export const usualDockerfiles = (context: string): string[] =>
  ['Dockerfile', 'dockerfile'].map((name) => path.posix.join(context, name))

export async function findDockerfile(files: Files, context: string): Promise<string | undefined> {
  for (const file of usualDockerfiles(context)) {
    if (await isThere(files, file)) return file
  }
  return undefined
}

async function isThere(files: Files, file: string): Promise<boolean> {
  try {
    return !(await files.hasFolder?.(file)) && (await files.read(file)) !== undefined
  } catch (error) {
    // One that cannot be read is still the one that flyctl takes. Planning its build reports why.
    if (error instanceof UserError) return true
    throw error
  }
}

/** Whether `[build]` leaves it to flyctl to find a Dockerfile. */
export function needsUsualDockerfile({ image, dockerfile, builder, builtin }: FlyToml['build'] = {}): boolean {
  return !image && !dockerfile && !builder && !builtin
}

/** A config with no Dockerfile beside it builds from the root, as with `flyctl deploy -c deploy/fly.toml`. */
export async function folderWithDockerfile(files: Files, configFolder: string): Promise<string> {
  if (configFolder === '.' || (await findDockerfile(files, configFolder))) return configFolder
  return (await findDockerfile(files, '.')) ? '.' : configFolder
}
