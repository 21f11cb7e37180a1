/**
 * Matches live machines and volumes to the config. A role is a group's place in a region, or a single machine. Each
 * step below holds one rule for every plan, whatever an earlier run left behind:
 *
 * 1. `pools.ts`: a machine belongs to the pool that owns its data, under whatever name that pool now has.
 * 2. `roles.ts`: a machine and its unverified successors are one role, and the old machine is the real one.
 * 3. `counts.ts`: how many roles each region should have.
 * 4. `priority.ts`: when roles must go, those that hold data, serve and are verified stay.
 * 5. `volumes.ts`: a new machine gets its role's own volume. Where that cannot be told, the plan stops and asks.
 */
import type { Diagnostic } from '../../../../../base/errors.ts'
import { isGone, type Machine } from '../../../api/types.ts'
import { isAdded, metadataOf } from '../../metadata.ts'
import { canServe } from '../../state.ts'
import { mountedName, type Pool, poolKeyOf } from '../pools.ts'
import type { DestroyStep, MachinePlanInput } from '../steps.ts'
import { countsByRegion, type MissingMachine, type Placement, type Quota, quotasOf } from './counts.ts'
import { sortIntoPools } from './pools.ts'
import { bestFirst } from './priority.ts'
import { type Distance, type Role, rolesOf } from './roles.ts'

export interface PoolMatch {
  pool: Pool
  /** Every live machine of the pool, whether or not it stays. */
  members: Machine[]
  kept: Role[]
  missingMachines: MissingMachine[]
}

export interface Match {
  pools: PoolMatch[]
  removals: DestroyStep[]
  errors: Diagnostic[]
}

export function matchMachines(
  pools: Pool[],
  input: MachinePlanInput,
  placement: Placement,
  distanceOf: (machine: Machine, pool: Pool) => Distance,
): Match {
  const { byPool, orphans, errors } = sortIntoPools(pools, input)
  const removals = [...temporaryMachines(input), ...orphanRemovals(orphans)]
  const matches = pools.map((pool): PoolMatch => {
    const members = byPool.get(pool.key) ?? []
    const distance = (machine: Machine): Distance => distanceOf(machine, pool)
    const roles = rolesOf(members, input, distance)
    const match: PoolMatch = { pool, members, kept: [], missingMachines: [] }
    // A machine inherited from a removed group keeps that group's key, as it will when the apply looks again.
    const keyOf = (machine: Machine): string => poolKeyOf(machine, input.spec) ?? pool.key
    const counts = countsByRegion(roles.filter((role) => role.isEstablished).map((role) => role.machine))

    for (const quota of quotasOf(pool, roles, input, placement)) {
      const ranked = quota.roles.length > quota.count ? bestFirst(quota.roles, pool, distance) : quota.roles
      match.kept.push(...ranked.slice(0, quota.count))
      for (let filled = ranked.length; filled < quota.count; filled++)
        match.missingMachines.push(quota.missingMachine())
      for (const role of ranked.slice(quota.count))
        removals.push({ ...surplus(role, quota, pool), key: keyOf(role.machine), counts, isSurplus: !pool.single })
    }
    for (const role of roles)
      for (const each of role.discarded)
        removals.push({ ...superseded(each, role), key: keyOf(each), isSurplus: !pool.single })
    return match
  })
  return { pools: matches, removals, errors }
}

type Removal = Omit<DestroyStep, 'key'>

function removal(machine: Machine, why: string, rest: Partial<Removal> = {}): Removal {
  const volume = mountedName(machine)
  const notes = volume ? [why, `Its volume ${volume} is kept.`] : [why]
  return { kind: 'destroy', machine, fields: [], notes, ...rest }
}

export function temporaryMachines({ machines }: MachinePlanInput): DestroyStep[] {
  return machines
    .filter((machine) => !isGone(machine) && metadataOf(machine).key === 'temporary')
    .map((machine) => ({
      ...removal(machine, 'An interrupted run left it behind.', { needsNoReview: true, first: true }),
      key: 'temporary/machine',
    }))
}

function orphanRemovals(orphans: Map<string, Machine[]>): DestroyStep[] {
  return [...orphans].flatMap(([key, machines]) => {
    const counts = countsByRegion(machines.filter((machine) => !isAdded(machine) && !metadataOf(machine).replaces))
    return machines.map((machine) => ({ ...removal(machine, 'It is no longer in the config.'), key, counts }))
  })
}

function surplus({ machine, isEstablished }: Role, { fields, roles }: Quota, { single }: Pool): Removal {
  const { pending, id } = metadataOf(machine)
  if (!isEstablished && pending && !id)
    return removal(machine, 'It was created twice when a reply was lost.', { needsNoReview: true })
  const isAllNew = roles.every((role) => !role.isEstablished)
  if (!isEstablished && (isAllNew || !canServe(machine)))
    return removal(machine, 'A run that did not finish added it.', { needsNoReview: true })
  return removal(machine, single ? `Another machine is now ${single.key}.` : 'It is scaled down.', { fields })
}

/** A successor that never took traffic can go at once. Any other machine waits until the one that stays is verified. */
function superseded(machine: Machine, { original }: Role): Removal {
  if (machine === original) return removal(machine, 'Its successor is already there.', { needsNoReview: true })
  const why = `A run that did not finish made it to replace machine ${original.id}.`
  return removal(machine, why, { needsNoReview: true, first: machine.cordoned })
}
