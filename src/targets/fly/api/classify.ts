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

export const HOST_CLOSED = /deploys to this host are temporarily disabled/i
export const HOST_FULL = /could not reserve resource|insufficient (resources|memory|CPUs|IPs)/i
export const REGION_FULL = /no capacity|could not find a candidate host/i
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
