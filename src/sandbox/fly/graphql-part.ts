import { GraphQLError } from 'graphql'
import type { Token } from './resources.ts'
import type { World } from './world.ts'

/** Some types, with `extend type Queries` or `Mutations`, and the resolvers of the fields they add there. */
export interface GraphqlPart {
  types: string
  resolvers(world: World, token: Token): object
}

export const graphqlError = (message: string, code: string): GraphQLError =>
  new GraphQLError(message, { extensions: { code } })
export const notFound = (type: string): GraphQLError => graphqlError(`Could not find ${type}`, 'NOT_FOUND')
export const notAuthorized = (type: string): GraphQLError =>
  graphqlError(`Not authorized to access this ${type}`, 'UNAUTHORIZED')

export interface Page {
  first?: number | null
  after?: string | null
}

/** Fly publishes no page size, so a page here may be shorter than was asked for. */
const LONGEST_PAGE = 25

export function connection(items: object[], { first, after }: Page, field: 'nodes' | 'edges' = 'nodes'): object {
  const start = Number(atob(after ?? ''))
  const end = start + Math.min(first ?? LONGEST_PAGE, LONGEST_PAGE)
  return { [field]: items.slice(start, end), pageInfo: { hasNextPage: end < items.length, endCursor: btoa(`${end}`) } }
}
