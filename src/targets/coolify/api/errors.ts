/** Coolify's refusals, explained. A reply can hold the server's own tokens, so only its messages are ever quoted. */
import { UserError } from '../../../base/errors.ts'
import { isPlainObject, parseJson } from '../../../base/json.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { NetworkError } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'

/** `ambiguous`: it may or may not have happened. `forbidden`: this token may not, but another could. */
export type ErrorKind = 'throttled' | 'ambiguous' | 'gone' | 'forbidden' | 'refused'

export const TOKEN_NEEDED =
  "Use an owner's or admin's token with the permissions read, read:sensitive, write and deploy, or with root."
const CHECK_ADDRESS = "Check that COOLIFY_URL (`coolify-url`) is the address of Coolify's dashboard."
const LONGEST_QUOTE = 400

export class CoolifyError extends UserError {
  readonly errorKind: ErrorKind
  readonly status: number

  constructor(
    { redact }: Pick<RunServices, 'redact'>,
    doing: string,
    sent: string,
    { status, body }: Pick<HttpResponse, 'status' | 'body'>,
  ) {
    const parsed = parseJson(body)
    // A server's fault can quote a query with its values.
    const data = isPlainObject(parsed) && status < 500 ? parsed : {}
    const message = typeof data.message === 'string' ? data.message : ''
    const details = [...fieldErrors(data.errors), ...conflictsIn(data.conflicts)]
    const said = redact([data.conflicts ? '' : message, ...details].join(' ').trim()).slice(0, LONGEST_QUOTE)
    const [errorKind, remedy] = classify(status, message, data)
    const unexplained = status < 300 ? ', but not as Coolify answers it.' : '.'
    const what = said ? `: ${said.replace(/\.?$/, '.')}` : unexplained
    super(`Could not ${doing}: ${sent} was answered with ${status}${what}`, remedy)
    this.errorKind = errorKind
    this.status = status
  }
}

export function errorKindOf(error: unknown): ErrorKind | undefined {
  if (error instanceof CoolifyError) return error.errorKind
  return error instanceof NetworkError ? 'ambiguous' : undefined
}

/** A map of lists, a map of strings or a list, depending on the call. */
export function fieldErrors(errors: unknown): string[] {
  if (typeof errors === 'string') return [errors]
  if (Array.isArray(errors)) return errors.filter((each) => typeof each === 'string')
  return Object.entries(isPlainObject(errors) ? errors : {}).map(
    ([key, each]) => `${key}: ${fieldErrors(each).join(' ')}`,
  )
}

function conflictsIn(conflicts: unknown): string[] {
  return (Array.isArray(conflicts) ? conflicts : [])
    .filter(isPlainObject)
    .map(({ domain, resource_name }) => `${String(domain)} is used by ${String(resource_name)}.`)
}

function classify(status: number, message: string, data: Record<string, unknown>): [ErrorKind, string] {
  if (status === 429) return ['throttled', "Run again later, or raise API_RATE_LIMIT in Coolify's own .env file."]
  if (status >= 500 || status === 408) return ['ambiguous', "Look at Coolify's own logs, then run again."]
  if (status === 401 || message === 'Invalid token.')
    return ['refused', 'Make a token under Keys & Tokens in Coolify, and set COOLIFY_TOKEN (`coolify-token`).']
  if (status === 403 && /API is disabled/.test(message)) return ['refused', "Turn on API access in Coolify's settings."]
  if (status === 403 && /not allowed to access the API/.test(message))
    return ['refused', "Add this machine's address to the allowed IPs in Coolify's API settings."]
  if (status === 403 && message) return ['forbidden', TOKEN_NEEDED]
  // An unknown route is a 404 too, with a link to the docs.
  if (status === 404 && /^[\w ]+ not found\.$/.test(message) && !('docs' in data))
    return ['gone', 'Something deleted it meanwhile. Run again.']
  if (data.conflicts) return ['refused', 'Take the domain from the other resource, or choose another.']
  if (data.errors || status === 422 || status === 400) return ['refused', 'Correct the config.']
  if (status < 300) return ['ambiguous', `${CHECK_ADDRESS} Then run again.`]
  if (status < 400) return ['refused', `${CHECK_ADDRESS} flyplan follows no redirect, so give https if it has it.`]
  return ['refused', CHECK_ADDRESS]
}
