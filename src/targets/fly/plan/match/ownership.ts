/** Fly's volumes carry no label, so whose one is can be told only from a machine, or by the manifest. */
import type { Diagnostic } from '../../../../base/errors.ts'
import type { Machine } from '../../api/types.ts'
import { type Pool, placeOfPool } from '../pools.ts'
import type { FleetInput } from '../steps.ts'

export interface HeldVolume {
  id: string
  name?: string
}

export function heldVolume(machine: Machine, { volumes }: FleetInput): HeldVolume | undefined {
  const [mount] = machine.config.mounts ?? []
  if (mount?.volume) return { id: mount.volume, name: mount.name }
  // On an unreachable host, the config has no mounts.
  return machine.reachable ? undefined : volumes.find((volume) => volume.attached_machine_id === machine.id)
}

export function askForOwners(message: string, id: string | undefined, pool: Pool | undefined, input: FleetInput) {
  const example = `volume_owners: { ${id}: ${pool?.group ?? pool?.single?.key} }`
  const remedy = `In flyplan.yml, under apps.${input.spec.name}, say whose each volume to use is, as in \`${example}\`.`
  return { severity: 'error', ...placeOfPool(input.spec, pool, 'mounts'), message, remedy } satisfies Diagnostic
}
