/** Makes projects, environments and services. None of these calls can safely be sent twice. */
import pLimit from 'p-limit'
import { stringify } from 'yaml'
import { UserError } from '../../../base/errors.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { CoolifyClient } from '../api/client.ts'
import { findByPath, type Found } from '../api/look-ups.ts'
import { type Named, saved } from '../api/replies.ts'
import type { Compose } from '../config/compose.ts'
import type { ServicePath } from '../config/spec.ts'
import type { Survey } from '../plan/survey.ts'
import { BEING_CREATED } from '../record.ts'

/** Coolify's YAML library has its own ideas of merges, dates and numbers, so it gets data with every string quoted. */
export function encodeCompose(compose: Compose): string {
  const quoted = {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
  } as const
  return Buffer.from(stringify(compose, { ...quoted, aliasDuplicateObjects: false, lineWidth: 0 })).toString('base64')
}

export const urlsOf = (domains: Record<string, string[]>) =>
  Object.entries(domains).map(([name, urls]) => ({ name, url: urls.join() }))

const turns = oncePerRun(() => pLimit(1))

/** Units take turns, or two of them would each create the project that they share. */
export function ensureEnvironment(
  client: CoolifyClient,
  at: ServicePath,
): Promise<{ project: Named; environment: Named }> {
  const ensure = async (kind: 'project' | 'environment', path: string): Promise<Named> => {
    const look = async (): Promise<Found[typeof kind]> => (await findByPath(client, at))[kind]
    const name = at[kind]
    const known = await look()
    if (known) return known
    client.run.log(`creating the Coolify ${kind} ${name}`)
    const call = { doing: `create the ${kind} ${name}`, method: 'POST', path, body: { name } } as const
    return { name, uuid: (await client.write(call, saved, look)).uuid }
  }
  return turns(client.run)(async () => {
    const project = await ensure('project', '/projects')
    return { project, environment: await ensure('environment', `/projects/${project.uuid}/environments`) }
  })
}

/** Checked before a replacement deletes anything. */
export function refuseUnfitServer({ server, spec }: Survey): void {
  if (server.settings?.is_build_server)
    throw new UserError(`${server.name} is a build server, and runs no services.`, 'Choose another `server`.')
  if (server.is_reachable === false && spec.deploy)
    throw new UserError(
      `Coolify cannot reach the server ${server.name}.`,
      'Validate the server in Coolify, then run again.',
    )
}

export async function createService(client: CoolifyClient, { spec, server, destination }: Survey): Promise<Named> {
  const { name } = spec.at
  const { project, environment } = await ensureEnvironment(client, spec.at)
  const urls = urlsOf(spec.domains).filter(({ url }) => url !== '')
  const body = {
    name,
    description: BEING_CREATED,
    server_uuid: server.uuid,
    destination_uuid: destination?.uuid,
    project_uuid: project.uuid,
    environment_name: environment.name,
    environment_uuid: environment.uuid,
    docker_compose_raw: encodeCompose(spec.compose),
    urls: urls.length > 0 ? urls : undefined,
    instant_deploy: false,
  }
  client.run.log(`${spec.name}: creating the service on ${server.name}`)
  const call = { doing: `create the service ${name}`, method: 'POST', path: '/services', body } as const
  const { uuid } = await client.write(call, saved, async () => (await findByPath(client, spec.at)).service)
  return { name, uuid }
}
