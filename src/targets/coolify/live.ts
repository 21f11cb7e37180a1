/** One service as Coolify holds it. */
import { UserError } from '../../base/errors.ts'
import { Diagnostics } from '../../config/diagnostics.ts'
import { parseYaml } from '../../config/document/yaml.ts'
import type { CoolifyClient } from './api/client.ts'
import * as replies from './api/replies.ts'
import type { FileStorage, Named, Service, Variable } from './api/replies.ts'
import { type Compose, composeOf } from './config/compose.ts'
import { recordIn, type ServiceRecord } from './record.ts'

export interface Live {
  service: Service
  /** Absent when the token may not read it. */
  compose?: Compose
  variables: Map<string, Variable>
  files: (FileStorage & { container: string })[]
  record?: ServiceRecord
}

export const readService = (client: CoolifyClient, { name, uuid }: Named): Promise<Service> =>
  client.get(`the service ${name}`, `/services/${uuid}`, replies.service)

export async function readLive(client: CoolifyClient, { name, uuid }: Named): Promise<Live> {
  const [service, variables, storages] = await Promise.all([
    readService(client, { name, uuid }),
    client.get(`the variables of ${name}`, `/services/${uuid}/envs`, replies.variables),
    client.get(`the files of ${name}`, `/services/${uuid}/storages`, replies.storages),
  ])
  const containers = new Map(partsOf(service).map((part) => [part.uuid, part.name]))
  return {
    service,
    compose: storedCompose(service),
    variables: new Map(variables.map((variable) => [variable.key, variable])),
    files: storages.file_storages.map((file) => ({ ...file, container: containers.get(file.resource_uuid) ?? '' })),
    record: recordIn(variables),
  }
}

export const partsOf = ({ applications, databases }: Service) => [...applications, ...databases]

export const fileAt = ({ files }: Live, mount: { container: string; target: string }) =>
  files.find(({ container, mount_path }) => container === mount.container && mount_path === mount.target)

/** From 4.3.15, only `url` has the ports. */
export const domainsOf = ({ applications }: Service): Record<string, string[]> =>
  Object.fromEntries(
    applications.map(({ name, fqdn, url: whole }) => [
      name,
      (whole ?? fqdn)?.split(',').map((url) => url.trim()) ?? [],
    ]),
  )

export const withoutPort = (url: string): string => url.replace(/^(\w+:\/\/[^/]+?):\d+(?=\/|$)/, '$1')

function storedCompose({ name, docker_compose_raw: text }: Service): Compose | undefined {
  if (text === undefined) return undefined
  // What the parser says is dropped, since it quotes the file.
  const root = parseYaml(text ?? '', 'yaml', new Diagnostics(name))
  if (root) return composeOf(root)
  throw new UserError(`The compose file that Coolify holds for ${name} is not YAML.`, 'Correct it in Coolify.')
}
