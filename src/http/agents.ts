/** Keeps connections open between requests. */
import { Agent, type ClientRequest, type ClientRequestArgs, request } from 'node:http'
import type { Duplex } from 'node:stream'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { getOrAdd } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { Cancelled } from '../base/errors.ts'
import { connectTo, type Dial, dialDirectly, hostOf, portOf } from './connect.ts'
import type { HttpRequest } from './exchange.ts'
import { proxyFor } from './proxy.ts'
import { throughProxy } from './through-proxy.ts'
import { Unreachable } from './unreachable.ts'

/** Less than servers allow, so that no request goes out on a connection that the other end is closing. */
const LONGEST_IDLE = 4 * SECOND
const PROXY_TIMEOUT = 20 * SECOND

/** Node hands a request's options to its agent, but for `signal`. */
interface Options extends ClientRequestArgs {
  dialSignal?: AbortSignal
}

/** For one origin. It adds TLS itself, so to Node every request is plain HTTP. */
class OriginAgent extends Agent {
  private readonly used = new WeakSet<Duplex>()
  /** Unknown at first. Once it is false, it stays so. */
  keepsConnections?: boolean
  /** Settles when the connections that have just served a reply can be used, or are known to be closed. */
  paused: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly url: URL,
    private readonly dial: Dial,
  ) {
    super({ keepAlive: true, timeout: LONGEST_IDLE })
  }

  /**
   * Some servers hang up after each reply without saying so, and the next request would be lost. So a connection is
   * watched for a moment before it is free, unless one has served two replies and none has failed.
   */
  override emit(event: string, socket: Duplex, ...rest: unknown[]): boolean {
    const pass = (): boolean => super.emit(event, socket, ...rest)
    if (event !== 'free') return pass()
    if (this.used.has(socket)) this.keepsConnections ??= true
    if (this.keepsConnections) return pass()
    this.used.add(socket)
    // In a busy process the timer alone can be due before the socket has been polled.
    this.paused = setTimeout(1)
      .then(() => setImmediate())
      .then(pass)
    return true
  }

  override createConnection({ dialSignal }: Options, done: (error: Error | null, socket: Duplex) => void): undefined {
    connectTo(this.url, this.dial, dialSignal).then((socket) => done(null, socket), done as (error: unknown) => void)
  }
}

export class Agents {
  private readonly byOrigin = new Map<string, OriginAgent>()

  constructor(private readonly dial: Dial) {}

  /** Sends a whole request. `signal` ends only the wait for a connection, which destroying the request does not. */
  async send(
    url: URL,
    { method, headers, body, signal }: Omit<HttpRequest, 'url' | 'timeoutMs'>,
  ): Promise<ClientRequest> {
    if (url.protocol !== 'http:' && url.protocol !== 'https:')
      throw new Unreachable(`The address of ${url.host} starts with ${url.protocol}//.`, 'Start it with https://.')
    const agent = getOrAdd(this.byOrigin, url.origin, () => new OriginAgent(url, this.dial))
    await agent.paused
    if (signal?.aborted) throw new Cancelled()
    // Node leaves the length out of a DELETE.
    const length = body === undefined ? undefined : { 'content-length': Buffer.byteLength(body) }
    const options: Options = {
      agent,
      method,
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      headers: { host: url.host, 'user-agent': 'flyplan', ...length, ...headers },
      dialSignal: signal,
    }
    const sent = request(options).end(body)
    return sent.on('error', () => {
      if (sent.reusedSocket) agent.keepsConnections = false
    })
  }

  close(): void {
    for (const agent of this.byOrigin.values()) agent.destroy()
  }
}

/** Each host is reached directly or through a proxy, as the environment says. */
export const agentsFor = (env: Env): Agents =>
  new Agents(async (url, signal) => {
    const proxy = proxyFor(url, env)
    if (!proxy) return dialDirectly(url, signal)
    return throughProxy(proxy, `${url.hostname}:${portOf(url)}`, PROXY_TIMEOUT, signal)
  })
