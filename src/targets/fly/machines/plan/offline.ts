/**
 * Compares the machines that two commits declare. Nothing live is known, so the base commit stands in for it, and each
 * change counts once. The rules for risks and replacement are the live plan's own.
 */
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedChange, PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { addressIn, EFFECTS, volumeCreation } from './changes.ts'
import { concealNew, withReplacementFlagged } from './fields.ts'
import { normalizeConfig } from './normalize.ts'
import { type Pool, poolsOf, titleOf } from './pools.ts'
import { risksOf } from './risks.ts'

/** A pool as one commit declares it. */
interface Declared {
  pool: Pool
  config: MachineConfig
  /** By region. A group with no declared count has those of a first deploy. */
  counts: Record<string, number>
}

export function planMachinesOffline(base: AppSpec | undefined, head: AppSpec, isPrivate: boolean): PlannedChange[] {
  const before = base ? poolsOf(base) : []
  const after = poolsOf(head)
  const departed = before.filter(({ key }) => !after.some((pool) => pool.key === key))
  const changes = after.flatMap((pool) => {
    const oldPool = before.find(({ key }) => key === pool.key) ?? takeRenamed(pool, departed)
    const old = base && oldPool && { pool: oldPool, config: oldPool.config(), counts: countsOf(oldPool, base) }
    const counts = old && !pool.scale && !pool.single?.region ? old.counts : countsOf(pool, head)
    const next = { pool, config: pool.config(old?.config), counts }
    return [...newVolumes(old, next, base, head), ...poolChanges(old, next, head, isPrivate)]
  })
  // Machines are the only things that go by being left out.
  return [...changes, ...departed.map((pool) => ({ ...about(head, pool), ...EFFECTS.destroy, fields: [] }))]
}

const about = ({ name }: AppSpec, { key }: Pool) => ({
  unit: name,
  address: addressIn(name, key),
  title: titleOf(key),
  count: 1,
})

function poolChanges(old: Declared | undefined, next: Declared, head: AppSpec, isPrivate: boolean): PlannedChange[] {
  const fields = diffFields(old && definitionOf(old), definitionOf(next))
    // A name or a region that is no longer declared changes nothing.
    .filter(({ path, after }) => after !== undefined || (path !== 'name' && path !== 'region'))
    .map((field) => concealNew(old ? withReplacementFlagged(field) : field, head.perRunEnv))
  const counts = next.pool.scale ? countFields(old, next) : []
  const fewer = counts.filter(({ before, after }) => Number(after) < Number(before))
  const more = counts.filter((field) => !fewer.includes(field))

  const changes: PlannedChange[] = []
  if (fields.length + more.length > 0) {
    const running = old && hasMachines(old) ? old.config : undefined
    const exposure = { configs: running ? [running] : [], isPrivate: isPrivate || !hasMachines(next) }
    const { risks, notes } = risksOf(exposure, next.config, running)
    changes.push({
      ...about(head, next.pool),
      ...effectOf(old, fields),
      fields: [...fields, ...more],
      ...(risks.length > 0 && { risks, notes }),
    })
  }
  if (fewer.length > 0) changes.push({ ...about(head, next.pool), ...EFFECTS.destroy, fields: fewer })
  return changes
}

/** A new name for a pool that mounts a departed one's volume takes over its machines. */
function takeRenamed({ volume }: Pool, departed: Pool[]): Pool | undefined {
  const index = volume ? departed.findIndex((pool) => pool.volume?.name === volume.name) : -1
  return index < 0 ? undefined : departed.splice(index, 1)[0]
}

const definitionOf = ({ pool: { image, single }, config }: Declared): object => ({
  ...normalizeConfig(config),
  image: image.kind === 'ref' ? image.ref : 'built from the repository',
  name: single?.name,
  region: single?.region,
})

function effectOf(old: Declared | undefined, fields: PlannedField[]): Pick<PlannedChange, 'action' | 'impact'> {
  if (!old) return EFFECTS.create
  if (fields.some((field) => field.forces_replacement)) return EFFECTS.replace
  return fields.length > 0 ? EFFECTS.update : EFFECTS.check
}

function countsOf({ scale, single, volume }: Pool, { groups }: AppSpec): Declared['counts'] {
  const home = single?.region ?? groups?.config.toml.primary_region?.toLowerCase() ?? 'primary'
  const counts = scale?.counts ?? (single || volume ? 1 : 2)
  return typeof counts === 'number' ? { [home]: counts } : counts
}

const hasMachines = ({ counts }: Declared): boolean => Object.values(counts).some((count) => count > 0)

function countFields(old: Declared | undefined, next: Declared): PlannedField[] {
  const countIn = ({ all = 0, ...named }: Declared['counts'], region: string): number => named[region] ?? all
  return Object.keys({ ...old?.counts, ...next.counts })
    .map((region) => ({
      path: `scale.${region}`,
      before: countIn(old?.counts ?? {}, region),
      after: countIn(next.counts, region),
    }))
    .filter(({ before, after }) => before !== after)
}

function newVolumes(
  old: Declared | undefined,
  next: Declared,
  base: AppSpec | undefined,
  head: AppSpec,
): PlannedChange[] {
  const { volume, single } = next.pool
  if (!volume || !hasMachines(next)) return []
  const keepsName = old?.pool.volume?.name === volume.name
  const growsSomewhere = countFields(old, next).some(({ before, after }) => Number(after) > Number(before))
  if (keepsName && !growsSomewhere) return []

  const mountedBefore = base !== undefined && poolsOf(base).some((pool) => pool.volume?.name === volume.name)
  const declaredBefore = base?.volumes?.find(({ name }) => name === volume.name)
  const isWaitingThere = !mountedBefore && Object.keys(next.counts).some((region) => region === declaredBefore?.region)
  if (isWaitingThere) return []
  const takesAnothersPlace = old?.pool.volume !== undefined || mountedBefore || declaredBefore !== undefined
  return [volumeCreation(head.name, volume, single?.region, takesAnothersPlace)]
}
