/** Fly's rules for `writeOnce`: which refusals pass, and how long each is waited out. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { type AfterFailure, pollUntil, type RetryReason, writeOnce } from '../../../base/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import type { ErrorKind } from './classify.ts'
import { errorKindOf, FlyError } from './errors.ts'
import { listLagAfter, REGISTRY_LAG } from './lag.ts'

/** What a look at Fly shows after a failed write: that it happened after all, or what is still in transition. */
export type Finding<T> = { done: T } | { moving?: string }

export interface FlyWrite<T> {
  /** Starts each line of the log, as an app's name does. */
  subject: string
  write(): Promise<T>
  /** Without it, the write is one that does no harm if it happens twice. */
  lookForIt?(errorKind: ErrorKind): Promise<Finding<T>>
  /** An error that the caller deals with, whatever its kind. */
  isFinal?(error: unknown): boolean
}

/** Fly's docs call a machine stuck after ten minutes of updating. */
const WHILE_MOVING = 10 * MINUTE

const PATIENCE: Partial<Record<ErrorKind, number>> = {
  ambiguous: MINUTE,
  transition: 2 * MINUTE,
  unexplained: 20 * SECOND,
  leased: 10 * MINUTE,
  capacity: 5 * SECOND,
  'image-missing': REGISTRY_LAG,
}

/** An unknown 422 with nothing in transition gets one more try, in case the transition ended before we looked. */
const LAST_TRY: RetryReason = { reason: 'unexplained', timeoutMs: 600, firstDelayMs: SECOND }

export function writeToFly<T>(run: RunServices, { subject, write, lookForIt, isFinal }: FlyWrite<T>): Promise<T> {
  const inspect = async (error: unknown): Promise<AfterFailure<T>> => {
    const kind = errorKindOf(error)
    const timeoutMs = kind && PATIENCE[kind]
    if (!kind || timeoutMs === undefined || isFinal?.(error)) return undefined
    const wasRefusedOutright = kind === 'capacity' || kind === 'image-missing'
    const finding = wasRefusedOutright || !lookForIt ? {} : await lookForIt(kind)
    if ('done' in finding) return finding

    const said = error instanceof FlyError ? `Fly said ${error.status}: ${error.text}` : 'no reply came'
    const waiting = (why: string) => ({
      maxDelayMs: 3 * SECOND,
      announce: () => run.log(`${subject}: waiting ${why} (${said})`),
    })
    // A transition explains a refusal, but not a lost reply.
    if (finding.moving && kind !== 'ambiguous')
      return {
        retry: { reason: 'moving', timeoutMs: WHILE_MOVING, isProgress: true, ...waiting(`while ${finding.moving}`) },
      }
    if (kind === 'unexplained' && error instanceof FlyError && error.status === 422) return { retry: LAST_TRY }
    return { retry: { reason: kind, timeoutMs, ...waiting('to try again') } }
  }
  return writeOnce(run, { write, inspect })
}

/** For a create whose effect shows only in a list. Lists lag, so after a lost reply one look would not do. */
export async function createAtFly(
  run: RunServices,
  subject: string,
  create: () => Promise<unknown>,
  isThere: () => Promise<boolean>,
): Promise<void> {
  const lookForIt = async (errorKind: ErrorKind): Promise<Finding<unknown>> =>
    (await pollUntil(run, isThere, listLagAfter(errorKind))) ? { done: undefined } : {}
  try {
    await writeToFly(run, { subject, write: create, lookForIt })
  } catch (error) {
    // Fly also refuses what someone else has just made.
    if (errorKindOf(error) !== 'permanent' || !(await isThere())) throw error
  }
}
