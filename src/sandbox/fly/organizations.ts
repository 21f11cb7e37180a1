/** Organizations, their members and their invitations. */
import { addOnFields } from './add-ons.ts'
import { connection, graphqlError, type GraphqlPart, notAuthorized, notFound, type Page } from './graphql-part.ts'
import type { SimMember, SimOrg, Token } from './resources.ts'
import { NEAREST_REGION, type World } from './world.ts'

const types = `
  extend type Queries {
    organization(id: ID, slug: String): Organization
    organizations(first: Int, after: String): OrganizationConnection!
    nearestRegion(wireguardGateway: Boolean): Region!
  }
  extend type Mutations {
    createOrganizationInvitation(input: CreateOrganizationInvitationInput!): CreateOrganizationInvitationPayload
    deleteOrganizationInvitation(input: DeleteOrganizationInvitationInput!): DeleteOrganizationInvitationPayload
    updateOrganizationMembership(input: UpdateOrganizationMembershipInput!): UpdateOrganizationMembershipPayload
    deleteOrganizationMembership(input: DeleteOrganizationMembershipInput!): DeleteOrganizationMembershipPayload
  }
  extend type App { organization: Organization! }
  type Region { code: String!, gatewayAvailable: Boolean! }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type Organization {
    id: ID!, slug: String!, rawSlug: String!, name: String!, type: OrganizationType!, viewerRole: String!
    members(first: Int, after: String): OrganizationMembershipsConnection!
    invitations(first: Int, after: String): OrganizationInvitationConnection!
    wireGuardPeers(first: Int, after: String): WireGuardPeerConnection!
  }
  enum OrganizationType { PERSONAL SHARED }
  enum OrganizationMemberRole { ADMIN MEMBER }
  type User { id: ID!, email: String!, name: String }
  type OrganizationConnection { nodes: [Organization], pageInfo: PageInfo! }
  type OrganizationMembershipsConnection { edges: [OrganizationMembershipsEdge], pageInfo: PageInfo! }
  type OrganizationMembershipsEdge { role: OrganizationMemberRole!, node: User }
  type OrganizationInvitationConnection { nodes: [OrganizationInvitation], pageInfo: PageInfo! }
  type OrganizationInvitation { id: ID!, email: String!, redeemed: Boolean! }
  input CreateOrganizationInvitationInput { organizationId: ID!, email: String! }
  input DeleteOrganizationInvitationInput { invitationId: ID! }
  input UpdateOrganizationMembershipInput { organizationId: ID!, userId: ID!, role: OrganizationMemberRole! }
  input DeleteOrganizationMembershipInput { organizationId: ID!, userId: ID! }
  type CreateOrganizationInvitationPayload { invitation: OrganizationInvitation! }
  type DeleteOrganizationInvitationPayload { organization: Organization! }
  type UpdateOrganizationMembershipPayload { organization: Organization!, user: User! }
  type DeleteOrganizationMembershipPayload { organization: Organization!, user: User! }
`

export function findOrg(world: World, token: Token, matches: (org: SimOrg) => boolean): SimOrg {
  const org = token.orgs.map((slug) => world.org(slug)).find(matches)
  if (!org) throw notFound('Organization')
  return org
}

export function viewOrg(world: World, org: SimOrg, token: Token): object {
  const people = <T>(list: () => T): T => {
    if (token.app) throw notAuthorized('organization')
    return list()
  }
  const edgeOf = ({ role, ...node }: SimMember) => ({ role, node })
  return {
    id: org.id,
    slug: org.slug,
    rawSlug: org.rawSlug,
    name: org.rawSlug,
    type: org.slug === 'personal' ? 'PERSONAL' : 'SHARED',
    viewerRole: token.app || token.readOnly ? 'member' : 'admin',
    members: (page: Page) => people(() => connection(org.members.map(edgeOf), page, 'edges')),
    invitations: (page: Page) => people(() => connection(org.invitations, page)),
    ...addOnFields(world, org, token),
    wireGuardPeers: (page: Page) => connection(org.peers, page),
  }
}

/** For tests: plays the person who follows the link in the invitation. */
export function acceptInvitation(world: World, slug: string, email: string): void {
  const org = world.org(slug)
  const invitation = org.invitations.find((each) => each.email === email && !each.redeemed)
  if (!invitation) throw new Error(`${email} is not invited to ${slug}`)
  invitation.redeemed = true
  org.members.push({ id: `user_${world.id(12)}`, email, role: 'MEMBER' })
}

interface Membership {
  input: { organizationId: string; userId: string; role: SimMember['role'] }
}

export const ORGANIZATIONS: GraphqlPart = {
  types,
  resolvers(world, token) {
    const administer = (matches: (org: SimOrg) => boolean): SimOrg => {
      const org = findOrg(world, token, matches)
      if (token.app || token.readOnly) throw notAuthorized('organization')
      return org
    }
    const membership = ({ input }: Membership) => {
      const org = administer(({ id }) => id === input.organizationId)
      const user = org.members.find(({ id }) => id === input.userId)
      if (!user) throw notFound('User')
      return { org, user, organization: viewOrg(world, org, token) }
    }
    return {
      nearestRegion: () => ({ code: NEAREST_REGION, gatewayAvailable: true }),
      organization: ({ id, slug }: { id?: string; slug?: string }) =>
        viewOrg(
          world,
          findOrg(world, token, (org) => org.id === id || org.slug === slug || org.rawSlug === slug),
          token,
        ),
      organizations: (page: Page) =>
        connection(
          token.orgs.map((slug) => viewOrg(world, world.org(slug), token)),
          page,
        ),
      // Inviting twice sends two invitations.
      createOrganizationInvitation({ input }: { input: { organizationId: string; email: string } }) {
        const org = administer(({ id }) => id === input.organizationId)
        const email = input.email.toLowerCase()
        if (org.members.some((member) => member.email === email))
          throw graphqlError('Validation failed: Email is already a member', 'UNPROCESSABLE')
        const invitation = { id: `invitation_${world.id(12)}`, email, redeemed: false }
        org.invitations.push(invitation)
        return { invitation }
      },
      deleteOrganizationInvitation({ input }: { input: { invitationId: string } }) {
        const org = administer(({ invitations }) => invitations.some(({ id }) => id === input.invitationId))
        org.invitations = org.invitations.filter(({ id }) => id !== input.invitationId)
        return { organization: viewOrg(world, org, token) }
      },
      // Whether Fly protects the last admin is not on record, so nothing does here.
      updateOrganizationMembership(args: Membership) {
        const found = membership(args)
        found.user.role = args.input.role
        return found
      },
      deleteOrganizationMembership(args: Membership) {
        const found = membership(args)
        found.org.members = found.org.members.filter((member) => member !== found.user)
        return found
      },
    }
  },
}
