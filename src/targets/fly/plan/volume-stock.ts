import { byText } from '../../../base/json.ts'
import type { Machine, Volume } from '../api/types.ts'
import { isGone, volumeOf } from '../machine-state.ts'
import type { NewVolume } from './pools.ts'

/** Hands out each free volume once while a plan is made. */
export class VolumeStock {
  private readonly free: Volume[]

  constructor(
    private readonly volumes: Volume[],
    machines: Machine[],
    /** Ids under `remove`. */
    leaving: string[] = [],
  ) {
    // Either list can lag, so a volume is free only if both say so, or its machine is going.
    const mounted = new Set(machines.filter((machine) => !isGone(machine)).map(volumeOf))
    const going = new Set(machines.filter(isGone).map(({ id }) => id))
    this.free = volumes
      .filter(({ id, attached_machine_id: holder }) => !mounted.has(id) && (!holder || going.has(holder)))
      .filter(
        ({ id, host_status, state }) => (host_status || 'ok') === 'ok' && state !== 'failed' && !leaving.includes(id),
      )
      .sort((a, b) => byText(b.created_at ?? '', a.created_at ?? ''))
  }

  freeNamed(name: string): Volume[] {
    return this.free.filter((volume) => volume.name === name)
  }

  hasNamed(name: string): boolean {
    return this.volumes.some((volume) => volume.name === name)
  }

  /** The id of the newest free volume of that name there, or else the volume to create. */
  take(wanted: NewVolume, region: string): string | NewVolume {
    const index = this.free.findIndex((volume) => volume.name === wanted.name && volume.region === region)
    return (index < 0 ? undefined : this.free.splice(index, 1)[0]?.id) ?? wanted
  }
}
