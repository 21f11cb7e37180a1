import { unescape } from 'node:querystring'
import type { Duplex } from 'node:stream'
import { Client } from 'undici'
import { Failure, messageOf } from '../../base/errors.ts'

/** Asks an HTTP or HTTPS proxy for a connection to `HOST:PORT`. */
export async function throughProxy(
  proxy: string,
  target: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Duplex> {
  const { origin, host, username, password } = new URL(proxy)
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString('base64')
  const headers = { host: target, ...(username && { 'proxy-authorization': `Basic ${credentials}` }) }
  const client = new Client(origin, { connectTimeout: timeoutMs, headersTimeout: timeoutMs })
  const { statusCode, socket } = await client
    .connect({ path: target, headers, signal })
    .catch((error: unknown) => {
      throw new Failure(`the proxy ${host} failed: ${messageOf(error)}`)
    })
    .finally(() => void client.destroy())
  if (statusCode === 200) return socket
  socket.on('error', () => {}).destroy()
  throw new Failure(`the proxy ${host} answered with ${statusCode}`)
}
