/** Local stand-ins for the services that flyplan talks to, written from their contracts and not from the client. */
import { type Clock, systemClock } from '../base/clock.ts'
import { CoolifyService } from './coolify/service.ts'
import type { Quirks } from './fly/quirks.ts'
import { FlyService } from './fly/service.ts'
import { World } from './fly/world.ts'
import { GitHubService } from './github/service.ts'
import { Refusal, type Reply, type Request, Reset, type Service } from './http.ts'
import { MirrorService } from './mirror.ts'
import { Timeline } from './timeline.ts'

export interface SandboxOptions {
  clock?: Clock
  latencyMs?: number
  /** From a machine's create or update until its checks pass. Other transitions take a part of this. */
  bootMs?: number
  rateLimit?: boolean
  quirks?: Quirks
  /** Varies which occasions get what Fly does only now and then, such as a slow update. */
  seed?: number
  /** Whether `exchanges` is filled; a long-lived server would grow without end. */
  keepExchanges?: boolean
}

/** Stands between a request and its service. `pass` hands the request on. */
export type Interceptor = (request: Request, pass: () => Promise<Reply>) => Promise<Reply> | Reply

export interface Trap {
  method?: string
  path?: RegExp
  body?: RegExp
  /** Matching requests to let through first. */
  skip?: number
  /** How many to catch. By default one. */
  times?: number
}

export class Sandbox {
  readonly timeline: Timeline
  readonly fly: World
  readonly github: GitHubService
  readonly coolify: CoolifyService
  readonly mirror = new MirrorService()
  readonly exchanges: { at: number; request: Request; reply?: Reply; scripted: boolean }[] = []
  private readonly services: Service[]
  private readonly interceptors = new Set<Interceptor>()

  constructor(private readonly options: SandboxOptions) {
    this.timeline = new Timeline(options.clock ?? systemClock)
    this.fly = new World(this.timeline, options.bootMs ?? 400, options.quirks ?? {}, options.seed)
    this.github = new GitHubService(this.timeline)
    const rateLimit = options.rateLimit ?? true
    this.coolify = new CoolifyService(this.timeline, { bootMs: this.fly.bootMs, rateLimit })
    this.services = [this.mirror, this.github, this.coolify, new FlyService(this.fly, rateLimit)]
  }

  env(origin: string): Record<string, string> {
    return Object.fromEntries(this.services.flatMap((service) => Object.entries(service.env(origin))))
  }

  /** Returns a function that takes the interceptor out again. */
  intercept(interceptor: Interceptor): () => void {
    this.interceptors.add(interceptor)
    return () => this.interceptors.delete(interceptor)
  }

  /** Scripts a fault: a reply in place of the service's, or a connection cut before or after the service acts. */
  fail(trap: Trap, fault: Reply | 'reset-before' | 'reset-after'): () => void {
    let seen = 0
    return this.intercept(async (request, pass) => {
      const { method = request.method, path, body, skip = 0, times = 1 } = trap
      const matches =
        method === request.method && (path?.test(request.path) ?? true) && (body?.test(request.body) ?? true)
      if (!matches || ++seen <= skip || seen > skip + times) return pass()
      if (typeof fault === 'object')
        return { ...fault, headers: { 'fly-request-id': this.fly.requestId(), ...fault.headers } }
      if (fault === 'reset-after') await pass()
      throw new Reset()
    })
  }

  /** Rejects with `Reset` when the connection is to be cut. */
  async handle(request: Request): Promise<Reply> {
    const { latencyMs = 0, keepExchanges = true } = this.options
    const exchange: Sandbox['exchanges'][number] = { at: this.timeline.now(), request, scripted: true }
    if (keepExchanges) this.exchanges.push(exchange)
    if (latencyMs > 0) await this.timeline.clock.sleep(latencyMs)
    const serve = (): Promise<Reply> => {
      exchange.scripted = false
      return this.serve(request)
    }
    const chain = [...this.interceptors].reduceRight<typeof serve>(
      (next, interceptor) => async () => interceptor(request, next),
      serve,
    )
    this.timeline.catchUp()
    exchange.reply = await chain()
    return exchange.reply
  }

  private async serve(request: Request): Promise<Reply> {
    this.timeline.catchUp()
    try {
      for (const service of this.services) {
        const reply = service.handle(request)
        if (reply) return await reply
      }
      return { status: 404, body: '404 page not found\n' }
    } catch (error) {
      if (error instanceof Refusal) return error.reply
      throw error
    }
  }
}
