/** The front of the stand-in for Coolify: routing, tokens, the rate limit and Laravel's treatment of input. */
import { isPlainObject, mapValues, parseJson } from '../../base/json.ts'
import { findRoute, ok, Refusal, type Reply, type Request, type Service } from '../http.ts'
import type { Timeline } from '../timeline.ts'
import { PLACE_ROUTES } from './places.ts'
import { SERVICE_ROUTES } from './services.ts'
import { STORAGE_ROUTES } from './storages.ts'
import { VARIABLE_ROUTES } from './variables.ts'
import { type Ability, type CoolifyRoute, CoolifyWorld, refuse, unknownRoute } from './world.ts'

const ROUTES: CoolifyRoute[] = [
  ['GET', '/version', ({ world }) => ok(world.version)],
  ...PLACE_ROUTES,
  ...SERVICE_ROUTES,
  ...VARIABLE_ROUTES,
  ...STORAGE_ROUTES,
]
const ACTION = /\/(start|stop|restart)$/
const REQUESTS_A_MINUTE = 200

export class CoolifyService extends CoolifyWorld implements Service {
  private readonly usualToken = this.token(['read', 'read:sensitive', 'write', 'deploy'])
  private readonly rateLimit: boolean
  private window = { endsAt: 0, requests: 0 }

  constructor(timeline: Timeline, options: { bootMs: number; rateLimit: boolean }) {
    super(timeline, options.bootMs)
    this.rateLimit = options.rateLimit
  }

  env(origin: string): Record<string, string> {
    return { COOLIFY_URL: origin, COOLIFY_TOKEN: this.usualToken }
  }

  handle(request: Request): Promise<Reply> | undefined {
    // Fly serves its logs under /api/v1/apps.
    const path = /^\/api\/v1(\/(?!apps\/).*)/.exec(request.path)?.[1]
    return path === undefined ? undefined : this.answer(request, path)
  }

  private async answer(request: Request, path: string): Promise<Reply> {
    const { method, headers } = request
    if (path === '/health') return ok('OK')
    const route = findRoute(ROUTES, method, path)
    if (!route) throw unknownRoute()
    const token = this.tokens.get(headers.authorization?.replace(/^Bearer /, '') ?? '')
    if (!token && !headers.accept?.includes('json')) return { status: 302, headers: { location: '/login' } }
    if (!token) throw refuse(401, 'Unauthenticated.')
    this.limit()
    if (!this.apiEnabled) throw refuse(403, 'API is disabled.', { success: true })
    const can = (ability: Ability): boolean => token.abilities.includes(ability) || token.abilities.includes('root')
    const deploys =
      (method === 'DELETE' && /^\/services\/\w+$/.test(path)) || /"instant_deploy":true/.test(request.body)
    if (deploys && this.isAtLeast(4) && !can('deploy')) throw refuse(403, 'Missing required permissions: deploy')
    const forWriting = ACTION.test(path) ? 'deploy' : 'write'
    const needed = method === 'GET' ? 'read' : forWriting
    if (!can(needed)) throw refuse(403, `Missing required permissions: ${needed}`)
    if (token.isMember && (needed !== 'read' || path.endsWith('/envs')))
      throw refuse(403, 'This action is unauthorized.')
    const body = needed === 'write' && method !== 'DELETE' ? bodyOf(request) : {}
    const sensitive = can('read:sensitive') && !token.isMember
    return route.handle({ world: this, request, params: route.params, body, sensitive })
  }

  private limit(): void {
    const now = this.timeline.now()
    if (now >= this.window.endsAt) this.window = { endsAt: now + 60_000, requests: 0 }
    if (!this.rateLimit || ++this.window.requests <= REQUESTS_A_MINUTE) return
    const headers = { 'retry-after': String(Math.ceil((this.window.endsAt - now) / 1000)) }
    throw new Refusal({ status: 429, headers, body: { message: 'Too Many Attempts.' } })
  }
}

function bodyOf({ headers, body }: Request): Record<string, unknown> {
  const data = headers['content-type']?.includes('application/json') ? parseJson(body) : undefined
  if (!isPlainObject(data) || Object.keys(data).length === 0)
    throw refuse(400, 'Invalid request.', { error: 'Invalid JSON.' })
  return mapValues(data, trimmed)
}

function trimmed(value: unknown): unknown {
  if (typeof value === 'string') return value.trim() || null
  if (Array.isArray(value)) return value.map(trimmed)
  return isPlainObject(value) ? mapValues(value, trimmed) : value
}
