/** How a run gets into a network: a WireGuard peer of its own, made over GraphQL. */
import { randomBytes } from 'node:crypto'
import { isIPv6 } from 'node:net'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { retry } from '../../../base/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import type { Membership, PrivateNetwork } from '../../../tunnel/context.ts'
import { PeerRefused } from '../../../tunnel/names.ts'
import { keyPair } from '../../../tunnel/wireguard/primitives.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { errorKindOf, FlyError, tolerate } from '../api/errors.ts'
import { graphql } from '../api/graphql.ts'
import * as replies from '../api/graphql-replies.ts'
import { allPages } from '../api/organization.ts'
import { type Network, networkOf } from './network.ts'

/** Fly keeps `interactive-` peers out of DNS. The number is when it was made, and later versions must still read it. */
const OUR_NAME = /^interactive-flyplan-(\d{10})-[0-9a-f]{8}$/
/** Longer than any job can run, even on a self-hosted runner. */
const STALE_AFTER = 6 * 24 * 60 * MINUTE
/** An add that is cut short could land after its removal, so neither stops for a cancellation. */
const UNSTOPPABLE = new AbortController().signal

export async function privateNetworkOf(run: PlanContext, host: string): Promise<PrivateNetwork> {
  const network = await networkOf(run, host)
  return { key: `${network.org.id}/${network.name ?? ''}`, title: network.org.slug, join: () => join(run, network) }
}

export async function join(run: RunServices, network: Network): Promise<Membership> {
  const region = run.env.FLYCTL_WG_REGION || (await nearestGateway(run))
  // The gateway's key comes only in the reply, so a peer whose reply was lost is removed, and another is made.
  const when = (error: unknown): boolean => errorKindOf(error) === 'ambiguous'
  try {
    const membership = await retry(run, () => addPeer(run, network, region), { timeoutMs: MINUTE, when })
    // Tidying up after others must neither delay nor fail this run.
    const sweeping = sweep(run, network.org).catch(() => {})
    run.defer(() => sweeping)
    return membership
  } catch (error) {
    if (!(error instanceof FlyError) || error.errorKind !== 'denied') throw error
    throw new PeerRefused(
      `The token may not open a tunnel into ${network.org.slug}. ${error.message}`,
      'Use a deploy or organization token: a read-only one cannot add the WireGuard peer.',
    )
  }
}

async function nearestGateway(run: RunServices): Promise<string> {
  const operation = {
    doing: 'find the nearest gateway',
    query: `query TunnelRegion { nearestRegion(wireguardGateway: true) { code } }`,
  }
  return (await graphql(flyClient(run), operation, replies.nearestRegion)).nearestRegion.code
}

async function addPeer(run: RunServices, { org, name: network }: Network, region: string): Promise<Membership> {
  if (run.signal.aborted) throw new Cancelled()
  const secret = randomBytes(32)
  const name = `interactive-flyplan-${Math.floor(run.clock.now() / SECOND)}-${randomBytes(4).toString('hex')}`
  const withdraw = (): void => run.noteLeftover?.(name, undefined)
  const leave = (): Promise<void> => removePeer(run, org.id, name).then(withdraw)
  const pubkey = keyPair(secret).publicKey.toString('base64')
  run.noteLeftover?.(name, { kind: 'peer', org: org.id, name })
  try {
    const operation = {
      doing: 'add a WireGuard peer for the tunnel',
      query: `mutation TunnelAddPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }`,
      variables: { input: { organizationId: org.id, name, pubkey, region, network } },
      noRetry: true,
      signal: UNSTOPPABLE,
    }
    const { addWireGuardPeer: added } = await graphql(flyClient(run), operation, replies.addedPeer)
    const { peerip: address, endpointip: gatewayHost, pubkey: gatewayKey } = added
    if (!isIPv6(address) || Buffer.from(gatewayKey, 'base64').length !== 32) {
      throw new UserError(
        "Fly's reply about the new WireGuard peer lacks an address or a key.",
        'Upgrade flyplan, or use `flyctl proxy` as docs/tunnel.md shows.',
      )
    }
    return { peer: { privateKey: secret.toString('base64'), address, gatewayHost, gatewayKey }, leave }
  } catch (error) {
    if (errorKindOf(error) === 'denied') withdraw()
    else await leave().catch(() => {})
    throw error
  }
}

export async function removePeer(
  run: RunServices,
  organizationId: string,
  name: string,
  signal = UNSTOPPABLE,
): Promise<void> {
  await graphql(flyClient(run), {
    doing: `remove the WireGuard peer ${name}`,
    query: `mutation TunnelRemovePeer($input: RemoveWireGuardPeerInput!) { removeWireGuardPeer(input: $input) { organization { id } } }`,
    variables: { input: { organizationId, name } },
    signal,
  }).catch(tolerate('not-found'))
}

/** Removes the peers that lost runners left behind. */
async function sweep(run: RunServices, { id, slug }: Network['org']): Promise<void> {
  const query = `query TunnelPeers($slug: String!, $after: String) {
    organization(slug: $slug) {
      page: wireGuardPeers(first: 100, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } }
    }
  }`
  const peers = await allPages((after) => {
    const operation = { doing: 'list the WireGuard peers', query, variables: { slug, after } }
    return graphql(flyClient(run), operation, replies.organizationPage(replies.peerName))
  })
  for (const { name } of peers) {
    if (!(run.clock.now() - Number(OUR_NAME.exec(name)?.[1]) * SECOND > STALE_AFTER)) continue
    await removePeer(run, id, name, run.signal)
    run.log(`tunnel: removed the peer ${name}, which an earlier run left behind`)
  }
}
