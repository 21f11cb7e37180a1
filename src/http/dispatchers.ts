import { Agent, type Dispatcher } from 'undici'
import { memoize } from '../base/async.ts'
import type { Env } from '../base/env.ts'
import { proxyFor } from './proxy.ts'
import { connectorUntil, proxyAgent } from './proxy-agent.ts'

/** `signal` also ends a wait for a proxy, which would keep the process alive. `closing` ends every connection. */
export function dispatchers(env: Env, signal?: AbortSignal, closing?: AbortSignal): (url: URL) => Dispatcher {
  const through = memoize((proxy: string): Dispatcher =>
    proxy ? proxyAgent(proxy, signal, closing) : new Agent({ connect: connectorUntil(closing) }),
  )
  return (url) => through(proxyFor(url, env) ?? '')
}
