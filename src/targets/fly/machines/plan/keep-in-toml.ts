/** Where in fly.toml a group's field comes from, and the lines that would set it there. */
import { lineOf } from '../../api/go-json.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import { groupNames, sectionsOf } from '../../config/fly-toml/groups.ts'
import type { FlyToml, TomlService } from '../../config/fly-toml/schema.ts'
import { type AppConfig, RESTART_POLICIES } from '../../config/fly-toml/translate.ts'

/** Of the `[[vm]]` or `[[restart]]` tables that name a group the last one counts, and it counts alone. */
export function wholeTable(
  config: AppConfig,
  group: string,
  section: 'guest' | 'restart',
  values: Record<string, unknown>,
): string | undefined {
  const name = section === 'guest' ? 'vm' : 'restart'
  // Nothing can be added to a list that is written inline.
  if (new RegExp(`^\\s*${name}\\s*[=.]`, 'm').test(config.tomlText ?? '')) return undefined
  const policy = [...RESTART_POLICIES].find(([, inApi]) => inApi === values.policy)?.[0]
  const keys =
    section === 'guest' ? values : { policy, retries: policy === 'on-failure' ? values.max_retries : undefined }
  const lines = Object.entries({ processes: [group], ...keys }).filter(([, value]) => value !== undefined)
  const isSingleTable = new RegExp(`^\\s*\\[${name}\\]`, 'm').test(config.tomlText ?? '')
  return [
    `# ${config.file}, at the end${isSingleTable ? `, and change [${name}] to [[${name}]]` : ''}`,
    `[[${name}]]`,
    ...lines.map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ].join('\n')
}

/** A table can be opened only once, so lines for one that is there go into it. */
export function inTable({ file }: AppConfig, table: object | undefined, header: string, line: string): string {
  const start = lineOf(table)
  return start === undefined
    ? `# ${file}, in a new ${header} at the end\n${line}`
    : `# ${file}, in ${header} at line ${start}\n${line}`
}

const TOP_KEYS: Partial<Record<string, string>> = {
  'stop_config.signal': 'kill_signal',
  'stop_config.timeout': 'kill_timeout',
  'init.swap_size_mb': 'swap_size_mb',
}
const SERVICE_KEYS: Partial<Record<string, string>> = {
  internal_port: 'internal_port',
  autostop: 'auto_stop_machines',
  autostart: 'auto_start_machines',
  min_machines_running: 'min_machines_running',
}
const CHECK_KEY = '(interval|timeout|grace_period|method|path)'

/** `value` is absent if the machine has none. A whole service or check that came or went by hand gets no lines. */
export function lineInTable(
  config: AppConfig,
  group: string,
  path: string,
  value: string | undefined,
  live: MachineConfig,
): string | undefined {
  const { toml, file } = config
  const { httpService, services, checks, mounts, metrics } = sectionsOf(toml, group)
  const line = (key = ''): string => (value === undefined ? `# remove ${key}` : `${key} = ${value}`)
  const into = (table: object | undefined, header: string, key?: string) =>
    table && inTable(config, table, header, line(key))
  const match = (pattern: string): string[] | undefined => new RegExp(`^${pattern}$`).exec(path)?.slice(1)

  const scope = groupNames(toml).length > 1 ? ' (for every group)' : ''
  if (TOP_KEYS[path]) return `# ${file}, before the first table${scope}\n${line(TOP_KEYS[path])}`
  const [variable] = match('env\\.(?!FLY_PROCESS_GROUP|PRIMARY_REGION)([\\w-]+)') ?? []
  if (variable) return keepVariable(config, scope, line(variable))
  if (path === 'mounts[0].path') return value && into(mounts[0], '[[mounts]]', 'destination')
  if (match('metrics\\.(port|path)')) return value && into(metrics, '[[metrics]]', path.split('.')[1])
  const [check = '', checkKey] = match(`checks\\.([\\w-]+)\\.${CHECK_KEY}`) ?? []
  if (checkKey)
    return live.checks?.[check] && into(checks.find(([name]) => name === check)?.[1], `[checks.${check}]`, checkKey)

  const [index, rest = ''] = match('services\\[(\\d+)\\]\\.(.+)') ?? []
  const declared = [...(httpService ? [httpService] : []), ...services]
  const service = declared[Number(index)]
  if (!service || live.services?.length !== declared.length) return undefined
  const name = service === httpService ? 'http_service' : 'services'
  if (SERVICE_KEYS[rest])
    return into(service, service === httpService ? '[http_service]' : '[[services]]', SERVICE_KEYS[rest])
  const limit = /^concurrency\.(\w+)$/.exec(rest)?.[1]
  // A new table at the end would belong to the last of the `[[services]]`.
  if (limit && (service.concurrency || service === httpService))
    return inTable(config, service.concurrency, `[${name}.concurrency]`, line(limit))

  const [, place, key] = new RegExp(`^checks\\[(\\d+)\\]\\.${CHECK_KEY}$`).exec(rest) ?? []
  const tables = serviceChecks(service, httpService)
  const found = live.services[Number(index)]?.checks?.length === tables.length ? tables[Number(place)] : undefined
  return found && into(found.table, `[[${name}.${found.list}]]`, key)
}

/** The manifest and the `env` input have been laid over the table, which so no longer knows its line. */
function keepVariable({ file, tomlText = '' }: AppConfig, scope: string, line: string): string {
  const start = tomlText.split('\n').findIndex((text) => /^\s*(\[\s*env\s*\]|env\s*=)/.test(text)) + 1
  return start > 0
    ? `# ${file}, in [env] at line ${start}${scope}\n${line}`
    : `# ${file}, in a new [env] at the end${scope}\n${line}`
}

function serviceChecks(service: TomlService, httpService: FlyToml['http_service']): { list: string; table: object }[] {
  const named = (list: string, tables: object[] = []) => tables.map((table) => ({ list, table }))
  if (service === httpService) return named('checks', httpService.checks)
  return [...named('tcp_checks', service.tcp_checks), ...named('http_checks', service.http_checks)]
}
