/** Turns a checked fly.toml into the Machine configs that flyctl makes of it. */
import { compareStrings } from '../../../../base/json.ts'
import { overlay } from '../../api/go-json.ts'
import {
  type Check,
  type Container,
  encodeConfig,
  guest as guestShape,
  type Guest,
  type MachineConfig,
  type MachineFile,
  type Mount,
  OWN_IMAGE,
  type Service,
} from '../../api/machine-config.ts'
import { SIZE_PRESETS } from '../guest.ts'
import { memoryMb, volumeGb } from '../sizes.ts'
import { sectionsOf } from './groups.ts'
import type { FlyToml, TomlCheck, TomlMount, TomlService, Vm } from './schema.ts'
import { splitCommand } from './split-command.ts'

/** A fly.toml with the files it names already read. */
export interface AppConfig {
  file: string
  toml: FlyToml
  /** Absent for fly.json and fly.yaml. */
  tomlText?: string
  /** The folder that a build sends. */
  context: string
  files: MachineFile[]
  /** From `machine_config`. */
  base?: MachineConfig
  /** From a compose file. */
  containers?: Container[]
}

export const RELEASE_GROUP = 'fly_app_release_command'
export const RESTART_POLICIES = new Map([
  ['always', 'always'],
  ['on-failure', 'on-failure'],
  ['never', 'no'],
])

/** An update starts from the machine's `existing` config, and keeps what fly.toml has no word for. */
export function groupConfig(app: AppConfig, group: string, existing: MachineConfig = {}): MachineConfig {
  const { toml } = app
  const { httpService, services, checks, mounts, metrics, restart, vm } = sectionsOf(toml, group)
  const start = startingConfig(app, existing)
  const shared = sharedFields(app, group)
  const command = toml.processes?.[group]
  const { port, path, https } = metrics ?? {}
  return encodeConfig({
    ...start,
    ...shared,
    metadata: { ...start.metadata, ...shared.metadata },
    init: {
      ...start.init,
      ...shared.init,
      cmd: command ? splitCommand(command) : toml.experimental?.cmd,
      exec: toml.experimental?.exec,
    },
    guest: vm ? guestOf(vm, toml) : start.guest,
    services: [...(httpService ? [expandHttpService(httpService)] : []), ...services].map(serviceOf),
    checks: Object.fromEntries(
      checks.map(([name, { processes: _, ...check }]) => [
        name,
        { ...checkOf(check), method: check.method?.toUpperCase(), port: check.port ?? httpService?.internal_port ?? 0 },
      ]),
    ),
    mounts: mounts.map(mountOf),
    metrics: (port ?? path ?? https) === undefined ? undefined : { port, path, https },
    statics: toml.statics,
    restart: restart && { policy: RESTART_POLICIES.get(restart.policy ?? ''), max_retries: restart.retries },
  })
}

export function releaseConfig(app: AppConfig): MachineConfig | undefined {
  const { release_command: command, release_command_vm: vm } = app.toml.deploy ?? {}
  if (!command) return undefined
  const shared = sharedFields(app, RELEASE_GROUP)
  return encodeConfig({
    ...shared,
    env: { ...shared.env, RELEASE_COMMAND: '1' },
    init: { ...shared.init, cmd: splitCommand(command) },
    guest: vm && guestOf(vm, app.toml),
    restart: { policy: 'no' },
    auto_destroy: true,
    dns: { skip_registration: true },
  })
}

function sharedFields({ toml, files }: AppConfig, group: string): MachineConfig {
  const { kill_signal: signal, kill_timeout: timeout, primary_region: region } = toml
  return {
    env: { ...toml.env, FLY_PROCESS_GROUP: group, ...(region && { PRIMARY_REGION: region }) },
    metadata: { fly_platform_version: 'v2', fly_process_group: group },
    init: { entrypoint: toml.experimental?.entrypoint, swap_size_mb: toml.swap_size_mb },
    stop_config: (signal ?? timeout) === undefined ? undefined : { signal, timeout },
    files,
  }
}

function startingConfig({ toml, base, containers }: AppConfig, existing: MachineConfig): MachineConfig {
  if (containers) return { ...existing, image: undefined, containers }
  if (!base) return existing
  const merged = overlay(existing, base)
  const own = ownContainer(merged.containers ?? [], toml.container)
  return {
    ...merged,
    containers: merged.containers?.map((each) => (each === own ? { ...each, image: OWN_IMAGE } : each)),
  }
}

/** The container that runs the app's image. */
export function ownContainer(containers: Container[], name: string | undefined): Container | undefined {
  return containers.find((each) => each.name === (name || 'app')) ?? (name ? undefined : containers[0])
}

export function guestOf({ size, memory, processes: _, ...raw }: Vm, toml: FlyToml): Guest {
  return {
    ...SIZE_PRESETS.get(size || (raw.gpu_kind ? 'performance-8x' : 'shared-cpu-1x')),
    ...(toml.host_dedication_id && { host_dedication_id: toml.host_dedication_id }),
    ...(memory && { memory_mb: memoryMb(memory) }),
    ...guestShape.encode(raw),
  }
}

function expandHttpService(service: NonNullable<FlyToml['http_service']>): TomlService {
  const { force_https, http_options, tls_options } = service
  return {
    ...service,
    protocol: 'tcp',
    http_checks: service.checks,
    ports: [
      { port: 80, handlers: ['http'], force_https, http_options },
      { port: 443, handlers: ['http', 'tls'], http_options, tls_options },
    ],
  }
}

function serviceOf(service: TomlService): Service {
  return {
    protocol: service.protocol,
    internal_port: service.internal_port,
    autostop: service.auto_stop_machines,
    autostart: service.auto_start_machines,
    min_machines_running: service.min_machines_running,
    ports: service.ports,
    concurrency: service.concurrency,
    checks: [
      ...(service.tcp_checks ?? []).map((check) => ({ type: 'tcp', ...check })),
      ...(service.http_checks ?? []).map((check) => ({ type: 'http', ...checkOf(check) })),
    ],
  }
}

function checkOf({ headers = {}, ...check }: TomlCheck): Check {
  const sorted = Object.entries(headers).sort(([a], [b]) => compareStrings(a, b))
  return { ...check, headers: sorted.map(([name, value]) => ({ name, values: [value] })) }
}

function mountOf(mount: TomlMount): Mount {
  return {
    name: mount.source,
    path: mount.destination,
    extend_threshold_percent: mount.auto_extend_size_threshold,
    add_size_gb: volumeGb(mount.auto_extend_size_increment ?? ''),
    size_gb_limit: volumeGb(mount.auto_extend_size_limit ?? ''),
  }
}
