/** Rows as the API shows them. */
import { wholeUrls } from './domains.ts'
import { statusOf } from './jobs.ts'
import type { Call, Part, SimServer, SimService } from './world.ts'

export function serverView({ uuid, name, isReachable, isBuildServer }: SimServer, { world, sensitive }: Call): object {
  const state = { is_reachable: isReachable, is_usable: isReachable }
  const settings = {
    ...state,
    is_build_server: isBuildServer,
    ...(sensitive && { sentinel_token: world.sentinelToken }),
  }
  return { uuid, name, ip: 'host.docker.internal', ...state, settings }
}

function partView(part: Part, { world }: Call): object {
  const { uuid, name, image, status, excluded, isDatabase, fqdn } = part
  const addresses = { fqdn, ...(world.isAtLeast(3, 15) && { url: wholeUrls(part) }) }
  return { uuid, name, image, status, exclude_from_status: excluded, ...(!isDatabase && addresses) }
}

export function serviceView(service: SimService, call: Call): object {
  const resolved = service.variables.map(({ key, value }) => `# ${key}=${value}\n`).join('')
  return {
    uuid: service.uuid,
    name: service.name,
    description: service.description,
    environment_id: service.environment.id,
    server_id: service.server.id,
    destination_id: service.destination.id,
    connect_to_docker_network: service.connected,
    config_hash: service.configHash,
    service_type: null,
    status: statusOf(service),
    server_status: service.server.isReachable,
    server: serverView(service.server, call),
    ...(call.sensitive && { docker_compose_raw: service.raw, docker_compose: service.raw + resolved }),
  }
}

export const serviceDetails = (service: SimService, call: Call): object => ({
  ...serviceView(service, call),
  applications: service.parts.filter(({ isDatabase }) => !isDatabase).map((part) => partView(part, call)),
  databases: service.parts.filter(({ isDatabase }) => isDatabase).map((part) => partView(part, call)),
})
