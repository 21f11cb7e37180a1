import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import { type CoolifyClient, unlessGone } from '../api/client.ts'
import type { Named } from '../api/replies.ts'
import type { RemovalSpec } from '../config/spec.ts'
import { readService } from '../live.ts'

const PATIENCE = 10 * MINUTE

/** Returns once the service is gone. */
export async function deleteService(client: CoolifyClient, service: Named, also: RemovalSpec['remove']): Promise<void> {
  // A flag that is left out is on, and `docker_cleanup` prunes the whole server.
  const flags = new URLSearchParams({
    delete_volumes: also.volumes ? '1' : '0',
    delete_configurations: also.files ? '1' : '0',
    delete_connected_networks: '1',
    docker_cleanup: '0',
  })
  await client.delete(`the service ${service.name}`, `/services/${service.uuid}?${flags}`)
  const isGone = async (): Promise<boolean> => !(await unlessGone(readService(client, service)))
  if (!(await pollUntil(client.run, isGone, { timeoutMs: PATIENCE, maxDelayMs: 3 * SECOND }))) {
    throw new UserError(
      `Coolify queued the deletion of ${service.name}, but ten minutes later it is still there.`,
      "Check that Coolify's queue is running, then run again.",
    )
  }
  client.forget()
}
