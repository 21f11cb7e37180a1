/** Reads `machine_config`: JSON in the Machines API's own terms, which fly.toml's sections are laid over. */
import { suggest } from '../../../../base/words.ts'
import { Diagnostics } from '../../../../config/diagnostics.ts'
import { parseDocument } from '../../../../config/document/parse.ts'
import type { Reader } from '../../../../config/files.ts'
import { lineOf } from '../../api/go-json.ts'
import { machineConfig, type MachineConfig } from '../../api/machine-config.ts'
import type { FlyToml } from './schema.ts'
import { ownContainer } from './translate.ts'

const OVERWRITTEN = [
  'env',
  'services',
  'checks',
  'metrics',
  'statics',
  'mounts',
  'files',
  'stop_config',
  'restart',
] as const

export async function loadBaseConfig(
  toml: FlyToml,
  reader: Reader,
  inToml: Diagnostics,
): Promise<MachineConfig | undefined> {
  const owner = toml.experimental?.machine_config ? toml.experimental : toml
  const source = owner.machine_config
  if (!source) return undefined
  const line = lineOf(owner, 'machine_config')
  const inline = source.startsWith('{')
  if (!inline && !source.endsWith('.json')) {
    const remedy = 'Name a .json file, or write JSON whose very first character is {.'
    return inToml.error(line, 'machine_config is neither JSON nor a JSON file.', remedy)
  }
  const found = inline ? { path: '', content: Buffer.from(source) } : await reader.read(source, line, inToml)
  if (!found) return undefined

  const diagnostics = new Diagnostics(found.path)
  const root = await parseDocument(found.content, 'json', diagnostics)
  const config = root && machineConfig.decode(root, '', diagnostics)
  if (config) await complete(config, toml, reader, diagnostics)
  for (const { severity, message, remedy = '', line: inner } of diagnostics.all) {
    const where = inline ? 'In machine_config' : `In ${found.path}${inner ? `:${inner}` : ''}`
    inToml[severity === 'error' ? 'error' : 'warn'](line, `${where}: ${message}`, remedy)
  }
  return config
}

async function complete(config: MachineConfig, toml: FlyToml, reader: Reader, diagnostics: Diagnostics): Promise<void> {
  for (const key of OVERWRITTEN.filter((each) => config[each] !== undefined)) {
    diagnostics.warn(lineOf(config, key), `flyctl discards ${key} here.`, 'Set it in fly.toml, or on a container.')
  }
  const containers = config.containers ?? []
  const own = ownContainer(containers, toml.container)
  if (containers.length > 0 && !own) {
    const names = containers.map(({ name }) => name ?? '')
    diagnostics.error(undefined, `There is no container "${toml.container}".`, suggest(toml.container ?? '', names))
  }
  for (const container of containers) {
    if (own && container !== own && !container.image) {
      diagnostics.error(lineOf(container), `The container "${container.name}" has no image.`, 'Give it one.')
    }
    for (const file of container.files ?? []) {
      if (file.local_path && file.raw_value === undefined && file.secret_name === undefined) {
        const found = await reader.read(file.local_path, lineOf(file, 'local_path'), diagnostics)
        file.raw_value = found?.content.toString('base64')
      }
      delete file.local_path
    }
  }
}
