import { mapConcurrent } from '../../../base/async.ts'
import { tolerate } from '../api/errors.ts'
import { MachinesApi } from '../api/machines.ts'
import type { AppReader } from '../api/reader.ts'
import { isGone, type Machine } from '../api/types.ts'
import { writeToFly } from '../api/write-once.ts'
import { type MachineMetadata, metadataOf, metadataPatch } from './metadata.ts'
import { transitionOf, withCrash } from './state.ts'

/** Adds to machines' metadata before a write that obliges them to restart, so that the duty survives a kill. */
export async function patchMetadata(
  { client, name }: AppReader,
  machines: Machine[],
  addition: (machine: Machine) => MachineMetadata,
): Promise<void> {
  const { run } = client
  const api = new MachinesApi(client, name)
  await mapConcurrent(machines, 32, async ({ id }) => {
    let machine: Machine | undefined
    const write = async (): Promise<void> => {
      machine = await api.get(id)
      if (!machine?.reachable || isGone(machine)) return
      const stored = metadataOf(machine)
      // A clone takes its own id here, or the addition would be read as its original's.
      const patch = metadataPatch(machine, withCrash(machine, { ...stored, id: stored.id && id, ...addition(machine) }))
      if (Object.keys(patch).length === 0) return
      await api.setMetadata(machine, patch).catch(tolerate('not-found'))
    }
    await writeToFly(run, { subject: name, write, lookForIt: () => Promise.resolve(transitionOf(machine)) })
  })
}
