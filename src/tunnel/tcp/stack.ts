/** Gives each connection a port, hands it its packets, and drives its timers. Nothing can connect inwards. */
import { randomInt } from 'node:crypto'
import { SECOND } from '../../base/clock.ts'
import { Connection } from './connection.ts'
import { ACK, decode, encode, HEADERS, type Route, RST } from './segment.ts'

const FIRST_PORT = 1024
const PORTS = 65_536 - 1024
/** A finished connection stays for this long, to acknowledge a FIN that is sent again. */
const LINGER = 10 * SECOND

export interface Network {
  address: Buffer
  mtu: number
  now(): number
  send(packet: Buffer): void
}

export class Stack {
  private readonly open = new Map<number, { route: Route; connection: Connection; until: number }>()
  private turn = randomInt(PORTS)

  constructor(private readonly network: Network) {}

  connect(target: Buffer, targetPort: number): Connection {
    const { address, mtu, now, send } = this.network
    const route = { source: address, sourcePort: this.freePort(), target, targetPort }
    const connection = new Connection({ mss: mtu - HEADERS, now, send: (segment) => send(encode(route, segment)) })
    const entry = { route, connection, until: Infinity }
    this.open.set(route.sourcePort, entry)
    connection.once('close', () => {
      if (connection.isComplete) entry.until = now() + LINGER
      else this.open.delete(route.sourcePort)
    })
    connection.tick()
    return connection
  }

  receive(packet: Buffer): void {
    const segment = decode(packet)
    if (!segment?.target.equals(this.network.address)) return
    const { source, sourcePort, target, targetPort, flags } = segment
    const entry = this.open.get(targetPort)
    if (entry?.route.targetPort === sourcePort && entry.route.target.equals(source)) entry.connection.receive(segment)
    else if (flags & ACK && !(flags & RST)) {
      // The other end has missed that the connection is gone.
      const back = { source: target, sourcePort: targetPort, target: source, targetPort: sourcePort }
      this.network.send(encode(back, { seq: segment.ack, ack: 0, flags: RST, window: 0 }))
    }
  }

  tick(): void {
    const now = this.network.now()
    for (const [port, { connection, until }] of this.open) {
      if (now >= until) this.open.delete(port)
      else connection.tick()
    }
  }

  close(): void {
    for (const { connection } of this.open.values()) connection.destroy()
  }

  private freePort(): number {
    if (this.open.size >= PORTS) throw new Error('every port of the tunnel is in use')
    for (;;) {
      const port = FIRST_PORT + (this.turn++ % PORTS)
      if (!this.open.has(port)) return port
    }
  }
}
