import type { HttpRequest, HttpResponse } from './exchange.ts'

/** Lets a library that wants `fetch` go through our transport, with its proxies and deadlines. */
export function asFetch(send: (request: Omit<HttpRequest, 'timeoutMs'>) => Promise<HttpResponse>): typeof fetch {
  return async (url, init = {}) => {
    const reply = await send({
      method: init.method ?? 'GET',
      url: url instanceof Request ? url.url : String(url),
      headers: Object.fromEntries(new Headers(init.headers)),
      body: typeof init.body === 'string' ? init.body : undefined,
    })
    const headers = Object.entries(reply.headers).map(([name, value = '']): [string, string] => [name, value])
    return new Response(reply.body || null, { status: reply.status, headers })
  }
}
