import type { RunServices } from '../../model/services.ts'
import { flyClient } from './api/client.ts'
import { AppReader } from './api/reader.ts'
import { certificateResource } from './resources/certificates.ts'

/** Starts the reads that the plan of every app in a manifest makes. That plan reports whatever goes wrong. */
export function readAppsAhead(names: string[], run: RunServices): void {
  const read = async (name: string): Promise<unknown> => {
    const live = new AppReader(flyClient(run), name)
    return Promise.all([live.app(), live.listedMachines(), live.secrets(), live.ips(), certificateResource.read(live)])
  }
  void Promise.allSettled(names.map(read))
}
