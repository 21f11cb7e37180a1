import { type Clock, SECOND } from '../base/clock.ts'
import { UserError } from '../base/errors.ts'
import type { HttpResponse } from './exchange.ts'

/** No whole reply arrived, so a write may or may not have happened. */
export class NetworkError extends UserError {
  constructor(host: string, cause: string) {
    super(`Could not reach ${host}: ${cause}.`, 'Check the network and any proxy, then run again.')
  }
}

export const isPassingStatus = (status: number): boolean => status === 408 || status === 429 || status >= 500

/** Paces the attempts at one thing, until a deadline. */
export class Backoff {
  private readonly deadline: number
  private attempts = 0

  constructor(
    private readonly on: { clock: Clock; signal?: AbortSignal },
    patienceMs: number,
    private readonly longestMs = 8 * SECOND,
    private readonly firstMs = 200,
  ) {
    this.deadline = on.clock.now() + patienceMs
  }

  get remainingMs(): number {
    return Math.max(0, this.deadline - this.on.clock.now())
  }

  /** Waits before the next attempt, or returns false when the time is up. */
  async pause(atLeastMs = 0): Promise<boolean> {
    if (this.remainingMs === 0 || atLeastMs > this.remainingMs) return false
    const step = Math.min(this.longestMs, this.firstMs * 2 ** this.attempts++) * (0.75 + Math.random() / 4)
    await this.on.clock.sleep(Math.min(this.remainingMs, Math.max(step, atLeastMs)), this.on.signal)
    return true
  }
}

export function retryAfterMs({ headers }: Pick<HttpResponse, 'headers'>, now: number): number | undefined {
  const value = headers['retry-after']
  if (!value) return undefined
  const ms = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - now
  return Number.isNaN(ms) ? undefined : Math.max(0, ms)
}

/** How long a rate limit says that it lasts. GitHub's can arrive as 403, so the headers are read before permissions are blamed. */
export function rateLimitWaitMs(reply: HttpResponse, now: number): number | undefined {
  if (reply.status !== 403 && reply.status !== 429) return undefined
  const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset } = reply.headers
  const untilReset = remaining === '0' && Number(reset) > 0 ? Number(reset) * SECOND - now : undefined
  return retryAfterMs(reply, now) ?? untilReset
}
