/** A name or a volume cannot pass from one live machine to another in a single apply. */
import type { Diagnostic } from '../../../base/errors.ts'
import { groupMounts } from '../../../config/app-spec.ts'
import type { Machine } from '../api/types.ts'
import { isGone } from '../machine-state.ts'
import { poolKeyOf, titleOf } from './pools.ts'
import type { FleetInput, Step } from './steps.ts'

export function heldElsewhere(steps: Step[], { spec, machines }: FleetInput): Diagnostic[] {
  return steps.flatMap((step): Diagnostic[] => {
    if (!('launch' in step) || !step.pool.single) return []
    const { name, region, volume } = step.launch
    const { key, place } = step.pool.single
    const others = machines.filter((each) => !isGone(each) && !('machine' in step && step.machine.id === each.id))
    const error = (what: string, holder: Machine): Diagnostic[] => {
      const owner = poolKeyOf(holder, spec)
      const message = `The machine ${key} needs ${what}, which machine ${holder.id} (${owner ? titleOf(owner) : holder.name}) has.`
      const remedy = owner
        ? 'Do it in two applies: first take it from that machine, then give it to this one.'
        : `To adopt that machine, add \`name: ${holder.name}\`. Otherwise destroy it first.`
      return [{ severity: 'error', ...place, message, remedy }]
    }
    const namesake = others.find((each) => each.name === name)
    if (namesake) return error(`the name ${name}`, namesake)

    // Where several machines are meant to have a volume of that name, a new one is no surprise.
    if (typeof volume !== 'object') return []
    const mounts = ({ config }: Pick<Machine, 'config'>): boolean => config.mounts?.[0]?.name === volume.name
    const isShared =
      (spec.machines ?? []).filter(mounts).length > 1 || groupMounts(spec).some(({ source }) => source === volume.name)
    const holder = isShared ? undefined : others.find((each) => mounts(each) && each.region === region)
    return holder ? error(`the volume ${volume.name}`, holder) : []
  })
}
