/** The front of the stand-in for Fly: routing, tokens and rate limits. */
import { isPlainObject, parseJson } from '../../base/json.ts'
import { findRoute, ok, Refusal, type Reply, type Request, type Service } from '../http.ts'
import { ADDRESS_ROUTES } from './addresses.ts'
import { APP_ROUTES, listRegions } from './apps.ts'
import type { FlyRoute } from './call.ts'
import { CERTIFICATE_ROUTES } from './certificates.ts'
import { answerGraphql } from './graphql.ts'
import { LEASE_ROUTES } from './leases.ts'
import { logsOf } from './logs.ts'
import { MACHINE_ROUTES } from './machines.ts'
import { ORG_MACHINE_ROUTES } from './org-machines.ts'
import { POSTGRES_ROUTES } from './postgres.ts'
import { refuse } from './refusal.ts'
import type { Build } from './registry.ts'
import type { Token } from './resources.ts'
import { SECRET_ROUTES } from './secrets.ts'
import { VOLUME_ROUTES } from './volumes.ts'
import { maySee, type SimApp, type World } from './world.ts'

const ROUTES: FlyRoute[] = [
  ...APP_ROUTES,
  ...MACHINE_ROUTES,
  ...ORG_MACHINE_ROUTES,
  ...LEASE_ROUTES,
  ...VOLUME_ROUTES,
  ...ADDRESS_ROUTES,
  ...CERTIFICATE_ROUTES,
  ...SECRET_ROUTES,
  ...POSTGRES_ROUTES,
]

export class FlyService implements Service {
  private readonly buckets = new Map<string, { tokens: number; at: number }>()
  private readonly credentials: Record<string, string>

  constructor(
    private readonly world: World,
    private readonly rateLimit: boolean,
  ) {
    this.credentials = {
      FLY_API_TOKEN: world.token({ orgs: world.orgs }),
      SANDBOX_READ_ONLY_TOKEN: world.token({ orgs: world.orgs, readOnly: true }),
    }
  }

  env(origin: string): Record<string, string> {
    return {
      ...this.credentials,
      FLY_FLAPS_BASE_URL: origin,
      FLY_API_BASE_URL: origin,
      FLY_REGISTRY_HOST: new URL(origin).host,
    }
  }

  handle(request: Request): Promise<Reply> | undefined {
    if (!/^\/(v1\/|graphql$|registry\/push$|api\/v1\/apps\/)/.test(request.path)) return undefined
    const headers = { 'fly-request-id': this.world.requestId() }
    return this.answer(request)
      .catch((error: unknown) => {
        if (error instanceof Refusal) return error.reply
        throw error
      })
      .then((reply) => ({ ...reply, headers: { ...headers, ...reply.headers } }))
  }

  private async answer(request: Request): Promise<Reply> {
    const { world } = this
    const { method, path } = request
    if (path === '/v1/platform/regions') return listRegions(world)
    const token = world.authenticate(request.headers.authorization)
    if (path === '/graphql' && method === 'POST') return answerGraphql(world, token, request)
    if (!token) throw refuse(401, 'Authenticate: token validation error')
    if (path === '/registry/push') return this.push(token, JSON.parse(request.body) as Build)
    if (path.endsWith('/logs')) return logsOf(world, token, request)

    const route = findRoute(ROUTES, method, path.slice('/v1'.length))
    if (!route) return ok('404 page not found\n', 404)
    this.limit(`${method} ${path}`, method === 'GET' && route.pattern.endsWith('/machines/:id') ? [5, 10] : [1, 3])
    const body = request.body === '' ? {} : parseJson(request.body)
    if (!isPlainObject(body)) throw refuse(400, 'json: cannot unmarshal the request body')
    if (method !== 'GET' && token.readOnly) throw refuse(403, 'unauthorized')
    const findApp = (): SimApp => this.findApp(route.params.app ?? '', token, request)
    return route.handle({
      world,
      token,
      request,
      body,
      params: route.params,
      get app() {
        return findApp()
      },
    })
  }

  private findApp(name: string, token: Token, { headers }: Request): SimApp {
    const app = this.world.apps.get(name)
    const isKnownHere =
      app && (app.visibleAt <= this.world.timeline.now() || headers['fly-flaps-affinity'] === String(app.number))
    if (!isKnownHere) throw refuse(404, 'app not found')
    if (!maySee(token, app)) throw refuse(403, 'unauthorized')
    return app
  }

  private limit(key: string, [perSecond, burst]: [number, number]): void {
    if (!this.rateLimit) return
    const at = this.world.timeline.now()
    const bucket = this.buckets.get(key) ?? { tokens: burst, at }
    const tokens = Math.min(burst, bucket.tokens + ((at - bucket.at) / 1000) * perSecond)
    if (tokens < 1 - 1e-9) throw refuse(429, 'resource_exhausted: rate limit exceeded')
    this.buckets.set(key, { tokens: tokens - 1, at })
  }

  private push(token: Token, build: Build): Reply {
    const app = this.world.apps.get(build.app)
    if (!app || !maySee(token, app)) return ok(`Could not find App "${build.app}"`, 404)
    if (token.readOnly) return ok('denied: this token cannot push', 403)
    this.world.registry.builds.push(build)
    if (build.push) this.world.registry.push(`registry.fly.io/${build.app}:${build.label}`, build.instructions)
    return ok('')
  }
}
