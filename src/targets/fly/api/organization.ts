/** Organizations, which only Fly's GraphQL API knows about. */
import { memoize } from '../../../base/async.ts'
import { UserError } from '../../../base/errors.ts'
import { listOf } from '../../../base/words.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { flyClient } from './client.ts'
import { tolerate } from './errors.ts'
import { graphql } from './graphql.ts'
import { organization, organizations, type Page } from './graphql-replies.ts'
import { tokens } from './replies.ts'

export interface Organization {
  id: string
  /** `personal` for the personal one, whose own slug is `rawSlug`. */
  slug: string
  rawSlug: string
  name: string
}

export async function allPages<T>(read: (after?: string) => Promise<Page<T>>): Promise<T[]> {
  const all: T[] = []
  for (let after: string | undefined; ;) {
    const { items, next } = await read(after)
    all.push(...items)
    if (next === undefined || next === after) return all
    after = next
  }
}

const ONE = `query Organization($slug: String!) { organization(slug: $slug) { id slug rawSlug name } }`
const ALL = `query Organizations($after: String) {
  organizations(first: 100, after: $after) { nodes { id slug rawSlug name } pageInfo { hasNextPage endCursor } }
}`

export function listOrganizations(run: RunServices): Promise<Organization[]> {
  return allPages(async (after) => {
    const operation = { doing: 'list the organizations', query: ALL, variables: { after } }
    return (await graphql(flyClient(run), operation, organizations)).organizations
  })
}

const lookUps = oncePerRun((run) => memoize((slug: string) => lookUp(run, slug)))

export const findOrganization = (run: RunServices, slug: string): Promise<Organization> => lookUps(run)(slug)

async function lookUp(run: RunServices, slug: string): Promise<Organization> {
  const operation = { doing: `look up the organization ${slug}`, query: ONE, variables: { slug } }
  const reply = await graphql(flyClient(run), operation, organization).catch(tolerate('not-found'))
  if (reply?.organization) return reply.organization
  const slugs = ((await listOrganizations(run).catch(tolerate('denied'))) ?? []).map((each) => each.slug)
  throw new UserError(
    `Fly has no organization "${slug}" that this token can see.`,
    slugs.length > 0 ? `It can see ${listOf(slugs)}. Set \`org\` to a slug.` : 'Check the slug and the token.',
  )
}

export const namedOrganization = ({ env }: RunServices, declared?: string): string | undefined =>
  declared || env.FLY_ORG || env.FLY_ORGANIZATION

/** The manifest's, else the environment's, else the token's only one, else `personal`. */
export const organizationSlug = async (run: RunServices, declared?: string): Promise<string> =>
  namedOrganization(run, declared) || onlyOrganization(run)

const tokenScopes = oncePerRun(async (run) => {
  const reply = await flyClient(run)
    .call({ doing: 'ask which organization the token is for', method: 'GET', path: '/tokens/current' }, tokens)
    .catch(tolerate('denied', 'not-found', 'permanent'))
  return reply?.tokens ?? []
})

async function onlyOrganization(run: RunServices): Promise<string> {
  const slugs = [...new Set((await tokenScopes(run)).flatMap(({ org_slug }) => org_slug || []))]
  return (slugs.length === 1 && slugs[0]) || 'personal'
}

/** Such a token may be shown an empty list in place of a refusal. */
export async function isOneAppToken(run: RunServices): Promise<boolean> {
  const scopes = await tokenScopes(run)
  return scopes.length > 0 && scopes.every(({ apps }) => apps?.length)
}

/** REST may call the personal organization by either of its slugs, so `personal` is never taken to differ. */
export const isOtherOrganization = (live: string | undefined, wanted: string | undefined): boolean =>
  Boolean(live && wanted) && live !== wanted && live !== 'personal' && wanted !== 'personal'
