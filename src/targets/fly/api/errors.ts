import { UserError } from '../../../base/errors.ts'
import { isPlainObject, parseJson } from '../../../base/json.ts'
import type { HttpResponse } from '../../../http/exchange.ts'
import { NetworkError } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { classify, type ErrorKind } from './classify.ts'
import { type MountedVolume, remedyFor } from './remedies.ts'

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
  if (error instanceof FlyError) return error.errorKind
  return error instanceof NetworkError ? 'ambiguous' : undefined
}

/** For `.catch`: turns errors of these kinds into `undefined`. */
export const tolerate =
  (...kinds: ErrorKind[]) =>
  (error: unknown): undefined => {
    if (!kinds.some((errorKind) => errorKind === errorKindOf(error))) throw error
    return undefined
  }
