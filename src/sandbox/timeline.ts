import type { Clock } from '../base/clock.ts'

/** Things that happen later. They are played when someone looks, so an idle sandbox holds no timers. */
export class Timeline {
  private readonly queue: { at: number; happen: () => void }[] = []
  private playing?: number

  constructor(readonly clock: Clock) {}

  now(): number {
    return this.playing ?? this.clock.now()
  }

  iso(): string {
    return new Date(this.now()).toISOString()
  }

  after(ms: number, happen: () => void): void {
    const at = this.now() + ms
    this.queue.splice(this.queue.findLastIndex((each) => each.at <= at) + 1, 0, { at, happen })
  }

  catchUp(): void {
    for (let next = this.queue[0]; next && next.at <= this.clock.now(); next = this.queue[0]) {
      this.queue.shift()
      this.playing = next.at
      next.happen()
    }
    this.playing = undefined
  }

  /** Sleeps until something is due, or another request may have changed things. */
  async tick(signal?: AbortSignal): Promise<void> {
    const untilNext = (this.queue[0]?.at ?? Infinity) - this.clock.now()
    await this.clock.sleep(Math.max(1, Math.min(250, untilNext)), signal)
    this.catchUp()
  }
}
