/** Rule 2: a machine and its unverified successors are one role, and the old machine is the real one. */
import { groupBy } from '../../../../../base/json.ts'
import type { Machine } from '../../../api/types.ts'
import { isAdded, isUnproven, metadataOf } from '../../metadata.ts'
import type { MachinePlanInput } from '../steps.ts'
import { heldVolume } from './ownership.ts'

/** What a machine needs in order to match the config, cheapest first. */
export const DISTANCES = ['nothing', 'update', 'replace'] as const
export type Distance = (typeof DISTANCES)[number]

export interface Role {
  /** The machine that stands for the role. */
  machine: Machine
  /** The one that had the role first. */
  original: Machine
  /** Its other machines, which must go. */
  discarded: Machine[]
  /** It was there before the run that did not finish, if there was one. */
  isEstablished: boolean
  /** The name of its volume. */
  volume?: string
}

/** `members` are oldest first. */
export function rolesOf(
  members: Machine[],
  input: MachinePlanInput,
  distanceOf: (machine: Machine) => Distance,
): Role[] {
  const byId = new Map(members.map((machine) => [machine.id, machine]))
  const firstHolder = (id: string, seen: string[] = []): string => {
    const machine = byId.get(id)
    const replaces = machine && metadataOf(machine).replaces
    return replaces === undefined || seen.includes(replaces) ? id : firstHolder(replaces, [...seen, id])
  }
  // flyplan adds a machine after those that are there. One that came later still shows that people have carried on
  // from the unfinished run, as by cloning, and that its machines are real to them.
  const youngestReal = members.findLastIndex((machine) => !isUnproven(machine))
  return [...groupBy(members, ({ id }) => firstHolder(id))].flatMap(([id, family]) => {
    const original = byId.get(id) ?? family[0]
    if (!original) return []
    const successors = family.filter((machine) => machine !== original)
    const machine = realOne(original, successors, input, distanceOf)
    return {
      machine,
      original,
      discarded: family.filter((other) => other !== machine),
      isEstablished: !isAdded(original) || members.indexOf(original) < youngestReal,
      volume: heldVolume(machine, input)?.name,
    }
  })
}

/** A successor takes the role only if it is closer to the config than the machine that it was to replace. */
function realOne(
  original: Machine,
  successors: Machine[],
  input: MachinePlanInput,
  distanceOf: (machine: Machine) => Distance,
): Machine {
  const cost = (machine: Machine): number => DISTANCES.indexOf(distanceOf(machine))
  // A blue-green twin that never got traffic is made afresh, so that a failure can remove it again.
  const usable = successors.filter(({ cordoned }) => !cordoned)
  const [best] = usable.length > 1 ? usable.toSorted((a, b) => cost(a) - cost(b)) : usable
  if (!best) return original
  const isLost = !original.reachable && !heldVolume(original, input)
  return isLost || cost(best) < cost(original) ? best : original
}
