import { stat } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '../base/errors.ts'
import { findRoot, toPosix } from './files.ts'

export const MANIFEST_NAMES = ['flyplan.yml', 'flyplan.yaml']

/** flyctl reads YAML only from a name that ends in `.yaml`, so any `.yml` is ours. */
export const isManifest = (file: string): boolean => /\.yml$|(^|\/)flyplan[^/]*\.yaml$/i.test(file)

/** `given` may name a file, or a folder to look in. */
export async function findConfig(
  cwd: string,
  given: string | undefined,
  names: string[],
): Promise<{ root: string; file: string }> {
  const start = path.resolve(cwd, given ?? '.')
  const isFolder = (await stat(start).catch(() => undefined))?.isDirectory()
  for (const candidate of isFolder ? names.map((name) => path.join(start, name)) : [start]) {
    if (!(await stat(candidate).catch(() => undefined))) continue
    const root = findRoot(cwd, path.dirname(candidate))
    return { root, file: toPosix(path.relative(root, candidate)) }
  }
  throw new UserError(
    isFolder
      ? `There is no ${names.filter((name) => /\.(yml|toml)$/.test(name)).join(' or ')} in ${start}.`
      : `There is no config file ${start}.`,
    'Name one with `config` (-c). In a workflow, check the repository out first.',
  )
}
