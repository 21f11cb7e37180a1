/** The `data` of GraphQL's replies. GraphQL answers with every field that was asked for, so a missing one is a flaw. */
import * as z from 'zod/mini'
import { converted, filled, goList, optionalText, type Schema, struct, text } from './schema.ts'

export interface Page<T> {
  items: T[]
  /** Absent on the last page. */
  next?: string
}

const pageInfo = struct({ hasNextPage: z.boolean(), endCursor: optionalText }).check(
  z.refine(({ hasNextPage, endCursor }) => !hasNextPage || Boolean(endCursor), { path: ['endCursor'] }),
)

const present = <T>(item: Schema<T>): Schema<T[]> =>
  converted(goList(z.nullable(item)), (items) => items.filter((each) => each !== null))

function pageOf<T>(item: Schema<T>): Schema<Page<T>> {
  const items = z.optional(present(item))
  const connection = z
    .object({ nodes: items, edges: items, pageInfo })
    .check(z.refine(({ nodes, edges }) => Boolean(nodes ?? edges), { path: ['nodes'] }))
  return converted(connection, ({ nodes, edges, pageInfo: { hasNextPage, endCursor } }) => ({
    items: nodes ?? edges ?? [],
    next: hasNextPage ? endCursor : undefined,
  }))
}

/** The query gives the organization's connection the alias `page`. */
export const organizationPage = <T>(item: Schema<T>): Schema<Page<T>> =>
  converted(z.object({ organization: z.object({ page: pageOf(item) }) }), ({ organization }) => organization.page)

const organizationFields = z.object({ id: filled, slug: filled, rawSlug: text, name: text })
export const organization = z.object({ organization: z.nullable(organizationFields) })
export const organizations = z.object({ organizations: pageOf(organizationFields) })

export const member = z.object({ role: filled, node: z.nullable(z.object({ id: filled, email: filled })) })
export const invitation = z.object({ id: filled, email: filled, redeemed: z.boolean() })

export const peer = z.object({ id: filled, name: filled, region: text, network: z.nullable(text), pubkey: text })
export const peerName = z.object({ name: filled })
export const addedPeer = z.object({
  addWireGuardPeer: z.object({ peerip: filled, endpointip: filled, pubkey: filled }),
})
export const nearestRegion = z.object({ nearestRegion: z.object({ code: filled }) })
export const appNetwork = z.object({
  app: z.nullable(z.object({ network: z.nullable(text), organization: z.object({ id: filled, slug: filled }) })),
})

export const appId = z.object({ app: z.object({ id: filled }) })

export const imageDigest = z.object({ app: z.nullable(z.object({ image: z.nullable(z.object({ digest: filled })) })) })

const release = { id: filled, version: z.number() }
const listedRelease = struct({
  ...release,
  configDefinition: z.optional(z.unknown()),
  status: optionalText,
  imageRef: optionalText,
  createdAt: optionalText,
})

export const appReleases = z.object({
  app: z.object({ id: filled, releasesUnprocessed: z.object({ nodes: present(listedRelease) }) }),
})
export const createdRelease = z.object({ createRelease: z.object({ release: z.object(release) }) })

const error = struct({ message: text, extensions: z.optional(struct({ code: z.optional(z.unknown()) })) })
export const envelope = struct({ errors: z.optional(z.array(error)) })
export const withData = z.object({ data: z.record(text, z.unknown()) })
