/** Organizations, which only Fly's GraphQL API knows about. */
import { Failure } from '../../../base/errors.ts'
import type { Run } from '../../../base/run.ts'
import { listOf } from '../../../base/words.ts'
import { flyClient } from './client.ts'
import { tolerate } from './errors.ts'
import { graphql } from './graphql.ts'

export interface Organization {
  id: string
  /** `personal` for the personal one, whose own slug is `rawSlug`. */
  slug: string
  rawSlug: string
  name: string
}

export interface Connection<T> {
  nodes?: (T | null)[] | null
  edges?: (T | null)[] | null
  pageInfo: { hasNextPage: boolean; endCursor?: string | null }
}

export async function allPages<T>(read: (after?: string) => Promise<Connection<T>>): Promise<T[]> {
  const items: T[] = []
  for (let after: string | undefined; ;) {
    const { nodes, edges, pageInfo } = await read(after)
    items.push(...(nodes ?? edges ?? []).filter((item) => item !== null))
    if (!pageInfo.hasNextPage || !pageInfo.endCursor || pageInfo.endCursor === after) return items
    after = pageInfo.endCursor
  }
}

const ONE = `query Organization($slug: String!) { organization(slug: $slug) { id slug rawSlug name } }`
const ALL = `query Organizations($after: String) {
  organizations(first: 100, after: $after) { nodes { id slug rawSlug name } pageInfo { hasNextPage endCursor } }
}`

export function listOrganizations(run: Run): Promise<Organization[]> {
  return allPages(async (after) => {
    const operation = { doing: 'list the organizations', query: ALL, variables: { after } }
    return (await graphql<{ organizations: Connection<Organization> }>(flyClient(run), operation)).organizations
  })
}

const lookUps = (): Map<string, Promise<Organization>> => new Map()

export function findOrganization(run: Run, slug: string): Promise<Organization> {
  const found = run.shared(lookUps).get(slug) ?? lookUp(run, slug)
  run.shared(lookUps).set(slug, found)
  return found
}

async function lookUp(run: Run, slug: string): Promise<Organization> {
  const operation = { doing: `look up the organization ${slug}`, query: ONE, variables: { slug } }
  const reply = await graphql<{ organization: Organization | null }>(flyClient(run), operation).catch(
    tolerate('not-found'),
  )
  if (reply?.organization) return reply.organization
  const slugs = ((await listOrganizations(run).catch(tolerate('denied'))) ?? []).map((each) => each.slug)
  throw new Failure(
    `Fly has no organization "${slug}" that this token can see.`,
    slugs.length > 0 ? `It can see ${listOf(slugs)}. Set \`org\` to a slug.` : 'Check the slug and the token.',
  )
}

export const namedOrganization = ({ env }: Run, declared?: string): string | undefined =>
  declared || env.FLY_ORG || env.FLY_ORGANIZATION

/** The manifest's, else the environment's, else the token's only one, else `personal`. */
export const organizationSlug = async (run: Run, declared?: string): Promise<string> =>
  namedOrganization(run, declared) || run.shared(onlyOrganization)

async function onlyOrganization(run: Run): Promise<string> {
  type Reply = { tokens?: { org_slug?: string }[] | null }
  const reply = await flyClient(run)
    .call<Reply>({ doing: 'ask which organization the token is for', method: 'GET', path: '/tokens/current' })
    .catch(tolerate('denied', 'not-found', 'permanent'))
  const slugs = [...new Set(reply?.tokens?.flatMap(({ org_slug }) => org_slug || []))]
  return (slugs.length === 1 && slugs[0]) || 'personal'
}

/** REST may call the personal organization by either of its slugs, so `personal` is never taken to differ. */
export const isOtherOrganization = (live: string | undefined, wanted: string | undefined): boolean =>
  Boolean(live && wanted) && live !== wanted && live !== 'personal' && wanted !== 'personal'
