import type { ClientRequest, IncomingMessage } from 'node:http'
import { Cancelled, codeOf } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import type { Agents } from './agents.ts'
import { watchDeadline } from './deadline.ts'
import type { HttpRequest, HttpResponse, Transport } from './exchange.ts'
import { NetworkError } from './retry.ts'
import { causeOf, lastingError } from './unreachable.ts'

const UTF_8 = new TextDecoder()

export function httpTransport(agents: Agents): Transport {
  return async (request) => {
    const url = new URL(request.url)
    try {
      return await replyTo(await agents.send(url, request), request)
    } catch (error) {
      if (error instanceof Cancelled) throw error
      throw lastingError(url.host, error) ?? new NetworkError(url.host, causeOf(error))
    }
  }
}

/** A request that has no connection yet reports nothing when it is destroyed, so the caller is answered from here. */
function replyTo(sent: ClientRequest, { signal, timeoutMs }: HttpRequest): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const giveUp = (error: Error): void => {
      stopWatching()
      reject(error)
      sent.destroy()
    }
    const stopWatching = watchDeadline({ what: 'reply', timeoutMs, signal }, giveUp)

    let reply: IncomingMessage | undefined
    sent.on('error', (error) => {
      const isStrayBytesAfterReply = reply?.complete && codeOf(error)?.startsWith('HPE_')
      if (!isStrayBytesAfterReply) giveUp(error)
    })
    sent.on('upgrade', (_, socket) => {
      socket.destroy()
      giveUp(new Error('it switched to another protocol'))
    })
    sent.on('response', (arrived) => {
      reply = arrived
      bodyOf(arrived).then((body) => {
        stopWatching()
        // A server that answers early may never take the rest.
        if (!sent.writableFinished) sent.destroy()
        resolve({ status: arrived.statusCode ?? 0, headers: headersOf(arrived), body })
      }, giveUp)
    })
  })
}

const headersOf = ({ headers }: IncomingMessage): HttpResponse['headers'] =>
  mapValues(headers, (value) => (Array.isArray(value) ? value.join(', ') : value))

function bodyOf(reply: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    reply.on('error', reject).on('data', (chunk: Buffer) => chunks.push(chunk))
    reply.on('end', () => resolve(UTF_8.decode(Buffer.concat(chunks))))
  })
}
