/** Spoils a JSON reply in the ways that a proxy, a bug at Fly or a change of its API could. */
import fc from 'fast-check'

const BODIES = ['', 'null', '{}', '[]', '[null]', '[{}]', '7', '"text"', '<html>', '{"data":{}}', '{"errors":[{}]}']
const VALUES = [undefined, null, '', 'text', 7, -1.5, true, [], [null], [7], {}, { odd: null }]

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : []
  return children.flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
}

/** The JSON text with another value at the path, or with none for `undefined`. */
export function replaced(body, path, value) {
  const data = JSON.parse(body)
  path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value
  return JSON.stringify(data)
}

function replaceSomewhere(place, value) {
  return (body) => {
    const paths = /^[[{]/.test(body) ? pathsIn(JSON.parse(body)) : []
    return paths.length > 0 ? replaced(body, paths[place % paths.length], value) : body
  }
}

const mangler = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom(...BODIES).map((body) => () => body) },
  { weight: 1, arbitrary: fc.constant((body) => body.slice(0, -3)) },
  {
    weight: 8,
    arbitrary: fc.tuple(fc.nat(), fc.constantFrom(...VALUES)).map(([place, value]) => replaceSomewhere(place, value)),
  },
)

/** Functions from a body to a spoilt one. A seed always gives the same ones. */
export const manglers = (seed, count) => fc.sample(fc.noBias(mangler), { seed, numRuns: count })

/** Wraps a transport, to rewrite the successful replies to the requests that `matches` picks. */
export const rewriting = (matches, rewrite) => (send) => async (request) => {
  const isPicked = matches(request)
  const reply = await send(request)
  return isPicked && reply.status < 300 ? { ...reply, body: rewrite(reply.body) } : reply
}
