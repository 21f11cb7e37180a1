import type { Dispatcher } from 'undici'
import Agent from 'undici/lib/dispatcher/agent.js'
import { memoize } from '../base/async.ts'
import type { Env } from '../base/env.ts'
import { proxyFor } from './proxy.ts'

/** `signal` also ends a wait for a proxy, which would keep the process alive. */
export function dispatchers(env: Env, signal?: AbortSignal): (url: URL) => Promise<Dispatcher> {
  const through = memoize(async (proxy: string): Promise<Dispatcher> =>
    proxy ? (await import('./proxy-agent.ts')).proxyAgent(proxy, signal) : new Agent(),
  )
  return (url) => through(proxyFor(url, env) ?? '')
}
