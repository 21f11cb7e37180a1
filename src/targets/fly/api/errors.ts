import { UserError } from '../../../base/errors.ts'
import { isPlainObject, parseJson } from '../../../base/json.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { NetworkError } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { HOST_CLOSED, HOST_FULL, type MountedVolume, REGION_FULL, remedyFor } from './remedies.ts'

/**
 * `throttled`: refused before anything happened. `ambiguous`: a write may have happened. `transition`: a machine or
 * volume is between states. `unexplained`: may be a transition; only the machine's state can tell.
 */
export type ErrorKind =
  | 'throttled'
  | 'ambiguous'
  | 'transition'
  | 'unexplained'
  | 'leased'
  | 'capacity'
  | 'image-missing'
  | 'not-found'
  | 'denied'
  | 'permanent'

const CAPACITY = [HOST_CLOSED, HOST_FULL, REGION_FULL]
const PERMANENT =
  /validation failed|uniqueness constraint|machine limit|must be created via|payment method|overdue invoices|allowed quota|invalid config|exited abruptly/i
const TRANSITION =
  /failed.precondition|concurrent update|still attempting to start|version was replaced|\bstate\b|\b(stopping|suspending|replacing|migrating|destroying|restarting)\b|\b(is|still|currently|being|getting) '?(pending|creat|start|updat|extend|restor|destroy|replac)/i

/** The status alone never tells a passing refusal from a lasting one. */
export function classify(status: number, text: string, code?: string): ErrorKind {
  if (status === 429) return 'throttled'
  if (
    code === 'insufficient_capacity' ||
    code === 'volume_placement_capacity' ||
    CAPACITY.some((words) => words.test(text))
  )
    return 'capacity'
  if (status === 408 || status >= 500) return 'ambiguous'
  if (code === 'name_taken' || PERMANENT.test(text)) return 'permanent'
  if (status === 401 || status === 403) return 'denied'
  // Plain text means an unknown route, which says nothing about the thing asked for.
  if (status === 404) return /^404 page not found/.test(text) ? 'permanent' : 'not-found'
  if (status === 400) return /failed to get manifest/.test(text) ? 'image-missing' : 'permanent'
  if (![409, 412, 422].includes(status)) return 'permanent'
  if (/lease currently held/.test(text)) return 'leased'
  // These last as long as the other machine does, so its state decides.
  if (/unique machine name|currently bound to machine|already claimed by machine/.test(text)) return 'unexplained'
  return TRANSITION.test(text) ? 'transition' : 'unexplained'
}

/** The request that failed. */
export interface Attempt {
  /** Completes "Could not …". */
  doing: string
  /** The method and path. */
  sent: string
  volume?: MountedVolume
}

const LONGEST_QUOTE = 500

export class FlyError extends UserError {
  readonly status: number
  /** Fly's words, as the message quotes them. */
  readonly text: string
  readonly errorKind: ErrorKind

  constructor(
    { redact }: Pick<RunServices, 'redact'>,
    { doing, sent, volume }: Attempt,
    reply: HttpResponse,
    errorKind?: ErrorKind,
  ) {
    const body = parseJson(reply.body)
    const said = isPlainObject(body) ? (body.message ?? body.error) : reply.body
    const whole = (typeof said === 'string' ? said : '').replaceAll('\0', '').trim()
    // Half a secret would not be recognised later. Callers match on short texts, so those are redacted on the way out.
    const text = whole.length > LONGEST_QUOTE ? redact(whole).slice(0, LONGEST_QUOTE) : whole
    const code = isPlainObject(body) && typeof body.status === 'string' ? body.status : undefined
    const kind = errorKind ?? classify(reply.status, whole.slice(0, LONGEST_QUOTE), code)
    const id = reply.headers['fly-request-id']
    super(
      `Could not ${doing}. Fly answered ${sent} with ${reply.status}: ${text || 'no message'} (request id ${id ?? 'not given'}).`,
      remedyFor({ errorKind: kind, status: reply.status, text, code, sent, volume }),
    )
    this.status = reply.status
    this.text = text
    this.errorKind = kind
  }
}

export function errorKindOf(error: unknown): ErrorKind | undefined {
  return error instanceof FlyError ? error.errorKind : error instanceof NetworkError ? 'ambiguous' : undefined
}

/** For `.catch`: turns errors of these kinds into `undefined`. */
export const tolerate =
  (...kinds: ErrorKind[]) =>
  (error: unknown): undefined => {
    if (!kinds.some((errorKind) => errorKind === errorKindOf(error))) throw error
    return undefined
  }
