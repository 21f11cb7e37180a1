/** Joins the layers: TCP, inside WireGuard, over a WebSocket or UDP. */
import type { Duplex } from 'node:stream'
import { SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { Cancelled, codeOf, messageOf, UserError } from '../base/errors.ts'
import { lookUp } from './dns.ts'
import type { Link, LinkEvents, OpenLink } from './link/link.ts'
import { TunnelDown } from './names.ts'
import type { LinkKind } from './spec.ts'
import { addressBytes } from './tcp/address.ts'
import { Stack } from './tcp/stack.ts'
import { Device, type Timers } from './wireguard/device.ts'
import { keyPair } from './wireguard/primitives.ts'
import { MTU } from './wireguard/session.ts'

/** All that it takes to join a private network. Keys are in base64. */
export interface Peer {
  privateKey: string
  address: string
  gatewayKey: string
  gatewayHost: string
}

export interface TunnelOptions {
  link?: LinkKind
  /** For the proxy variables. */
  env: Env
  signal?: AbortSignal
  timers?: Timers
}

const HANDSHAKE_TIMEOUT = 20 * SECOND
const LOOKUP_TIMEOUT = 10 * SECOND
const TICK = 20
/** An organization's network is a /48. */
const PREFIX = 6

export class Tunnel {
  private readonly address: Buffer
  private readonly stack: Stack
  private readonly link: Link
  private readonly ticker: NodeJS.Timeout
  private readonly established: Promise<void>
  private readonly lookups = new Map<string, Promise<string>>()
  private trouble?: string
  private isClosed = false
  /** Why the last name lookup failed, if the gateway was at fault. */
  outage?: UserError

  /** Resolves once the gateway has answered. */
  static async open(peer: Peer, options: TunnelOptions): Promise<Tunnel> {
    const { signal, link } = options
    const { openLink } = await (link === 'udp' ? import('./link/udp.ts') : import('./link/websocket.ts'))
    if (signal?.aborted) throw new Cancelled()
    const tunnel = new Tunnel(peer, options, openLink)
    let timer: NodeJS.Timeout | undefined
    let cancel = (): void => {}
    const givenUp = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(tunnel.silence(UserError)), HANDSHAKE_TIMEOUT)
      cancel = () => reject(new Cancelled())
    })
    signal?.addEventListener('abort', cancel)
    try {
      await Promise.race([tunnel.established, givenUp])
      return tunnel
    } catch (error) {
      tunnel.close()
      throw error
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
    }
  }

  private constructor(
    private readonly peer: Peer,
    private readonly options: TunnelOptions,
    openLink: OpenLink,
  ) {
    const now = (): number => performance.now()
    const own = keyPair(Buffer.from(peer.privateKey, 'base64'))
    let established = (): void => {}
    this.established = new Promise((resolve) => (established = resolve))
    this.address = addressBytes(peer.address)
    this.stack = new Stack({ address: this.address, mtu: MTU, now, send: (packet) => device.send(packet) })
    const device: Device = new Device(
      { own, gateway: Buffer.from(peer.gatewayKey, 'base64') },
      {
        now,
        established,
        toGateway: (datagram) => this.link.send(datagram),
        deliver: (packet) => this.stack.receive(packet),
      },
      options.timers,
    )
    let hasOpened = false
    const events: LinkEvents = {
      opened: () => {
        hasOpened = true
        this.trouble = undefined
        device.announce()
      },
      received: (datagram) => device.receive(datagram),
      troubled: (reason) => (this.trouble = reason),
    }
    this.link = openLink(peer.gatewayHost, events, options.env)
    this.ticker = setInterval(() => {
      if (hasOpened) device.tick()
      this.stack.tick()
    }, TICK)
  }

  /** A name is looked up afresh each time, since machines come and go. */
  async connect(host: string, port: number): Promise<Duplex> {
    const address = addressBytes(host.includes(':') ? host : await this.resolve(host))
    if (address.compare(this.address, 0, PREFIX, 0, PREFIX) !== 0) {
      throw new UserError(`${host} lies outside this organization's private network.`, 'Check `org` and the token.')
    }
    const connection = this.dial(address, port)
    // Errors reach whoever listens for them; with no one listening yet, they must not end the process.
    connection.on('error', () => {})
    await new Promise((resolve) => connection.once('connect', resolve).once('close', resolve))
    if (!connection.destroyed) return connection
    if (this.isClosed) throw new Cancelled()
    if (codeOf(connection.errored) === 'ECONNREFUSED') {
      throw new UserError(
        `Nothing listens on port ${port} of ${host}.`,
        'Check the port, and that it is bound to `::`.',
      )
    }
    throw new UserError(`${host} does not answer on port ${port}.`, 'Check that its machine is running.')
  }

  close(): void {
    if (this.isClosed) return
    this.isClosed = true
    clearInterval(this.ticker)
    this.stack.close()
    this.link.close()
  }

  private silence(Kind: new (message: string, remedy: string) => UserError): UserError {
    const isUdp = this.options.link === 'udp'
    const way = isUdp ? 'UDP port 51820' : 'a WebSocket to port 443'
    return new Kind(
      `Fly's gateway ${this.peer.gatewayHost} does not answer over ${way}${this.trouble ? ` (${this.trouble})` : ''}.`,
      isUdp
        ? 'This network may block UDP: remove `tunnel.transport` to use a WebSocket.'
        : 'Check the network, any proxy, and status.flyio.net.',
    )
  }

  private dial(address: Buffer, port: number): Duplex {
    if (this.isClosed) throw new Cancelled()
    return this.stack.connect(address, port)
  }

  /** Connections made at the same moment share one lookup. */
  private resolve(host: string): Promise<string> {
    const lookup = this.lookups.get(host) ?? this.askNameServer(host).finally(() => this.lookups.delete(host))
    this.lookups.set(host, lookup)
    return lookup
  }

  private async askNameServer(host: string): Promise<string> {
    const nameServer = Buffer.concat([this.address.subarray(0, PREFIX), Buffer.alloc(15 - PREFIX), Buffer.of(3)])
    const server = this.dial(nameServer, 53)
    const late = Object.assign(new Error('no reply'), { code: 'ETIMEDOUT' })
    const timer = setTimeout(() => server.destroy(late), LOOKUP_TIMEOUT)
    const address = await lookUp(server, host)
      .catch((error: unknown) => {
        if (this.isClosed) throw new Cancelled()
        this.outage =
          codeOf(error) === 'ETIMEDOUT'
            ? this.silence(TunnelDown)
            : new TunnelDown(`Fly's name server could not look up ${host}: ${messageOf(error)}.`, 'Run again.')
        throw this.outage
      })
      .finally(() => clearTimeout(timer))
    this.outage = undefined
    if (address) return address
    throw new UserError(
      `The private network has no address for ${host}.`,
      /\.flycast\.?$/.test(host)
        ? "Check the app's name, and that it has a Flycast address: `ips: [flycast]`."
        : "Check the app's name. An .internal name lists only started machines; for an app that stops itself, use .flycast.",
    )
  }
}
