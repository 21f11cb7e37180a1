import { createSocket, type Socket } from 'node:dgram'
import { lookup } from 'node:dns/promises'
import { SECOND } from '../../base/clock.ts'
import { messageOf } from '../../base/errors.ts'
import type { OpenLink } from './link.ts'

const UDP_PORT = 51820

/** The system may grant less. */
const BUFFER = 4 << 20

export const openLink: OpenLink = (host, events) => {
  let socket: Socket | undefined
  let isOpen = false
  let isClosed = false
  let redial: NodeJS.Timeout | undefined

  const retry = (error: unknown): void => {
    events.troubled(messageOf(error))
    socket?.close()
    socket = undefined
    if (!isClosed) redial = setTimeout(dial, SECOND)
  }
  const connect = ({ address, family }: { address: string; family: number }): void => {
    if (isClosed) return
    socket = createSocket({ type: family === 6 ? 'udp6' : 'udp4', recvBufferSize: BUFFER, sendBufferSize: BUFFER })
    socket.on('message', (datagram) => events.received(datagram))
    socket.on('error', (error) => (isOpen ? events.troubled(messageOf(error)) : retry(error)))
    socket.on('connect', () => {
      isOpen = true
      events.opened()
    })
    socket.connect(UDP_PORT, address)
  }
  // Runners often have an IPv6 address and no route for it.
  const dial = (): void => {
    lookup(host, { verbatim: false }).then(connect).catch(retry)
  }

  dial()
  return {
    send(datagram) {
      if (isOpen) socket?.send(datagram)
    },
    close() {
      isOpen = false
      isClosed = true
      clearTimeout(redial)
      socket?.close()
      socket = undefined
    },
  }
}
