/** The fly.toml that live process groups would have come from. */
import { isUtf8 } from 'node:buffer'
import { canonical, compareStrings, filterKeys, groupBy, sameData } from '../../../base/json.ts'
import { shellWord } from '../../../base/words.ts'
import type { Check, MachineConfig, MachineFile, Service } from '../api/machine-config.ts'
import type { Volume } from '../api/types.ts'
import { RESTART_POLICIES } from '../config/fly-toml/translate.ts'

export interface Group {
  name: string
  /** That of the machine that best stands for the group. */
  config: MachineConfig
  /** Unset when the group's machines differ in size, which leaves each as it is. */
  guest: MachineConfig['guest']
}

type Table = Record<string, unknown>

const gigabytes = (size: number | undefined): string | undefined => (size ? `${size}gb` : undefined)

/** `keepFile` stores content that TOML cannot hold, and gives its path from the fly.toml. */
export function flyTomlOf(
  groups: [Group, ...Group[]],
  volumes: Volume[],
  keepFile: (content: Buffer) => string,
): Table {
  const [{ config: first }] = groups
  const hasProcesses = groups.some(({ name, config }) => name !== 'app' || config.init?.cmd?.length)
  /** Groups that have the same entry share it. */
  const section = (entriesOf: (group: Group) => (Table | undefined)[] | undefined): Table[] => {
    const all = groups.flatMap((group) => (entriesOf(group) ?? []).flatMap((entry) => (entry ? { entry, group } : [])))
    return [...groupBy(all, ({ entry }) => canonical(entry)).values()].map((same) => ({
      ...same[0]?.entry,
      processes: hasProcesses ? same.map(({ group }) => group.name) : undefined,
    }))
  }
  const web = groups.map(({ config }) => httpServiceOf(config.services?.[0])).find(Boolean)
  const isWeb = ({ config }: Group): boolean => web !== undefined && sameData(httpServiceOf(config.services?.[0]), web)
  const checks = section(({ config }) =>
    Object.entries(config.checks ?? {}).map(([name, each]) => ({ name, ...checkOf(each) })),
  )

  return {
    primary_region: first.env?.PRIMARY_REGION,
    kill_signal: first.stop_config?.signal,
    kill_timeout: first.stop_config?.timeout,
    swap_size_mb: first.init?.swap_size_mb,
    env: filterKeys(
      first.env ?? {},
      (name) => !['PRIMARY_REGION', 'FLY_PROCESS_GROUP', 'FLY_STANDBY_FOR'].includes(name),
    ),
    experimental: { entrypoint: first.init?.entrypoint, exec: first.init?.exec },
    processes: hasProcesses
      ? Object.fromEntries(
          groups.map(({ name, config }) => [name, (config.init?.cmd ?? []).map((word) => shellWord(word)).join(' ')]),
        )
      : undefined,
    http_service: section((group) => (isWeb(group) ? [web] : []))[0],
    // A group's services must keep their order, so they are never shared.
    services: groups.flatMap((group) =>
      (group.config.services ?? [])
        .slice(isWeb(group) ? 1 : 0)
        .map((service) => ({ ...serviceOf(service), processes: hasProcesses ? [group.name] : undefined })),
    ),
    checks: Object.fromEntries(checks.map(({ name, ...check }) => [String(name), check])),
    mounts: section(({ config }) =>
      config.mounts?.map((mount) => ({
        source: mount.name,
        destination: mount.path,
        initial_size: gigabytes(volumes.find(({ id }) => id === mount.volume)?.size_gb),
        auto_extend_size_threshold: mount.extend_threshold_percent,
        auto_extend_size_increment: gigabytes(mount.add_size_gb),
        auto_extend_size_limit: gigabytes(mount.size_gb_limit),
      })),
    ),
    vm: section(({ guest }) => [guest]),
    restart: section(({ config: { restart } }) => {
      const policy = [...RESTART_POLICIES].find(([, inApi]) => inApi === restart?.policy)?.[0]
      return policy ? [{ policy, retries: restart?.max_retries }] : []
    }),
    metrics: section(({ config }) => [config.metrics]),
    statics: first.statics?.map((entry) => filterKeys(entry, (key) => Boolean(entry[key as keyof typeof entry]))),
    files: first.files
      ?.toSorted((a, b) => compareStrings(a.guest_path ?? '', b.guest_path ?? ''))
      .map((each) => fileOf(each, keepFile)),
  }
}

function fileOf({ guest_path, secret_name, raw_value }: MachineFile, keepFile: (content: Buffer) => string): Table {
  if (secret_name) return { guest_path, secret_name }
  const content = Buffer.from(raw_value ?? '', 'base64')
  const isLine = content.length > 0 && content.length <= 200 && isUtf8(content) && !content.includes('\n')
  return isLine ? { guest_path, raw_value: content.toString() } : { guest_path, local_path: keepFile(content) }
}

function checkOf({ headers, kind: _, ...check }: Check): Table {
  return {
    ...check,
    headers: Object.fromEntries((headers ?? []).map(({ name, values }) => [name ?? '', values?.[0] ?? ''])),
  }
}

function sharedOf({ internal_port, autostop, autostart, min_machines_running, concurrency }: Service): Table {
  const flagAsWord = autostop ? 'stop' : 'off'
  const auto_stop_machines = typeof autostop === 'boolean' ? flagAsWord : autostop
  return { internal_port, auto_stop_machines, auto_start_machines: autostart, min_machines_running, concurrency }
}

const checksOf = ({ checks = [] }: Service, wanted: string): Table[] =>
  checks.filter(({ type }) => type === wanted).map(({ type: _, ...check }) => checkOf(check))

function serviceOf(service: Service): Table {
  const { protocol, ports } = service
  return {
    protocol,
    ...sharedOf(service),
    ports,
    tcp_checks: checksOf(service, 'tcp'),
    http_checks: checksOf(service, 'http'),
  }
}

/** `undefined` unless `[http_service]` would give exactly this service. */
function httpServiceOf(service: Service | undefined): Table | undefined {
  if (service?.protocol !== 'tcp' || !service.internal_port || checksOf(service, 'tcp').length > 0) return undefined
  const ports = (service.ports ?? []).map((port) => ({ ...port, handlers: port.handlers?.toSorted(compareStrings) }))
  const [{ force_https, http_options } = {}, { tls_options } = {}] = ports
  const expanded = [
    { port: 80, handlers: ['http'], force_https, http_options },
    { port: 443, handlers: ['http', 'tls'], http_options, tls_options },
  ]
  if (!sameData(ports, expanded)) return undefined
  return { ...sharedOf(service), force_https, http_options, tls_options, checks: checksOf(service, 'http') }
}
