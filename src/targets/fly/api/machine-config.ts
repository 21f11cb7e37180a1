/** A Machine's config, in the Machines API's field names. */
import {
  always,
  anything,
  boolean,
  type Decoded,
  duration,
  float,
  integer,
  kept,
  list,
  map,
  numberIn,
  scalar,
  string,
  table,
} from './go-json.ts'

const strings = list(string)
const required = always(string, '')

const AUTOSTOP = new Map<unknown, boolean | 'suspend'>([
  [false, false],
  [true, true],
  ['off', false],
  ['stop', true],
  ['suspend', 'suspend'],
])

export const autostop = {
  ...scalar('true, false, "off", "stop" or "suspend"', 'Use one of those.', (node) =>
    AUTOSTOP.get('value' in node ? node.value : undefined),
  ),
  encode: (value: boolean | 'suspend' | undefined) => AUTOSTOP.get(value) ?? value,
}

const PERSIST = ['', 'never', 'restart', 'always']
const persistence = scalar('"never", "restart" or "always"', 'Use one of those.', (node) =>
  node.kind === 'string'
    ? PERSIST.find((name) => name === node.value.replace(/^none$/, ''))
    : PERSIST[numberIn(node) ?? -1],
)

export const guest = table({
  cpu_kind: string,
  cpus: integer,
  memory_mb: integer,
  max_memory_mb: integer,
  gpus: integer,
  gpu_kind: string,
  host_dedication_id: string,
  persist_rootfs: persistence,
  kernel_args: strings,
})

export const concurrency = table({ type: string, hard_limit: integer, soft_limit: integer })
export const tlsOptions = table({ alpn: strings, versions: strings, default_self_signed: kept(boolean) })

const seconds = kept(
  scalar('a whole number of seconds', 'Write digits alone, without quotes.', (node) => {
    const value = numberIn(node) ?? -1
    return Number.isInteger(value) && value >= 0 && value < 2 ** 32 ? value : undefined
  }),
)

export const httpOptions = table({
  compress: kept(boolean),
  response: table({ headers: map(anything), pristine: kept(boolean) }),
  h2_backend: kept(boolean),
  idle_timeout: seconds,
  headers_read_timeout: seconds,
  replay_cache: list(
    table({
      path_prefix: required,
      ttl_seconds: always(integer, 0),
      type: required,
      name: required,
      allow_bypass: boolean,
    }),
  ),
})

export const port = table({
  port: kept(integer),
  start_port: kept(integer),
  end_port: kept(integer),
  handlers: strings,
  force_https: boolean,
  tls_options: tlsOptions,
  http_options: httpOptions,
  proxy_proto_options: table({ version: string }),
})

export const checkTiming = { interval: duration, timeout: duration, grace_period: duration }
export const checkRequest = {
  method: kept(string),
  path: kept(string),
  protocol: kept(string),
  tls_skip_verify: kept(boolean),
  tls_server_name: kept(string),
}
const headers = list(table({ name: string, values: strings }))
const check = table({ port: kept(integer), type: kept(string), kind: string, ...checkTiming, ...checkRequest, headers })

const service = table({
  protocol: string,
  internal_port: integer,
  autostop,
  autostart: kept(boolean),
  min_machines_running: kept(integer),
  ports: list(port),
  checks: list(check),
  concurrency,
  force_instance_key: always<string | null>(string, null),
  force_instance_description: kept(string),
})

export const staticEntry = table({
  guest_path: required,
  url_prefix: required,
  tigris_bucket: required,
  index_document: required,
})
export const metrics = table({ port: integer, path: string, https: boolean })

const file = table({
  guest_path: string,
  raw_value: kept(string),
  secret_name: kept(string),
  image_config: kept(string),
  mode: integer,
  // Only in a `machine_config` file; it is read into `raw_value`.
  local_path: string,
})
const restart = table({ policy: string, max_retries: integer })
const stopConfig = table({ timeout: duration, signal: kept(string) })

const processFields = {
  exec: strings,
  entrypoint: strings,
  cmd: strings,
  user: string,
  env: map(string),
  secrets: list(table({ env_var: required, name: required })),
  env_from: list(table({ env_var: required, field_ref: required })),
}

const container = table({
  name: required,
  image: required,
  ...processFields,
  files: list(file),
  restart,
  stop: stopConfig,
  depends_on: list(table({ name: required, condition: required })),
  healthchecks: list(
    table({
      name: required,
      interval: integer,
      grace_period: integer,
      success_threshold: integer,
      failure_threshold: integer,
      timeout: integer,
      kind: string,
      unhealthy: string,
      http: table({
        port: always(integer, 0),
        method: string,
        path: string,
        headers,
        scheme: string,
        tls_skip_verify: kept(boolean),
        tls_server_name: string,
      }),
      tcp: table({ port: always(integer, 0) }),
      exec: table({ command: strings }),
    }),
  ),
  mounts: list(table({ name: required, path: required })),
})

const mount = table({
  volume: string,
  name: string,
  path: string,
  size_gb: integer,
  encrypted: boolean,
  extend_threshold_percent: integer,
  add_size_gb: integer,
  size_gb_limit: integer,
})

export const machineConfig = table({
  image: string,
  env: map(string),
  init: always(
    table({
      exec: strings,
      entrypoint: strings,
      cmd: strings,
      tty: boolean,
      swap_size_mb: kept(integer),
      kernel_args: strings,
    }),
    {},
  ),
  guest,
  metadata: map(string),
  mounts: list(mount),
  services: list(service),
  metrics,
  checks: map(check),
  statics: list(staticEntry),
  files: list(file),
  schedule: string,
  auto_destroy: boolean,
  restart,
  dns: table({
    skip_registration: boolean,
    nameservers: strings,
    searches: strings,
    options: list(table({ name: string, value: string })),
    dns_forward_rules: list(table({ basename: string, addr: string })),
    hostname: string,
    hostname_fqdn: string,
  }),
  processes: list(table({ ...processFields, ignore_app_secrets: boolean })),
  standbys: strings,
  stop_config: stopConfig,
  containers: list(container),
  volumes: list(
    table({ name: required, temp_dir: table({ storage_type: required, size_mb: integer }), image: string }),
  ),
  rootfs: table({ persist: persistence, size_gb: integer }),
  cache_drive: table({ size_mb: integer }),
  spot: table({ max_price_fraction: float }),
  size: string,
  disable_machine_autostart: kept(boolean),
})

export type MachineConfig = Decoded<typeof machineConfig>
export type Guest = Decoded<typeof guest>
export type Service = Decoded<typeof service>
export type Check = Decoded<typeof check>
export type Mount = Decoded<typeof mount>
export type MachineFile = Decoded<typeof file>
export type Container = Decoded<typeof container>

/** Stands for the app's own image in a container or a file's `image_config`. */
export const OWN_IMAGE = '.'

/** The config as Fly's own clients write it. */
export const encodeConfig = (config: MachineConfig): MachineConfig => machineConfig.encode(config) ?? {}

export function checkCount({ checks = {}, services = [] }: MachineConfig): number {
  return Object.keys(checks).length + services.flatMap((each) => each.checks ?? []).length
}
