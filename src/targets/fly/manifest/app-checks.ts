/** The parts of an app's entry that must agree with each other and with its fly.toml. */
import { suggest } from '../../../base/words.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import type { Path } from '../../../config/manifest/decode.ts'
import { type AppSpec, type DeclaredVolume, groupMounts, type Scale } from '../config/app-spec.ts'
import { groupNames, sectionsOf } from '../config/fly-toml/groups.ts'
import type { AppConfig } from '../config/fly-toml/translate.ts'
import { RESOURCE_KINDS } from '../resources/index.ts'
import { wantedOf } from '../resources/kind.ts'
import type { VolumesEntry } from '../resources/volumes/index.ts'
import type { AppEntry } from './app-keys.ts'

export function scaleOf(entry: AppEntry, config: AppConfig | undefined, app: Path, context: ManifestContext) {
  if (entry.scale && entry.config === undefined)
    context.error(
      [...app, 'scale'],
      '`scale` counts process groups, and the app has none.',
      'Name a fly.toml with `config`.',
    )
  if (!entry.scale || !config) return undefined
  const groups = groupNames(config.toml)
  const scales = new Map<string, Scale>()
  for (const [group, given] of Object.entries(entry.scale)) {
    const at = [...app, 'scale', group]
    const location = context.location(at)
    if (groups.includes(group)) {
      scales.set(group, { location, counts: typeof given === 'number' ? given : byLowerCase(given, at, context) })
    } else if (group === 'all' && typeof given === 'number') {
      for (const each of groups) if (!scales.has(each)) scales.set(each, { location, counts: { all: given } })
    } else context.error(at, `${config.file} has no process group ${group}.`, suggest(group, groups))
  }
  return Object.fromEntries(scales)
}

function byLowerCase(counts: Record<string, number>, at: Path, context: ManifestContext): Record<string, number> {
  const result: Record<string, number> = {}
  for (const [typed, count] of Object.entries(counts)) {
    const region = typed.trim().toLowerCase()
    if (region in result) context.error([...at, typed], `The region ${region} appears twice.`, 'Keep one.')
    result[region] = count
  }
  return result
}

export function volumesOf(volumes: VolumesEntry = {}, app: Path, context: ManifestContext): DeclaredVolume[] {
  return Object.entries(volumes).map(([name, { region, ...settings }]) => ({
    name,
    region,
    settings,
    location: context.location([...app, 'volumes', name]),
  }))
}

/** A group's volumes follow its machines, and a volume that nothing mounts must say where it is. */
export function checkVolumes(spec: AppSpec, { diagnostics }: ManifestContext): void {
  const primary = spec.groups?.config.toml.primary_region?.toLowerCase()
  for (const volume of spec.volumes ?? []) {
    const { name, region, location } = volume
    if (groupMounts(spec).some(({ source }) => source === name)) {
      if (region && region !== primary) {
        const message = `fly.toml mounts ${name}, so its volumes are wherever the group's machines are.`
        diagnostics.warn(location.line, message, 'Remove its region, and place the machines with `scale`.')
      }
      volume.region = undefined
    } else if (!spec.machines?.some(({ config }) => config.mounts?.[0]?.name === name)) {
      volume.region ??= primary
      if (!volume.region) diagnostics.error(location.line, `Nothing mounts the volume ${name}.`, 'Give it a region.')
    }
  }
}

/** A name that both a group and a single machine have is told apart as `group/NAME` or `machine/NAME`. */
export function volumeOwnersOf(entry: AppEntry, { name, groups, machines = [] }: AppSpec, context: ManifestContext) {
  const toml = groups?.config.toml
  const mountingGroups = toml ? groupNames(toml).filter((group) => sectionsOf(toml, group).mounts.length > 0) : []
  const mounters = [
    ...mountingGroups.map((group) => `group/${group}`),
    ...machines.filter(({ config }) => config.mounts?.length).map(({ key }) => `machine/${key}`),
  ]
  const shortName = (key: string): string => key.slice(key.indexOf('/') + 1)
  const owners: Record<string, string> = {}
  for (const [id, given] of Object.entries(entry.volume_owners ?? {})) {
    const at = ['apps', name, 'volume_owners', id]
    const [owner, another] = mounters.filter((key) => key === given || shortName(key) === given)
    if (owner && !another) owners[id] = owner
    else if (owner)
      context.error(at, `A group and a machine are both called ${given}.`, `Write ${owner} or ${another}.`)
    else {
      const remedy = mounters.length > 0 ? suggest(given, mounters.map(shortName)) : 'Take the entry out.'
      context.error(at, `${name} has no group or machine ${given} that mounts a volume.`, remedy)
    }
  }
  return owners
}

export function checkRemovals(spec: AppSpec, context: ManifestContext): void {
  for (const kind of RESOURCE_KINDS) {
    const { entry, remove } = wantedOf(kind, spec)
    context.refuseBoth(['apps', spec.name, 'remove', kind.key], remove, kind.declaredNames(entry, spec))
  }
}
