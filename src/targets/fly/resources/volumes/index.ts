/** An app's volumes. Which machine gets which is decided in machines/plan/match. */
import * as z from 'zod'
import { groupBy } from '../../../../base/json.ts'
import { flag, wholeNumber } from '../../../../config/manifest/values.ts'
import type { Machine, Volume } from '../../api/types.ts'
import { groupMounts } from '../../config/app-spec.ts'
import { region, volumeName } from '../../config/names.ts'
import { mountedName } from '../../machines/plan/pools.ts'
import { volumeOf } from '../../machines/state.ts'
import type { AppResource } from '../kind.ts'
import { planVolumes, planVolumesOffline, VOLUME_NAMES } from './plan.ts'

const volume = z
  .strictObject({
    region: region.describe('Needed only if no machine mounts it. A mounted volume is wherever its machine is.'),
    size_gb: wholeNumber(1, 500).describe(
      'It can grow but not shrink. Unset, a new one has 1 GB and a live one stays.',
    ),
    encrypted: flag.describe('By default true. It cannot be changed.'),
    snapshot_retention: wholeNumber(1, 60).describe('How many days snapshots are kept.'),
    auto_backup_enabled: flag.describe('Whether Fly takes a snapshot every day.'),
  })
  .partial()

export type VolumesEntry = Record<string, z.output<typeof volume>>

export const volumeResource: AppResource<VolumesEntry, Volume> = {
  ...VOLUME_NAMES,
  isUsedByMachines: true,
  schema: z.record(volumeName, volume).describe('Volumes by name. A name that fly.toml mounts covers all its volumes.'),
  removeSchema: z
    .array(z.string())
    .describe('Names or ids. Each is snapshotted, and deleted once no machine holds it.'),
  declaredNames: (entry = {}, spec) => [
    ...Object.keys(entry),
    ...groupMounts(spec).flatMap(({ source }) => source ?? []),
  ],
  read: (live) => live.volumes(),
  plan: ({ remove }, app) => planVolumes(remove, app),
  planOffline: planVolumesOffline,
  toEntry: (live, machines) => (live.length > 0 ? { value: volumeEntries(live, machines) } : {}),
  toRows: (live) =>
    live.map(({ id, name, region, size_gb, encrypted, attached_machine_id: machine }) => ({
      id,
      name,
      region,
      size_gb,
      encrypted,
      machine,
    })),
}

/** A setting is written only if all the volumes of that name agree on it. */
function volumeEntries(volumes: Volume[], machines: Machine[]): Record<string, unknown> {
  const entries = [...groupBy(volumes, ({ name }) => name)].map(([name, all]) => {
    const holders = machines.filter((machine) => mountedName(machine) === name)
    const used = holders.length > 0 ? all.filter(({ id }) => holders.some((machine) => volumeOf(machine) === id)) : all
    // One that nothing mounts is in one region; its namesakes elsewhere are unmanaged.
    const region = holders.length > 0 ? undefined : all[0]?.region
    const covered = used.filter((volume) => (region ?? volume.region) === volume.region)
    const agreed = <K extends keyof Volume>(key: K) =>
      covered.every((volume) => volume[key] === covered[0]?.[key]) ? covered[0]?.[key] : undefined
    const size_gb = agreed('size_gb')
    const encrypted = agreed('encrypted')
    const snapshots = {
      snapshot_retention: agreed('snapshot_retention') || undefined,
      auto_backup_enabled: agreed('auto_backup_enabled'),
    }
    return [name, { region, size_gb, encrypted, ...snapshots }] as const
  })
  return Object.fromEntries(entries)
}
