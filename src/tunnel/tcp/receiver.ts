/** Puts the incoming half of a connection in order. Positions count from its first byte. No I/O. */
import type { Range } from './segment.ts'

/** The most that is held for a reader, which is also the most that can be on its way. */
export const RECEIVE_WINDOW = 1 << 20

const MOST_RUNS = 512

/** Bytes that came early, with no gap among them. */
interface ByteRange {
  start: number
  end: number
  chunks: Buffer[]
}

export class Receiver {
  /** The first position that has not arrived. */
  next = 0
  /** The first position that the sender may not use yet. It never moves back. */
  edge = RECEIVE_WINDOW
  /** Where the stream ends, once a FIN has said so. */
  private end = Infinity
  private ready: Buffer[] = []
  private early: ByteRange[] = []
  private latest = 0

  get hasEnded(): boolean {
    return this.next >= this.end
  }

  get hasGaps(): boolean {
    return this.early.length > 0
  }

  take(position: number, payload: Buffer, isLast: boolean): void {
    const stop = position + payload.length
    if (isLast && stop >= this.next && stop <= this.edge) this.end = Math.min(this.end, stop)
    const start = Math.max(position, this.next)
    const end = Math.min(stop, this.edge, this.end)
    if (start >= end) return
    const bytes = end - start === payload.length ? payload : payload.subarray(start - position, end - position)
    if (start === this.next && !this.hasGaps) {
      this.ready.push(bytes)
      this.next = end
    } else if (start === this.next || this.early.length < MOST_RUNS) this.insert({ start, end, chunks: [bytes] })
  }

  /** Hands over what is in order. */
  drain(): Buffer | undefined {
    const { ready } = this
    this.ready = []
    return ready.length > 1 ? Buffer.concat(ready) : ready[0]
  }

  /** Opens the window as far as `unread` bytes leave room, in steps worth telling of. Returns whether it moved. */
  open(unread: number): boolean {
    const edge = this.next + RECEIVE_WINDOW - unread
    if (edge - this.edge < RECEIVE_WINDOW / 16) return false
    this.edge = edge
    return true
  }

  /** What came early, with the run that last grew in front, as RFC 2018 asks. */
  sacks(): Range[] {
    const isLatest = ({ start, end }: ByteRange): number => Number(start <= this.latest && this.latest < end)
    const runs = this.early.toSorted((a, b) => isLatest(b) - isLatest(a) || b.start - a.start)
    return runs.slice(0, 4).map(({ start, end }) => [start, end])
  }

  private insert(run: ByteRange): void {
    this.latest = run.start
    const runs: ByteRange[] = []
    for (const each of [...this.early, run].sort((a, b) => a.start - b.start)) {
      const last = runs.at(-1)
      if (!last || each.start > last.end) runs.push(each)
      else if (each.end > last.end) {
        const overlap = last.end - each.start
        last.chunks = last.chunks.concat(overlap > 0 ? [Buffer.concat(each.chunks).subarray(overlap)] : each.chunks)
        last.end = each.end
      }
    }
    const [first] = runs
    this.early = first?.start === this.next ? runs.slice(1) : runs
    if (first?.start !== this.next) return
    this.ready = this.ready.concat(first.chunks)
    this.next = first.end
  }
}
