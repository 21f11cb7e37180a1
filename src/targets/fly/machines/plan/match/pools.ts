/** Rule 1: a machine belongs to the pool that owns its data, under whatever name that pool now has. */
import type { Diagnostic } from '../../../../../base/errors.ts'
import { groupBy } from '../../../../../base/json.ts'
import { listOf } from '../../../../../base/words.ts'
import type { Machine, Volume } from '../../../api/types.ts'
import { isAdded, metadataOf } from '../../metadata.ts'
import { oldestFirst } from '../../state.ts'
import { managedMachines, type Pool, poolKeyOf, titleOf } from '../pools.ts'
import type { MachinePlanInput } from '../steps.ts'
import { askForOwners, heldVolume, idleNamesakes, lastKeyOn } from './ownership.ts'

export interface Sorted {
  /** Oldest first. */
  byPool: Map<string, Machine[]>
  /** The machines of pools that have left the config, by the key that they had. */
  orphans: Map<string, Machine[]>
  errors: Diagnostic[]
}

/** The pool that the config, or the machine's own record, says that it is in. */
export function declaredPool(machine: Machine, pools: Pool[], input: MachinePlanInput): Pool | undefined {
  const { spec } = input
  const volume = heldVolume(machine, input)
  const withKey = (key: string | undefined): Pool | undefined => pools.find((pool) => pool.key === key)

  const owner = volume && withKey(spec.volumeOwners?.[volume.id])
  if (owner && owner.volume?.name === volume?.name) return owner
  const labelled = withKey(poolKeyOf(machine, spec))
  if (labelled?.single?.name === machine.name) return labelled
  // A rename that was never verified has not happened, if the old name is back.
  const original = withKey(metadataOf(machine).renamedFrom)
  if (original && original.volume?.name === volume?.name) return original
  // A single machine goes with its data to the one entry that mounts it, unless that entry may have data of its own.
  const mounter = soleMounter(machine, pools, input)
  return mounter && idleNamesakes(machine, input).length === 0 ? mounter : labelled
}

/** The one entry that mounts a single machine's volume name, if no machine of that entry has such a volume. */
function soleMounter(machine: Machine, pools: Pool[], input: MachinePlanInput): Pool | undefined {
  const { spec } = input
  const name = heldVolume(machine, input)?.name
  if (name === undefined || !poolKeyOf(machine, spec)?.startsWith('machine/')) return undefined
  const [sole, another] = pools.filter((pool) => pool.volume?.name === name)
  if (!sole?.single || another || (sole.single.region ?? machine.region) !== machine.region) return undefined
  const holdsItsData = (other: Machine): boolean =>
    poolKeyOf(other, spec) === sole.key && heldVolume(other, input)?.name === name
  return input.machines.some(holdsItsData) ? undefined : sole
}

/** The entry that may want the volume which this machine's own entry has stopped mounting, or else a free one. */
function rivalMounter(machine: Machine, own: Pool, pools: Pool[], input: MachinePlanInput): Pool | undefined {
  const mounter = soleMounter(machine, pools, input)
  if (!mounter || mounter === own || isAdded(machine)) return undefined
  const isKnownAsItsOwn = (volume: Volume): boolean =>
    (input.spec.volumeOwners?.[volume.id] ?? lastKeyOn(volume, input)) === mounter.key
  const idle = idleNamesakes(machine, input)
  return idle.length === 0 || idle.some(isKnownAsItsOwn) ? undefined : mounter
}

export function sortIntoPools(pools: Pool[], input: MachinePlanInput): Sorted {
  const { spec } = input
  const machines = managedMachines(input.machines, spec).sort(oldestFirst)
  const declared = new Map(machines.map((machine) => [machine, declaredPool(machine, pools, input)]))

  /** The key that it had when it was last verified. */
  const formerKey = (machine: Machine): string => metadataOf(machine).renamedFrom ?? poolKeyOf(machine, spec) ?? ''

  // A pool inherits while it has no verified machines, or only ones from the same old name. So a rename reads the
  // same however far it has come.
  const byDeclaredPool = groupBy(machines, (machine) => declared.get(machine))
  const heirsOf = (machine: Machine): Pool[] => {
    const volume = heldVolume(machine, input)
    const fits = (pool: Pool): boolean =>
      pool.volume?.name === volume?.name && (pool.single?.region ?? machine.region) === machine.region
    // In a first deploy that did not finish, the unverified machines are all there is to go by.
    const counts = (other: Machine): boolean => isAdded(machine) || !isAdded(other)
    const origins = (pool: Pool): string[] => (byDeclaredPool.get(pool) ?? []).filter(counts).map(formerKey)
    const namesakes = input.volumes.filter(({ name, region }) => name === volume?.name && region === machine.region)
    const isGivenAnother = ({ single, key }: Pool): boolean =>
      single !== undefined && namesakes.some(({ id }) => spec.volumeOwners?.[id] === key)
    // What an unfinished run added must not displace a volume that may be the entry's own.
    const mayHaveOwn = ({ single }: Pool): boolean =>
      single !== undefined && isAdded(machine) && idleNamesakes(machine, input).length > 0
    const candidates = volume ? pools.filter((pool) => fits(pool) && !isGivenAnother(pool) && !mayHaveOwn(pool)) : []
    const begun = candidates.filter((pool) => origins(pool).includes(formerKey(machine)))
    return begun.length > 0 ? begun : candidates.filter((pool) => origins(pool).length === 0)
  }

  const undeclared = machines.filter((machine) => !declared.get(machine))
  const isDisputed = (machine: Machine): boolean => {
    const [heir, another] = heirsOf(machine)
    if (!heir || isAdded(machine)) return false
    // The entry may be an old one whose machine is gone, and that volume its own.
    if (heir.single && idleNamesakes(machine, input).some(({ id }) => !spec.volumeOwners?.[id])) return true
    const rivals = undeclared.filter((other) => formerKey(other) !== formerKey(machine) && !isAdded(other))
    return another !== undefined || rivals.some((other) => heirsOf(other).includes(heir))
  }
  const disputed = undeclared.filter(isDisputed)
  const errors = disputed.length > 0 ? [unclearRename(disputed, [...new Set(disputed.flatMap(heirsOf))], input)] : []
  for (const [machine, own] of declared) {
    const rival = own && rivalMounter(machine, own, pools, input)
    if (rival)
      errors.push(askWhoseTheyAre(`The ${titleOf(rival.key)} has no machine yet, and`, [machine], [rival], input))
  }

  const poolOf = (machine: Machine): Pool | undefined => declared.get(machine) ?? heirsOf(machine)[0]
  const placed = groupBy(machines.filter(poolOf), (machine) => poolOf(machine)?.key ?? '')
  const unplaced = undeclared.filter((machine) => !poolOf(machine))
  return {
    byPool: placed,
    orphans: groupBy(unplaced, (machine) => poolKeyOf(machine, spec) ?? ''),
    errors,
  }
}

function unclearRename(machines: Machine[], heirs: Pool[], input: MachinePlanInput): Diagnostic {
  const titles = (keys: (string | undefined)[]): string[] => [...new Set(keys)].map((key) => titleOf(key ?? ''))
  const leaving = listOf(titles(machines.map((machine) => poolKeyOf(machine, input.spec))))
  const arriving = listOf(titles(heirs.map(({ key }) => key)))
  return askWhoseTheyAre(`With ${leaving} gone and ${arriving} new,`, machines, heirs, input)
}

function askWhoseTheyAre(lead: string, machines: Machine[], heirs: Pool[], input: MachinePlanInput): Diagnostic {
  const [heir] = heirs
  const held = machines.map((machine) => {
    const title = titleOf(poolKeyOf(machine, input.spec) ?? '')
    return `${heldVolume(machine, input)?.id} (${title}, ${machine.region})`
  })
  const hasSingle = heirs.some((pool) => pool.single)
  const idle = hasSingle ? [...new Set(machines.flatMap((machine) => idleNamesakes(machine, input)))] : []
  const free = idle.map((volume) => {
    const key = lastKeyOn(volume, input)
    return `${volume.id} (not mounted, ${key ? `last used by ${titleOf(key)}, ` : ''}${volume.region})`
  })
  const message = `${lead} it is unclear whose these volumes are: ${listOf([...held, ...free])}.`
  const remembered = idle.find((volume) => lastKeyOn(volume, input) === heir?.key)
  const likeliest = remembered ?? (machines[0] && heldVolume(machines[0], input))
  return askForOwners(message, likeliest?.id, heir, input)
}
