/** Holds a test's traffic against Fly's own API description. Every sandbox that a test starts is checked. */
import { readFileSync } from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv'
import { hasShared, SHARED } from './shared.js'

const optional = (...names) => Object.fromEntries(names.map((name) => [name, {}]))

/** Where Fly's document is known to be behind or wrong; see machines.openapi.SOURCE.md beside it. */
function applyErrata({ components: { schemas }, paths }) {
  const add = (name, properties) => Object.assign(schemas[name].properties, properties)
  add('Machine', optional('version', 'cordoned'))
  add('App', optional('app_role'))
  add('CreateAppRequest', optional('idempotency_key'))
  add('fly.MachineConfig', optional('spot', 'volumes', 'cache_disk'))
  paths['/apps'].post.parameters = [{ in: 'query', name: 'wait', schema: {} }]
  add('fly.ContainerConfig', optional('mounts'))
  add('fly.MachineService', { autostop: { enum: ['off', 'stop', 'suspend', true, false] } })
  add('IPAssignment', optional('egress', 'network', 'ip_pair'))
  add(schemas['main.regionResponse'].properties.regions.items.$ref.split('/').at(-1), optional('mpg_available'))
  add('main.regionResponse', { Regions: schemas['main.regionResponse'].properties.regions })
  paths['/apps/{app_name}/machines/{machine_id}'].get.parameters.push({ in: 'query', name: 'version', schema: {} })
  schemas.Lease = {
    type: 'object',
    required: ['status', 'data'],
    properties: { status: { type: 'string' }, data: schemas.Lease },
  }
  schemas['fly.HTTPResponseOptions'].properties.headers = { type: 'object' }
  // Go writes these two as plain strings, and flyctl passes on whatever the user wrote.
  delete schemas['fly.StopConfig'].properties.signal.enum
  delete schemas['fly.ReplayCache'].properties.type.enum
  for (const schema of Object.values(schemas)) {
    if (schema.properties && !('additionalProperties' in schema)) schema.additionalProperties = false
    // A slip of the document's generator: a reference to a string is also typed as an object.
    for (const each of Object.values(schema.properties ?? {})) if (each.allOf) delete each.type
  }
  return { schemas, paths }
}

let spec
function loadSpec() {
  const document = JSON.parse(readFileSync(path.join(SHARED, 'specs', 'machines.openapi.json'), 'utf8'))
  const { schemas, paths } = applyErrata(document)
  const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false })
  const validators = new Map()
  const faultIn = (schema, value) => {
    if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components: { schemas } }))
    // Nothing in the document is nullable, though replies hold nulls.
    const data = JSON.parse(JSON.stringify(value), (_, item) => item ?? undefined)
    return validators.get(schema)(data) ? undefined : JSON.stringify(validators.get(schema).errors[0])
  }
  const routes = Object.entries(paths).map(([pattern, methods]) => ({
    test: new RegExp(`^/v1${pattern.replace(/\{\w+\}/g, '[^/]+')}$`),
    methods,
  }))
  return { routes, faultIn }
}

const schemaOf = (part) => part?.content?.['application/json']?.schema

function faultsOf({ request, reply, scripted }) {
  const { routes, faultIn } = (spec ??= loadSpec())
  const operation = routes
    .map(({ test, methods }) => test.test(request.path) && methods[request.method.toLowerCase()])
    .find(Boolean)
  if (!operation) return ['is not an operation']
  const faults = [...request.query].flatMap(([name, value]) => {
    const parameter = operation.parameters?.find((each) => each.in === 'query' && each.name === name)
    return !parameter || parameter.schema.enum?.includes(value) === false ? `has the parameter ${name}=${value}` : []
  })
  const sent = schemaOf(operation.requestBody)
  if (request.body !== '') faults.push(sent ? faultIn(sent, JSON.parse(request.body)) : 'has a body')
  else if (operation.requestBody?.required) faults.push('has no body')
  if (reply && !scripted && reply.status < 300) {
    const answered = schemaOf(operation.responses[reply.status])
    if (!operation.responses[reply.status]) faults.push(`was answered with ${reply.status}`)
    else if (answered) faults.push(faultIn(answered, reply.body))
  }
  return faults.filter(Boolean)
}

export function nonConforming(exchanges) {
  const faults = exchanges
    // The document is older than Managed Postgres.
    .filter(({ request }) => request.path.startsWith('/v1/') && !request.path.startsWith('/v1/postgres'))
    .flatMap((exchange) =>
      faultsOf(exchange).map((fault) => `${exchange.request.method} ${exchange.request.path} ${fault}`),
    )
  return [...new Set(faults)]
}

export function expectConformance(sandbox) {
  if (hasShared) expect(nonConforming(sandbox.exchanges)).toEqual([])
}
