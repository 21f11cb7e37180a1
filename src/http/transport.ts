import { type Dispatcher, request } from 'undici'
import { Cancelled, messageOf } from '../base/errors.ts'
import type { Transport } from '../base/run.ts'
import { NetworkError } from './retry.ts'

export function httpTransport(dispatcherFor: (url: URL) => Dispatcher): Transport {
  return async ({ method, url, headers, body, timeoutMs, signal }) => {
    if (signal?.aborted) throw new Cancelled()
    const target = new URL(url)
    const stop = new AbortController()
    const abort = (): void => stop.abort()
    const timer = setTimeout(abort, timeoutMs)
    signal?.addEventListener('abort', abort)
    try {
      const reply = await request(target, {
        method: method as Dispatcher.HttpMethod,
        headers: { 'user-agent': 'flyplan', ...headers },
        body,
        signal: stop.signal,
        dispatcher: dispatcherFor(target),
      })
      const received = Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(', ')] as const)
      return { status: reply.statusCode, headers: Object.fromEntries(received), body: await reply.body.text() }
    } catch (error) {
      if (signal?.aborted) throw new Cancelled()
      throw new NetworkError(target.host, stop.signal.aborted ? `no reply in ${timeoutMs / 1000}s` : messageOf(error))
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
  }
}
