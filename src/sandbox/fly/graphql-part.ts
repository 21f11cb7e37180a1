import { GraphQLError } from 'graphql'
import type { Token, World } from './world.ts'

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
