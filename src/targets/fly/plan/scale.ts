/** Counts that the manifest declares: a group under `scale`, or a single machine. */
import { groupBy } from '../../../base/json.ts'
import type { Scale } from '../../../config/app-spec.ts'
import type { PlannedField } from '../../../plan/unit-plan.ts'
import type { Machine } from '../api/types.ts'
import { isStandby, volumeOf } from '../machine-state.ts'
import { recordOf } from '../record.ts'
import type { Census, Territory } from './counts.ts'
import { keepInManifest } from './keep.ts'
import { leftover } from './members.ts'
import { mountedName, type Pool, poolKeyOf } from './pools.ts'
import type { DestroyStep, FleetInput } from './steps.ts'

export function busiestRegion(machines: Machine[]): string | undefined {
  return [...groupBy(machines, ({ region }) => region)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0]
}

export const spansAllRegions = ({ counts }: Scale): boolean => typeof counts === 'object' && 'all' in counts

function wantedCounts({ counts }: Scale, members: Machine[], { input, home }: Territory): Map<string, number> {
  if (typeof counts === 'number') {
    // With no primary_region, a group stays where it is, wherever the other groups are.
    const own = input.spec.groups?.config.toml.primary_region ? undefined : busiestRegion(members)
    return new Map(counts > 0 ? [[own ?? home(), counts]] : [])
  }
  const { all, ...named } = counts
  const everywhere = (all === undefined ? [] : (input.regions?.regions ?? [])).map(({ code, deprecated }) => {
    // A retired region keeps what it has.
    const most = deprecated ? members.filter(({ region }) => region === code).length : Infinity
    return [code, Math.min(all ?? 0, most)] as const
  })
  return new Map([...everywhere, ...Object.entries(named)])
}

/** A create whose reply was lost never got its id written. */
const isDouble = (machine: Machine): boolean => Boolean(recordOf(machine).pending) && !recordOf(machine).id

/** Lower goes first. What this rollout wrote stays, so that the choice does not flip while it restarts. */
function worth(machine: Machine): number {
  if (isDouble(machine)) return 0
  if (!machine.reachable) return 1
  if (isStandby(machine)) return 2
  if (recordOf(machine).pending) return 5
  return machine.state === 'started' ? 4 : 3
}

function surplus(key: string, machine: Machine, fields: PlannedField[], why: string): DestroyStep {
  if (isDouble(machine) && !volumeOf(machine))
    return leftover(key, machine, 'It was created twice when a reply was lost.')
  const mount = mountedName(machine)
  return { kind: 'destroy', key, machine, fields, notes: [why, ...(mount ? [`Its volume ${mount} is kept.`] : [])] }
}

export function scaleCensus(pool: Pool, scale: Scale, members: Machine[], territory: Territory): Census {
  const { input } = territory
  const wanted = wantedCounts(scale, members, territory)
  const earlier = input.base?.scale?.[pool.group ?? '']
  const isSettled = members.length > 0 && !members.some((machine) => recordOf(machine).pending)
  const inBase = earlier && isSettled ? wantedCounts(earlier, members, territory) : undefined
  const byRegion = groupBy(members, ({ region }) => region)

  // A machine inherited from a removed group keeps that group's key, as it will when the apply looks again.
  const ownKey = (machine: Machine): string => poolKeyOf(machine, input.spec) ?? pool.key

  const census: Census = { keep: [], vacancies: [], removals: [] }
  for (const region of new Set([...wanted.keys(), ...byRegion.keys()])) {
    const present = (byRegion.get(region) ?? []).toSorted((a, b) => worth(b) - worth(a))
    const [before, after] = [present.length, wanted.get(region) ?? 0]
    const field: PlannedField = { path: `scale.${region}`, before, after }
    // A count between the two commits' can be an interrupted run's.
    if (inBase && (before - after) * (before - (inBase.get(region) ?? 0)) > 0)
      Object.assign(field, { drift: true, keep: keepCounts(input, pool, byRegion) })
    census.keep.push(...present.slice(0, after))
    census.vacancies.push(...Array.from({ length: after - before }, () => ({ region, fields: [field] })))
    census.removals.push(
      ...present.slice(after).map((each) => surplus(ownKey(each), each, [field], 'It is scaled down.')),
    )
  }
  return census
}

function keepCounts({ spec }: FleetInput, { group = '' }: Pool, byRegion: Map<string, Machine[]>): string {
  const counts = [...byRegion].map(([region, { length }]) => `${region}: ${length}`)
  return keepInManifest(spec, ['scale', group], `{ ${counts.join(', ')} }`)
}

/** Several machines can answer to one entry, as when an entry takes over another's name or volume. */
export function singleCensus({ key, single, volume }: Pool, members: Machine[], { home, stock }: Territory): Census {
  const fit = (machine: Machine): number =>
    (machine.name === single?.name ? 8 : 0) +
    (volume && mountedName(machine) === volume.name ? 4 : 0) +
    (recordOf(machine).key === key ? 2 : 0) +
    (isDouble(machine) ? 0 : 1)
  const [best, ...others] = members.toSorted((a, b) => fit(b) - fit(a))
  const region = (): string => single?.region ?? (volume && stock.freeNamed(volume.name)[0]?.region) ?? home()
  return {
    keep: best ? [best] : [],
    vacancies: best ? [] : [{ region: region(), name: single?.name }],
    removals: others.map((machine) => surplus(key, machine, [], `Another machine is now ${single?.key}.`)),
  }
}
