import { readFileSync } from 'node:fs'
import path from 'node:path'
import { stringify } from 'yaml'
import { afterTest, ROOT } from '../support/scratch.js'
import { hasShared } from '../support/shared.js'
import { simulate } from '../support/simulation.js'
import { nonConforming } from './conformance.js'

/** CI runs these tests on an old release too. */
export const VERSION = process.env.FLYPLAN_COOLIFY_VERSION ?? '4.7.6'
export const KEY = 'ssh-ed25519 AAAA$ecret+key'
export const example = (file) => readFileSync(path.join(ROOT, 'examples', 'coolify', file), 'utf8')

export const COMPOSE = `services:
  web:
    image: nginx:1.27
    volumes: [data:/data]
  db:
    image: postgres:17
`

export const entry = (more) => ({ compose: 'compose.yml', server: 'localhost', project: 'shop', ...more })

/** A manifest with one service, `site`. */
export const site = (more, compose = COMPOSE, rest = {}) => ({
  'flyplan.yml': stringify({ coolify: { site: entry(more) }, ...rest }),
  'compose.yml': compose,
})

/** Stands for a base commit with these files. */
export const baselineOf = (files, commit = 'base') => ({
  commit,
  filesAt: async () => ({ read: async (file) => (file in files ? Buffer.from(files[file]) : undefined) }),
})

export const requestsIn = (exchanges) =>
  exchanges.map(({ request }) => request).filter(({ path }) => path.startsWith('/api/v1/'))

/** Requests that change something, as `METHOD path` with UUIDs left out. */
export const writesIn = ({ exchanges }) =>
  requestsIn(exchanges)
    .filter(({ method }) => method !== 'GET')
    .map(({ method, path }) => `${method} ${path.slice('/api/v1'.length).replace(/c[0-9a-f]{23}/g, '*')}`)

/** A simulation with no Fly token, whose every request to Coolify is checked. */
export function withCoolify(files, options) {
  const simulation = simulate(files, options)
  const { sandbox } = simulation
  sandbox.coolify.version = VERSION
  const withEnv = (host = {}) => ({ ...host, env: { FLY_API_TOKEN: undefined, KEY, ...host.env } })
  if (hasShared) afterTest(() => expect(nonConforming(requestsIn(sandbox.exchanges))).toEqual([]))
  const service = (name = 'site') => sandbox.coolify.services.find((each) => each.name === name)
  return {
    ...simulation,
    coolify: sandbox.coolify,
    service,
    container: (name, of) => service(of).containers.get(name),
    variable: (key, of) => service(of).variables.find((each) => each.key === key),
    plan: (settings, host) => simulation.plan(settings, withEnv(host)),
    drift: (settings, host) => simulation.drift(settings, withEnv(host)),
    apply: (settings, host) => simulation.apply(settings, withEnv(host)),
    deploy: (more, settings, host) => simulation.deploy(more, settings, withEnv(host)),
    action: (trigger, inputs, host) => simulation.action(trigger, inputs, withEnv(host)),

    /** What a person does with curl, or in the dashboard. */
    async byHand(method, route, body) {
      const { pathname, searchParams, origin } = new URL(`http://127.0.0.1:1/api/v1${route}`)
      const headers = { authorization: `Bearer ${sandbox.coolify.token(['root'])}`, 'content-type': 'application/json' }
      sandbox.timeline.catchUp()
      const request = { method, path: pathname, query: searchParams, origin, headers, body: JSON.stringify(body) }
      return (await sandbox.coolify.handle(request)).body
    },
  }
}

export const base64 = (text) => Buffer.from(text).toString('base64')

/** A running service that flyplan has never seen. */
export async function makeByHand(simulation, compose, more = {}) {
  const { coolify, byHand, pass } = simulation
  const project = coolify.projects[0] ?? coolify.addProject('shop')
  const { uuid } = await byHand('POST', '/services', {
    name: 'site',
    project_uuid: project.uuid,
    environment_name: 'production',
    server_uuid: coolify.servers[0].uuid,
    docker_compose_raw: base64(compose),
    instant_deploy: true,
    ...more,
  })
  await pass(120_000)
  return uuid
}

export const fieldsOf = ({ changes }) =>
  Object.fromEntries(
    changes.flatMap(({ fields }) => fields).map(({ path, digests, withheld, causesRisk, ...field }) => [path, field]),
  )
