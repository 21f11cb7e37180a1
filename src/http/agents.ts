/** Keeps connections open between requests. */
import { Agent, type ClientRequest, type ClientRequestArgs, request } from 'node:http'
import type { Duplex } from 'node:stream'
import { getOrAdd } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { connectTo, type Dial, dialDirectly, hostOf, portOf } from './connect.ts'
import type { HttpRequest } from './exchange.ts'
import { proxyFor } from './proxy.ts'
import { throughProxy } from './through-proxy.ts'

/** Less than servers allow, so that no request goes out on a connection that the other end is closing. */
const LONGEST_IDLE = 4 * SECOND
const PROXY_TIMEOUT = 20 * SECOND

/** Node hands a request's options to its agent, but for `signal`. */
interface Options extends ClientRequestArgs {
  dialSignal?: AbortSignal
}

/** For one origin. It adds TLS itself, so to Node every request is plain HTTP. */
class OriginAgent extends Agent {
  constructor(
    private readonly url: URL,
    private readonly dial: Dial,
  ) {
    super({ keepAlive: true, timeout: LONGEST_IDLE })
  }

  override createConnection({ dialSignal }: Options, done: (error: Error | null, socket: Duplex) => void): undefined {
    connectTo(this.url, this.dial, dialSignal).then((socket) => done(null, socket), done as (error: unknown) => void)
  }
}

export class Agents {
  private readonly byOrigin = new Map<string, Agent>()

  constructor(private readonly dial: Dial) {}

  /** Sends a whole request. `signal` ends only the wait for a connection, which destroying the request does not. */
  send(url: URL, { method, headers, body, signal }: Omit<HttpRequest, 'url' | 'timeoutMs'>): ClientRequest {
    // Node leaves the length out of a DELETE.
    const length = body === undefined ? undefined : { 'content-length': Buffer.byteLength(body) }
    const options: Options = {
      agent: getOrAdd(this.byOrigin, url.origin, () => new OriginAgent(url, this.dial)),
      method,
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      headers: { host: url.host, 'user-agent': 'flyplan', ...length, ...headers },
      dialSignal: signal,
    }
    return request(options).end(body)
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
