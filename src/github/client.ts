import { once } from '../base/async.ts'
import { MINUTE, SECOND } from '../base/clock.ts'
import { messageOf } from '../base/errors.ts'
import { isPlainObject } from '../base/json.ts'
import { Backoff, retry } from '../base/retry.ts'
import type { HttpRequest, HttpResponse } from '../http/exchange.ts'
import { asFetch } from '../http/fetch.ts'
import { withProgress } from '../http/progress.ts'
import { NetworkError, rateLimitWaitMs } from '../http/retry.ts'
import { checkedToken } from '../http/token.ts'
import { Unreachable } from '../http/unreachable.ts'
import type { Services } from '../model/services.ts'
import { getOctokit } from './toolkit.ts'

export interface GitHub {
  services: Services
  octokit: ReturnType<typeof getOctokit>
  repo: { owner: string; repo: string }
  /** The account that the token writes as. */
  login: () => Promise<string>
}

export function connect(services: Services, token: string): GitHub {
  const [owner = '', repo = ''] = (services.env.GITHUB_REPOSITORY ?? '').split('/')
  const baseUrl = (services.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '')
  const telling = { ...services, transport: withProgress(services.transport, services) }
  const fetch = asFetch((request) => send(telling, request))
  const octokit = getOctokit(checkedToken(token, 'GitHub'), { baseUrl, request: { fetch } })
  // Octokit reports whatever `fetch` throws as a 500, which callers would retry.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof Unreachable ? error.cause : error
  })
  return { services, octokit, repo: { owner, repo }, login: once(() => ownLogin(services, octokit)) }
}

/** The workflow's own token cannot ask REST who it is. A wrong guess would hide every comment, so an outage is an error. */
async function ownLogin(services: Services, octokit: GitHub['octokit']): Promise<string> {
  const isOutage = (error: unknown): boolean => (statusOf(error) ?? 500) >= 500
  const unlessRefused = (error: unknown): undefined => {
    if (isOutage(error) && !(isPlainObject(error) && error.name === 'GraphqlResponseError')) throw error
  }
  const user = await octokit.rest.users.getAuthenticated().catch(unlessRefused)
  if (user) return user.data.login
  const ask = () => octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }').catch(unlessRefused)
  const reply = await retry(services, ask, { timeoutMs: 15 * SECOND, when: isOutage })
  return reply?.viewer.login ?? 'github-actions[bot]'
}

/** The HTTP status of an Octokit error. */
export const statusOf = (error: unknown): number | undefined =>
  isPlainObject(error) && typeof error.status === 'number' ? error.status : undefined

/** For `catch`, where a 404 is an answer. */
export function unlessMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
}

/** Whether the token lacks a permission. A rate limit has the same status. */
export const isDenied = (error: unknown): boolean => statusOf(error) === 403 && !/rate limit/i.test(messageOf(error))

/** What went wrong, kept short: a failing server can answer with a whole web page. */
export const sentenceOf = (error: unknown, redact: (text: string) => string): string =>
  `${redact(messageOf(error)).slice(0, 300).replace(/\.$/, '')}.`

/** A POST is repeated only when it was refused, since creating a comment has no idempotency key. */
async function send(services: Services, request: Omit<HttpRequest, 'timeoutMs'>): Promise<HttpResponse> {
  const headers = { ...request.headers, 'x-github-api-version': '2022-11-28' }
  const limited = new Backoff(services, { timeoutMs: 3 * MINUTE })
  const failing = new Backoff(services, { timeoutMs: request.method === 'POST' ? 0 : 15 * SECOND })
  for (;;) {
    let reply: HttpResponse
    try {
      reply = await services.transport({ ...request, headers, timeoutMs: 30 * SECOND, signal: services.signal })
    } catch (error) {
      if (error instanceof NetworkError && (await failing.pause())) continue
      throw error
    }
    const wait = limitWaitMs(reply, services.clock.now())
    const isUnannounced = wait !== undefined && rateLimitWaitMs(reply, services.clock.now()) === undefined
    if (isUnannounced) services.log('GitHub is limiting requests, and does not say for how long.')
    const again = wait === undefined ? reply.status >= 500 && (await failing.pause()) : await limited.pause(wait)
    if (!again) return reply
  }
}

/** For a limit that names no time, GitHub asks for a minute. */
function limitWaitMs(reply: HttpResponse, now: number): number | undefined {
  const isLimited = reply.status === 429 || (reply.status === 403 && /rate limit/i.test(reply.body))
  return rateLimitWaitMs(reply, now) ?? (isLimited ? MINUTE : undefined)
}
