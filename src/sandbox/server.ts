import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { Cancelled, messageOf, UserError } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import { encodeBody, Reset } from './http.ts'
import type { Sandbox } from './sandbox.ts'

export interface Server {
  origin: string
  env: Record<string, string>
  close(): Promise<void>
}

export async function serve(sandbox: Sandbox, port = 0): Promise<Server> {
  const server = createServer((incoming, outgoing) => {
    void answer(sandbox, incoming, outgoing)
  })
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new UserError(
      `The sandbox cannot listen on port ${port}: ${messageOf(error)}.`,
      'Choose another with --port.',
    )
  })
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  // The stand-in flyctl must never land in the user's real cache.
  const cache = await mkdtemp(path.join(tmpdir(), 'flyplan-sandbox-')).catch((error: unknown) => {
    server.close()
    throw error
  })
  return {
    origin,
    env: { ...sandbox.env(origin), FLYPLAN_CACHE_DIR: cache },
    async close() {
      server.close().closeAllConnections()
      await rm(cache, { recursive: true, force: true })
    },
  }
}

async function answer(sandbox: Sandbox, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const gone = new AbortController()
  outgoing.on('close', () => outgoing.writableEnded || gone.abort())
  try {
    const url = new URL(incoming.url ?? '/', `http://${incoming.headers.host}`)
    const reply = await sandbox.handle({
      method: incoming.method ?? 'GET',
      path: url.pathname,
      query: url.searchParams,
      origin: url.origin,
      headers: mapValues(incoming.headers, (value) => value?.toString()),
      body: await text(incoming),
      signal: gone.signal,
    })
    const { bytes, type } = encodeBody(reply)
    outgoing.writeHead(reply.status, { 'content-type': type, ...reply.headers }).end(bytes)
  } catch (error) {
    if (error instanceof Reset || error instanceof Cancelled) outgoing.destroy()
    else outgoing.writeHead(500).end(`sandbox: ${messageOf(error)}`)
  }
}
