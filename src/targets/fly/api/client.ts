/** Fly's REST API: credentials, pacing, and the retries that are safe for any caller. */
import { setMaxListeners } from 'node:events'
import { once } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { Backoff } from '../../../base/retry.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { RateLimiter } from '../../../http/rate-limit.ts'
import { retryAfterMs } from '../../../http/retry.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { acceptRest } from './accept.ts'
import { errorKindOf, FlyError } from './errors.ts'
import type { MountedVolume } from './remedies.ts'
import { type Schema, unread } from './schema.ts'
import { authorization, flyTokenOf } from './token.ts'

export interface Call {
  /** Completes "Could not …". */
  doing: string
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** Under `/v1`. */
  path: string
  body?: unknown
  nonce?: string
  /** For the remedy, should Fly have no room. */
  volume?: MountedVolume
  /** Repeating it could double its effect, so an ambiguous failure is left to the caller. */
  noRetry?: boolean
  /** Its reply holds a lease's nonce, so a cancellation gives it a moment to arrive. */
  takesLease?: boolean
  timeoutMs?: number
  /** How long it is repeated for. By default a minute. */
  patienceMs?: number
  /** The app that it is about, if its path does not say. */
  app?: string
  /** In place of the run's, for clean-up that must outlive a cancellation. */
  signal?: AbortSignal
}

const PATIENCE = MINUTE
const ONE_MACHINE = /^\/apps\/[^/]+\/machines\/[^/]+$/

export function baseUrl(run: RunServices, variable: string, usual: string): string {
  const url = run.env[variable] || usual
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new UserError(`${variable} is not an http(s) URL.`, 'Correct it.')
  return url.replace(/\/+$/, '')
}

export class FlyClient {
  readonly token: string
  private readonly origin: string
  private readonly limiter: RateLimiter
  private readonly affinity = new Map<string, string>()
  private readonly lateCancel = new AbortController()
  /** By machine: until when a 404 is taken to mean that Fly does not show it yet. */
  readonly unseenUntil = new Map<string, number>()
  private readonly newUntil = new Map<string, number>()
  private readonly authorization = once(() => authorization(this.token))

  constructor(readonly run: RunServices) {
    const token = flyTokenOf(run.settings, run.env)
    if (!token) {
      throw new UserError(
        'There is no Fly token.',
        'Set FLY_API_TOKEN or the `fly-token` input; `fly tokens create deploy` makes one.',
      )
    }
    this.token = token
    this.origin = new URL(baseUrl(run, 'FLY_FLAPS_BASE_URL', 'https://api.machines.dev')).origin
    this.limiter = new RateLimiter(run.clock)
    setMaxListeners(0, this.lateCancel.signal)
    run.signal.addEventListener('abort', () => setTimeout(() => this.lateCancel.abort(), 2 * SECOND).unref())
  }

  headers(api: 'rest' | 'graphql'): Record<string, string> {
    const trace = !['', '0', 'false'].includes(this.run.env.FLY_FORCE_TRACE ?? '')
    return { authorization: this.authorization()[api], ...(trace && { 'fly-force-trace': 'true' }) }
  }

  /** A new app answers 404 or 401 for a while. */
  expectLag(app: string, ms = MINUTE): void {
    this.newUntil.set(app, Math.max(this.newUntil.get(app) ?? 0, this.run.clock.now() + ms))
  }

  isNew(app: string): boolean {
    return this.run.clock.now() < (this.newUntil.get(app) ?? 0)
  }

  /** The reply can be read only through a schema. */
  call(call: Call): Promise<undefined>
  call<T>(call: Call, schema: Schema<T>): Promise<T>
  async call(call: Call, schema: Schema<unknown> = unread): Promise<unknown> {
    const { clock } = this.run
    const attempt = { doing: call.doing, sent: `${call.method} /v1${call.path}`, volume: call.volume }
    const signal = call.signal ?? this.run.signal
    const backoff = new Backoff({ clock, signal }, { timeoutMs: call.patienceMs ?? PATIENCE })
    let after: HttpResponse | undefined
    for (;;) {
      let reply: HttpResponse | undefined
      try {
        reply = await this.send(call, signal, after)
        return acceptRest(this.run, attempt, reply, schema)
      } catch (error) {
        if (!this.mayRepeat(call, error) || !(await backoff.pause(reply && retryAfterMs(reply, clock.now()))))
          throw error
        // A new app's 404 or 401 is no trouble.
        after = errorKindOf(error) === 'ambiguous' ? reply : undefined
      }
    }
  }

  private async send(call: Call, signal: AbortSignal, after: HttpResponse | undefined) {
    const { method, path, body, nonce, takesLease, timeoutMs = 30 * SECOND, app = appIn(path) } = call
    const route = path.replace(/\?.*/, '')
    const limit =
      method === 'GET' && ONE_MACHINE.test(route) ? { everyMs: 200, burst: 10 } : { everyMs: SECOND, burst: 3 }
    await this.limiter.take(`${method} ${route}`, limit, signal)
    if (signal.aborted) throw new Cancelled()
    const affinity = this.affinity.get(app)
    const reply = await this.run.transport({
      method,
      url: `${this.origin}/v1${path}`,
      headers: {
        ...this.headers('rest'),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(nonce && { 'fly-machine-lease-nonce': nonce }),
        ...(affinity && { 'fly-flaps-affinity': affinity }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      timeoutMs,
      signal: takesLease ? this.lateCancel.signal : signal,
      after,
    })
    const next = reply.headers['fly-flaps-affinity']
    if (next && app) this.affinity.set(app, next)
    return reply
  }

  private mayRepeat(call: Call, error: unknown): boolean {
    const errorKind = errorKindOf(error)
    if (errorKind === 'throttled' || (errorKind === 'ambiguous' && !call.noRetry)) return true
    if (!(error instanceof FlyError) || !this.isNew(appIn(call.path))) return false
    const isAboutTheApp = call.path.split('/').length <= 4 || /\bapp\b/i.test(error.text)
    return error.status === 401 || (errorKind === 'not-found' && isAboutTheApp)
  }
}

const appIn = (path: string): string => /^\/apps\/([^/?]+)/.exec(path)?.[1] ?? ''

export const flyClient = oncePerRun((run) => new FlyClient(run))
