/** What `flyplan show` looks up, as rows of plain data. */
import { compareStrings } from '../../base/json.ts'
import type { RunServices } from '../../model/services.ts'
import { listOrganizations } from './api/organization.ts'
import { existingApp, readRegions } from './api/reader.ts'
import { isGone, type Machine } from './api/types.ts'
import { withoutDigest } from './image/reference.ts'
import { groupOf } from './machines/plan/pools.ts'
import { volumeOf } from './machines/state.ts'
import { readResources } from './resources/index.ts'
import type { Row } from './resources/kind.ts'

export type Listing = Row[] | Record<string, Row[] | string | undefined>

export const showOrganizations = async (run: RunServices): Promise<Row[]> =>
  (await listOrganizations(run)).map(({ slug, name }) => ({ slug, name }))

export async function showRegions(run: RunServices): Promise<Row[]> {
  const { regions, nearest } = await readRegions(run)
  return regions
    .toSorted((a, b) => compareStrings(a.code, b.code))
    .map(({ code, name, deprecated, gateway_available }) => ({
      code,
      name,
      deprecated: Boolean(deprecated),
      gateway: Boolean(gateway_available),
      nearest: code === nearest,
    }))
}

export async function showApp(run: RunServices, name: string): Promise<Listing> {
  const live = await existingApp(run, name)
  const app = await live.app()
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)])
  return {
    name,
    org: app?.organization?.slug,
    network: app?.network,
    machines: machines.filter((machine) => !isGone(machine)).map(machineRow),
    ...Object.fromEntries(resources.map(({ kind, found }) => [kind.key, kind.toRows(found)])),
  }
}

function machineRow(machine: Machine): Row {
  const { id, name, region, state, config, private_ip } = machine
  const { cpu_kind, cpus, memory_mb } = config.guest ?? {}
  const image = config.image && withoutDigest(config.image)
  const group = groupOf(machine)
  return { id, name, group, region, state, image, cpu_kind, cpus, memory_mb, private_ip, volume: volumeOf(machine) }
}
