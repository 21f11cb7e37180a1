import type { Dispatcher } from 'undici'
import { Cancelled, messageOf } from '../base/errors.ts'
import type { HttpResponse, Transport } from './exchange.ts'
import { NetworkError } from './retry.ts'
import { lastingError } from './unreachable.ts'

/** Replies are read whole, so this uses undici's `dispatch` and spares each request a stream. */
export function httpTransport(dispatcherFor: (url: URL) => Dispatcher | Promise<Dispatcher>): Transport {
  return async ({ method, url, headers, body, timeoutMs, signal }) => {
    const target = new URL(url)
    const dispatcher = await dispatcherFor(target)
    if (signal?.aborted) throw new Cancelled()
    return new Promise((resolve, reject) => {
      const reply: HttpResponse = { status: 0, headers: {}, body: '' }
      const chunks: Buffer[] = []
      let abort: (() => void) | undefined
      let isOver = false

      const end = (error?: Error): void => {
        if (isOver) return
        isOver = true
        clearTimeout(timer)
        signal?.removeEventListener('abort', cancel)
        if (!error) return resolve({ ...reply, body: Buffer.concat(chunks).toString() })
        reject(error)
        abort?.()
      }
      const cancel = (): void => end(new Cancelled())
      const timer = setTimeout(() => end(new NetworkError(target.host, `no reply in ${timeoutMs / 1000}s`)), timeoutMs)
      signal?.addEventListener('abort', cancel)

      const request = {
        method: method as Dispatcher.HttpMethod,
        headers: { 'user-agent': 'flyplan', ...headers },
        body,
      }
      dispatcher.dispatch(
        { ...request, origin: target.origin, path: target.pathname + target.search },
        {
          // A request given up while it waited for its connection must not be sent.
          onConnect: (stop) => (isOver ? stop() : void (abort = stop)),
          onHeaders(status, raw) {
            Object.assign(reply, { status, headers: headersIn(raw) })
            return true
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => end(),
          onError: (error) => end(lastingError(target.host, error) ?? new NetworkError(target.host, messageOf(error))),
        },
      )
    })
  }
}

/** `raw` alternates names and values. */
function headersIn(raw: Buffer[]): HttpResponse['headers'] {
  const headers = new Map<string, string>()
  for (let index = 0; index < raw.length; index += 2) {
    const name = String(raw[index]).toLowerCase()
    const value = raw[index + 1]?.toString('latin1') ?? ''
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value)
  }
  return Object.fromEntries(headers)
}
