/** How many machines a pool should have, and where. */
import { groupBy, mapValues } from '../../../base/json.ts'
import type { PlannedField } from '../../../plan/unit-plan.ts'
import type { Machine } from '../api/types.ts'
import { isStandby } from '../machine-state.ts'
import { recordOf } from '../record.ts'
import { leftover } from './members.ts'
import type { Pool } from './pools.ts'
import { scaleCensus, singleCensus } from './scale.ts'
import type { DestroyStep, FleetInput, Launch } from './steps.ts'
import type { VolumeStock } from './volume-stock.ts'

export type Vacancy = Pick<Launch, 'region' | 'name' | 'standby' | 'counts'> & { fields?: PlannedField[] }

/** Where new machines can go. */
export interface Territory {
  input: FleetInput
  home: () => string
  stock: VolumeStock
}

export interface Census {
  keep: Machine[]
  vacancies: Vacancy[]
  removals: DestroyStep[]
}

/** A new group gets flyctl's counts. After that, a count that is not declared is left as it is live. */
export function takeCensus(pool: Pool, members: Machine[], territory: Territory): Census {
  if (pool.single) return singleCensus(pool, members, territory)
  if (pool.scale) return scaleCensus(pool, pool.scale, members, territory)
  const intended = members.map((machine) => recordOf(machine).counts).find(Boolean)
  if (members.length > 0 && !intended) return { keep: members, vacancies: [], removals: [] }
  const counts = intended ? mapValues(intended, Number) : firstCounts(pool, territory)

  // Only the interrupted run's own machines count towards its intent; a clone made since is extra.
  const own = groupBy(
    members.filter((machine) => [undefined, machine.id].includes(recordOf(machine).id)),
    ({ region }) => region,
  )
  const wantsStandby = !pool.volume && !pool.config().services?.length
  const vacancies: Vacancy[] = []
  const doubles: Machine[] = []
  for (const [region, count] of Object.entries(counts)) {
    const present = own.get(region) ?? []
    const roles = wantsStandby && count === 2 ? [false, true] : [undefined]
    for (const standby of roles) {
      const inRole = present.filter((machine) => standby === undefined || isStandby(machine) === standby)
      const places = count / roles.length
      for (let filled = inRole.length; filled < places; filled++) vacancies.push({ region, standby, counts })
      doubles.push(...inRole.slice(places).filter((machine) => recordOf(machine).pending))
    }
  }
  return {
    keep: members.filter((machine) => !doubles.includes(machine)),
    vacancies,
    removals: doubles.map((machine) => leftover(pool.key, machine, 'It was created twice when a reply was lost.')),
  }
}

function firstCounts(pool: Pool, { home, stock }: Territory): Record<string, number> {
  if (!pool.volume) return { [home()]: 2 }
  const regions = stock.freeNamed(pool.volume.name).map(({ region }) => region)
  return Object.fromEntries((regions.length > 0 ? regions : [home()]).map((region) => [region, 1]))
}
