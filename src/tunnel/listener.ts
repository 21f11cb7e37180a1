/** The loopback end of a forward. */
import { once } from 'node:events'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { explain } from './names.ts'
import { describeForward, type Forward } from './spec.ts'

export interface Listener {
  /** With the port that was picked, if it was zero. */
  forward: Forward
  close(): Promise<void>
}

const REASONS: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is in use',
  EACCES: 'this user may not listen on that port',
}

export async function listen(
  wanted: Forward,
  connect: (host: string, port: number) => Promise<Duplex>,
  log: (line: string) => void,
): Promise<Listener> {
  const clients = new Set<Socket>()
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    clients.add(client)
    client.on('error', () => {}).on('close', () => clients.delete(client))
    connect(wanted.host, wanted.port).then(
      (remote) => splice(client, remote),
      (error: unknown) => {
        if (server.listening) log(`could not forward ${describeForward(forward)}: ${explain(error)}`)
        reset(client)
      },
    )
  })
  await once(server.listen(wanted.localPort, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const reason = REASONS[codeOf(error) ?? ''] ?? messageOf(error)
    throw new UserError(`Could not forward ${describeForward(wanted)}: ${reason}.`, 'Choose another local port.')
  })
  server.on('error', (error) => log(`could not accept a connection: ${messageOf(error)}`))
  const forward = { ...wanted, localPort: (server.address() as AddressInfo).port }
  return {
    forward,
    async close() {
      const closed = once(server.close(), 'close')
      clients.forEach(reset)
      await closed
    },
  }
}

/** A connection that broke must not look like one that ended. One that has already ended cannot be reset. */
function reset(client: Socket): void {
  if (client.destroyed || client.writableEnded) client.destroy()
  else client.resetAndDestroy()
}

function splice(client: Socket, remote: Duplex): void {
  if (client.destroyed) {
    remote.destroy()
    return
  }
  client.pipe(remote).pipe(client)
  client.on('close', () => (client.readableEnded && client.writableFinished) || remote.destroy())
  remote.on('close', () => (remote.readableEnded ? client.destroySoon() : reset(client)))
}
