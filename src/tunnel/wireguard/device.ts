/** WireGuard with one peer, the gateway: which session is in use, and the timers of section 6 of the paper. No I/O. */
import { SECOND } from '../../base/clock.ts'
import { type Identity, initiate, type Initiation, INITIATION, respond, RESPONSE } from './handshake.ts'
import { COOKIE_REPLY, Macs } from './macs.ts'
import { EMPTY } from './primitives.ts'
import { Session, TRANSPORT } from './session.ts'

const TIMERS = {
  rekeyAfter: 120 * SECOND,
  rejectAfter: 180 * SECOND,
  rekeyTimeout: 5 * SECOND,
  keepalive: 10 * SECOND,
  /**
   * Not in the paper. Fly's gateway may learn of a peer only from its first initiation, so the wait for a response
   * starts at this and doubles up to `rekeyTimeout`.
   */
  firstRetry: 300,
}
export type Timers = typeof TIMERS

export interface Wiring {
  /** Milliseconds that never run backwards. */
  now(): number
  toGateway(datagram: Buffer): void
  deliver(packet: Buffer): void
  established(): void
}

const MOST_QUEUED = 256

export class Device {
  private readonly macs: Macs
  private previous?: Session
  private current?: Session
  /** Made as the responder, and not used until the gateway has shown that it holds the keys. */
  private next?: Session
  private initiation?: Initiation
  private attempts = 0
  private retryAt = 0
  private ownTimestamp = 0
  private theirTimestamp = EMPTY
  private sentAt = 0
  private unansweredSince?: number
  private readonly queued: Buffer[] = []

  constructor(
    private readonly identity: Identity,
    private readonly wiring: Wiring,
    private readonly timers: Timers = TIMERS,
  ) {
    this.macs = new Macs(identity)
  }

  send(packet: Buffer): void {
    const now = this.wiring.now()
    if (this.isAlive(this.current, now)) {
      this.sentAt = now
      if (packet.length > 0) this.unansweredSince ??= now
      this.wiring.toGateway(this.current.encrypt(packet))
    } else if (packet.length > 0 && this.queued.length < MOST_QUEUED) this.queued.push(packet)
  }

  /** Takes anything at all. What is not the gateway's, and new, is dropped. */
  receive(message: Buffer): void {
    const { length } = message
    if (length < 32) return
    const type = message.readUInt32LE()
    const now = this.wiring.now()
    if (type === TRANSPORT) this.onTransport(message, now)
    else if (type === INITIATION && length === 148 && this.macs.areValid(message)) this.onInitiation(message, now)
    else if (type === RESPONSE && length === 92 && this.macs.areValid(message)) this.onResponse(message, now)
    else if (type === COOKIE_REPLY && length === 64) this.macs.takeCookie(message, now)
  }

  /** To be called several times a second. A keepalive is sent even when idle, since Fly's gateway evicts quiet peers. */
  tick(): void {
    const now = this.wiring.now()
    if (now >= this.retryAt && this.needsHandshake(now)) this.startHandshake(now)
    if (now - this.sentAt >= this.timers.keepalive) this.send(EMPTY)
  }

  /** The link is new, and the gateway learns its address only from a message. */
  announce(): void {
    this.attempts = 0
    this.retryAt = 0
    this.send(EMPTY)
    this.tick()
  }

  private isAlive(session: Session | undefined, now: number): session is Session {
    return session !== undefined && now - session.bornAt < this.timers.rejectAfter
  }

  private needsHandshake(now: number): boolean {
    if (!this.current) return true
    const { rekeyAfter, rejectAfter, keepalive, rekeyTimeout } = this.timers
    const patience = keepalive + rekeyTimeout
    // Renewing is first the job of whoever began the session.
    const isOld = now - this.current.bornAt >= (this.current.isInitiator ? rekeyAfter : rejectAfter - patience)
    return isOld || now - (this.unansweredSince ?? now) >= patience
  }

  private startHandshake(now: number): void {
    this.ownTimestamp = Math.max(Date.now(), this.ownTimestamp + 1)
    this.initiation = initiate(this.identity, this.ownTimestamp)
    this.sendHandshake(this.initiation.message, now)
  }

  private sendHandshake(message: Buffer, now: number): void {
    const wait = Math.min(this.timers.rekeyTimeout, this.timers.firstRetry * 2 ** this.attempts++)
    this.retryAt = now + wait * (1 + Math.random() / 15)
    this.wiring.toGateway(this.macs.append(message, now))
  }

  private onInitiation(message: Buffer, now: number): void {
    const response = respond(this.identity, message, this.theirTimestamp)
    if (!response) return
    this.theirTimestamp = response.timestamp
    this.next = new Session(response.keys, now)
    this.sendHandshake(response.message, now)
  }

  private onResponse(message: Buffer, now: number): void {
    const keys = this.initiation?.finish(message)
    if (!keys) return
    this.adopt(new Session(keys, now))
  }

  private onTransport(message: Buffer, now: number): void {
    const index = message.readUInt32LE(4)
    const session = [this.current, this.next, this.previous].find((each) => each?.ownIndex === index)
    if (!this.isAlive(session, now)) return
    const packet = session.decrypt(message)
    if (!packet) return
    this.unansweredSince = undefined
    if (session === this.next) this.adopt(session)
    if (packet.length > 0) this.wiring.deliver(packet)
  }

  private adopt(session: Session): void {
    // When both ends initiate at once, the gateway may settle on the other session, so that one stays readable.
    this.previous = this.next && this.next !== session ? this.next : this.current
    this.current = session
    this.next = this.initiation = this.unansweredSince = undefined
    this.attempts = 0
    // The responder may not use the keys until a message arrives under them.
    for (const packet of [EMPTY, ...this.queued.splice(0)]) this.send(packet)
    this.wiring.established()
  }
}
