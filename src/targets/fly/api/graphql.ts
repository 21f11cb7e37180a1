import { once } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { isRecord, parseJson } from '../../../base/json.ts'
import type { HttpResponse, Run } from '../../../base/run.ts'
import { Backoff, retryAfterMs } from '../../../http/retry.ts'
import { baseUrl, type FlyClient } from './client.ts'
import { type Fault, faultOf, FlyError } from './errors.ts'

export interface Operation {
  /** Completes "Could not …". */
  doing: string
  /** Written as a template literal that starts with `query Name` or `mutation Name`, which is how a test finds it. */
  query: string
  variables?: Record<string, unknown>
  /** Repeating it could double its effect, so an ambiguous failure is left to the caller. */
  once?: boolean
  signal?: AbortSignal
}

const library = once(() => import('graphql-request'))
const JSON_TYPE = 'application/json'

export async function graphql<T>(client: FlyClient, operation: Operation): Promise<T> {
  const { run } = client
  const signal = operation.signal ?? run.signal
  const { GraphQLClient } = await library()
  const backoff = new Backoff({ clock: run.clock, signal }, MINUTE)
  let reply: HttpResponse | undefined
  const url = `${baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')}/graphql`
  const headers = { ...client.headers('graphql'), 'content-type': JSON_TYPE, accept: JSON_TYPE }
  const fetch = async (_: unknown, { body }: RequestInit = {}): Promise<Response> => {
    reply = undefined
    reply = await run.transport({ method: 'POST', url, headers, body: body as string, timeoutMs: 30 * SECOND, signal })
    const text = accept(run, operation, reply)
    // The library reads only this much, and a real Response costs more than the request did.
    return {
      ok: true,
      status: 200,
      headers: { get: () => JSON_TYPE },
      text: () => Promise.resolve(text),
    } as unknown as Response
  }
  const api = new GraphQLClient(url, { fetch, excludeOperationName: true })
  for (;;) {
    try {
      return await api.request<T>(operation.query, operation.variables)
    } catch (error) {
      const fault = faultOf(error)
      const mayRepeat = fault === 'throttled' || (fault === 'ambiguous' && !operation.once)
      if (!mayRepeat || !(await backoff.pause(reply && retryAfterMs(reply, run.clock.now())))) throw error
    }
  }
}

/** Failures usually come with status 200. They are raised here, since the library's own errors quote the request. */
function accept(run: Run, { doing, query }: Operation, reply: HttpResponse): string {
  const body = parseJson(reply.body)
  const first: unknown = isRecord(body) && Array.isArray(body.errors) ? body.errors[0] : undefined
  if (reply.status === 200 && isRecord(body) && isRecord(body.data) && !first) return reply.body
  const sent = `the GraphQL ${/^\s*(\w+ \w+)/.exec(query)?.[1]}`
  if (!isRecord(first)) throw new FlyError(run, doing, sent, reply, reply.status === 200 ? 'ambiguous' : undefined)
  const text = String(first.message)
  const code = isRecord(first.extensions) ? String(first.extensions.code) : ''
  throw new FlyError(
    run,
    doing,
    sent,
    { ...reply, body: text },
    reply.status === 200 ? faultIn(`${text} ${code}`) : undefined,
  )
}

function faultIn(text: string): Fault {
  if (/could not find|NOT_FOUND/i.test(text)) return 'not-found'
  if (/not authorized|must be authenticated|UNAUTHORIZED/i.test(text)) return 'denied'
  return /SERVER_ERROR|MAINTENANCE/.test(text) ? 'ambiguous' : 'permanent'
}
