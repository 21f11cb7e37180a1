import { MINUTE, SECOND } from '../../../base/clock.ts'
import { parseJson } from '../../../base/json.ts'
import { Backoff } from '../../../base/retry.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { retryAfterMs } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { validate } from './accept.ts'
import type { ErrorKind } from './classify.ts'
import { baseUrl, type FlyClient } from './client.ts'
import { type Attempt, errorKindOf, FlyError } from './errors.ts'
import { envelope, withData } from './graphql-replies.ts'
import { type Schema, unread } from './schema.ts'

export interface GraphqlCall {
  /** Completes "Could not …". */
  doing: string
  /** Written as a template literal that starts with `query Name` or `mutation Name`, which is how a test finds it. */
  query: string
  variables?: Record<string, unknown>
  /** Repeating it could double its effect, so an ambiguous failure is left to the caller. */
  noRetry?: boolean
  signal?: AbortSignal
}

const JSON_TYPE = 'application/json'

/** The reply can be read only through a schema. */
export function graphql(client: FlyClient, operation: GraphqlCall): Promise<undefined>
export function graphql<T>(client: FlyClient, operation: GraphqlCall, schema: Schema<T>): Promise<T>
export async function graphql(
  client: FlyClient,
  operation: GraphqlCall,
  schema: Schema<unknown> = unread,
): Promise<unknown> {
  const { run } = client
  const attempt = { doing: operation.doing, sent: `the GraphQL ${/^\s*(\w+ \w+)/.exec(operation.query)?.[1]}` }
  const signal = operation.signal ?? run.signal
  const backoff = new Backoff({ clock: run.clock, signal }, { timeoutMs: MINUTE })
  let reply: HttpResponse | undefined
  const url = `${baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')}/graphql`
  const headers = { ...client.headers('graphql'), 'content-type': JSON_TYPE, accept: JSON_TYPE }
  const body = JSON.stringify({ query: operation.query, variables: operation.variables })
  for (;;) {
    const after = reply
    reply = undefined
    try {
      reply = await run.transport({ method: 'POST', url, headers, body, timeoutMs: 30 * SECOND, signal, after })
      return validate(run, attempt, reply, schema, dataIn(run, attempt, reply))
    } catch (error) {
      const errorKind = errorKindOf(error)
      const mayRepeat = errorKind === 'throttled' || (errorKind === 'ambiguous' && !operation.noRetry)
      if (!mayRepeat || !(await backoff.pause(reply && retryAfterMs(reply, run.clock.now())))) throw error
    }
  }
}

/** Failures usually come with status 200. */
function dataIn(run: RunServices, attempt: Attempt, reply: HttpResponse): Record<string, unknown> {
  const body = parseJson(reply.body)
  if (reply.status > 299) {
    const said = envelope.safeParse(body).data?.errors?.[0]?.message
    throw new FlyError(run, attempt, { ...reply, body: said ?? reply.body })
  }
  const [first] = validate(run, attempt, reply, envelope, body).errors ?? []
  if (first) {
    const errorKind = errorKindIn(`${first.message} ${String(first.extensions?.code)}`)
    throw new FlyError(run, attempt, { ...reply, body: first.message }, errorKind)
  }
  return validate(run, attempt, reply, withData, body).data
}

function errorKindIn(text: string): ErrorKind {
  // This is about the image's registry, and says nothing of the token.
  if (/authentication required to access image/i.test(text)) return 'image-missing'
  if (/could not find|NOT_FOUND/i.test(text)) return 'not-found'
  if (/not authorized|must be authenticated|UNAUTHORIZED/i.test(text)) return 'denied'
  return /SERVER_ERROR|MAINTENANCE/.test(text) ? 'ambiguous' : 'permanent'
}
