/** Finds which organization and network a private name lies in. Only GraphQL is asked, since REST may itself be private. */
import { UserError } from '../../../base/errors.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { isPrivateName } from '../../../tunnel/names.ts'
import type { PlanContext } from '../../target.ts'
import { baseUrl, flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { graphql } from '../api/graphql.ts'
import { appNetwork } from '../api/graphql-replies.ts'
import { findOrganization, listOrganizations, namedOrganization } from '../api/organization.ts'
import { flyTokenOf } from '../api/token.ts'
import { isApp } from '../config/app-spec.ts'
import { declaredOrganization } from '../config/org-spec.ts'

interface Organization {
  id: string
  slug: string
}

export interface Network {
  org: Organization
  /** Absent for the organization's default network. */
  name?: string
}

/** A deploy token sees one app and no other, so the config's own app can stand in for the one that is named. */
export async function networkOf(run: PlanContext, host: string): Promise<Network> {
  if (!flyTokenOf(run.settings, run.env)) {
    throw new UserError(
      `${host} is in Fly's private network, and there is no Fly token to open the tunnel with.`,
      'Set FLY_API_TOKEN or the `fly-token` input. If the host is not on Fly, use another name for it.',
    )
  }
  if (isPrivateName(new URL(baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')).hostname)) {
    throw new UserError('FLY_API_BASE_URL is a private address, but the tunnel is opened through it.', 'Unset it.')
  }
  const named = /(?:^|\.)([a-z0-9-]+)\.(?:internal|flycast)\.?$/.exec(host)?.[1]
  const declared = run.project.units.filter(isApp).map(({ name }) => name)
  const { only = [] } = run.settings
  const own = declared.find((name) => only.includes(name)) ?? declared[0] ?? run.settings.app
  for (const app of new Set([named, own])) {
    const network = app && (await networkOfApp(run, app))
    if (network) return network
  }
  return { org: await defaultOrganization(run) }
}

async function networkOfApp(run: RunServices, name: string): Promise<Network | undefined> {
  const operation = {
    doing: `find the network of ${name}`,
    query: `query TunnelApp($name: String!) { app(name: $name) { network organization { id slug } } }`,
    variables: { name },
  }
  const reply = await graphql(flyClient(run), operation, appNetwork).catch(tolerate('not-found', 'denied'))
  if (!reply?.app) return undefined
  const { network, organization } = reply.app
  return { org: organization, name: network && network !== 'default' ? network : undefined }
}

const defaultOrganization = oncePerRun(async (run: PlanContext): Promise<Organization> => {
  const slug = namedOrganization(run, declaredOrganization(run.project))
  if (slug) return findOrganization(run, slug)
  const [first, second] = await listOrganizations(run)
  return first && !second ? first : findOrganization(run, 'personal')
})
