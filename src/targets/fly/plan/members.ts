/** Sorts live machines into the pools they belong to, and into what an earlier run left behind. */
import { byText, groupBy } from '../../../base/json.ts'
import type { Machine } from '../api/types.ts'
import { isGone } from '../machine-state.ts'
import { recordOf } from '../record.ts'
import { type Pool, poolKeyOf } from './pools.ts'
import type { DestroyStep, FleetInput } from './steps.ts'

export interface Members {
  byPool: Map<string, Machine[]>
  /** From a replaced machine's id to its successor's. */
  successors: Map<string, string>
  removals: DestroyStep[]
}

export const oldestFirst = (a: Machine, b: Machine): number =>
  byText(a.created_at ?? '', b.created_at ?? '') || byText(a.id, b.id)

export const leftover = (key: string, machine: Machine, note: string): DestroyStep => ({
  kind: 'destroy',
  key,
  machine,
  fields: [],
  notes: [note],
  routine: true,
})

export function sortMembers(pools: Pool[], { spec, machines }: FleetInput): Members {
  const live = machines.filter((machine) => !isGone(machine)).sort(oldestFirst)
  const removals = live
    .filter((machine) => recordOf(machine).key === 'temporary')
    .map((machine) => leftover('temporary/machine', machine, 'An interrupted run left it behind.'))

  // A successor and the machine it replaces count as one.
  const successors = new Map<string, string>()
  const surplus = new Set<string>()
  for (const machine of live) {
    const { replaces } = recordOf(machine)
    if (replaces === undefined) continue
    surplus.add(successors.has(replaces) ? machine.id : replaces)
    if (!successors.has(replaces)) successors.set(replaces, machine.id)
  }

  const byKey = groupBy(live, (machine) => poolKeyOf(machine, spec))
  const byPool = new Map<string, Machine[]>(pools.map(({ key }) => [key, []]))
  for (const [key, found] of byKey) {
    if (key === undefined) continue
    for (const machine of found) {
      const mount = machine.config.mounts?.[0]?.name
      const hasRoom = ({ key, single }: Pool): boolean =>
        !single || (byPool.get(key)?.length === 0 && (single.region ?? machine.region) === machine.region)
      const heir = pools.find((pool) => mount && pool.volume?.name === mount && !byKey.has(pool.key) && hasRoom(pool))
      const members = byPool.get(key) ?? (heir && byPool.get(heir.key))
      if (surplus.has(machine.id)) removals.push(leftover(key, machine, 'Its successor is already there.'))
      else if (members) members.push(machine)
      else {
        const notes = ['It is no longer in the config.', ...(mount ? [`Its volume ${mount} is kept.`] : [])]
        removals.push({ kind: 'destroy', key, machine, fields: [], notes })
      }
    }
  }
  return { byPool, successors, removals }
}
