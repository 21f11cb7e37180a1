/** A pool is a set of machines that share one declaration: a process group, or a single machine. */
import type { AppSpec, ImageSpec } from '../../../config/app-spec.ts'
import { defaultGroup, groupNames, sectionsOf } from '../../../config/fly-toml/groups.ts'
import { type AppConfig, groupConfig } from '../../../config/fly-toml/translate.ts'
import { DEFAULT_GUEST } from '../../../config/guest.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { volumeGb } from '../../../config/units.ts'
import type { Machine } from '../api/types.ts'
import { isGone } from '../machine-state.ts'
import { recordOf } from '../record.ts'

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
  image: ImageSpec
  /** The config wanted, given the machine's present one. Mounts name their volume but hold no id. */
  config(existing?: MachineConfig): MachineConfig
  /** What to create when a machine needs a volume and none is free. */
  volume?: NewVolume
}

export const titleOf = (key: string): string => key.replace('/', ' ')

export function poolsOf({ groups }: AppSpec): Pool[] {
  return groups ? groupNames(groups.config.toml).map((group) => groupPool(groups.config, groups.image, group)) : []
}

function groupPool(app: AppConfig, image: ImageSpec, group: string): Pool {
  const [mount] = sectionsOf(app.toml, group).mounts
  const { host_dedication_id } = app.toml
  return {
    key: `group/${group}`,
    group,
    image,
    config(existing) {
      const config = groupConfig(app, group, existing)
      return {
        ...config,
        guest: { ...DEFAULT_GUEST, ...config.guest, ...(host_dedication_id && { host_dedication_id }) },
        standbys: config.services?.length ? undefined : config.standbys,
      }
    },
    volume: mount && {
      name: mount.source ?? '',
      size_gb: volumeGb(mount.initial_size ?? '') ?? 1,
      encrypted: true,
      snapshot_retention: mount.snapshot_retention,
      auto_backup_enabled: mount.scheduled_snapshots,
    },
  }
}

const PASSING_GROUPS = ['fly_app_release_command', 'fly_app_console', 'fly_app_test_machine_command']

export const groupOf = ({ config: { metadata } }: Machine): string | undefined =>
  metadata?.fly_process_group || metadata?.process_group

/** The pool that a machine belongs to or once did; `undefined` for one that flyplan must not touch. */
export function poolKeyOf(machine: Machine, spec: AppSpec): string | undefined {
  if (isGone(machine)) return undefined
  const { key } = recordOf(machine)
  if (key === 'temporary' || key === 'release') return undefined
  if (key?.startsWith('machine/')) return key
  const { metadata } = machine.config
  if (metadata?.fly_platform_version !== 'v2' || metadata.fly_canary === 'true') return undefined
  // With no fly.toml, flyctl's machines are somebody else's.
  if (!spec.groups) return key
  const group = groupOf(machine) ?? defaultGroup(spec.groups.config.toml)
  return PASSING_GROUPS.includes(group) ? undefined : `group/${group}`
}

export const managedMachines = (machines: Machine[], spec: AppSpec): Machine[] =>
  machines.filter((machine) => poolKeyOf(machine, spec) !== undefined)
