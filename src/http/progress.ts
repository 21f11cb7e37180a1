/** Says in the log why a run is waiting for a server, whichever client is retrying. */
import { type Clock, SECOND } from '../base/clock.ts'
import type { HttpRequest, HttpResponse, Transport } from './exchange.ts'
import { NetworkError, rateLimitWaitMs } from './retry.ts'

/** Each server gets at most one line in this time, however many requests it is failing. */
const QUIET = 10 * SECOND

export function withProgress(
  send: Transport,
  { clock, log }: { clock: Clock; log: (line: string) => void },
): Transport {
  /** What went wrong with each request's last attempt. */
  const troubles = new Map<string, string>()
  const quietUntil = new Map<string, number>()

  const tellRetry = (host: string, trouble: string): void => {
    if (clock.now() < (quietUntil.get(host) ?? 0)) return
    quietUntil.set(host, clock.now() + QUIET)
    log(`${trouble} Trying again.`)
  }
  // A long wait is told before it starts, since the next attempt comes only after it.
  const toldWaitUntil = new Map<string, number>()
  const tellWait = (host: string, waitMs = 0): void => {
    if (waitMs < QUIET || clock.now() < (toldWaitUntil.get(host) ?? 0)) return
    toldWaitUntil.set(host, clock.now() + QUIET)
    log(`${host} is limiting requests for the next ${Math.ceil(waitMs / SECOND)}s.`)
  }

  return async (request) => {
    const { host } = new URL(request.url)
    const key = `${request.method} ${request.url}`
    const earlier = troubles.get(key) ?? unusable(host, request.after)
    if (earlier) tellRetry(host, earlier)
    troubles.delete(key)
    try {
      const reply = await send(request)
      const answer = badAnswer(request, reply)
      if (answer) troubles.set(key, `${host} answered with ${answer}.`)
      tellWait(host, rateLimitWaitMs(reply, clock.now()))
      return reply
    } catch (error) {
      if (error instanceof NetworkError) troubles.set(key, error.message)
      throw error
    }
  }
}

/** A 408 is left out, since that is how Fly ends an ordinary long poll. */
function badAnswer({ headers }: HttpRequest, { status, body }: HttpResponse): string | undefined {
  if (status === 429 || status >= 500) return String(status)
  const isCallToApi = 'authorization' in headers
  return isCallToApi && status === 200 && /^\s*</.test(body) ? 'a web page' : undefined
}

/** Only a client can tell that a reply with a harmless status is of no use, as when GraphQL fails with 200. */
function unusable(host: string, reply: HttpResponse | undefined): string | undefined {
  if (!reply) return undefined
  const answer = reply.status < 300 ? 'an error, or a reply that flyplan cannot read' : reply.status
  return `${host} answered with ${answer}.`
}
