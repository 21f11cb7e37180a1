import { Failure } from '../../../base/errors.ts'
import { isRecord, parseJson } from '../../../base/json.ts'
import type { HttpResponse, Run } from '../../../base/run.ts'
import { NetworkError } from '../../../http/retry.ts'

/**
 * `throttled`: refused before anything happened. `ambiguous`: a write may have happened. `transition`: a machine or
 * volume is between states. `unexplained`: may be a transition; only the machine's state can tell.
 */
export type Fault =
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

const CAPACITY =
  /no capacity|could not reserve resource|insufficient (resources|memory|CPUs|IPs)|could not find a candidate host|deploys to this host are temporarily disabled/i
const PERMANENT =
  /validation failed|uniqueness constraint|machine limit|must be created via|payment method|overdue invoices|allowed quota|invalid config|exited abruptly/i
const TRANSITION =
  /failed.precondition|concurrent update|still attempting to start|version was replaced|\bstate\b|\b(stopping|suspending|replacing|migrating|destroying|restarting)\b|\b(is|still|currently|being|getting) '?(pending|creat|start|updat|extend|restor|destroy|replac)/i

/** The status alone never tells a passing refusal from a lasting one. */
export function classify(status: number, text: string, code?: string): Fault {
  if (status === 429) return 'throttled'
  if (code === 'insufficient_capacity' || code === 'volume_placement_capacity' || CAPACITY.test(text)) return 'capacity'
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

function remedyFor(fault: Fault, status: number, text: string): string {
  if (/must be created via/.test(text)) {
    return 'This app was made for an older Fly platform and cannot run machines. Deploy under a new app name.'
  }
  if (/machine limit|payment method|overdue invoices|allowed quota/.test(text)) return "Settle it with Fly's billing."
  if (status === 401) return 'Check the Fly token; `fly tokens create deploy` makes one that lasts.'
  const remedies: Partial<Record<Fault, string>> = {
    denied:
      'The token is too narrow, read-only or expired. Applying needs a deploy token; a new app needs an org token.',
    capacity: 'Fly has no room there. Try later, or choose another region or size.',
    'image-missing': 'Check the name of the image, and that it has been pushed.',
    leased: 'Another deploy holds the machine. Run again when it has ended.',
    permanent: 'Running again will not help: change what Fly objects to.',
    unexplained: 'Nothing was in transition, so running again is unlikely to help.',
  }
  return remedies[fault] ?? 'Run again; if it lasts, see status.flyio.net.'
}

const LONGEST_QUOTE = 500

export class FlyError extends Failure {
  readonly status: number
  /** Fly's words, as the message quotes them. */
  readonly text: string
  readonly fault: Fault

  /** `doing` completes "Could not …"; `sent` is the method and path. */
  constructor({ redact }: Pick<Run, 'redact'>, doing: string, sent: string, reply: HttpResponse, fault?: Fault) {
    const body = parseJson(reply.body)
    const said = isRecord(body) ? (body.message ?? body.error) : reply.body
    const whole = (typeof said === 'string' ? said : '').replaceAll('\0', '').trim()
    // Half a secret would not be recognised later. Callers match on short texts, so those are redacted on the way out.
    const text = whole.length > LONGEST_QUOTE ? redact(whole).slice(0, LONGEST_QUOTE) : whole
    const code = isRecord(body) && typeof body.status === 'string' ? body.status : undefined
    const kind = fault ?? classify(reply.status, whole.slice(0, LONGEST_QUOTE), code)
    const id = reply.headers['fly-request-id']
    super(
      `Could not ${doing}. Fly answered ${sent} with ${reply.status}: ${text || 'no message'} (request id ${id ?? 'not given'}).`,
      remedyFor(kind, reply.status, text),
    )
    this.status = reply.status
    this.text = text
    this.fault = kind
  }
}

export function faultOf(error: unknown): Fault | undefined {
  return error instanceof FlyError ? error.fault : error instanceof NetworkError ? 'ambiguous' : undefined
}

/** For `.catch`: turns the named faults into `undefined`. */
export const tolerate =
  (...faults: Fault[]) =>
  (error: unknown): undefined => {
    if (!faults.some((fault) => fault === faultOf(error))) throw error
    return undefined
  }
