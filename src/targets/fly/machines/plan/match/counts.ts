/** Rule 3: how many roles a pool should have, and where. */
import { groupBy, mapValues } from '../../../../../base/json.ts'
import type { PlannedField } from '../../../../../model/unit-plan.ts'
import type { Machine } from '../../../api/types.ts'
import type { Scale } from '../../../config/app-spec.ts'
import { metadataOf } from '../../metadata.ts'
import { isStandby } from '../../state.ts'
import { keepInManifest } from '../keep-snippet.ts'
import type { Pool } from '../pools.ts'
import type { Launch, MachinePlanInput } from '../steps.ts'
import type { Role } from './roles.ts'

export type MissingMachine = Pick<Launch, 'region' | 'name' | 'standby' | 'counts'> & { fields: PlannedField[] }

/** Where new machines go when the config does not say. */
export interface Placement {
  home(): string
  /** The regions that have a free volume of the pool's. */
  withVolumesOf(pool: Pool): string[]
  /** The region of each free volume that `volume_owners` gives to the pool. */
  withNamedVolumesOf(pool: Pool): string[]
}

/** Some roles compete for `count` places. */
export interface Quota {
  roles: Role[]
  count: number
  /** How the plan shows a change of the count. */
  fields: PlannedField[]
  missingMachine(): MissingMachine
}

type Counts = Map<string, number>

export function busiestRegion(machines: Machine[]): string | undefined {
  return [...groupBy(machines, ({ region }) => region)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0]
}

export const spansAllRegions = ({ counts }: Scale): boolean => typeof counts === 'object' && 'all' in counts

const inRegion = (roles: Role[], region: string): Role[] => roles.filter(({ machine }) => machine.region === region)
const regionsOf = (roles: Role[], counts: Counts): string[] => [
  ...new Set([...counts.keys(), ...roles.map(({ machine }) => machine.region)]),
]

const wasEmptied = ({ key }: Pool, { emptied = [] }: MachinePlanInput): boolean => emptied.includes(key)

export function quotasOf(pool: Pool, roles: Role[], input: MachinePlanInput, placement: Placement): Quota[] {
  if (pool.scale) return declaredQuotas(pool, pool.scale, roles, input, placement)
  if (!pool.single) return undeclaredQuotas(pool, roles, wasEmptied(pool, input), placement)
  const { name, region } = pool.single
  const missingMachine = () => ({
    name,
    region: region ?? placement.withVolumesOf(pool)[0] ?? placement.home(),
    fields: [],
  })
  return [{ roles, count: 1, fields: [], missingMachine }]
}

function declaredCounts({ counts }: Scale, machines: Machine[], input: MachinePlanInput, placement: Placement): Counts {
  if (typeof counts === 'number') {
    // With no primary_region, a group stays where it is, wherever the other groups are.
    const own = input.spec.groups?.config.toml.primary_region ? undefined : busiestRegion(machines)
    return new Map(counts > 0 ? [[own ?? placement.home(), counts]] : [])
  }
  const { all, ...named } = counts
  const everywhere = (all === undefined ? [] : (input.regions?.regions ?? [])).map(({ code, deprecated }) => {
    // A retired region keeps what it has.
    const most = deprecated ? machines.filter(({ region }) => region === code).length : Infinity
    return [code, Math.min(all ?? 0, most)] as const
  })
  return new Map([...everywhere, ...Object.entries(named)])
}

function declaredQuotas(
  pool: Pool,
  scale: Scale,
  roles: Role[],
  input: MachinePlanInput,
  placement: Placement,
): Quota[] {
  const machines = roles.map(({ machine }) => machine)
  const wanted = declaredCounts(scale, machines, input, placement)
  const earlier = input.base?.scale?.[pool.group ?? '']
  const isSettled =
    machines.length > 0 ? !machines.some((machine) => metadataOf(machine).pending) : wasEmptied(pool, input)
  const inBase = earlier && isSettled ? declaredCounts(earlier, machines, input, placement) : undefined

  return regionsOf(roles, wanted).map((region) => {
    const present = inRegion(roles, region)
    const count = wanted.get(region) ?? 0
    const field: PlannedField = { path: `scale.${region}`, before: present.length, after: count }
    const isDrift = inBase !== undefined && wasScaledByHand(present.length, inBase.get(region) ?? 0, count)
    const fields = [
      isDrift ? { ...field, drift: true as const, keepSnippet: keepCounts(input, pool, machines) } : field,
    ]
    return { roles: present, count, fields, missingMachine: () => ({ region, fields }) }
  })
}

/** A live count between the two commits' can be an interrupted run's. Any other is someone's own doing. */
function wasScaledByHand(live: number, inBase: number, wanted: number): boolean {
  return live < Math.min(inBase, wanted) || live > Math.max(inBase, wanted)
}

export const countsByRegion = (machines: Machine[]): Record<string, number> =>
  mapValues(Object.fromEntries(groupBy(machines, ({ region }) => region)), ({ length }) => length)

function keepCounts({ spec }: MachinePlanInput, { group = '' }: Pool, machines: Machine[]): string {
  const counts = Object.entries(countsByRegion(machines)).map(([region, count]) => `${region}: ${count}`)
  return keepInManifest(spec, ['scale', group], counts.length > 0 ? `{ ${counts.join(', ')} }` : '0')
}

/** A new group gets flyctl's counts. After that it stays as it was last verified, or as someone has scaled it since. */
function undeclaredQuotas(pool: Pool, roles: Role[], isEmptied: boolean, placement: Placement): Quota[] {
  const intended = roles.length === 0 && !isEmptied ? firstCounts(pool, placement) : recordedCounts(roles)
  const established = roles.filter(({ isEstablished }) => isEstablished)
  // With nothing to go by, what an unfinished run added is all that the group has.
  const staying = established.length === 0 && intended.size === 0 ? roles : established
  // Naming a free volume as the group's asks for a machine on it.
  for (const [region, { length }] of groupBy(placement.withNamedVolumesOf(pool), (each) => each))
    intended.set(region, Math.max(intended.get(region) ?? 0, inRegion(staying, region).length + length))
  const counts = Object.fromEntries(intended)
  const hasStandby = !pool.volume && established.length === 0 && !pool.config().services?.length

  return regionsOf(roles, intended).flatMap((region): Quota[] => {
    const present = inRegion(roles, region)
    const count = Math.max(intended.get(region) ?? 0, inRegion(staying, region).length)
    if (!hasStandby || intended.get(region) !== 2)
      return [{ roles: present, count, fields: [], missingMachine: () => ({ region, counts, fields: [] }) }]
    return [false, true].map((standby) => ({
      roles: present.filter(({ machine }) => isStandby(machine) === standby),
      count: 1,
      fields: [],
      missingMachine: () => ({ region, standby, counts, fields: [] }),
    }))
  })
}

/** What an unfinished run noted: the counts that it meant to reach, or those from before it began to destroy. */
function recordedCounts(roles: Role[]): Counts {
  const counts: Counts = new Map()
  for (const { machine } of roles) {
    for (const [region, count] of Object.entries(metadataOf(machine).counts ?? {}))
      counts.set(region, Math.max(counts.get(region) ?? 0, Number(count) || 0))
  }
  return counts
}

function firstCounts(pool: Pool, placement: Placement): Counts {
  if (!pool.volume) return new Map([[placement.home(), 2]])
  const regions = placement.withVolumesOf(pool)
  return new Map((regions.length > 0 ? regions : [placement.home()]).map((region) => [region, 1]))
}
