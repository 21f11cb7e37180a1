/** One TCP connection that this end opens, as a stream. It emits `connect`, and its errors have the usual codes. */
import { randomInt } from 'node:crypto'
import { Duplex } from 'node:stream'
import { MINUTE, SECOND } from '../../base/clock.ts'
import { Receiver } from './receiver.ts'
import { ACK, FIN, PSH, type Range, RST, type Segment, SYN, unwrap } from './segment.ts'
import { Sender } from './sender.ts'

const WINDOW_SCALE = 5
const MOST_BACKLOG = 64 << 10
const ACKNOWLEDGE_EVERY = 32
const CONNECT_TIMEOUT = 10 * SECOND
const KEEPALIVE = 30 * SECOND
const LONGEST_SILENCE = 2 * MINUTE

export interface Wire {
  mss: number
  now(): number
  send(segment: Segment): void
}

type Callback = (error?: Error | null) => void

const problem = (code: string, message: string): Error => Object.assign(new Error(message), { code })

export class Connection extends Duplex {
  /** The sequence numbers of each stream's first byte. */
  private readonly ownStart = randomInt(2 ** 32)
  private theirStart = 0
  private readonly receiver = new Receiver()
  /** Absent until connected. */
  private sender?: Sender
  private theirScale?: number
  private allowsSack = false
  private unacknowledged = 0
  private isFlushDue = false
  private hasPushedEnd = false
  private isReset = false
  private resumeWriter?: Callback
  private finish?: Callback
  private heardAt: number
  private probedAt = 0
  private syns = 0

  constructor(private readonly wire: Wire) {
    super()
    this.heardAt = wire.now()
  }

  /** Both ends have sent everything, and know it. */
  get isComplete(): boolean {
    return this.receiver.hasEnded && this.sender?.isDone === true
  }

  receive(segment: Segment): void {
    const { sender, receiver } = this
    const { flags, payload } = segment
    if (!sender) return this.receiveFirst(segment)
    if (this.isReset) return
    const position = unwrap(segment.seq, this.theirStart, receiver.next)
    if (flags & RST) {
      this.isReset = !this.isComplete && position >= receiver.next && position <= receiver.edge + 1
      return this.flushSoon()
    }
    if (!(flags & ACK)) return
    this.heardAt = this.wire.now()
    // A repeated SYN, like a probe, lies before the window, and only wants an acknowledgement.
    if (payload?.length || flags & FIN || position < receiver.next) this.unacknowledged++
    if (!(flags & SYN)) {
      const own = (seq: number): number => unwrap(seq, this.ownStart, sender.acknowledged)
      const sacks = segment.sacks?.map(([start, end]): Range => [own(start), own(end)]) ?? []
      sender.acknowledge(own(segment.ack), segment.window * 2 ** (this.theirScale ?? 0), sacks, this.heardAt)
      if (payload) receiver.take(position, payload, Boolean(flags & FIN))
    }
    if (this.unacknowledged >= (receiver.hasGaps ? 1 : ACKNOWLEDGE_EVERY)) this.sendAck(sender.next)
    this.flushSoon()
  }

  /** To be called at once, and then many times a second. */
  tick(): void {
    if (this.destroyed || this.isComplete) return
    const { sender } = this
    const now = this.wire.now()
    if (now - this.heardAt >= (sender ? LONGEST_SILENCE : CONNECT_TIMEOUT)) {
      this.destroy(problem('ETIMEDOUT', 'the other end stopped answering'))
    } else if (this.isReset) this.flush()
    else if (!sender) {
      if (this.syns === 0 || now - this.probedAt >= Math.min(2 * SECOND, 125 * 2 ** this.syns)) this.sendSyn(now)
    } else if (sender.expire(now) || now - Math.max(this.heardAt, this.probedAt) >= KEEPALIVE) {
      // The answer shows that the other end is there, and whether its window has opened.
      this.probedAt = now
      this.sendAck(sender.acknowledged - 1)
      this.flush()
    }
  }

  override _read(): void {
    this.flushSoon()
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, callback: Callback): void {
    if (!this.sender) {
      this.once('connect', () => this._write(chunk, encoding, callback))
      return
    }
    this.sender.write(chunk)
    this.flushSoon()
    if (this.sender.backlog < MOST_BACKLOG) callback()
    else this.resumeWriter = callback
  }

  override _final(callback: Callback): void {
    if (!this.sender) {
      this.once('connect', () => this._final(callback))
      return
    }
    this.sender.end()
    this.finish = callback
    this.flushSoon()
  }

  override _destroy(error: Error | null, callback: Callback): void {
    if (this.sender && !this.isComplete && !this.isReset) this.send(RST | ACK, this.sender.next)
    callback(error)
  }

  private sendSyn(now: number): void {
    this.syns = this.syns + 1
    this.probedAt = now
    const options = { mss: this.wire.mss, windowScale: WINDOW_SCALE, allowsSack: true }
    this.wire.send({ seq: this.ownStart - 1, ack: 0, flags: SYN, window: 0xffff, ...options })
  }

  private receiveFirst({ flags, seq, ack, window, mss = 1220, windowScale, allowsSack = false }: Segment): void {
    if (this.destroyed || !(flags & ACK) || ack !== this.ownStart) return
    if (flags & RST) {
      this.destroy(problem('ECONNREFUSED', 'the connection was refused'))
      return
    }
    if (!(flags & SYN)) return
    const now = this.wire.now()
    this.sender = new Sender(Math.max(64, Math.min(mss, this.wire.mss)), window, now - this.heardAt)
    this.theirStart = seq + 1
    this.theirScale = windowScale
    this.allowsSack = allowsSack
    this.heardAt = now
    this.unacknowledged++
    this.flushSoon()
    this.emit('connect')
  }

  /** All that arrives or is written in one turn of the event loop is handled together. */
  private flushSoon(): void {
    if (this.isFlushDue) return
    this.isFlushDue = true
    setImmediate(() => {
      this.isFlushDue = false
      this.flush()
    })
  }

  private flush(): void {
    const { sender, receiver } = this
    if (!sender) return
    this.deliver()
    if (this.isReset) {
      // What came before the reset is the reader's to have.
      const isRead = this.readableLength === 0 && (!this.hasPushedEnd || this.readableEnded)
      if (isRead) this.destroy(problem('ECONNRESET', 'the other end reset the connection'))
      return
    }
    if (this.destroyed && !this.isComplete) return
    if (receiver.open(this.readableLength)) this.unacknowledged++
    sender.transmit(this.wire.now(), ({ start, payload }) => {
      const push = sender.backlog === 0 ? PSH : 0
      this.send(ACK | (payload.length === 0 ? FIN : push), start, payload)
    })
    if (this.unacknowledged > 0) this.sendAck(sender.next)

    const { resumeWriter, finish } = this
    if (resumeWriter && sender.backlog < MOST_BACKLOG) {
      this.resumeWriter = undefined
      resumeWriter()
    }
    if (finish && sender.isDone) {
      this.finish = undefined
      finish()
    }
  }

  private deliver(): void {
    const bytes = this.receiver.drain()
    if (this.destroyed || this.hasPushedEnd) return
    if (bytes) this.push(bytes)
    this.hasPushedEnd = this.receiver.hasEnded
    if (this.hasPushedEnd) this.push(null)
  }

  /** Only a segment without data has room to list what came early. */
  private sendAck(position: number): void {
    const early = this.allowsSack && this.receiver.hasGaps ? this.receiver.sacks() : []
    const sacks = early.map(([start, end]): Range => [this.theirStart + start, this.theirStart + end])
    this.send(ACK, position, undefined, sacks)
  }

  private send(flags: number, position: number, payload?: Buffer, sacks?: Range[]): void {
    const { next, edge, hasEnded } = this.receiver
    const window = Math.min(0xffff, (edge - next) >> (this.theirScale === undefined ? 0 : WINDOW_SCALE))
    const ack = this.theirStart + next + Number(hasEnded)
    this.unacknowledged = 0
    this.wire.send({ seq: this.ownStart + position, ack, flags, window, payload, sacks })
  }
}
