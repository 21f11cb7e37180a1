import type { Env } from '../../base/env.ts'

export type OpenLink = (host: string, events: LinkEvents, env: Env) => Link

/** What carries WireGuard's datagrams to the gateway and back. Any of them may be lost. */
export interface Link {
  send(datagram: Buffer): void
  close(): void
}

export interface LinkEvents {
  /** Also after each reconnection. */
  opened(): void
  received(datagram: Buffer): void
  /** The link keeps trying. The reason is for the message, should it never work. */
  troubled(reason: string): void
}
