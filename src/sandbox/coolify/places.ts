/** Servers, destinations, projects and environments. No list can be filtered by name. */
import { ok } from '../http.ts'
import { statusOf } from './jobs.ts'
import { serverView } from './views.ts'
import { byUuid, type CoolifyRoute, invalid, refuse, validate } from './world.ts'

function nameIn(body: Record<string, unknown>, rules: Record<string, string>): string {
  validate(body, { name: 'string', ...rules }, ['name'])
  const name = body.name as string
  if (name.length < 3) throw invalid({ name: ['The name must be at least 3 characters.'] })
  return name
}

export const PLACE_ROUTES: CoolifyRoute[] = [
  ['GET', '/servers', (call) => ok(call.world.servers.map((server) => serverView(server, call)))],
  [
    'GET',
    '/servers/:uuid/resources',
    ({ world, params }) => {
      const server = byUuid(world.servers, params.uuid, 'Server')
      const held = world.services.filter((service) => service.server === server)
      return ok(held.map((each) => ({ uuid: each.uuid, name: each.name, type: 'service', status: statusOf(each) })))
    },
  ],
  [
    'GET',
    '/servers/:uuid/destinations',
    ({ world, params }) => {
      world.since(2)
      const { destinations } = byUuid(world.servers, params.uuid, 'Server')
      const common = { type: 'standalone', server_uuid: params.uuid }
      return ok(destinations.map(({ uuid, name }) => ({ uuid, name, network: name, ...common })))
    },
  ],
  ['GET', '/projects', ({ world }) => ok(world.projects.map(({ id, uuid, name }) => ({ id, uuid, name })))],
  [
    'POST',
    '/projects',
    ({ world, body }) => ok({ uuid: world.addProject(nameIn(body, { description: 'string?' })).uuid }, 201),
  ],
  [
    'GET',
    '/projects/:uuid/environments',
    ({ world, params }) => ok(byUuid(world.projects, params.uuid, 'Project').environments),
  ],
  [
    'POST',
    '/projects/:uuid/environments',
    ({ world, params, body }) => {
      const { environments } = byUuid(world.projects, params.uuid, 'Project')
      const given = nameIn(body, {})
      const environment = world.named(given.toLowerCase().replaceAll('/', '-'))
      if (environments.some(({ name }) => name === given))
        throw refuse(409, 'Environment with this name already exists.')
      // The check above misses it, and a unique index does not.
      if (environments.some(({ name }) => name === environment.name)) throw refuse(500, 'Server Error')
      environments.push(environment)
      return ok({ uuid: environment.uuid }, 201)
    },
  ],
]
