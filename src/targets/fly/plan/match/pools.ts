/** Rule 1: a machine belongs to the pool that owns its data, under whatever name that pool now has. */
import type { Diagnostic } from '../../../../base/errors.ts'
import { groupBy } from '../../../../base/json.ts'
import { listOf } from '../../../../base/words.ts'
import type { Machine } from '../../api/types.ts'
import { oldestFirst } from '../../machine-state.ts'
import { isAdded, recordOf } from '../../record.ts'
import { managedMachines, type Pool, poolKeyOf, titleOf } from '../pools.ts'
import type { FleetInput } from '../steps.ts'
import { askForOwners, type HeldVolume, heldVolume } from './ownership.ts'

export interface Sorted {
  /** Oldest first. */
  byPool: Map<string, Machine[]>
  /** The machines of pools that have left the config, by the key that they had. */
  orphans: Map<string, Machine[]>
  errors: Diagnostic[]
}

/** The pool that the config, or the machine's own record, says that it is in. */
export function declaredPool(machine: Machine, pools: Pool[], input: FleetInput): Pool | undefined {
  const { spec } = input
  const volume = heldVolume(machine, input)
  const withKey = (key: string | undefined): Pool | undefined => pools.find((pool) => pool.key === key)

  const owner = volume && withKey(spec.volumeOwners?.[volume.id])
  if (owner && owner.volume?.name === volume?.name) return owner
  const labelled = withKey(poolKeyOf(machine, spec))
  if (labelled?.single?.name === machine.name) return labelled
  // A rename that was never verified has not happened, if the old name is back.
  const original = withKey(recordOf(machine).renamedFrom)
  if (original && original.volume?.name === volume?.name) return original
  return labelled
}

export function sortIntoPools(pools: Pool[], input: FleetInput): Sorted {
  const { spec } = input
  const machines = managedMachines(input.machines, spec).sort(oldestFirst)
  const declared = new Map(machines.map((machine) => [machine, declaredPool(machine, pools, input)]))

  /** The key that it had when it was last verified. */
  const formerKey = (machine: Machine): string => recordOf(machine).renamedFrom ?? poolKeyOf(machine, spec) ?? ''

  // A pool inherits while it has no verified machines, or only ones from the same old name. So a rename reads the
  // same however far it has come.
  const verified = machines.filter((machine) => !isAdded(machine))
  const verifiedByPool = groupBy(verified, (machine) => declared.get(machine))
  const heirsOf = (machine: Machine): Pool[] => {
    const volume = heldVolume(machine, input)
    const fits = (pool: Pool): boolean =>
      pool.volume?.name === volume?.name && (pool.single?.region ?? machine.region) === machine.region
    const origins = (pool: Pool): string[] => (verifiedByPool.get(pool) ?? []).map(formerKey)
    const candidates = volume ? pools.filter(fits) : []
    const begun = candidates.filter((pool) => origins(pool).includes(formerKey(machine)))
    return begun.length > 0 ? begun : candidates.filter((pool) => origins(pool).length === 0)
  }

  const undeclared = machines.filter((machine) => !declared.get(machine))
  const isDisputed = (machine: Machine): boolean => {
    const [heir, another] = heirsOf(machine)
    if (!heir || isAdded(machine)) return false
    const rivals = undeclared.filter((other) => formerKey(other) !== formerKey(machine) && !isAdded(other))
    return another !== undefined || rivals.some((other) => heirsOf(other).includes(heir))
  }
  const disputed = undeclared.filter(isDisputed)

  const poolOf = (machine: Machine): Pool | undefined => declared.get(machine) ?? heirsOf(machine)[0]
  const placed = groupBy(machines.filter(poolOf), (machine) => poolOf(machine)?.key ?? '')
  const unplaced = undeclared.filter((machine) => !poolOf(machine))
  return {
    byPool: placed,
    orphans: groupBy(unplaced, (machine) => poolKeyOf(machine, spec) ?? ''),
    errors: disputed.length > 0 ? [unclearRename(disputed, [...new Set(disputed.flatMap(heirsOf))], input)] : [],
  }
}

function unclearRename(machines: Machine[], heirs: Pool[], input: FleetInput): Diagnostic {
  const titles = (keys: (string | undefined)[]): string[] => [...new Set(keys)].map((key) => titleOf(key ?? ''))
  const leaving = listOf(titles(machines.map((machine) => poolKeyOf(machine, input.spec))))
  const arriving = listOf(titles(heirs.map(({ key }) => key)))
  const volumes = machines.flatMap((machine): HeldVolume[] => [heldVolume(machine, input) ?? []].flat())
  const holders = machines.map(
    (machine, index) => `${volumes[index]?.id} (${titleOf(poolKeyOf(machine, input.spec) ?? '')}, ${machine.region})`,
  )
  const message = `With ${leaving} gone and ${arriving} new, it is unclear whose these volumes are: ${listOf(holders)}.`
  return askForOwners(message, volumes[0]?.id, heirs[0], input)
}
