/** Repeats a write for as long as Fly's refusal is a passing one. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Backoff } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { REGISTRY_LAG } from '../image/resolve.ts'
import { type ErrorKind, errorKindOf, FlyError } from './errors.ts'

/** What a look at Fly shows after a failed write: that it happened after all, or what is still in transition. */
export type Finding<T> = { done: T } | { moving?: string }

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
const LAST_TRY = 600

export async function persist<T>(
  { run, log }: { run: RunServices; log: (message: string) => void },
  write: () => Promise<T>,
  look: (errorKind: ErrorKind) => Promise<Finding<T>>,
  isFinal?: (error: unknown) => boolean,
): Promise<T> {
  const backoffs = new Map<string, Backoff>()
  for (;;) {
    try {
      return await write()
    } catch (error) {
      const errorKind = errorKindOf(error)
      const patience = errorKind && PATIENCE[errorKind]
      if (!errorKind || patience === undefined || isFinal?.(error)) throw error
      const finding = errorKind === 'capacity' || errorKind === 'image-missing' ? {} : await look(errorKind)
      if ('done' in finding) return finding.done

      const moving = errorKind === 'ambiguous' ? undefined : finding.moving
      const isLastTry = !moving && errorKind === 'unexplained' && error instanceof FlyError && error.status === 422
      const reason = moving ? 'moving' : errorKind
      let backoff = backoffs.get(reason)
      if (!backoff) {
        backoff = isLastTry
          ? new Backoff(run, LAST_TRY, SECOND, SECOND)
          : new Backoff(run, moving ? WHILE_MOVING : patience, 3 * SECOND)
        backoffs.set(reason, backoff)
        const said = error instanceof FlyError ? `${error.status}: ${error.text}` : 'no reply'
        if (!isLastTry) log(`waiting${moving ? ` while ${moving}` : ' to try again'} (Fly said ${said})`)
      }
      if (moving) backoffs.delete(errorKind)
      if (!(await backoff.pause())) throw error
    }
  }
}
