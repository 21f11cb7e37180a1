/**
 * Compares the machines that two commits declare. Nothing live is known, so the base commit stands in for it, and each
 * change counts once. The rules for risks and replacement are the live plan's own.
 */
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedChange, PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { AppSpec, Scale } from '../../config/app-spec.ts'
import { addressIn, EFFECTS, volumeCreation } from './changes.ts'
import { concealNew, withReplacementFlagged } from './fields.ts'
import { normalizeConfig } from './normalize.ts'
import { type Pool, poolsOf, titleOf } from './pools.ts'
import { risksOf } from './risks.ts'

export function planMachinesOffline(base: AppSpec | undefined, head: AppSpec, isPrivate: boolean): PlannedChange[] {
  const before = base ? poolsOf(base) : []
  const after = poolsOf(head)
  const departed = before.filter(({ key }) => !after.some((pool) => pool.key === key))
  const about = ({ key }: Pool) => ({
    unit: head.name,
    address: addressIn(head.name, key),
    title: titleOf(key),
    count: 1,
  })
  const knownVolumes = [...before.map(({ volume }) => volume?.name), ...(base?.volumes ?? []).map(({ name }) => name)]

  const changes: PlannedChange[] = []
  for (const pool of after) {
    const old = before.find(({ key }) => key === pool.key) ?? takeRenamed(pool, departed)
    const oldConfig = old?.config()
    const config = pool.config(oldConfig)
    const differences = diffFields(old && declarationOf(old, old.config()), declarationOf(pool, config))
      .filter((field) => !isLeftAsLive(field, pool))
      .map((field) => concealNew(old ? withReplacementFlagged(field) : field, head.perRunEnv))
    if (differences.length === 0) continue

    if (pool.volume && needsNewVolume(old, pool, head)) {
      const takesAnothersPlace = old?.volume !== undefined || knownVolumes.includes(pool.volume.name)
      changes.push(volumeCreation(head.name, pool.volume, pool.single?.region, takesAnothersPlace))
    }
    const losesMachines = old?.scale && pool.scale && hasMoreSomewhere(old.scale.counts, pool.scale.counts, head)
    const fields = differences.filter(({ path }) => !losesMachines || !isCount(path))
    const { risks, notes } = risksOf({ configs: oldConfig ? [oldConfig] : [], isPrivate }, config, oldConfig)
    if (fields.length > 0)
      changes.push({ ...about(pool), ...effectOf(old, fields), fields, ...(risks.length > 0 && { risks, notes }) })
    if (losesMachines)
      changes.push({ ...about(pool), ...EFFECTS.destroy, fields: differences.filter(({ path }) => isCount(path)) })
  }
  // Machines are the only things that go by being left out.
  return [...changes, ...departed.map((pool) => ({ ...about(pool), ...EFFECTS.destroy, fields: [] }))]
}

/** A new name for a pool that mounts a departed one's volume takes over its machines. */
function takeRenamed({ volume }: Pool, departed: Pool[]): Pool | undefined {
  const index = volume ? departed.findIndex((pool) => pool.volume?.name === volume.name) : -1
  return index < 0 ? undefined : departed.splice(index, 1)[0]
}

const declarationOf = ({ image, single, scale }: Pool, config: MachineConfig): object => ({
  ...normalizeConfig(config),
  image: image.kind === 'ref' ? image.ref : 'built from the repository',
  name: single?.name,
  region: single?.region,
  scale: scale?.counts,
})

const isCount = (path: string): boolean => /^scale\b/.test(path)

/** A name, a region or a count that is no longer declared changes nothing. */
function isLeftAsLive({ path, after }: PlannedField, { scale }: Pool): boolean {
  if (after !== undefined) return false
  return isCount(path) ? scale === undefined : path === 'name' || path === 'region'
}

function effectOf(old: Pool | undefined, fields: PlannedField[]): Pick<PlannedChange, 'action' | 'impact'> {
  if (!old) return EFFECTS.create
  if (fields.some((field) => field.forces_replacement)) return EFFECTS.replace
  return fields.every(({ path }) => isCount(path)) ? EFFECTS.check : EFFECTS.update
}

function needsNewVolume(old: Pool | undefined, pool: Pool, spec: AppSpec): boolean {
  if (!old || old.volume?.name !== pool.volume?.name) return true
  if (pool.single) return (pool.single.region ?? old.single?.region) !== old.single?.region
  // A group with a volume and no count starts with one machine.
  return pool.scale !== undefined && hasMoreSomewhere(pool.scale.counts, old.scale?.counts ?? 1, spec)
}

function hasMoreSomewhere(these: Scale['counts'], those: Scale['counts'], { groups }: AppSpec): boolean {
  const home = groups?.config.toml.primary_region?.toLowerCase() ?? ''
  const byRegion = (counts: Scale['counts']) => (typeof counts === 'number' ? { [home]: counts } : counts)
  const countIn = (counts: Record<string, number>, region: string): number => counts[region] ?? counts.all ?? 0
  const regions = Object.keys({ ...byRegion(these), ...byRegion(those) })
  return regions.some((region) => countIn(byRegion(these), region) > countIn(byRegion(those), region))
}
