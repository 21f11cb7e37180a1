import { unescape } from 'node:querystring'
import type { Duplex } from 'node:stream'
import { Client } from 'undici'
import { messageOf } from '../base/errors.ts'
import { ProxyError } from './unreachable.ts'

/** Asks an HTTP or HTTPS proxy for a connection to `HOST:PORT`. */
export async function throughProxy(
  proxy: string,
  target: string,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<Duplex> {
  const { origin, host, username, password } = new URL(proxy)
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString('base64')
  const headers = { host: target, ...(username && { 'proxy-authorization': `Basic ${credentials}` }) }
  const client = new Client(origin, { connectTimeout: timeoutMs, headersTimeout: timeoutMs })
  const { statusCode, socket } = await client
    .connect({ path: target, headers, signal })
    .catch((cause: unknown) => {
      throw new ProxyError(`the proxy ${host} failed: ${messageOf(cause)}`, { host, cause })
    })
    .finally(() => {
      void client.destroy()
    })
  if (statusCode === 200) return socket
  socket.on('error', () => {}).destroy()
  throw new ProxyError(`the proxy ${host} answered with ${statusCode}`, { host, status: statusCode })
}
