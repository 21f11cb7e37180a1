/** The outgoing half of a connection: what to send, and what to send again. Positions count from its first byte. No I/O. */
import { SECOND } from '../../base/clock.ts'
import type { Range } from './segment.ts'

const LARGEST_WINDOW = 1 << 20
/** A segment is lost once one sent this much later has arrived. */
const REORDERING = 3

export interface Outgoing {
  start: number
  /** A FIN has no payload, and takes one position. */
  end: number
  payload: Buffer
  state: 'flying' | 'lost' | 'arrived'
  /** Numbers each transmission, so that a lost retransmission is noticed too. */
  turn: number
  /** Unset once it is sent again, since its acknowledgement then measures nothing. */
  sentAt?: number
}

export class Sender {
  /** The first position that is not acknowledged. */
  acknowledged = 0
  /** The first position that has not been sent. */
  next = 0
  private unsent: Buffer = Buffer.alloc(0)
  private fin: 'no' | 'due' | 'sent' = 'no'
  private readonly flight: Outgoing[] = []
  private flyingBytes = 0
  private hasLosses = false
  private turns = 0
  private newestArrived = 0
  private congestionWindow: number
  private threshold = LARGEST_WINDOW
  /** Losses up to this turn belong to a slowdown that has been made. */
  private slowedAt = 0
  private timeouts = 0
  private waitingSince = 0

  constructor(
    private readonly mss: number,
    /** The first position that the other end has no room for. */
    private edge: number,
    private roundTrip: number,
  ) {
    this.congestionWindow = 10 * mss
  }

  get backlog(): number {
    return this.unsent.length
  }

  get isDone(): boolean {
    return this.fin === 'sent' && this.flight.length === 0
  }

  write(chunk: Buffer): void {
    this.unsent = Buffer.concat([this.unsent, chunk])
  }

  end(): void {
    this.fin = 'due'
  }

  acknowledge(position: number, window: number, sacks: Range[], now: number): void {
    if (position < this.acknowledged || position > this.next) return
    if (position > this.acknowledged) [this.timeouts, this.waitingSince] = [0, now]
    this.acknowledged = position
    this.edge = position + window
    let whole = 0
    for (const each of this.flight) {
      if (each.end <= position) whole++
      else if (sacks.length === 0) break
      else if (!sacks.some(([start, end]) => start <= each.start && each.end <= end)) continue
      this.markArrived(each, now)
    }
    this.flight.splice(0, whole)
    if (sacks.length === 0) return
    // With nothing newer on its way, no more evidence will come.
    const margin = this.newestArrived === this.turns ? 1 : REORDERING
    for (const each of this.flight) {
      if (each.state === 'flying' && each.turn + margin <= this.newestArrived) this.markLost(each)
    }
  }

  /** Hands `send` all that both windows allow, losses first. */
  transmit(now: number, send: (segment: Outgoing) => void): void {
    if (this.flight.length === 0 && this.edge > this.next) [this.timeouts, this.waitingSince] = [0, now]
    while (this.flyingBytes < this.congestionWindow) {
      const lost = this.hasLosses ? this.flight.find(({ state }) => state === 'lost') : undefined
      this.hasLosses = lost !== undefined
      const segment = lost ?? this.cut(now)
      if (!segment) return
      segment.state = 'flying'
      segment.turn = ++this.turns
      this.flyingBytes += segment.end - segment.start
      send(segment)
    }
  }

  /** Gives up on what has gone unanswered, so that it is sent again. Returns whether the wait was over. */
  expire(now: number): boolean {
    if (this.flight.length === 0 && this.backlog === 0) return false
    const wait = Math.min(5 * SECOND, (2 * this.roundTrip + 50) * 2 ** this.timeouts)
    if (now - this.waitingSince < wait) return false
    this.waitingSince = now
    // The first time, only the last segment is repeated: its acknowledgement shows what else is missing.
    const isProbe = this.timeouts++ === 0
    const suspects = isProbe ? this.flight.filter(({ state }) => state === 'flying').slice(-1) : this.flight
    // However long an outage lasts, it is one sign of congestion.
    for (const each of suspects) this.markLost(each, this.timeouts === 2)
    if (isProbe) this.congestionWindow = Math.max(this.congestionWindow, this.flyingBytes + 1)
    else if (suspects.length > 0) this.congestionWindow = this.mss
    return true
  }

  private cut(now: number): Outgoing | undefined {
    const wanted = Math.min(this.mss, this.backlog)
    const size = Math.max(0, Math.min(wanted, Math.min(this.edge, this.acknowledged + LARGEST_WINDOW) - this.next))
    if (wanted === 0 ? this.fin !== 'due' : size === 0 || (size < wanted && this.flight.length > 0)) return undefined
    if (wanted === 0) this.fin = 'sent'
    const start = this.next
    const payload = this.unsent.subarray(0, size)
    this.unsent = this.unsent.subarray(size)
    this.next += size || 1
    const segment: Outgoing = { start, end: this.next, payload, state: 'flying', turn: 0, sentAt: now }
    this.flight.push(segment)
    return segment
  }

  private markArrived(segment: Outgoing, now: number): void {
    if (segment.state === 'arrived') return
    const size = segment.end - segment.start
    if (segment.state === 'flying') this.flyingBytes -= size
    segment.state = 'arrived'
    this.newestArrived = Math.max(this.newestArrived, segment.turn)
    if (segment.sentAt !== undefined) this.roundTrip += (now - segment.sentAt - this.roundTrip) / 8
    if (segment.turn <= this.slowedAt) return
    const growth = this.congestionWindow < this.threshold ? size : (size * this.mss) / this.congestionWindow
    this.congestionWindow = Math.min(LARGEST_WINDOW, this.congestionWindow + growth)
  }

  private markLost(segment: Outgoing, isCongestion = true): void {
    if (segment.state === 'flying') this.flyingBytes -= segment.end - segment.start
    segment.state = 'lost'
    segment.sentAt = undefined
    this.hasLosses = true
    if (!isCongestion || segment.turn <= this.slowedAt) return
    this.slowedAt = this.turns
    this.congestionWindow = this.threshold = Math.max(4 * this.mss, 0.7 * this.congestionWindow)
  }
}
