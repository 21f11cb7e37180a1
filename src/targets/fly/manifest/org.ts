import * as z from 'zod'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import type { ValuesOf } from '../../../config/manifest/decode.ts'
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { ManifestPart } from '../../target.ts'
import { removalEntry } from '../config/app-spec.ts'
import { appName, region } from '../config/names.ts'
import type { MemberRole, OrgSpec } from '../config/org-spec.ts'
import type { AppManifest } from './app-keys.ts'

const peerName = z.string().regex(/^[A-Za-z0-9-]+$/, 'Use letters, digits and dashes')
const email = z.string().regex(/^[^\s@]+@[^\s@]+$/, 'Give an email address')

const peer = z.strictObject({
  region: region.describe('The region of its gateway.'),
  public_key: z
    .string()
    .trim()
    .regex(/^[A-Za-z0-9+/]{43}=$/, 'Give the 44 characters that `wg pubkey` prints')
    .describe('From `wg pubkey`. The private key stays with you.'),
  network: z.string().optional().describe('A custom private network to join, in place of the default one.'),
})

const orgKeys = {
  wireguard: z
    .record(peerName, peer)
    .optional()
    .describe('WireGuard peers of the organization, by name. Any change replaces the peer.'),
  members: z
    .record(email, z.enum(['admin', 'member']))
    .optional()
    .describe('Roles by email address. Someone who is not a member is invited.'),
}

const appWithVolumes = z.strictObject({
  name: appName.describe("The app's name."),
  volumes: z.array(z.string()).optional().describe('The names or ids of all its volumes, which are deleted with it.'),
})

const orgRemoveKeys = {
  apps: z
    .array(z.union([appName, appWithVolumes]))
    .optional()
    .describe('Apps to delete, last of all and only if every unit succeeded.'),
  wireguard: z.array(peerName).optional().describe('Peers to delete, by name.'),
  members: z.array(email).optional().describe('Members to remove, or invitations to withdraw.'),
}

type OrgManifest = AppManifest & ValuesOf<typeof orgKeys> & { remove?: ValuesOf<typeof orgRemoveKeys> }

export const orgManifest: ManifestPart<OrgManifest> = {
  keys: orgKeys,
  removeKeys: orgRemoveKeys,
  unitNames: () => ['org'],
  load: orgUnits,
}

const NEEDS_ALL_UNITS = {
  reason: 'With `remove.apps`, org needs every other unit.',
  whenBlocked: 'Apps under `remove` were not deleted',
}

function orgUnits(manifest: OrgManifest, context: ManifestContext, others: UnitSpec[]): OrgSpec[] {
  const { wireguard, remove = {} } = manifest
  const peers = Object.entries(wireguard ?? {}).map(([name, { public_key: publicKey, ...rest }]) => ({
    ...rest,
    name,
    publicKey,
    location: context.location(['wireguard', name]),
  }))
  const members = new Map<string, MemberRole>()
  for (const [address, role] of Object.entries(manifest.members ?? {})) {
    if (members.has(address.toLowerCase()))
      context.error(['members', address], `${address} appears twice.`, 'Keep one.')
    members.set(address.toLowerCase(), role)
  }
  const removeApps = (remove.apps ?? []).map((entry, index) => ({
    volumes: [],
    ...(typeof entry === 'string' ? { name: entry } : entry),
    location: context.location(['remove', 'apps', index]),
  }))
  const removed = {
    apps: removeApps.map(({ name }) => name),
    wireguard: remove.wireguard ?? [],
    members: (remove.members ?? []).map((address) => address.toLowerCase()),
  }
  context.refuseBoth(['remove', 'apps'], removed.apps, Object.keys(manifest.apps ?? {}))
  context.refuseBoth(['remove', 'wireguard'], removed.wireguard, Object.keys(wireguard ?? {}))
  context.refuseBoth(['remove', 'members'], removed.members, [...members.keys()])

  const hasPeers = peers.length + removed.wireguard.length > 0
  const hasMembers = members.size + removed.members.length > 0
  if (!hasPeers && !hasMembers && removeApps.length === 0) return []
  const membersAt = context.location(members.size > 0 ? ['members'] : ['remove', 'members'])
  return [
    {
      kind: 'org',
      name: 'org',
      org: manifest.org,
      needs: removeApps.length > 0 ? others.map(({ name }) => name) : [],
      needsAllUnits: removeApps.length > 0 ? NEEDS_ALL_UNITS : undefined,
      location: peers[0]?.location ?? (hasMembers ? membersAt : context.location(['remove'])),
      paths: [context.diagnostics.file],
      removes: Object.entries(removed).flatMap(([kind, names]) => names.map((name) => removalEntry(kind, name))),
      peers: hasPeers ? { declared: peers, remove: removed.wireguard } : undefined,
      members: hasMembers
        ? { declared: Object.fromEntries(members), remove: removed.members, location: membersAt }
        : undefined,
      removeApps,
    },
  ]
}
