import type { ClientRequest } from 'node:http'
import { SECOND } from '../base/clock.ts'
import { Cancelled } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import type { Agents } from './agents.ts'
import type { HttpRequest, HttpResponse, Transport } from './exchange.ts'
import { NetworkError } from './retry.ts'
import { causeOf, lastingError } from './unreachable.ts'

const UTF_8 = new TextDecoder()

export function httpTransport(agents: Agents): Transport {
  return async (request) => {
    const url = new URL(request.url)
    if (request.signal?.aborted) throw new Cancelled()
    try {
      return await replyTo(agents.send(url, request), request)
    } catch (error) {
      if (error instanceof Cancelled) throw error
      throw lastingError(url.host, error) ?? new NetworkError(url.host, causeOf(error))
    }
  }
}

/** A request that has no connection yet reports nothing when it is destroyed, so the caller is answered from here. */
function replyTo(sent: ClientRequest, { signal, timeoutMs }: HttpRequest): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const stopWatching = (): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', cancel)
    }
    const giveUp = (error: Error): void => {
      stopWatching()
      reject(error)
      sent.destroy()
    }
    const cancel = (): void => giveUp(new Cancelled())
    const timer = setTimeout(() => giveUp(new Error(`no reply in ${timeoutMs / SECOND}s`)), timeoutMs)
    signal?.addEventListener('abort', cancel)

    sent.on('error', giveUp).on('response', (reply) => {
      const headers = mapValues(reply.headers, (value) => (Array.isArray(value) ? value.join(', ') : value))
      const chunks: Buffer[] = []
      reply.on('error', giveUp).on('data', (chunk: Buffer) => chunks.push(chunk))
      reply.on('end', () => {
        stopWatching()
        resolve({ status: reply.statusCode ?? 0, headers, body: UTF_8.decode(Buffer.concat(chunks)) })
      })
    })
  })
}
