import type { Diagnostic } from '../../../base/errors.ts'
import { suggest } from '../../../base/words.ts'
import { diffFields } from '../../../model/diff.ts'
import type { RunServices } from '../../../model/services.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import { flyClient } from '../api/client.ts'
import { errorKindOf, tolerate } from '../api/errors.ts'
import { graphql } from '../api/graphql.ts'
import * as replies from '../api/graphql-replies.ts'
import { awaitShown } from '../api/lag.ts'
import { readRegions } from '../api/reader.ts'
import { writeToFly } from '../api/write-once.ts'
import type { DeclaredPeer, OrgSpec } from '../config/org-spec.ts'
import { removing } from '../resources/part-plan.ts'
import { openOrganization, type OrgApi, orgChange, type OrgPlan, type OrgStep } from './api.ts'

const LIST = `query DeclaredPeers($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: wireGuardPeers(first: 100, after: $after) {
      nodes { id name region network pubkey }
      pageInfo { hasNextPage endCursor }
    }
  }
}`
const ADD = `mutation AddDeclaredPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }`
const REMOVE = `mutation RemoveDeclaredPeer($input: RemoveWireGuardPeerInput!) { removeWireGuardPeer(input: $input) { organization { id } } }`

interface Gateway {
  peerip: string
  endpointip: string
  pubkey: string
}

const peersOf = (org: OrgApi) => org.list('WireGuard peers', LIST, replies.peer)
const has = async (org: OrgApi, name: string): Promise<boolean> =>
  (await peersOf(org)).some((each) => each.name === name)

const compared = (region: string, public_key: string, network?: string | null) => ({
  region,
  public_key,
  network: network && network !== 'default' ? network : undefined,
})

function peerChange(
  old: object | undefined,
  { name, region, publicKey, network }: DeclaredPeer,
): PlannedChange | undefined {
  const fields = diffFields(old, compared(region, publicKey, network))
  if (fields.length === 0) return undefined
  return orgChange('wireguard', name, {
    fields: old ? fields.map((field) => ({ ...field, forces_replacement: true })) : fields,
    risks: ['grants-access'],
    ...(old && { action: 'replace', impact: 'replace', notes: ['Its client needs the new config.'] }),
  })
}

export function planPeersOffline(base: OrgSpec['peers'], head: OrgSpec['peers']): PlannedChange[] {
  return (head?.declared ?? []).flatMap((peer) => {
    const old = base?.declared.find(({ name }) => name === peer.name)
    return peerChange(old && compared(old.region, old.publicKey, old.network), peer) ?? []
  })
}

export async function planPeers(spec: OrgSpec, run: RunServices): Promise<OrgPlan> {
  if (!spec.peers) return { steps: [] }
  const { declared, remove } = spec.peers
  const org = await openOrganization(spec, run)
  const live = await peersOf(org)
  const steps: OrgStep[] = []
  const errors: Diagnostic[] = []
  for (const peer of declared) {
    const old = live.find(({ name }) => name === peer.name)
    const change = peerChange(old && compared(old.region, old.pubkey, old.network), peer)
    if (!change) continue
    errors.push(...(await gatewayProblems(run, peer)))
    steps.push({ change, apply: async ({ notes }) => notes.push(await add(org, peer, Boolean(old))) })
  }
  for (const { name, id } of live.filter((each) => remove.includes(each.name))) {
    const change = orgChange('wireguard', name, removing('wireguard', name, [id]))
    steps.push({ change, apply: () => withdraw(org, name) })
  }
  // flyctl's peers and the tunnel's come and go.
  const named = new Set([...declared.map(({ name }) => name), ...remove])
  const others = live.filter(({ name }) => !named.has(name) && !name.startsWith('interactive-'))
  const unmanaged = others.map(({ name }) => ({
    unit: 'org',
    address: `org/wireguard/${name}`,
    message: `WireGuard peer ${name}`,
  }))
  return { steps, errors, unmanaged }
}

async function gatewayProblems(run: RunServices, { region, location }: DeclaredPeer): Promise<Diagnostic[]> {
  const { regions } = await readRegions(run)
  const open = regions.flatMap(({ code, deprecated, gateway_available }) =>
    gateway_available && !deprecated ? code : [],
  )
  if (open.includes(region)) return []
  return [
    {
      severity: 'error',
      ...location,
      message: `Fly has no WireGuard gateway in "${region}".`,
      remedy: suggest(region, open),
    },
  ]
}

async function withdraw(org: OrgApi, name: string): Promise<void> {
  await org.send(`remove the peer ${name}`, REMOVE, { organizationId: org.id, name }).catch(tolerate('not-found'))
  await awaitShown(org.run, `the peer ${name} is gone`, async () => !(await has(org, name)))
}

/** Only the reply names the gateway, so a peer whose reply was lost is useless, and is made again. */
async function add(
  org: OrgApi,
  { name, region, publicKey, network }: DeclaredPeer,
  replaces: boolean,
): Promise<string> {
  const input = { organizationId: org.id, name, region, network, pubkey: publicKey }
  if (replaces) await withdraw(org, name)
  const operation = { doing: `add the peer ${name}`, query: ADD, variables: { input }, noRetry: true }
  const reply = await writeToFly(org.run, {
    subject: 'org',
    write: () => graphql(flyClient(org.run), operation, replies.addedPeer),
    isFinal: (error) => errorKindOf(error) !== 'ambiguous',
    async lookForIt() {
      if (await has(org, name)) await withdraw(org, name)
      return {}
    },
  })
  const note = `The client config of the peer ${name}, which Fly gives only once:\n${clientConfig(reply.addWireGuardPeer)}`
  // Logged as well, in case the run ends before its report.
  org.run.log(`org: ${note}`)
  return note
}

function clientConfig({ peerip, endpointip, pubkey }: Gateway): string {
  const [leading = ''] = peerip.split('::')
  const prefix = [...leading.split(':'), '0', '0'].slice(0, 3).join(':')
  return [
    '[Interface]',
    'PrivateKey = YOUR_PRIVATE_KEY',
    `Address = ${peerip}/120`,
    `DNS = ${prefix}::3`,
    '',
    '[Peer]',
    `PublicKey = ${pubkey}`,
    `AllowedIPs = ${prefix}::/48`,
    `Endpoint = ${endpointip.includes(':') ? `[${endpointip}]` : endpointip}:51820`,
    'PersistentKeepalive = 15',
  ].join('\n')
}
