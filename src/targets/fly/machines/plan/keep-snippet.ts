/** The config lines that would keep a change made by hand. */
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import type { Pool } from './pools.ts'

export function keepInManifest({ name, location }: AppSpec, path: string[], value: string | undefined): string {
  const under = ['apps', name, ...path.slice(0, -1)].join('.')
  const line = value === undefined ? `# remove ${path.at(-1)}` : `${path.at(-1)}: ${value}`
  return `# ${location.file}, under ${under}\n${line}`
}

/** From a field's path to its table in fly.toml. The last group is the key, and `SERVICE` stands for the service's table. */
const TABLES: [RegExp, string][] = [
  [/^(image)$/, '[build]'],
  [/^env\.([\w-]+)$/, '[env]'],
  [/^guest\.(\w+)$/, '[[vm]]'],
  [/^restart\.(\w+)$/, '[[restart]]'],
  [/^mounts\[0\]\.(name|path|extend_threshold_percent)$/, '[[mounts]]'],
  [/^metrics\.(\w+)$/, '[[metrics]]'],
  [/^checks\.([\w-]+)\.(\w+)$/, '[checks.$1]'],
  [/^services\[\d+\]\.(internal_port|autostop|autostart|min_machines_running)$/, 'SERVICE'],
  [/^services\[\d+\]\.concurrency\.(\w+)$/, '[SERVICE.concurrency]'],
  [/^services\[\d+\]\.checks\[\d+\]\.(interval|timeout|grace_period|method|path)$/, '[[SERVICE.checks]]'],
  [/^(stop_config\.\w+|init\.swap_size_mb)$/, ''],
]

const TOML_NAMES: Partial<Record<string, string>> = {
  'restart.max_retries': 'retries',
  'mounts.name': 'source',
  'mounts.path': 'destination',
  'mounts.extend_threshold_percent': 'auto_extend_size_threshold',
  'services.autostop': 'auto_stop_machines',
  'services.autostart': 'auto_start_machines',
  'stop_config.signal': 'kill_signal',
  'stop_config.timeout': 'kill_timeout',
  'init.swap_size_mb': 'swap_size_mb',
}

/** `field` has had its private values withheld already, so none can get in. */
export function keepSnippetFor(field: PlannedField, pool: Pool, spec: AppSpec): string | undefined {
  const { path, before, digests } = field
  const written = before === undefined ? undefined : JSON.stringify(before)
  const value = digests?.before ? '"THE LIVE VALUE"' : written
  if (pool.single) {
    const keys = path.replace('mounts[0].name', 'mounts[0].volume').split(/\.(?![^[]*\])/)
    return keepInManifest(spec, ['machines', pool.single.key, ...keys], value)
  }
  const [pattern, template] = TABLES.find(([each]) => each.test(path)) ?? []
  const { file, toml } = spec.groups?.config ?? {}
  if (!pattern || template === undefined) return undefined
  const key = TOML_NAMES[path.replace(/\[\d+\]/, '')] ?? pattern.exec(path)?.at(-1)
  const isHttp = toml?.http_service && path.startsWith('services[0]')
  const table = path
    .replace(pattern, template)
    .replace(/^SERVICE$/, isHttp ? '[http_service]' : '[[services]]')
    .replace('SERVICE.checks', isHttp ? 'http_service.checks' : 'services.http_checks')
    .replace('SERVICE', isHttp ? 'http_service' : 'services')
  const shown = path === 'restart.policy' && before === 'no' ? '"never"' : value
  return [`# ${file}`, table, shown === undefined ? `# remove ${key}` : `${key} = ${shown}`].filter(Boolean).join('\n')
}
