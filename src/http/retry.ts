import { SECOND } from '../base/clock.ts'
import { UserError } from '../base/errors.ts'
import type { HttpResponse } from './exchange.ts'

/** No whole reply arrived, so a write may or may not have happened. */
export class NetworkError extends UserError {
  constructor(host: string, cause: string) {
    super(`Could not reach ${host}: ${cause}.`, 'Check the network and any proxy, then run again.')
  }
}

export const isPassingStatus = (status: number): boolean => status === 408 || status === 429 || status >= 500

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
