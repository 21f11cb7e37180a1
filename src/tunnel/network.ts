/** Finds which organization and network a private name lies in. Only GraphQL is asked, since REST may itself be private. */
import { Failure } from '../base/errors.ts'
import type { Run } from '../base/run.ts'
import { baseUrl, flyClient } from '../targets/fly/api/client.ts'
import { tolerate } from '../targets/fly/api/errors.ts'
import { graphql } from '../targets/fly/api/graphql.ts'
import { isPrivateName } from './names.ts'

interface Organization {
  id: string
  slug: string
}

export interface Network {
  org: Organization
  /** Absent for the organization's default network. */
  name?: string
}

export const keyOf = ({ org, name = '' }: Network): string => `${org.id}/${name}`

/** A deploy token sees one app and no other, so the config's own app can stand in for the one that is named. */
export async function networkOf(run: Run, host: string): Promise<Network> {
  if (isPrivateName(new URL(baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')).hostname)) {
    throw new Failure('FLY_API_BASE_URL is a private address, but the tunnel is opened through it.', 'Unset it.')
  }
  const named = /(?:^|\.)([a-z0-9-]+)\.(?:internal|flycast)\.?$/.exec(host)?.[1]
  const declared = (run.project?.units ?? []).flatMap(({ kind, name }) => (kind === 'app' ? name : []))
  const { only = [] } = run.settings
  const own = declared.find((name) => only.includes(name)) ?? declared[0] ?? run.settings.app
  for (const app of new Set([named, own])) {
    const network = app && (await networkOfApp(run, app))
    if (network) return network
  }
  return { org: await run.shared(defaultOrganization) }
}

async function networkOfApp(run: Run, name: string): Promise<Network | undefined> {
  const reply = await graphql<{ app: { network: string | null; organization: Organization } | null }>(flyClient(run), {
    doing: `find the network of ${name}`,
    query: `query TunnelApp($name: String!) { app(name: $name) { network organization { id slug } } }`,
    variables: { name },
  }).catch(tolerate('not-found', 'denied'))
  if (!reply?.app) return undefined
  const { network, organization } = reply.app
  return { org: organization, name: network && network !== 'default' ? network : undefined }
}

async function defaultOrganization(run: Run): Promise<Organization> {
  const declared = run.project?.org || run.env.FLY_ORG || run.env.FLY_ORGANIZATION
  if (!declared) {
    const { organizations } = await graphql<{ organizations: { nodes: Organization[] } }>(flyClient(run), {
      doing: 'ask which organization the token is for',
      query: `query TunnelOrganizations { organizations(first: 2) { nodes { id slug } } }`,
    })
    const [first, second] = organizations.nodes
    if (first && !second) return first
  }
  const slug = declared || 'personal'
  const { organization } = await graphql<{ organization: Organization | null }>(flyClient(run), {
    doing: `find the organization ${slug}`,
    query: `query TunnelOrganization($slug: String!) { organization(slug: $slug) { id slug } }`,
    variables: { slug },
  })
  if (organization) return organization
  throw new Failure(
    `The token sees no organization ${slug}.`,
    'Check `org` or FLY_ORG; `flyplan show orgs` lists them.',
  )
}
