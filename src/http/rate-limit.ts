import type { Clock } from '../base/clock.ts'

/** Token buckets by key, so that a published limit is kept to rather than run into. */
export class RateLimiter {
  /** When each bucket will be full again. */
  private readonly fullAt = new Map<string, number>()

  constructor(private readonly clock: Clock) {}

  async take(key: string, limit: { everyMs: number; burst: number }, signal?: AbortSignal): Promise<void> {
    const now = this.clock.now()
    const fullAt = Math.max(now, this.fullAt.get(key) ?? 0) + limit.everyMs
    this.fullAt.set(key, fullAt)
    const wait = fullAt - limit.burst * limit.everyMs - now
    // The margin covers an earlier request having spent longer on the way than this one will.
    if (wait > 0) await this.clock.sleep(wait + limit.everyMs / 10, signal)
  }
}
