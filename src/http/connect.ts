/** Opens a connection and waits until it can be used, so that a fault here means that nothing was sent. */
import { connect, isIP } from 'node:net'
import type { Duplex } from 'node:stream'
import { connect as connectTls } from 'node:tls'
import { SECOND } from '../base/clock.ts'
import { watchDeadline } from './deadline.ts'

const CONNECT_TIMEOUT = 10 * SECOND

/** Gives a stream to the URL's host and port, with no TLS yet. */
export type Dial = (url: URL, signal?: AbortSignal) => Promise<Duplex>

/** An IPv6 address comes without its brackets. */
export const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[(.*)\]$/, '$1')

export const portOf = ({ port, protocol }: URL): number => Number(port) || (protocol === 'https:' ? 443 : 80)

export const dialDirectly: Dial = (url, signal) =>
  whenReady(connect({ host: hostOf(url), port: portOf(url), noDelay: true }), 'connect', signal)

/** With TLS, if the URL asks for it. */
export async function connectTo(url: URL, dial: Dial, signal?: AbortSignal): Promise<Duplex> {
  const socket = await dial(url, signal)
  if (url.protocol !== 'https:') return socket
  const host = hostOf(url)
  const servername = isIP(host) ? undefined : host
  return whenReady(connectTls({ socket, host, servername, ALPNProtocols: ['http/1.1'] }), 'secureConnect', signal)
}

function whenReady(socket: Duplex, event: string, signal: AbortSignal | undefined): Promise<Duplex> {
  return new Promise((resolve, reject) => {
    const giveUp = (error: Error): void => {
      stopWatching()
      socket.destroy()
      reject(error)
    }
    const stopWatching = watchDeadline({ what: 'connection', timeoutMs: CONNECT_TIMEOUT, signal }, giveUp)
    // These stay, since an error before the socket's next owner listens would end the process.
    socket.on('error', giveUp).once('close', () => giveUp(new Error('the connection was closed')))
    socket.once(event, () => {
      stopWatching()
      resolve(socket)
    })
  })
}
