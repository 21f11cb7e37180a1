/** Fly's volumes carry no label, so whose one is can be told only from a machine, or by the manifest. */
import type { Diagnostic } from '../../../../../base/errors.ts'
import { isGone, type Machine, type Volume } from '../../../api/types.ts'
import { metadataOf } from '../../metadata.ts'
import { lastActive, volumeOf } from '../../state.ts'
import { locationOfPool, type Pool } from '../pools.ts'
import type { MachinePlanInput } from '../steps.ts'

export interface HeldVolume {
  id: string
  name?: string
}

export function heldVolume(machine: Machine, { volumes }: MachinePlanInput): HeldVolume | undefined {
  const [mount] = machine.config.mounts ?? []
  if (mount?.volume) return { id: mount.volume, name: mount.name }
  // On an unreachable host, the config has no mounts.
  return machine.reachable ? undefined : volumes.find((volume) => volume.attached_machine_id === machine.id)
}

/** Volumes of the same name and region as the machine's that nothing mounts. They may be another entry's own. */
export function idleNamesakes(machine: Machine, input: MachinePlanInput): Volume[] {
  const name = heldVolume(machine, input)?.name
  const live = input.machines.filter((each) => !isGone(each))
  const isIdle = ({ id }: Volume): boolean => !live.some((each) => heldVolume(each, input)?.id === id)
  return input.volumes
    .filter((volume) => volume.name === name && volume.region === machine.region && volume.state !== 'failed')
    .filter((volume) => isIdle(volume) && !input.spec.remove.volumes?.includes(volume.id))
}

/** The key of the last machine that had a free volume, for as long as Fly remembers that machine. */
export function lastKeyOn({ id }: Volume, { machines, destroyed = [] }: MachinePlanInput): string | undefined {
  const holders = [...machines.filter(isGone), ...destroyed].filter((machine) => volumeOf(machine) === id)
  const last = lastActive(holders)
  return last && metadataOf(last).key
}

export function askForOwners(message: string, id: string | undefined, pool: Pool | undefined, input: MachinePlanInput) {
  const example = `volume_owners: { ${id}: ${pool?.group ?? pool?.single?.key} }`
  const remedy = `In flyplan.yml, under apps.${input.spec.name}, say whose each volume to use is, as in \`${example}\`.`
  return { severity: 'error', ...locationOfPool(input.spec, pool, 'mounts'), message, remedy } satisfies Diagnostic
}
