import { GraphQLError } from 'graphql'
import { appNodeId } from './apps.ts'
import { type GraphqlPart, notAuthorized, notFound } from './graphql-part.ts'
import { resolveFor } from './image-access.ts'
import { viewOrg } from './organizations.ts'
import { maySee, type SimApp } from './world.ts'

const types = `
  scalar JSON
  scalar ISO8601DateTime
  extend type Queries { app(name: String): App }
  extend type Mutations {
    createRelease(input: CreateReleaseInput!): CreateReleasePayload
    updateRelease(input: UpdateReleaseInput!): UpdateReleasePayload
  }
  type App {
    id: ID!, name: String!, network: String
    image(ref: String!): Image
    releasesUnprocessed(first: Int): ReleaseUnprocessedConnection!
  }
  type Image { id: ID!, ref: String!, digest: String! }
  type ReleaseUnprocessedConnection { nodes: [ReleaseUnprocessed] }
  type ReleaseUnprocessed { id: ID!, version: Int!, status: String!, imageRef: String, configDefinition: JSON, createdAt: ISO8601DateTime! }
  type Release { id: ID!, version: Int!, status: String! }
  enum DeploymentStrategy { ROLLING IMMEDIATE CANARY BLUEGREEN }
  input CreateReleaseInput { appId: ID!, image: String!, platformVersion: String!, strategy: DeploymentStrategy!, definition: JSON! }
  input UpdateReleaseInput { releaseId: ID!, status: String, metadata: JSON }
  type CreateReleasePayload { release: Release }
  type UpdateReleasePayload { release: Release! }
`

export const RELEASES: GraphqlPart = {
  types,
  resolvers(world, token) {
    const find = (matches: (app: SimApp) => boolean): SimApp => {
      const app = [...world.apps.values()].find(matches)
      if (!app || !maySee(token, app)) throw notFound('App')
      return app
    }
    const refuseReadOnly = (type: string): void => {
      if (token.readOnly) throw notAuthorized(type)
    }
    return {
      app({ name }: { name: string }) {
        const app = find((each) => each.name === name)
        return {
          id: appNodeId(app),
          name,
          network: app.network === 'default' ? null : app.network,
          organization: () => viewOrg(world, world.org(app.org), token),
          releasesUnprocessed: ({ first = 20 }) => ({ nodes: app.releases.toReversed().slice(0, first) }),
          image({ ref }: { ref: string }) {
            if (world.quirks.narrowReadOnly) refuseReadOnly('image')
            const image = resolveFor(world, token, app, ref)
            if (typeof image === 'string') {
              if (world.quirks.nullForUnreadableImage) return null
              throw new GraphQLError(`Authentication required to access image "${ref}"`)
            }
            return {
              id: `img_${image.digest.slice(7, 23)}`,
              digest: image.digest,
              ref: `${image.registry}/${image.repository}:${image.tag}`,
            }
          },
        }
      },
      createRelease({ input }: { input: { appId: string; image: string; definition: unknown } }) {
        const app = find((each) => appNodeId(each) === input.appId)
        refuseReadOnly('app')
        const version = app.releases.length + 1
        const release = {
          id: world.id(16),
          version,
          status: 'pending',
          imageRef: input.image,
          configDefinition: input.definition,
          createdAt: world.timeline.iso().replace(/\.\d+/, ''),
        }
        app.releases.push(release)
        return { release }
      },
      updateRelease({ input }: { input: { releaseId: string; status?: string } }) {
        const isMeant = ({ id }: { id: string }): boolean => id === input.releaseId
        const release = find((app) => app.releases.some(isMeant)).releases.find(isMeant)
        refuseReadOnly('release')
        return { release: release && Object.assign(release, { status: input.status ?? release.status }) }
      },
    }
  },
}
