/** Clears what a killed run can leave at Fly: a lease, or the tunnel's peer. */
import type { RunServices } from '../../model/services.ts'
import { flyClient } from './api/client.ts'
import { MachinesApi } from './api/machines.ts'
import { removePeer } from './private-network/peers.ts'

export async function cleanUp(run: RunServices, leftover: Record<string, unknown>): Promise<void> {
  const text = (key: string): string => String(leftover[key])
  if (leftover.kind === 'lease') {
    await new MachinesApi(flyClient(run), text('app')).release(text('id'), text('nonce'), run.signal)
    run.log(`released the lease on machine ${text('id')}`)
  }
  if (leftover.kind === 'peer') {
    await removePeer(run, text('org'), text('name'))
    run.log(`tunnel: removed the peer ${text('name')}`)
  }
}
