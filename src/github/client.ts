import { getOctokit } from '@actions/github'
import { once } from '../base/async.ts'
import { MINUTE, SECOND } from '../base/clock.ts'
import { messageOf } from '../base/errors.ts'
import { isRecord } from '../base/json.ts'
import type { Host, HttpRequest, HttpResponse } from '../base/run.ts'
import { asFetch } from '../http/fetch.ts'
import { Backoff, NetworkError, retryAfterMs } from '../http/retry.ts'

export interface GitHub {
  host: Host
  octokit: ReturnType<typeof getOctokit>
  repo: { owner: string; repo: string }
  /** The account that the token writes as. */
  login: () => Promise<string>
}

export function connect(host: Host, token: string): GitHub {
  const [owner = '', repo = ''] = (host.env.GITHUB_REPOSITORY ?? '').split('/')
  const baseUrl = (host.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '')
  const octokit = getOctokit(token, { baseUrl, request: { fetch: asFetch((request) => send(host, request)) } })
  return { host, octokit, repo: { owner, repo }, login: once(() => ownLogin(octokit)) }
}

/** The workflow's own token cannot ask REST who it is. */
async function ownLogin(octokit: GitHub['octokit']): Promise<string> {
  const user = await octokit.rest.users.getAuthenticated().catch(() => undefined)
  if (user) return user.data.login
  const reply = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }').catch(() => undefined)
  return reply?.viewer.login ?? 'github-actions[bot]'
}

/** The HTTP status of an Octokit error. */
export const statusOf = (error: unknown): number | undefined =>
  isRecord(error) && typeof error.status === 'number' ? error.status : undefined

/** Whether the token lacks a permission. A rate limit has the same status. */
export const isDenied = (error: unknown): boolean => statusOf(error) === 403 && !/rate limit/i.test(messageOf(error))

/** What went wrong, kept short: a failing server can answer with a whole web page. */
export const sentenceOf = (error: unknown): string => `${messageOf(error).slice(0, 300).replace(/\.$/, '')}.`

/** A POST is repeated only when it was refused, since creating a comment has no idempotency key. */
async function send(host: Host, request: Omit<HttpRequest, 'timeoutMs'>): Promise<HttpResponse> {
  const headers = { ...request.headers, 'x-github-api-version': '2022-11-28' }
  const limited = new Backoff(host, 3 * MINUTE)
  const failing = new Backoff(host, request.method === 'POST' ? 0 : 15 * SECOND)
  for (;;) {
    let reply: HttpResponse
    try {
      reply = await host.transport({ ...request, headers, timeoutMs: 30 * SECOND, signal: host.signal })
    } catch (error) {
      if (error instanceof NetworkError && (await failing.pause())) continue
      throw error
    }
    const wait = limitWaitMs(reply, host.clock.now())
    const again = wait === undefined ? reply.status >= 500 && (await failing.pause()) : await limited.pause(wait)
    if (!again) return reply
  }
}

/** A rate limit can arrive as 403, so the headers are read before permissions are blamed. */
function limitWaitMs(reply: HttpResponse, now: number): number | undefined {
  if (reply.status !== 403 && reply.status !== 429) return undefined
  const reset =
    reply.headers['x-ratelimit-remaining'] === '0'
      ? Number(reply.headers['x-ratelimit-reset']) * SECOND - now
      : undefined
  return (
    retryAfterMs(reply, now) ?? reset ?? (reply.status === 429 || /rate limit/i.test(reply.body) ? MINUTE : undefined)
  )
}
