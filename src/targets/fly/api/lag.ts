/** How long Fly takes to show what was written. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { type Pace, pollUntil } from '../../../base/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import type { ErrorKind } from './classify.ts'

/** How long a write may be missing from Fly's lists. */
export const LIST_LAG = 10 * SECOND

/** An image pushed seconds ago can take this long to be found. */
export const REGISTRY_LAG = 90 * SECOND

export const WHILE_LISTS_LAG: Pace = { timeoutMs: LIST_LAG, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND }

/** How long to look for a write in a list. One that Fly refused gets a single look. */
export const listLagAfter = (errorKind: ErrorKind): Pace =>
  errorKind === 'ambiguous' ? WHILE_LISTS_LAG : { timeoutMs: 0 }

/** Waits for Fly's lists to show a write. `what` completes "Fly does not show that …". */
export async function awaitShown(run: RunServices, what: string, isShown: () => Promise<boolean>): Promise<void> {
  if (await pollUntil(run, isShown, { timeoutMs: 2 * MINUTE, maxDelayMs: 3 * SECOND })) return
  throw new UserError(`After two minutes, Fly does not show that ${what}.`, 'Run again.')
}
