/** Why a single machine cannot have the name or the volume that it asks for. */
import type { Diagnostic } from '../../../../base/errors.ts'
import { isGone, type Machine } from '../../api/types.ts'
import { groupMounts } from '../../config/app-spec.ts'
import { metadataOf } from '../metadata.ts'
import { mountedName, poolKeyOf, titleOf } from './pools.ts'
import type { MachinePlanInput, Step } from './steps.ts'

/** Fly may let names repeat. The one not adopted has no marker, so it is not ours to destroy. */
export function unclearNames(steps: Step[], { spec }: MachinePlanInput): Diagnostic[] {
  return steps.flatMap((step): Diagnostic[] => {
    const single = spec.machines?.find(({ key }) => step.key === `machine/${key}`)
    if (step.kind !== 'destroy' || !single || step.machine.name !== single.name || metadataOf(step.machine).key)
      return []
    const message = `More than one live machine is named ${single.name}, among them ${step.machine.id}.`
    return [{ severity: 'error', ...single.location, message, remedy: 'Destroy all but the one to adopt.' }]
  })
}

/** Neither can pass from one live machine to another in a single apply. */
export function heldElsewhere(steps: Step[], { spec, machines }: MachinePlanInput): Diagnostic[] {
  const goingFirst = steps.flatMap((step) => (step.kind === 'destroy' && step.first ? step.machine : []))
  const live = machines.filter((machine) => !isGone(machine) && !goingFirst.includes(machine))
  return steps.flatMap((step): Diagnostic[] => {
    if (!('launch' in step) || !step.pool.single) return []
    const { name, region, volume } = step.launch
    const { key, location } = step.pool.single
    const others = live.filter((each) => !('machine' in step && step.machine.id === each.id))
    const error = (what: string, holder: Machine): Diagnostic[] => {
      const owner = poolKeyOf(holder, spec)
      const message = `The machine ${key} needs ${what}, which machine ${holder.id} (${owner ? titleOf(owner) : holder.name}) has.`
      const remedy = owner
        ? 'Do it in two applies: first take it from that machine, then give it to this one.'
        : `To adopt that machine, add \`name: ${holder.name}\`. Otherwise destroy it first.`
      return [{ severity: 'error', ...location, message, remedy }]
    }
    const namesake = others.find((each) => each.name === name)
    if (namesake) return error(`the name ${name}`, namesake)

    // Where several machines are meant to have a volume of that name, a new one is no surprise.
    if (typeof volume !== 'object') return []
    const mounts = (each: Pick<Machine, 'config'>): boolean => mountedName(each) === volume.name
    const isShared =
      (spec.machines ?? []).filter(mounts).length > 1 || groupMounts(spec).some(({ source }) => source === volume.name)
    const holder = isShared ? undefined : others.find((each) => mounts(each) && each.region === region)
    return holder ? error(`the volume ${volume.name}`, holder) : []
  })
}
