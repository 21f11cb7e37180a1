/** WireGuard peers. A test that runs a real gateway sets `world.gateway`. */
import { createHash } from 'node:crypto'
import { graphqlError, type GraphqlPart, notAuthorized, notFound } from './graphql-part.ts'
import { findOrg, viewOrg } from './organizations.ts'
import type { SimOrg, SimPeer } from './resources.ts'
import { NEAREST_REGION, OPEN_REGIONS } from './world.ts'

const types = `
  extend type Mutations {
    addWireGuardPeer(input: AddWireGuardPeerInput!): AddWireGuardPeerPayload
    removeWireGuardPeer(input: RemoveWireGuardPeerInput!): RemoveWireGuardPeerPayload
  }
  type WireGuardPeerConnection { nodes: [WireGuardPeer], pageInfo: PageInfo! }
  type WireGuardPeer { id: ID!, name: String!, region: String!, network: String, pubkey: String!, peerip: String! }
  input AddWireGuardPeerInput {
    organizationId: ID!, name: String!, pubkey: String!, region: String, network: String, ephemeral: Boolean
  }
  input RemoveWireGuardPeerInput { organizationId: ID!, name: String! }
  type AddWireGuardPeerPayload { peerip: String!, endpointip: String!, pubkey: String!, network: String }
  type RemoveWireGuardPeerPayload { organization: Organization! }
`

type NewPeer = Pick<SimPeer, 'name' | 'pubkey'> & Partial<SimPeer> & { organizationId: string }

const invalid = (what: string) => graphqlError(`Validation failed: ${what}`, 'UNPROCESSABLE')

export const PEERS: GraphqlPart = {
  types,
  resolvers(world, token) {
    // A deploy token may manage peers too.
    const writable = (organizationId: string): SimOrg => {
      const org = findOrg(world, token, ({ id }) => id === organizationId)
      if (token.readOnly) throw notAuthorized('organization')
      return org
    }
    return {
      async addWireGuardPeer({ input }: { input: NewPeer }) {
        const org = writable(input.organizationId)
        const { name, pubkey } = input
        const region = input.region ?? NEAREST_REGION
        if (!/^[A-Za-z0-9-]+$/.test(name)) throw invalid('Name must consist solely of letters, numbers, and the dash')
        if (org.peers.some((peer) => peer.name === name)) throw invalid('Name has already been taken')
        if (!/^[A-Za-z0-9+/]{43}=$/.test(pubkey)) throw invalid('Pubkey is invalid')
        if (!OPEN_REGIONS.includes(region)) throw invalid('Region has no gateway')
        const peer: SimPeer = {
          id: `peer_${world.id(12)}`,
          name,
          region,
          pubkey,
          network: input.network ?? null,
          ephemeral: input.ephemeral ?? false,
          peerip: `fdaa:0:1:a7b:1${world.id(3)}:0:a:2`,
        }
        org.peers.push(peer)
        const answer = {
          peerip: peer.peerip,
          endpointip: `${region}1.gateway.invalid`,
          pubkey: createHash('sha256').update(region).digest('base64'),
          ...(await world.gateway?.added(peer, org)),
        }
        peer.peerip = answer.peerip
        return { ...answer, network: peer.network }
      },
      async removeWireGuardPeer({ input }: { input: { organizationId: string; name: string } }) {
        const org = writable(input.organizationId)
        const peer = org.peers.find(({ name }) => name === input.name)
        if (!peer) throw notFound('WireGuardPeer')
        org.peers = org.peers.filter((each) => each !== peer)
        await world.gateway?.removed?.(peer, org)
        return { organization: viewOrg(world, org, token) }
      },
    }
  },
}
