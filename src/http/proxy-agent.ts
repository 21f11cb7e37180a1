import { setMaxListeners } from 'node:events'
import type { Socket } from 'node:net'
import { Agent, buildConnector, type Dispatcher } from 'undici'
import { SECOND } from '../base/clock.ts'
import { throughProxy } from './through-proxy.ts'

const CONNECT_TIMEOUT = 20 * SECOND

/** undici hands its options to `net.connect`, though its types know a signal only beside an address. */
export const connectorUntil = (signal?: AbortSignal): buildConnector.connector =>
  buildConnector({ signal } as buildConnector.BuildOptions)

/** undici's own ProxyAgent dials again without a pause or an end when a proxy hangs up on CONNECT. */
export function proxyAgent(proxy: string, signal?: AbortSignal, closing?: AbortSignal): Dispatcher {
  const secure = connectorUntil(closing)
  const givenUp = AbortSignal.any([signal, closing].filter((each) => each !== undefined))
  setMaxListeners(0, givenUp)
  const connect: buildConnector.connector = (options, callback) => {
    const isSecure = options.protocol === 'https:'
    const host = options.hostname.includes(':') ? `[${options.hostname}]` : options.hostname
    const port = options.port || (isSecure ? 443 : 80)
    throughProxy(proxy, `${host}:${port}`, CONNECT_TIMEOUT, givenUp)
      .then((stream) => {
        const socket = stream as Socket
        if (isSecure) secure({ ...options, httpSocket: socket }, callback)
        else callback(null, socket)
      })
      .catch((error: Error) => callback(error, null))
  }
  return new Agent({ connect })
}
