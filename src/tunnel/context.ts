/** What the tunnel needs of a run. How to get into a network is a target's knowledge. */
import type { RunServices } from '../model/services.ts'
import type { TunnelSpec } from './spec.ts'
import type { Peer } from './tunnel.ts'

/** A WireGuard peer, with its gateway. */
export interface Membership {
  peer: Peer
  leave(): Promise<void>
}

export interface PrivateNetwork {
  /** Equal for all the hosts of one network. */
  key: string
  /** For the log. */
  title: string
  join(): Promise<Membership>
}

export interface TunnelContext extends RunServices {
  readonly project: { tunnel?: TunnelSpec }
  networkOf(host: string): Promise<PrivateNetwork>
}
