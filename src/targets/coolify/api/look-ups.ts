/** From names to UUIDs. Coolify filters no list by name, and lets names repeat. */
import { UserError } from '../../../base/errors.ts'
import { listOf, suggest } from '../../../base/words.ts'
import type { ServicePath } from '../config/spec.ts'
import type { CoolifyClient } from './client.ts'
import * as replies from './replies.ts'
import type { Environment, Listed, Named, Server } from './replies.ts'

export const looksLikeUuid = (text: string): boolean => /^(?=.*\d)[a-z0-9]{24}$/.test(text)

export const answersTo = ({ name, uuid }: Named, given: string): boolean => given === name || given === uuid

const listed = (rows: Named[]): string => listOf(rows.map(({ name, uuid }) => `${name} (${uuid})`))

function pick<T extends Named>(rows: T[], given: string, kind: string, remedy = 'Give its UUID.'): T | undefined {
  const matches = rows.filter((row) => answersTo(row, given))
  if (matches.length > 1) throw new UserError(`More than one ${kind} is named ${given}: ${listed(matches)}.`, remedy)
  return matches[0]
}

function mustPick<T extends Named>(rows: T[], given: string, kind: string): T {
  const row = pick(rows, given, kind)
  if (row) return row
  const names = rows.map(({ name }) => name)
  const remedy = names.length > 0 ? suggest(given, names) : 'Check that the token belongs to the right team.'
  throw new UserError(`Coolify has no ${kind} ${given}.`, remedy)
}

const serversOf = (client: CoolifyClient) => client.list('the servers', '/servers', replies.servers)
export const projectsOf = (client: CoolifyClient) => client.list('the projects', '/projects', replies.names)
export const servicesOf = (client: CoolifyClient) => client.list('the services', '/services', replies.services)
const environmentsOf = (client: CoolifyClient, { name, uuid }: Named) =>
  client.list(`the environments of ${name}`, `/projects/${uuid}/environments`, replies.environments)

export const findServer = async (client: CoolifyClient, given: string): Promise<Server> =>
  mustPick(await serversOf(client), given, 'server')

/** `undefined` before 4.2.0, which cannot list them. */
export async function destinationsOf(client: CoolifyClient, { name, uuid }: Named): Promise<Named[] | undefined> {
  if (!(await client.version()).canMove) return undefined
  return client.list(`the destinations of ${name}`, `/servers/${uuid}/destinations`, replies.names)
}

export async function findDestination(
  client: CoolifyClient,
  server: Named,
  given?: string,
): Promise<Named | undefined> {
  const all = await destinationsOf(client, server)
  if (all && given !== undefined) return mustPick(all, given, `destination on ${server.name} named`)
  if (all && all.length > 1)
    throw new UserError(`${server.name} has the destinations ${listed(all)}.`, 'Add `destination`.')
  if (given === undefined) return all?.[0]
  if (looksLikeUuid(given)) return { name: given, uuid: given }
  throw new UserError(
    'Coolify lists destinations only from 4.2.0 on.',
    `Give the UUID of ${given}, or upgrade Coolify.`,
  )
}

/** As much of a location as exists. */
export interface Found {
  project?: Named
  environment?: Environment
  service?: Listed
}

export async function findByPath(client: CoolifyClient, at: ServicePath): Promise<Found> {
  const [projects, services] = await Promise.all([projectsOf(client), servicesOf(client)])
  const project = pick(projects, at.project, 'project')
  const environment = project && pick(await environmentsOf(client, project), at.environment, 'environment')
  const here = services.filter(({ environment_id }) => environment_id === environment?.id)
  const kind = `service in ${at.project}/${at.environment}`
  return { project, environment, service: pick(here, at.name, kind, 'Rename or delete all but one in Coolify.') }
}

/** A service names its environment only by number. */
export async function servicePathOf(client: CoolifyClient, { name, environment_id }: Listed): Promise<ServicePath> {
  for (const project of await projectsOf(client)) {
    const environment = (await environmentsOf(client, project)).find(({ id }) => id === environment_id)
    if (environment) return { name, project: project.name, environment: environment.name }
  }
  throw new UserError(`No project holds the service ${name}.`, 'Something moved it meanwhile. Run again.')
}

/** A service names its server only by number, and servers do not show theirs. */
export async function serverHolding(client: CoolifyClient, service: Named, likely?: Server): Promise<Server> {
  for (const server of new Set([...(likely ? [likely] : []), ...(await serversOf(client))])) {
    const held = await client.list(`what ${server.name} holds`, `/servers/${server.uuid}/resources`, replies.names)
    if (held.some(({ uuid }) => uuid === service.uuid)) return server
  }
  throw new UserError(`No server holds the service ${service.name}.`, 'Something deleted it meanwhile. Run again.')
}
