import { Agent, type Dispatcher } from 'undici'
import { memoize } from '../base/async.ts'
import type { Env } from '../base/env.ts'
import { proxyFor } from './proxy.ts'
import { proxyAgent } from './proxy-agent.ts'

/** `signal` also ends a wait for a proxy, which would keep the process alive. */
export function dispatchers(env: Env, signal?: AbortSignal): (url: URL) => Dispatcher {
  const through = memoize((proxy: string): Dispatcher => (proxy ? proxyAgent(proxy, signal) : new Agent()))
  return (url) => through(proxyFor(url, env) ?? '')
}
