/** The one way from a reply's body to typed data. */
import { parseJson } from '../../../base/json.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import type { RunServices } from '../../../model/services.ts'
import { type Attempt, FlyError } from './errors.ts'
import { flawIn, type Schema, unread } from './schema.ts'

/**
 * A reply that does not fit says no more than a lost one, so it is `ambiguous`. Its body is never quoted: it can hold a
 * machine's env, or the value of a secret that was just written.
 */
export function validate<T>(
  run: RunServices,
  attempt: Attempt,
  reply: Omit<HttpResponse, 'body'>,
  schema: Schema<T>,
  data: unknown,
): T {
  const result = schema.safeParse(data)
  if (result.success && data !== undefined) return result.data
  const flaw = result.error && data !== undefined ? flawIn(result.error) : 'its body is not JSON'
  throw new FlyError(run, attempt, { ...reply, body: `a reply that flyplan cannot read, as ${flaw}` }, 'ambiguous')
}

export function acceptRest<T>(run: RunServices, attempt: Attempt, reply: HttpResponse, schema: Schema<T>): T {
  if (reply.status < 200 || reply.status > 299) throw new FlyError(run, attempt, reply)
  // Many writes are answered with no body.
  const mayBeEmpty = schema === unread && reply.body.trim() === ''
  return validate(run, attempt, reply, schema, mayBeEmpty ? null : parseJson(reply.body))
}
