import type { Duplex } from 'node:stream'

/** Gives one of the tunnel's connections what Node's HTTP agent needs to keep a socket between requests. */
export function asHttpSocket(connection: Duplex): Duplex {
  let idle: NodeJS.Timeout | undefined
  // Otherwise one that the server has closed would be handed to the next request.
  connection.once('end', () => connection.destroy())
  return Object.assign(connection, {
    // The tunnel sends its own keepalives, and holds the process open until it is closed.
    setKeepAlive() {},
    ref() {},
    unref() {},
    /** The agent heeds a timeout only between requests, so traffic need not put it off. */
    setTimeout(ms: number, listener?: () => void) {
      clearTimeout(idle)
      if (ms > 0) idle = setTimeout(() => connection.emit('timeout'), ms).unref()
      else if (listener) connection.off('timeout', listener)
    },
  })
}
