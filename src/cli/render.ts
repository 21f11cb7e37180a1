import path from 'node:path'
import { ConfigError, isError } from '../base/errors.ts'
import { Diagnostics, inFileOrder } from '../config/diagnostics.ts'
import { Reader, workingTree } from '../config/files.ts'
import { findConfig } from '../config/find-config.ts'
import { FLY_CONFIG_NAMES } from '../targets/fly/config/file-names.ts'
import { groupNames } from '../targets/fly/config/fly-toml/groups.ts'
import { loadAppConfig } from '../targets/fly/config/fly-toml/load.ts'
import { groupConfig, releaseConfig } from '../targets/fly/config/fly-toml/translate.ts'
import { print, tellDiagnostics } from './console.ts'
import type { Arguments } from './flags.ts'

export async function run(args: Arguments): Promise<number> {
  const { root, file } = await findConfig(process.cwd(), args.text('config'), FLY_CONFIG_NAMES)
  const files = workingTree(root)
  const diagnostics = new Diagnostics(file)
  const content = (await files.read(file)) ?? Buffer.alloc(0)
  const app = await loadAppConfig(content, new Reader(files, path.posix.dirname(file), new Set()), diagnostics)
  const found = inFileOrder(diagnostics.all)
  if (!app || found.some(isError)) throw new ConfigError(found)
  tellDiagnostics(found)
  const rendered = {
    app: app.toml.app ?? '',
    primary_region: app.toml.primary_region ?? '',
    groups: Object.fromEntries(groupNames(app.toml).map((group) => [group, groupConfig(app, group)])),
    release_command: releaseConfig(app) ?? null,
  }
  print(JSON.stringify(rendered, null, 2))
  return 0
}
