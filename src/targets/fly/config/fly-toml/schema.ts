/** Every key of fly.toml, after legacy forms have been rewritten. */
import {
  anything,
  boolean,
  type Decoded,
  duration,
  float,
  integer,
  list,
  map,
  string,
  table,
} from '../../api/go-json.ts'
import * as machine from '../../api/machine-config.ts'

const strings = list(string)
const processes = strings

const vm = table({ ...machine.guest.fields, size: string, memory: string, processes })

const httpCheck = table({ ...machine.checkTiming, ...machine.checkRequest, headers: map(string) })

const machineChecks = list(
  table({ command: strings, entrypoint: strings, image: string, kill_signal: string, kill_timeout: duration }),
)

const serviceFields = {
  internal_port: integer,
  auto_stop_machines: machine.autostop,
  auto_start_machines: boolean,
  min_machines_running: integer,
  concurrency: machine.concurrency,
  machine_checks: machineChecks,
  processes,
}

const service = table({
  ...serviceFields,
  protocol: string,
  ports: list(machine.port),
  tcp_checks: list(table(machine.checkTiming)),
  http_checks: list(httpCheck),
})

const mount = table({
  source: string,
  destination: string,
  initial_size: string,
  snapshot_retention: integer,
  scheduled_snapshots: boolean,
  auto_extend_size_threshold: integer,
  auto_extend_size_increment: string,
  auto_extend_size_limit: string,
  processes,
})

export const flyToml = table({
  app: string,
  primary_region: string,
  kill_signal: string,
  kill_timeout: duration,
  swap_size_mb: integer,
  console_command: string,
  host_dedication_id: string,
  machine_config: string,
  container: string,
  env: map(string),
  processes: map(string),
  machine_checks: machineChecks,
  build: table({
    image: string,
    builder: string,
    builtin: string,
    dockerfile: string,
    ignorefile: string,
    'build-target': string,
    compression: string,
    compression_level: integer,
    buildpacks: strings,
    args: map(string),
    settings: map(anything),
    compose: table({ file: string }),
  }),
  deploy: table({
    strategy: string,
    max_unavailable: float,
    wait_timeout: duration,
    release_command: string,
    release_command_timeout: duration,
    release_command_vm: vm,
    seed_command: string,
  }),
  experimental: table({
    cmd: strings,
    entrypoint: strings,
    exec: strings,
    machine_config: string,
    auto_rollback: boolean,
    enable_consul: boolean,
    enable_etcd: boolean,
    lazy_load_images: boolean,
    attached: table({ secrets: table({ export: map(string) }) }),
  }),
  http_service: table({
    ...serviceFields,
    force_https: boolean,
    tls_options: machine.tlsOptions,
    http_options: machine.httpOptions,
    checks: list(httpCheck),
  }),
  services: list(service),
  checks: map(table({ ...httpCheck.fields, type: string, port: integer, processes })),
  mounts: list(mount),
  vm: list(vm),
  restart: list(table({ policy: string, retries: integer, processes })),
  files: list(table({ guest_path: string, local_path: string, secret_name: string, raw_value: string, processes })),
  statics: list(machine.staticEntry),
  metrics: list(table({ ...machine.metrics.fields, processes })),
})

export type FlyToml = Decoded<typeof flyToml>
export type Vm = Decoded<typeof vm>
export type TomlService = Decoded<typeof service>
export type TomlMount = Decoded<typeof mount>
export type TomlCheck = Decoded<typeof httpCheck>
