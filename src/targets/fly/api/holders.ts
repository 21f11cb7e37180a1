import { mapConcurrent } from '../../../base/async.ts'
import { LIST_LAG } from './lag.ts'
import type { MachinesApi } from './machines.ts'
import type { Machine, Volume } from './types.ts'

/**
 * Machines that hold a volume but are not in the list: destroyed and not yet detached, or too new to be listed.
 * Without them the volume would look taken, and an empty one would be made in its place.
 */
export function unlistedHolders(api: MachinesApi, listed: Machine[], volumes: Volume[]): Promise<Machine[]> {
  const ids = new Set(listed.map(({ id }) => id))
  const strays = volumes.flatMap(({ attached_machine_id: id, region }) => (id && !ids.has(id) ? { id, region } : []))
  return mapConcurrent(strays, 16, async ({ id, region }) => {
    const forgotten: Machine = {
      id,
      region,
      name: '',
      state: 'destroyed',
      version: '',
      config: {},
      reachable: true,
      events: [],
      checks: [],
    }
    if (!api.client.unseenUntil.has(id)) api.expectUnseen(id, LIST_LAG)
    return (await api.get(id)) ?? forgotten
  })
}
