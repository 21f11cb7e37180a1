/** Coolify's REST API: credentials, pacing, and the retries that are safe for any caller. */
import type * as z from 'zod'
import { once } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { isPlainObject, parseJson } from '../../../base/json.ts'
import { Backoff, pollUntil, writeOnce } from '../../../base/retry.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { RateLimiter } from '../../../http/rate-limit.ts'
import { retryAfterMs } from '../../../http/retry.ts'
import { checkedToken } from '../../../http/token.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { PlanContext } from '../../target.ts'
import { coolifyCredentials } from './credentials.ts'
import { CoolifyError, errorKindOf, fieldErrors } from './errors.ts'
import { anything } from './replies.ts'

export interface Call {
  /** Completes "Could not …". */
  doing: string
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  /** Under `/api/v1`. */
  path: string
  /** Coolify refuses null, so what is not set must be `undefined`. */
  body?: object
}

export interface Version {
  text: string
  canMove: boolean
  /** It stores a domain's port beside the domain, and not in it. */
  keepsPortsApart: boolean
}

/** Coolify allows 200 requests a minute. */
const PACE = { everyMs: 400, burst: 45 }
/** How long a write whose reply was lost is looked for, and how often it is sent in all. */
const LOOK_FOR = 30 * SECOND
const MOST_SENDS = 3

export class CoolifyClient {
  readonly base: URL
  private readonly token: string
  private readonly limiter: RateLimiter
  private readonly lists = new Map<string, Promise<unknown>>()

  constructor(readonly run: PlanContext) {
    const { url, token } = coolifyCredentials(run.settings, run.env)
    if (!url) throw new UserError('There is no Coolify address.', 'Set COOLIFY_URL or the `coolify-url` input.')
    if (!token) throw new UserError('There is no Coolify token.', 'Set COOLIFY_TOKEN or the `coolify-token` input.')
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new UserError('The Coolify address is not an http(s) URL.', 'Write it as https://coolify.example.com.')
    this.base = new URL(url)
    this.base.pathname = this.base.pathname.replace(/(\/api(\/v1)?)?\/*$/, '/api/v1')
    this.token = checkedToken(token, 'Coolify')
    this.limiter = new RateLimiter(run.clock)
  }

  /** Refuses a release before 4.0.0, whose answers differ in ways that lose data. */
  readonly version = once(async (): Promise<Version> => {
    const call: Call = { doing: "read Coolify's version", method: 'GET', path: '/version' }
    // A release candidate has only two numbers.
    const [text, major, minor, patch = '0', suffix] = await this.callUntilAccepted(call, true, (reply) => {
      const match = /\b(\d+)\.(\d+)(?:\.(\d+))?(-[\w.]+)?/.exec(
        /^"?v?([\w.-]{3,30})"?$/.exec(reply.body.trim())?.[1] ?? '',
      )
      return reply.status === 200 ? (match ?? undefined) : undefined
    })
    if (Number(major) < 4 || (`${major}.${minor}.${patch}` === '4.0.0' && suffix))
      throw new UserError(`This is Coolify ${text}, and flyplan needs 4.0.0 or later.`, 'Upgrade Coolify.')
    const isAtLeast = (later: number, fix = 0): boolean =>
      Number(major) > 4 || Number(minor) > later || (Number(minor) === later && Number(patch) >= fix)
    return { text, canMove: isAtLeast(2), keepsPortsApart: isAtLeast(3, 15) }
  })

  get<T>(what: string, path: string, shape: z.ZodType<T>): Promise<T> {
    return this.call({ doing: `read ${what}`, method: 'GET', path }, shape)
  }

  /** As `get`, but read once for all units, until something is written or `forget` is called. */
  list<T>(what: string, path: string, shape: z.ZodType<T>): Promise<T> {
    const list = (this.lists.get(path) as Promise<T> | undefined) ?? this.get(what, path, shape)
    this.lists.set(path, list)
    return list
  }

  forget(): void {
    this.lists.clear()
  }

  /** For a call that can safely be repeated. */
  async call<T>(call: Call, shape: z.ZodType<T>, mayRepeat = true): Promise<T> {
    const accepted = await this.callUntilAccepted(call, mayRepeat, ({ status, body }) => {
      const data = parseJson(body)
      const isRefused =
        status > 299 || data === undefined || (isPlainObject(data) && fieldErrors(data.errors).length > 0)
      const result = isRefused ? undefined : shape.safeParse(data)
      return result?.success ? result : undefined
    })
    return accepted.data
  }

  /** For a write that must not happen twice. When its fate is unknown, `look` says whether it happened. */
  write<T>(call: Call, shape: z.ZodType<T>, look: () => Promise<T | undefined>): Promise<T> {
    const lookAfresh = (): Promise<T | undefined> => {
      this.forget()
      return look()
    }
    return writeOnce<T>(this.run, {
      write: () => this.call(call, shape, false),
      inspect: async (error, attempt) => {
        if (errorKindOf(error) !== 'ambiguous') return undefined
        const found = await pollUntil(this.run, lookAfresh, { timeoutMs: LOOK_FOR, waitsFirst: true })
        if (found !== undefined) return { done: found }
        return attempt < MOST_SENDS ? { retry: { reason: 'ambiguous', timeoutMs: Infinity } } : undefined
      },
    })
  }

  /** What is gone already counts as deleted. */
  async delete(what: string, path: string): Promise<void> {
    await unlessGone(this.call({ doing: `delete ${what}`, method: 'DELETE', path }, anything))
  }

  private async callUntilAccepted<T>(
    call: Call,
    mayRepeat: boolean,
    accept: (reply: HttpResponse) => T | undefined,
  ): Promise<T> {
    // A throttled request waits out a whole window, perhaps twice.
    const backoffs = {
      ambiguous: new Backoff(this.run, { timeoutMs: MINUTE }),
      throttled: new Backoff(this.run, { timeoutMs: 3 * MINUTE }),
    }
    let after: HttpResponse | undefined
    for (;;) {
      let reply: HttpResponse | undefined
      try {
        reply = await this.send(call, after)
        const accepted = accept(reply)
        if (accepted !== undefined) return accepted
        throw new CoolifyError(this.run, call.doing, `${call.method} ${call.path.replace(/\?.*/, '')}`, reply)
      } catch (error) {
        const errorKind = errorKindOf(error)
        const backoff =
          errorKind === 'throttled' || (errorKind === 'ambiguous' && mayRepeat) ? backoffs[errorKind] : undefined
        if (!(await backoff?.pause(reply && retryAfterMs(reply, this.run.clock.now())))) throw error
        after = reply
      } finally {
        if (call.method !== 'GET') this.forget()
      }
    }
  }

  private async send({ method, path, body }: Call, after?: HttpResponse): Promise<HttpResponse> {
    const { signal } = this.run
    await this.limiter.take('coolify', PACE, signal)
    return this.run.transport({
      method,
      url: `${this.base.origin}${this.base.pathname}${path}`,
      headers: {
        authorization: `Bearer ${this.token}`,
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      timeoutMs: MINUTE,
      signal,
      after,
    })
  }
}

export function unlessGone<T>(reply: Promise<T>): Promise<T | undefined> {
  return reply.catch((error: unknown) => {
    if (errorKindOf(error) !== 'gone') throw error
    return undefined
  })
}

export const coolifyClient = oncePerRun((run: PlanContext) => new CoolifyClient(run))
