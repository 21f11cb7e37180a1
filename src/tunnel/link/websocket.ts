/** WireGuard over a WebSocket to port 443, as flyctl does it. No token is ever sent here. */
import { isIP } from 'node:net'
import type { Duplex } from 'node:stream'
import { connect } from 'node:tls'
import WebSocket from 'ws'
import { SECOND } from '../../base/clock.ts'
import type { Env } from '../../base/env.ts'
import { messageOf } from '../../base/errors.ts'
import { proxyFor } from '../../http/proxy.ts'
import { throughProxy } from '../../http/through-proxy.ts'
import { frame, GREETING, unframer } from './framing.ts'
import type { Link, LinkEvents, OpenLink } from './link.ts'

const DIAL_TIMEOUT = 8 * SECOND
/** Beyond this, datagrams are dropped as a full router would, and TCP slows down. */
const MOST_BUFFERED = 4 << 20
/** The gateway answers any data within ten seconds, so a socket that stays silent for this long is dead. */
const LONGEST_SILENCE = 20 * SECOND
/** The length of a keepalive, the one message that gets no answer. */
const KEEPALIVE = 32
/** The gateway wants text frames, though they hold binary data. */
const AS_TEXT = { binary: false }

export const openLink: OpenLink = (host, events, env) => new WebSocketLink(host, env, events)

class WebSocketLink implements Link {
  private readonly url: URL
  private readonly proxy?: string
  private readonly closing = new AbortController()
  private readonly heartbeat: NodeJS.Timeout
  private redial?: NodeJS.Timeout
  private failures = 0
  private socket?: WebSocket
  private wire?: Duplex
  private isIdle = true
  private unansweredSince?: number

  constructor(
    private readonly host: string,
    env: Env,
    private readonly events: LinkEvents,
  ) {
    this.url = new URL(`wss://${host.includes(':') ? `[${host}]` : host}/`)
    this.proxy = proxyFor(this.url, env)
    this.heartbeat = setInterval(() => this.beat(), SECOND)
    this.dial()
  }

  send(datagram: Buffer): void {
    const { socket, wire } = this
    if (socket?.readyState !== WebSocket.OPEN || socket.bufferedAmount > MOST_BUFFERED) return
    this.isIdle = false
    if (datagram.length > KEEPALIVE) this.unansweredSince ??= performance.now()
    // A burst of frames goes out in one write.
    if (wire?.writableCorked === 0) {
      wire.cork()
      process.nextTick(() => wire.uncork())
    }
    socket.send(frame(datagram), AS_TEXT)
  }

  close(): void {
    this.closing.abort()
    clearInterval(this.heartbeat)
    clearTimeout(this.redial)
    this.wire?.uncork()
    this.socket?.terminate()
  }

  private beat(): void {
    if (performance.now() - (this.unansweredSince ?? Infinity) > LONGEST_SILENCE) this.socket?.terminate()
    else if (this.isIdle) this.send(Buffer.alloc(0))
    this.isIdle = true
  }

  private dial(): void {
    const { proxy, url, closing } = this
    Promise.resolve(proxy ? throughProxy(proxy, `${url.hostname}:443`, DIAL_TIMEOUT, closing.signal) : undefined)
      .then((socket) => this.upgrade(socket))
      .catch((error: unknown) => {
        this.events.troubled(messageOf(error))
        this.dialAgain()
      })
  }

  private dialAgain(): void {
    if (this.closing.signal.aborted) return
    this.redial = setTimeout(() => this.dial(), Math.min(5 * SECOND, 50 * 2 ** this.failures++))
  }

  private upgrade(proxied?: Duplex): void {
    if (this.closing.signal.aborted) {
      proxied?.destroy()
      return
    }
    const { host, events } = this
    // As in flyctl, the certificate is not checked: WireGuard's handshake is what authenticates the gateway.
    const unchecked = { rejectUnauthorized: false, ca: [] }
    const wire = connect({ host, port: 443, socket: proxied, servername: isIP(host) ? '' : host, ...unchecked })
    // ws listens for this timeout and clears it, but leaves setting it to whoever makes the connection.
    wire.setNoDelay(true).setTimeout(DIAL_TIMEOUT)
    const socket = new WebSocket(this.url, {
      createConnection: () => wire,
      origin: `wss://${this.url.hostname}:443/`,
      handshakeTimeout: DIAL_TIMEOUT,
      perMessageDeflate: false,
      skipUTF8Validation: true,
      maxPayload: MOST_BUFFERED,
    })
    this.socket = socket
    this.wire = wire
    this.unansweredSince = undefined
    const take = unframer((datagram) => {
      this.failures = 0
      this.unansweredSince = undefined
      events.received(datagram)
    })
    socket.on('open', () => {
      socket.send(GREETING, AS_TEXT)
      events.opened()
    })
    socket.on('message', (piece: Buffer) => take(piece) || socket.terminate())
    socket.on('error', (error) => events.troubled(messageOf(error)))
    socket.on('close', () => this.dialAgain())
  }
}
