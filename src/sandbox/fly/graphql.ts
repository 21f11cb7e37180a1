/** The part of Fly's GraphQL API that the sandbox serves. A test holds these types against Fly's own schema. */
import { buildSchema, graphql } from 'graphql'
import { once } from '../../base/async.ts'
import { isPlainObject, parseJson } from '../../base/json.ts'
import { ok, type Reply, type Request } from '../http.ts'
import { ADD_ONS } from './add-ons.ts'
import { graphqlError, type GraphqlPart } from './graphql-part.ts'
import { ORGANIZATIONS } from './organizations.ts'
import { PEERS } from './peers.ts'
import { RELEASES } from './releases.ts'
import type { Token } from './resources.ts'
import type { World } from './world.ts'

const PARTS: GraphqlPart[] = [RELEASES, ORGANIZATIONS, PEERS, ADD_ONS]

export const sandboxSchema = once(() =>
  buildSchema(
    `schema { query: Queries mutation: Mutations } type Queries type Mutations ${PARTS.map(({ types }) => types).join('\n')}`,
  ),
)

export async function answerGraphql(world: World, token: Token | undefined, request: Request): Promise<Reply> {
  const body = parseJson(request.body)
  if (!isPlainObject(body) || typeof body.query !== 'string')
    return ok({ errors: [{ message: 'No query string was present' }] })
  if (!token)
    return ok({ data: null, errors: [graphqlError('You must be authenticated to view this.', 'UNAUTHORIZED')] })
  const rootValue = Object.fromEntries(PARTS.flatMap((part) => Object.entries(part.resolvers(world, token))))
  const variableValues = isPlainObject(body.variables) ? body.variables : undefined
  return ok(await graphql({ schema: sandboxSchema(), source: body.query, rootValue, variableValues }))
}
