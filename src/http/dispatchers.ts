import type { Dispatcher } from 'undici'
import Agent from 'undici/lib/dispatcher/agent.js'
import type { Env } from '../base/run.ts'
import { proxyFor } from './proxy.ts'

export function dispatchers(env: Env): (url: URL) => Promise<Dispatcher> {
  const made = new Map<string | undefined, Promise<Dispatcher>>()
  const make = async (proxy?: string) =>
    proxy ? new (await import('./proxy-agent.ts')).ProxyAgent(proxy) : new Agent()
  return (url) => {
    const proxy = proxyFor(url, env)
    const dispatcher = made.get(proxy) ?? make(proxy)
    made.set(proxy, dispatcher)
    return dispatcher
  }
}
