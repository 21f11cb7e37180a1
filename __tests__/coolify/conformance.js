/** Holds requests against Coolify's own API description. */
import { readFileSync } from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv'
import { SHARED } from '../support/shared.js'

const bodyOf = (operation) => operation.requestBody?.content['application/json'].schema

/** Where Coolify's controllers take more than our copy of the document says. */
function applyErrata(paths) {
  bodyOf(paths['/services/{uuid}/envs/bulk'].patch).properties.data.items.properties.comment = {
    type: 'string',
    maxLength: 256,
  }
  // Coolify's whole document has this operation; our copy is a subset.
  paths['/services/{uuid}/storages/{storage_uuid}'] ??= { delete: {} }
  return paths
}

/** Coolify refuses a key that it does not know, which the document does not say. */
function closed(schema) {
  if (schema.items) return { ...schema, items: closed(schema.items) }
  if (!schema.properties) return schema
  const properties = Object.fromEntries(Object.entries(schema.properties).map(([key, each]) => [key, closed(each)]))
  return { ...schema, properties, additionalProperties: false }
}

let operations
function loadOperations() {
  const { paths } = JSON.parse(readFileSync(path.join(SHARED, 'specs', 'coolify.openapi.json'), 'utf8'))
  const ajv = new Ajv({ strict: false })
  return Object.entries(applyErrata(paths)).flatMap(([pattern, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      test: new RegExp(`^${method} /api/v1${pattern.replace(/\{\w+\}/g, '[^/]+')}$`, 'i'),
      parameters: (operation.parameters ?? []).filter((each) => each.in === 'query'),
      accepts: bodyOf(operation) && ajv.compile(closed(bodyOf(operation))),
    })),
  )
}

function faultsOf({ method, path, query, body }) {
  const operation = (operations ??= loadOperations()).find(({ test }) => test.test(`${method} ${path}`))
  if (!operation) return ['is not an operation']
  const { parameters, accepts } = operation
  const faults = [...query].flatMap(([name, value]) => {
    const type = parameters.find((each) => each.name === name)?.schema.type
    return !type || (type === 'boolean' && !/^[01]$/.test(value)) ? `has the parameter ${name}=${value}` : []
  })
  if (!accepts) return body === '' ? faults : [...faults, 'has a body']
  return accepts(JSON.parse(body || 'null')) ? faults : [...faults, JSON.stringify(accepts.errors[0])]
}

export const nonConforming = (requests) => [
  ...new Set(requests.flatMap((each) => faultsOf(each).map((fault) => `${each.method} ${each.path} ${fault}`))),
]
