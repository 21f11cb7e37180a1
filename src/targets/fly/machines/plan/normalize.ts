/** Brings a config to one spelling, so that what Fly reads back differently is not mistaken for a change. */
import { compareStrings, filterKeys, mapValues, shortHash } from '../../../../base/json.ts'
import { flatten } from '../../../../model/diff.ts'
import {
  type Check,
  encodeConfig,
  type MachineConfig,
  type MachineFile,
  OWN_IMAGE,
  type Service,
} from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import { DEFAULT_GUEST } from '../../config/guest.ts'
import { isFlyplanKey } from '../metadata.ts'

/** flyctl rewrites these on every deploy, or they only restate the group. */
const BOOKKEEPING =
  /^(fly_(release_id|release_version|flyctl_\w+|builder_id|previous_alloc|bluegreen_deployment_tag|platform_version|process_group)|process_group|fly-managed-postgres)$/

/** Whether a metadata key is the user's, and not a tool's. */
export const isOwnLabel = (key: string): boolean => !BOOKKEEPING.test(key) && !isFlyplanKey(key)

/** Rewrites the places where a container or file names the machine's own image. */
export function swapOwnImage(config: MachineConfig, from: string | undefined, to: string): MachineConfig {
  if (!config.containers && !config.files) return config
  const inFiles = (files?: MachineFile[]) =>
    files?.map((file) => (from && file.image_config === from ? { ...file, image_config: to } : file))
  return {
    ...config,
    files: inFiles(config.files),
    containers: config.containers?.map((each) => ({
      ...each,
      image: each.image === from ? to : each.image,
      files: inFiles(each.files),
    })),
  }
}

/** A live config with its own image written as ".", as the repository writes it. */
export const abstractConfig = ({ config }: Machine): MachineConfig => swapOwnImage(config, config.image, OWN_IMAGE)

function keyed<T extends object, K extends keyof T>(
  items: T[] | undefined,
  key: K,
  change = (item: T): object => item,
) {
  return Object.fromEntries((items ?? []).map((item) => [String(item[key]), { ...change(item), [key]: undefined }]))
}

const check = (each: Check): object => ({ ...each, headers: keyed(each.headers, 'name') })

/** Fly may or may not write these defaults back, so they are dropped on both sides. */
function service({ protocol, internal_port, autostart, concurrency = {}, ports, checks, ...rest }: Service): object {
  return {
    ...rest,
    protocol: protocol ?? 'tcp',
    internal_port: internal_port ?? 8080,
    autostart: autostart === false ? false : undefined,
    autostop: rest.autostop || undefined,
    min_machines_running: rest.min_machines_running || undefined,
    concurrency: {
      ...concurrency,
      type: concurrency.type === 'connections' ? undefined : concurrency.type,
      soft_limit: concurrency.soft_limit === 20 ? undefined : concurrency.soft_limit,
    },
    ports: ports?.map((port) => ({ ...port, handlers: port.handlers?.toSorted(compareStrings) })),
    checks: checks?.map(check),
  }
}

/** Everything but the image, which is compared by digest. */
export function normalizeConfig(raw: MachineConfig): Record<string, unknown> {
  const config = encodeConfig(swapOwnImage(raw, raw.image, OWN_IMAGE))
  const { policy = 'on-failure', max_retries = 10 } = config.restart ?? {}
  const onFailure = max_retries === 10 ? undefined : { policy, max_retries }
  const restart = policy === 'on-failure' ? onFailure : { policy }
  return {
    ...config,
    image: undefined,
    guest: config.guest ?? DEFAULT_GUEST,
    env: filterKeys(config.env ?? {}, (name) => name !== 'FLY_STANDBY_FOR'),
    metadata: filterKeys(config.metadata ?? {}, isOwnLabel),
    restart,
    services: config.services?.map(service),
    checks: mapValues(config.checks ?? {}, check),
    statics: config.statics?.map((entry) => mapValues(entry, (value) => value || undefined)),
    files: keyed(config.files, 'guest_path'),
    // A volume's id changes when Fly moves it, and its size when it extends itself.
    mounts: config.mounts?.map(({ volume: _id, size_gb: _size, encrypted: _encrypted, ...mount }) => mount),
    containers: keyed(config.containers, 'name', (each) => ({
      ...each,
      files: keyed(each.files, 'guest_path'),
      depends_on: keyed(each.depends_on, 'name'),
    })),
  }
}

const SECTIONS = [
  'env',
  'init',
  'guest',
  'services',
  'checks',
  'mounts',
  'files',
  'restart',
  'stop_config',
  'containers',
]

/** The section that a field's path falls in. Env from inputs has its own, so drift there is told apart. */
export function sectionOf(path: string, inputPaths: ReadonlySet<string>): string {
  const top = /^\w*/.exec(path)?.[0] ?? ''
  if (inputPaths.has(path)) return 'inputs'
  return top === 'image' || SECTIONS.includes(top) ? top : 'other'
}

export const envPaths = (names: string[] = []): Set<string> =>
  new Set(flatten({ env: Object.fromEntries(names.map((name) => [name, ''])) }).keys())

/** Hashes of the sections that have any content. `image` stands for the image: its digest, if known. */
export function sectionHashes(
  config: MachineConfig,
  image: string | undefined,
  inputs?: string[],
): Record<string, string> {
  const inputPaths = envPaths(inputs)
  const sections: Record<string, Record<string, unknown>> = {}
  for (const [path, value] of flatten({ ...normalizeConfig(config), image, standbys: undefined })) {
    ;(sections[sectionOf(path, inputPaths)] ??= {})[path] = value
  }
  return mapValues(sections, (fields) => shortHash(fields))
}

export const liveHashes = (machine: Machine, inputs?: string[]): Record<string, string> =>
  sectionHashes(machine.config, machine.image_ref?.digest ?? machine.config.image, inputs)
