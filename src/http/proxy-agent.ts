import type { Socket } from 'node:net'
import { Agent, buildConnector, type Dispatcher } from 'undici'
import { SECOND } from '../base/clock.ts'
import { throughProxy } from './through-proxy.ts'

const CONNECT_TIMEOUT = 20 * SECOND

/** undici's own ProxyAgent dials again without a pause or an end when a proxy hangs up on CONNECT. */
export function proxyAgent(proxy: string, signal?: AbortSignal): Dispatcher {
  const secure = buildConnector({})
  const connect: buildConnector.connector = (options, callback) => {
    const isSecure = options.protocol === 'https:'
    const host = options.hostname.includes(':') ? `[${options.hostname}]` : options.hostname
    const port = options.port || (isSecure ? 443 : 80)
    throughProxy(proxy, `${host}:${port}`, CONNECT_TIMEOUT, signal)
      .then((stream) => {
        const socket = stream as Socket
        if (isSecure) secure({ ...options, httpSocket: socket }, callback)
        else callback(null, socket)
      })
      .catch((error: Error) => callback(error, null))
  }
  return new Agent({ connect })
}
