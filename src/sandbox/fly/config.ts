/** What Fly makes of a machine's config: what it refuses, drops, respells and adds. */
import { isPlainObject } from '../../base/json.ts'
import { knownKeys } from './config-keys.ts'
import type { Quirks } from './quirks.ts'
import { refuse } from './refusal.ts'

export interface SimConfig {
  image: string
  env?: Record<string, string>
  metadata?: Record<string, string>
  init?: { cmd?: string[] }
  guest?: { cpu_kind?: string; cpus?: number; memory_mb?: number; gpus?: number; gpu_kind?: string }
  mounts?: { volume?: string; name?: string; path?: string; size_gb?: number; encrypted?: boolean }[]
  services?: { internal_port?: number; autostop?: unknown; concurrency?: object; checks?: { type?: string }[] }[]
  checks?: Record<string, unknown>
  restart?: { policy?: string; max_retries?: number }
  auto_destroy?: boolean
  schedule?: string
  standbys?: string[]
}

/** Paths, with `*` for a list index or a check's name, where a zero that was sent comes back. */
const KEEPS_ZERO =
  /^(init\.swap_size_mb|disable_machine_autostart|stop_config\.\w+|statics\.\*\.\w+|services\.\*\.(autostart|autostop|min_machines_running))$|checks\.\*\.\w+$|ports\.\*\.(\w*port|\w+_options\..+)$|\.(raw_value|secret_name)$/
const FREE_MAP = /(^|\.)(env|metadata|response\.headers)$/
const DURATION = /^(stop_config\.timeout|(services\.\*\.)?checks\.\*\.(interval|timeout|grace_period))$/
const UNIT_MS: Partial<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
}

function goDuration(value: unknown): string {
  const parts = [...String(value).matchAll(/([\d.]+)(ns|us|µs|ms|s|m|h)/g)]
  if (typeof value !== 'number' && value !== '0' && parts.length === 0)
    throw refuse(400, `time: invalid duration "${String(value)}"`)
  const size =
    typeof value === 'number'
      ? value / 1e6
      : parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0)
  const tidy = (count: number): number => Number(count.toPrecision(13))
  const sign = String(value).startsWith('-') ? '-' : ''
  if (size === 0) return '0s'
  if (size < 1e-3) return `${sign}${tidy(size * 1e6)}ns`
  if (size < 1) return `${sign}${tidy(size * 1e3)}µs`
  if (size < 1000) return `${sign}${tidy(size)}ms`
  const hours = Math.floor(size / 3_600_000)
  const minutes = Math.floor(size / 60_000) % 60
  return `${sign}${hours ? `${hours}h` : ''}${hours || minutes ? `${minutes}m` : ''}${tidy((size % 60_000) / 1000)}s`
}

/** A round trip through Go structs with `omitempty`. */
function roundTrip(value: unknown, path: string, isOlder: boolean): unknown {
  if (value === null || value === undefined) return undefined
  if (DURATION.test(path)) return goDuration(value)
  if (path === 'services.*.autostop' && value !== 'suspend') return value === true || value === 'stop'
  if (Array.isArray(value)) {
    return value.length === 0
      ? undefined
      : value.map((item: unknown) => (isPlainObject(item) ? roundTrip(item, `${path}.*`, isOlder) : item))
  }
  if (!isPlainObject(value)) return value || KEEPS_ZERO.test(path) ? value : undefined
  if (FREE_MAP.test(path)) {
    if (!path.endsWith('headers') && Object.values(value).some((item) => typeof item !== 'string')) {
      throw refuse(
        400,
        `json: cannot unmarshal number into Go struct field MachineConfig.config.${path} of type string`,
      )
    }
    return Object.keys(value).length > 0 ? value : undefined
  }
  const known = knownKeys(path, isOlder)
  const pathTo = (key: string): string => [path, path === 'checks' ? '*' : key].filter(Boolean).join('.')
  const entries = Object.entries(value)
    .filter(([key]) => known?.includes(key) ?? true)
    .map(([key, item]) => [key, roundTrip(item, pathTo(key), isOlder)] as const)
    .filter(([, item]) => item !== undefined)
  return path === 'checks' && entries.length === 0 ? undefined : Object.fromEntries(entries)
}

function checkGuest({
  cpu_kind: kind,
  cpus = 0,
  memory_mb: memory = 0,
  gpus,
  gpu_kind,
}: NonNullable<SimConfig['guest']>): void {
  if (gpus || gpu_kind) throw refuse(400, 'invalid config.guest, GPU machines are not supported')
  if (kind !== 'shared' && kind !== 'performance') throw refuse(400, 'invalid config.guest.cpu_kind')
  const [mostCpus, least, most, step] = kind === 'shared' ? [8, 256, 2048, 256] : [16, 2048, 8192, 1024]
  if (cpus < 1 || cpus > mostCpus || (cpus > 1 && cpus % 2 === 1))
    throw refuse(400, 'invalid config.guest.cpus, unsupported count')
  if (memory < least * cpus) throw refuse(400, `invalid config.guest.memory_mb, minimum required ${least * cpus} MiB`)
  if (memory > most * cpus) throw refuse(400, `invalid config.guest.memory_mb, cannot exceed ${most * cpus} MiB`)
  if (memory % step !== 0) throw refuse(400, `invalid config.guest.memory_mb, must be a multiple of ${step} MiB`)
}

export function acceptConfig(sent: unknown, quirks: Quirks): SimConfig {
  const config = (isPlainObject(sent) ? roundTrip(sent, '', Boolean(quirks.olderReplies)) : {}) as SimConfig
  if (!config.image) throw refuse(400, 'config.image: invalid image identifier')
  if ((config.mounts?.length ?? 0) > 1) throw refuse(400, 'invalid config.mounts, only 1 volume supported')
  if (!['no', 'always', 'on-failure', undefined].includes(config.restart?.policy))
    throw refuse(400, 'invalid config.restart.policy')
  const guest = config.guest ?? { cpu_kind: 'shared', cpus: 1, memory_mb: 256 }
  checkGuest(guest)
  const services = config.services?.map((service) => ({
    ...(quirks.fillsDefaults && { protocol: 'tcp', internal_port: 8080, autostart: true }),
    ...service,
    ...(quirks.fillsDefaults && { concurrency: { type: 'connections', soft_limit: 20, ...service.concurrency } }),
    force_instance_key: null,
  }))
  const usual = quirks.fillsDefaults ? { restart: { policy: 'on-failure', max_retries: 10 }, dns: {} } : { restart: {} }
  return { init: {}, ...usual, ...config, guest, ...(services && { services }) }
}

export function checkNames({ checks = {}, services = [] }: SimConfig): string[] {
  const ofServices = services.flatMap(({ checks = [], internal_port }) =>
    checks.map(({ type }) => `${type}-${internal_port}`),
  )
  return [
    ...Object.keys(checks),
    ...ofServices.map((name, index) => `servicecheck-${String(index).padStart(2, '0')}-${name}`),
  ]
}
