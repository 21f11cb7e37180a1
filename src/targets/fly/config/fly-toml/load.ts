import type { Diagnostics } from '../../../../config/diagnostics.ts'
import { type Format, parseDocument } from '../../../../config/document/parse.ts'
import type { Reader } from '../../../../config/files.ts'
import { lineOf } from '../../api/go-json.ts'
import type { MachineFile } from '../../api/machine-config.ts'
import { folderWithDockerfile, needsUsualDockerfile } from '../build-context.ts'
import { loadBaseConfig } from './base-config.ts'
import { loadComposeContainers } from './compose.ts'
import { rewriteLegacyForms } from './legacy.ts'
import { flyToml, type FlyToml } from './schema.ts'
import type { AppConfig } from './translate.ts'
import { validate } from './validate.ts'

/** flyctl reads every other name as TOML, `.yml` included. */
function formatOf(file: string): Format {
  if (/\.json$/i.test(file)) return 'json'
  return /\.yaml$/i.test(file) ? 'go-yaml' : 'toml'
}

/**
 * Reads the app config in `problems.file`, and the files it names through `beside`. That reader's folder is also the
 * build context, unless `mayUseRoot` accepts the `[build]` section and only the root has a Dockerfile.
 */
export async function loadAppConfig(
  content: Buffer,
  beside: Reader,
  diagnostics: Diagnostics,
  mayUseRoot = needsUsualDockerfile,
): Promise<AppConfig | undefined> {
  const format = formatOf(diagnostics.file)
  const root = await parseDocument(content, format, diagnostics)
  if (!root) return undefined
  rewriteLegacyForms(root, { diagnostics, isYaml: format === 'go-yaml' })
  const toml = flyToml.decode(root, '', diagnostics) ?? {}
  validate(toml, diagnostics)
  const context = mayUseRoot(toml.build) ? await folderWithDockerfile(beside.files, beside.folder) : beside.folder
  const reader = beside.orFrom(context)
  const containers = toml.build?.compose && (await loadComposeContainers(toml.build.compose, reader, diagnostics))
  return {
    file: diagnostics.file,
    toml,
    tomlText: format === 'toml' ? content.toString() : undefined,
    context,
    files: await loadFiles(toml, reader, diagnostics),
    containers,
    base: containers ? undefined : await loadBaseConfig(toml, reader, diagnostics),
  }
}

async function loadFiles(toml: FlyToml, reader: Reader, diagnostics: Diagnostics): Promise<MachineFile[]> {
  const files = new Map<string | undefined, MachineFile>()
  for (const entry of toml.files ?? []) {
    const { guest_path, local_path, secret_name, raw_value } = entry
    const file: MachineFile = { guest_path }
    if (local_path) {
      const found = await reader.read(local_path, lineOf(entry, 'local_path'), diagnostics)
      file.raw_value = found?.content.toString('base64') ?? ''
    } else if (secret_name) file.secret_name = secret_name
    else if (raw_value) file.raw_value = Buffer.from(raw_value).toString('base64')

    const cancels = files.has(guest_path)
    if (cancels)
      diagnostics.warn(lineOf(entry), `This entry cancels an earlier one for ${guest_path}.`, 'Keep one of them.')
    if (cancels && !local_path && !secret_name && !raw_value) files.delete(guest_path)
    else files.set(guest_path, file)
  }
  return [...files.values()]
}
