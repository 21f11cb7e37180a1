/** A pool is a set of machines that share one declaration: a process group, or a single machine. */
import type { SourceLocation } from '../../../../base/errors.ts'
import { filterKeys } from '../../../../base/json.ts'
import { lineOf } from '../../api/go-json.ts'
import { encodeConfig, machineConfig, type MachineConfig } from '../../api/machine-config.ts'
import { isGone, type Machine } from '../../api/types.ts'
import type { AppSpec, ImageSpec, Scale, SingleMachine } from '../../config/app-spec.ts'
import { defaultGroup, groupNames, sectionsOf } from '../../config/fly-toml/groups.ts'
import type { TomlMount } from '../../config/fly-toml/schema.ts'
import { type AppConfig, groupConfig } from '../../config/fly-toml/translate.ts'
import { DEFAULT_GUEST } from '../../config/guest.ts'
import { volumeGb } from '../../config/sizes.ts'
import { isNamed } from '../../image/reference.ts'
import { ledgerOf } from '../ledger.ts'
import { metadataOf } from '../metadata.ts'

/** A volume to create, in the API's field names. */
export interface NewVolume {
  name: string
  size_gb: number
  encrypted: boolean
  snapshot_retention?: number
  auto_backup_enabled?: boolean
}

export interface Pool {
  /** `group/NAME` or `machine/NAME`. */
  key: string
  /** Absent for a single machine. */
  group?: string
  scale?: Scale
  single?: SingleMachine
  image: ImageSpec
  /** The config wanted, given the machine's present one. Mounts name their volume but hold no id. */
  config(existing?: MachineConfig): MachineConfig
  /** What to create when a machine needs a volume and none is free. */
  volume?: NewVolume
}

export const groupIn = (key: string): string | undefined => /^group\/(.+)/.exec(key)?.[1]

export const titleOf = (key: string): string => key.replace('/', ' ')

/** Where a single machine is declared; for a group, the line of `key` in fly.toml. */
export function locationOfPool({ groups, location }: AppSpec, pool: Pool | undefined, key: string): SourceLocation {
  if (pool?.single) return pool.single.location
  return groups ? { file: groups.config.file, line: lineOf(groups.config.toml, key) } : location
}

export function poolsOf(spec: AppSpec): Pool[] {
  const { groups, machines = [] } = spec
  return [
    ...(groups
      ? groupNames(groups.config.toml).map((group) => groupPool(spec, groups.config, groups.image, group))
      : []),
    ...machines.map((single) => singlePool(spec, single)),
  ]
}

/** The manifest's settings are laid over those of the fly.toml mount, if there is one. */
export function newVolume({ volumes }: AppSpec, name: string, mount: TomlMount = {}): NewVolume {
  return {
    name,
    size_gb: volumeGb(mount.initial_size ?? '') ?? 1,
    encrypted: true,
    snapshot_retention: mount.snapshot_retention,
    auto_backup_enabled: mount.scheduled_snapshots,
    ...volumes?.find((each) => each.name === name)?.settings,
  }
}

function singlePool(spec: AppSpec, single: SingleMachine): Pool {
  const mounted = mountedName(single)
  return {
    key: `machine/${single.key}`,
    single,
    image: single.image,
    config: (existing = {}) =>
      encodeConfig({
        // What the manifest has no word for is kept, since an update replaces the whole config.
        ...filterKeys(existing, (field) => !(field in machineConfig.fields)),
        ...single.config,
        guest: single.config.guest ?? { ...DEFAULT_GUEST, ...existing.guest },
      }),
    volume: mounted === undefined ? undefined : newVolume(spec, mounted),
  }
}

function groupPool(spec: AppSpec, app: AppConfig, image: ImageSpec, group: string): Pool {
  const [mount] = sectionsOf(app.toml, group).mounts
  const { host_dedication_id } = app.toml
  return {
    key: `group/${group}`,
    group,
    scale: spec.scale?.[group],
    image,
    config(existing) {
      const config = groupConfig(app, group, existing)
      return {
        ...config,
        guest: { ...DEFAULT_GUEST, ...config.guest, ...(host_dedication_id && { host_dedication_id }) },
        standbys: config.services?.length ? undefined : config.standbys,
      }
    },
    volume: mount && newVolume(spec, mount.source ?? '', mount),
  }
}

/** flyctl's name for machines that run one command, which its deploys leave alone. */
export const CONSOLE_GROUP = 'fly_app_console'

const PASSING_GROUPS = ['fly_app_release_command', CONSOLE_GROUP, 'fly_app_test_machine_command']

export const groupOf = ({ config: { metadata } }: Machine): string | undefined =>
  metadata?.fly_process_group || metadata?.process_group

const keyOf = (single: SingleMachine | undefined): string | undefined => single && `machine/${single.key}`

export const mountedName = ({ config }: { config: MachineConfig }): string | undefined => config.mounts?.[0]?.name

/** The pool that a machine belongs to or once did; `undefined` for one that flyplan must not touch. */
export function poolKeyOf(machine: Machine, spec: AppSpec): string | undefined {
  if (isGone(machine)) return undefined
  const { key } = metadataOf(machine)
  if (['temporary', 'release', 'task', 'mark'].includes(key ?? '')) return undefined
  const named = spec.machines?.find(({ name }) => name === machine.name)
  if (key?.startsWith('machine/')) return keyOf(named) ?? key
  const { metadata } = machine.config
  // Naming a machine is what adopts one that has no marker.
  if (metadata?.fly_platform_version !== 'v2') return keyOf(named)
  if (metadata.fly_canary === 'true') return undefined
  // With no fly.toml, flyctl's machines are somebody else's.
  if (!spec.groups) return keyOf(named) ?? key
  const group = groupOf(machine) ?? defaultGroup(spec.groups.config.toml)
  return PASSING_GROUPS.includes(group) ? undefined : `group/${group}`
}

export const managedMachines = (machines: Machine[], spec: AppSpec): Machine[] =>
  machines.filter((machine) => poolKeyOf(machine, spec) !== undefined)

/** The machines that run the app's image, and not one of their own. */
export function onAppImage(machines: Machine[], spec: AppSpec): Machine[] {
  const managed = managedMachines(machines, spec)
  const released = ledgerOf(managed).releases.map(({ image }) => image)
  const singles = new Map(spec.machines?.map((single) => [keyOf(single), single]))
  return managed.filter((machine) => {
    const key = poolKeyOf(machine, spec) ?? ''
    const single = singles.get(key)
    if (single) return single.image === spec.image
    // Of a single machine that no config describes, only the image can tell.
    return groupIn(key) !== undefined || released.some((image) => isNamed(machine, image))
  })
}
