import type { Dispatcher } from 'undici'
import { Cancelled, messageOf } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import type { HttpRequest, HttpResponse, Transport } from './exchange.ts'
import { NetworkError } from './retry.ts'
import { lastingError } from './unreachable.ts'

export function httpTransport(dispatcherFor: (url: URL) => Dispatcher): Transport {
  return async (request) => {
    const { signal, timeoutMs } = request
    const url = new URL(request.url)
    const dispatcher = dispatcherFor(url)
    if (signal?.aborted) throw new Cancelled()

    // undici notices an abort only once it has a connection, so the caller is answered from here.
    return new Promise((resolve, reject) => {
      const controller = new AbortController()
      const stopWatching = (): void => {
        clearTimeout(timer)
        signal?.removeEventListener('abort', cancel)
      }
      const giveUp = (error: Error): void => {
        stopWatching()
        reject(error)
        controller.abort()
      }
      const cancel = (): void => giveUp(new Cancelled())
      const timer = setTimeout(() => giveUp(new NetworkError(url.host, `no reply in ${timeoutMs / 1000}s`)), timeoutMs)
      signal?.addEventListener('abort', cancel)

      exchange(dispatcher, url, request, controller.signal)
        .finally(stopWatching)
        .then(resolve, (error: unknown) =>
          reject(lastingError(url.host, error) ?? new NetworkError(url.host, messageOf(error))),
        )
    })
  }
}

async function exchange(
  dispatcher: Dispatcher,
  url: URL,
  { method, headers, body }: HttpRequest,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const reply = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: method as Dispatcher.HttpMethod,
    headers: { 'user-agent': 'flyplan', ...headers },
    body,
    signal,
  })
  return {
    status: reply.statusCode,
    headers: mapValues(reply.headers, (value) => (Array.isArray(value) ? value.join(', ') : value)),
    body: await reply.body.text(),
  }
}
