import { UserError } from '../../../base/errors.ts'
import type { Notice } from '../../../model/plan.ts'
import type { RunServices } from '../../../model/services.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import { tolerate } from '../api/errors.ts'
import * as replies from '../api/graphql-replies.ts'
import { awaitShown } from '../api/lag.ts'
import { createAtFly } from '../api/write-once.ts'
import type { MemberRole, OrgSpec } from '../config/org-spec.ts'
import { removing } from '../resources/part-plan.ts'
import { openOrganization, type OrgApi, orgChange, type OrgPlan, type OrgStep } from './api.ts'

const MEMBERS = `query Members($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: members(first: 100, after: $after) { edges { role node { id email } } pageInfo { hasNextPage endCursor } }
  }
}`
const INVITATIONS = `query Invitations($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: invitations(first: 100, after: $after) { nodes { id email redeemed } pageInfo { hasNextPage endCursor } }
  }
}`
const INVITE = `mutation Invite($input: CreateOrganizationInvitationInput!) { createOrganizationInvitation(input: $input) { invitation { id } } }`
const UNINVITE = `mutation Uninvite($input: DeleteOrganizationInvitationInput!) { deleteOrganizationInvitation(input: $input) { organization { id } } }`
const SET_ROLE = `mutation SetRole($input: UpdateOrganizationMembershipInput!) { updateOrganizationMembership(input: $input) { user { id } } }`
const DISMISS = `mutation Dismiss($input: DeleteOrganizationMembershipInput!) { deleteOrganizationMembership(input: $input) { user { id } } }`

interface Person {
  id: string
  email: string
  role?: string
}

const LAST_ADMIN = ['That would leave the organization with no admin.', 'Make another member an admin first.'] as const

async function membersOf(org: OrgApi): Promise<Person[]> {
  const edges = await org.list('members', MEMBERS, replies.member)
  return edges.flatMap(({ role, node }) =>
    node ? { ...node, email: node.email.toLowerCase(), role: role.toLowerCase() } : [],
  )
}

async function invitedTo(org: OrgApi): Promise<Person[]> {
  const all = await org.list('invitations', INVITATIONS, replies.invitation)
  return all.filter(({ redeemed }) => !redeemed).map(({ id, email }) => ({ id, email: email.toLowerCase() }))
}

export async function planMembers(spec: OrgSpec, run: RunServices): Promise<OrgPlan> {
  if (!spec.members) return { steps: [] }
  const { declared, remove, location } = spec.members
  const org = await openOrganization(spec, run)
  const [members, invited] = await Promise.all([membersOf(org), invitedTo(org)])
  const isNamed = ({ email }: Person): boolean => email in declared || remove.includes(email)

  const steps: OrgStep[] = []
  const warnings: Notice[] = []
  // Admins first, so that there is a new one before an old one goes.
  for (const [email, role] of Object.entries(declared).sort(([, a], [, b]) => +(b === 'admin') - +(a === 'admin'))) {
    const member = members.find((each) => each.email === email)
    if (member) steps.push(...(member.role === role ? [] : [roleChange(org, member, role)]))
    else if (!invited.some((each) => each.email === email)) steps.push(invitation(org, email, role))
    else {
      const message = `${email} has not accepted the invitation yet. The first apply after that sets the role ${role}.`
      warnings.push({ unit: 'org', ...location, message })
    }
  }
  steps.push(
    ...[...members, ...invited].filter(({ email }) => remove.includes(email)).map((each) => dismissal(org, each)),
  )

  const isAdminAfter = ({ email, role }: Person): boolean =>
    !remove.includes(email) && (declared[email] ?? role) === 'admin'
  const losesAdmins = members.some(({ role }) => role === 'admin') && !members.some(isAdminAfter)
  const [message, remedy] = LAST_ADMIN
  return {
    steps,
    warnings,
    errors: losesAdmins ? [{ severity: 'error', ...location, message, remedy }] : [],
    unmanaged: [...members, ...invited]
      .filter((each) => !isNamed(each))
      // Comments can be public, so an address that is not in the repository is not spelt out.
      .map(({ id, email, role = 'invited' }) => ({
        unit: 'org',
        address: `org/member/${id}`,
        message: `member ${email.replace(/^(.{1,2})[^@]*/, '$1…')} (${role})`,
      })),
  }
}

export function planMembersOffline(base: OrgSpec['members'], head: OrgSpec['members']): PlannedChange[] {
  return Object.entries(head?.declared ?? {}).flatMap(([email, role]) => {
    const old = base?.declared[email]
    if (old === role) return []
    return old ? roleUpdate(email, old, role) : invitationChange(email, role)
  })
}

const invitationChange = (email: string, role: MemberRole): PlannedChange =>
  orgChange('member', email, {
    fields: [{ path: 'role', after: role }],
    risks: ['grants-access'],
    notes: ['Fly sends an invitation. The role is set once it is accepted.'],
  })

const roleUpdate = (email: string, before: string | undefined, after: MemberRole): PlannedChange =>
  orgChange('member', email, {
    action: 'update',
    fields: [{ path: 'role', before, after }],
    risks: after === 'admin' ? ['grants-access'] : undefined,
  })

function invitation(org: OrgApi, email: string, role: MemberRole): OrgStep {
  const isThere = async (): Promise<boolean> =>
    [...(await invitedTo(org)), ...(await membersOf(org))].some((each) => each.email === email)
  return {
    change: invitationChange(email, role),
    async apply() {
      await createAtFly(
        org.run,
        'org',
        () => org.send(`invite ${email}`, INVITE, { organizationId: org.id, email }, true),
        isThere,
      )
      await awaitShown(org.run, `${email} is invited`, isThere)
    },
  }
}

/** Asked again just before the write, since the plan's other admin may have gone or been set aside. */
async function refuseLastAdmin(org: OrgApi, { id }: Person): Promise<void> {
  const admins = (await membersOf(org)).filter(({ role }) => role === 'admin')
  if (admins.length === 1 && admins[0]?.id === id) throw new UserError(...LAST_ADMIN)
}

function roleChange(org: OrgApi, member: Person, role: MemberRole): OrgStep {
  const { id, email } = member
  return {
    change: roleUpdate(email, member.role, role),
    async apply() {
      if (role !== 'admin') await refuseLastAdmin(org, member)
      await org.send(`set the role of ${email}`, SET_ROLE, {
        organizationId: org.id,
        userId: id,
        role: role.toUpperCase(),
      })
      const hasRole = async () => (await membersOf(org)).some((each) => each.id === id && each.role === role)
      await awaitShown(org.run, `${email} has the role ${role}`, hasRole)
    },
  }
}

function dismissal(org: OrgApi, person: Person): OrgStep {
  const { id, email, role } = person
  return {
    change: orgChange('member', email, {
      ...removing('members', email, [id]),
      fields: [{ path: 'role', before: role ?? 'invited' }],
    }),
    async apply() {
      if (role) await refuseLastAdmin(org, person)
      const [query, input] = role ? [DISMISS, { organizationId: org.id, userId: id }] : [UNINVITE, { invitationId: id }]
      await org.send(`remove ${email}`, query, input).catch(tolerate('not-found'))
      const isGone = async () => (await (role ? membersOf : invitedTo)(org)).every((each) => each.id !== id)
      await awaitShown(org.run, `${email} is removed`, isGone)
    },
  }
}
