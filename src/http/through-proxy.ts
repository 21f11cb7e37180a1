import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { unescape } from 'node:querystring'
import type { Duplex } from 'node:stream'
import { connectTo, dialDirectly } from './connect.ts'
import { watchDeadline } from './deadline.ts'
import { causeOf, ProxyError } from './unreachable.ts'

/** Asks an HTTP or HTTPS proxy for a connection to `HOST:PORT`. */
export async function throughProxy(
  proxy: string,
  target: string,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Duplex> {
  const url = new URL(proxy)
  const { host } = url
  const { socket, status } = await askToConnect(url, target, timeoutMs, signal).catch((cause: unknown) => {
    throw new ProxyError(`the proxy ${host} failed: ${causeOf(cause)}`, { host, cause })
  })
  if (status === 200) return socket
  socket.destroy()
  throw new ProxyError(`the proxy ${host} answered with ${status}`, { host, status })
}

async function askToConnect(proxy: URL, target: string, timeoutMs: number, signal: AbortSignal | undefined) {
  const { username, password } = proxy
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString('base64')
  const headers = { host: target, ...(username && { 'proxy-authorization': `Basic ${credentials}` }) }
  const socket = await connectTo(proxy, dialDirectly, signal)
  const asking = request({ method: 'CONNECT', path: target, headers, createConnection: () => socket })
  // Without an agent, Node would ask the proxy to close.
  asking.setHeader('connection', 'keep-alive').end()
  const stopWatching = watchDeadline({ what: 'answer', timeoutMs, signal }, (error) => asking.destroy(error))
  try {
    const [{ statusCode }] = (await once(asking, 'connect')) as [IncomingMessage]
    return { socket, status: statusCode }
  } finally {
    stopWatching()
  }
}
