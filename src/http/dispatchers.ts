import type { Dispatcher } from 'undici'
import Agent from 'undici/lib/dispatcher/agent.js'
import { memo } from '../base/async.ts'
import type { Env } from '../base/run.ts'
import { proxyFor } from './proxy.ts'

export function dispatchers(env: Env): (url: URL) => Promise<Dispatcher> {
  const through = memo(async (proxy: string): Promise<Dispatcher> =>
    proxy ? new (await import('./proxy-agent.ts')).ProxyAgent(proxy) : new Agent(),
  )
  return (url) => through(proxyFor(url, env) ?? '')
}
