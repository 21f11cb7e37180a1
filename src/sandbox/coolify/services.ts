import { isPlainObject } from '../../base/json.ts'
import { ok, type Reply } from '../http.ts'
import { portless, setDomains } from './domains.ts'
import { queueDelete, queueStart, statusOf, stop } from './jobs.ts'
import { acceptCompose, parseService } from './parser.ts'
import { serviceDetails, serviceView } from './views.ts'
import {
  byUuid,
  type Call,
  type CoolifyRoute,
  type CoolifyWorld,
  invalid,
  refuse,
  type SimService,
  validate,
} from './world.ts'

const COMMON = {
  name: 'string',
  description: 'string?',
  docker_compose_raw: 'string?',
  instant_deploy: 'boolean',
  urls: 'array?',
  force_domain_override: 'boolean',
  is_container_label_escape_enabled: 'boolean',
}
const PLACEMENT = {
  project_uuid: 'string',
  server_uuid: 'string',
  environment_name: 'string?',
  environment_uuid: 'string?',
  destination_uuid: 'string',
}

const stripTags = (text: unknown): string => (typeof text === 'string' ? text.replace(/<\S[^>]*>?/g, '') : '')

function saved(world: CoolifyWorld, service: SimService, { instant_deploy }: Call['body'], status: number): Reply {
  if (instant_deploy) queueStart(world, service)
  return ok({ uuid: service.uuid, domains: service.parts.flatMap(({ fqdn }) => fqdn ?? []) }, status)
}

function applyUrls(world: CoolifyWorld, service: SimService, { urls, force_domain_override }: Call['body']): void {
  const conflicts: object[] = []
  for (const item of Array.isArray(urls) ? urls.filter(isPlainObject) : []) {
    validate(item, { name: 'string', url: 'string?' }, ['name'])
    const part = service.parts.find(({ name, isDatabase }) => name === item.name && !isDatabase)
    if (!part) throw invalid([`Service container with '${item.name as string}' not found.`])
    const given = typeof item.url === 'string' ? item.url.split(',') : []
    const wanted = given.map((url) => url.trim().replace(/^\w+:\/\/[^/]+/, (origin) => origin.toLowerCase()))
    if (wanted.some((url) => !/^https?:\/\//.test(url)))
      throw invalid(['Invalid URL: only http and https are supported.'])
    const clashes = world.services.flatMap(({ name, parts }) =>
      parts
        .filter((other) => other !== part)
        .flatMap(({ fqdn }) =>
          wanted.filter((url) => fqdn?.split(',').includes(world.isAtLeast(3, 15) ? portless(url) : url)),
        )
        .map((domain) => ({ domain, resource_name: name, resource_type: 'service' })),
    )
    if (clashes.length > 0 && !force_domain_override) conflicts.push(...clashes)
    else setDomains(world, part, wanted)
  }
  if (conflicts.length > 0) {
    const warning = 'Using the same domain for multiple resources can cause routing conflicts.'
    throw refuse(409, 'Domain conflicts detected. Use force_domain_override=true to proceed.', { conflicts, warning })
  }
}

function create({ world, body }: Call): Reply {
  validate(body, { ...COMMON, ...PLACEMENT }, ['project_uuid', 'server_uuid', 'docker_compose_raw'])
  if (!body.environment_name && !body.environment_uuid)
    throw refuse(422, 'You need to provide at least one of environment_name or environment_uuid.')
  const { environments } = byUuid(world.projects, body.project_uuid, 'Project')
  const environment =
    environments.find(({ name }) => name === body.environment_name) ??
    byUuid(environments, body.environment_uuid, 'Environment')
  const server = byUuid(world.servers, body.server_uuid, 'Server')
  if (server.isBuildServer) throw invalid({ server_uuid: ['The specified server is configured as a build server.'] })
  const { destinations } = server
  const destination = destinations.find(({ uuid }) => destinations.length === 1 || uuid === body.destination_uuid)
  if (!destination) throw refuse(400, 'Server has multiple destinations and you do not set destination_uuid.')
  const service: SimService = {
    ...world.named(stripTags(body.name) || 'service'),
    description: stripTags(body.description),
    server,
    destination,
    environment,
    raw: acceptCompose(body.docker_compose_raw as string),
    connected: false,
    configHash: null,
    parts: [],
    variables: [],
    containers: new Map(),
    starts: 0,
  }
  parseService(world, service)
  applyUrls(world, service, body)
  world.services.push(service)
  return saved(world, service, body, 201)
}

/** Not atomic: the domains are checked after the rest is saved. */
function update({ world, params, body }: Call): Reply {
  const service = world.service(params.uuid)
  validate(body, { ...COMMON, connect_to_docker_network: 'boolean' })
  if (typeof body.docker_compose_raw === 'string') service.raw = acceptCompose(body.docker_compose_raw)
  if ('name' in body) service.name = stripTags(body.name)
  if ('description' in body) service.description = stripTags(body.description)
  if ('connect_to_docker_network' in body) service.connected = body.connect_to_docker_network === true
  parseService(world, service)
  applyUrls(world, service, body)
  return saved(world, service, body, 200)
}

function move({ world, params, body }: Call): Reply {
  world.since(2)
  const service = world.service(params.uuid)
  validate(body, { environment_uuid: 'string' }, ['environment_uuid'])
  const environments = world.projects.flatMap((project) => project.environments)
  const environment = byUuid(environments, body.environment_uuid, 'Target environment')
  if (environment === service.environment) throw refuse(400, 'Service is already in this environment.')
  service.environment = environment
  return ok({ message: 'Service moved successfully.', uuid: service.uuid })
}

/** A flag that is left out is on. */
const flagsOf =
  ({ request }: Call) =>
  (name: string): boolean =>
    !['0', 'false'].includes(request.query.get(name) ?? '')

function queued(what: string, job: (call: Call, service: SimService) => void) {
  return (call: Call): Reply => {
    job(call, call.world.service(call.params.uuid))
    return ok({ message: `Service ${what} request queued.` })
  }
}

export const SERVICE_ROUTES: CoolifyRoute[] = [
  ['GET', '/services', (call) => ok(call.world.services.map((service) => serviceView(service, call)))],
  ['POST', '/services', create],
  ['GET', '/services/:uuid', (call) => ok(serviceDetails(call.world.service(call.params.uuid), call))],
  ['PATCH', '/services/:uuid', update],
  ['POST', '/services/:uuid/move', move],
  ['DELETE', '/services/:uuid', queued('deletion', (call, service) => queueDelete(call.world, service, flagsOf(call)))],
  [
    'POST',
    '/services/:uuid/start',
    queued('starting', ({ world }, service) => {
      if (statusOf(service).includes('running')) throw refuse(400, 'Service is already running.')
      queueStart(world, service)
    }),
  ],
  [
    'POST',
    '/services/:uuid/restart',
    queued('restarting', ({ world }, service) => queueStart(world, service, { stopFirst: true })),
  ],
  [
    'POST',
    '/services/:uuid/stop',
    queued('stopping', (call, service) => {
      if (statusOf(service) === 'exited') throw refuse(400, 'Service is already stopped.')
      if (flagsOf(call)('docker_cleanup')) service.server.prunes++
      call.world.timeline.after(call.world.queueMs, () => stop(call.world, service))
    }),
  ],
]
