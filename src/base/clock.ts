import { setTimeout } from 'node:timers/promises'
import { Cancelled } from './errors.ts'

/** Passed in everywhere, so that tests can run a ten-minute rollout in virtual time. */
export interface Clock {
  now(): number
  /** Rejects with `Cancelled` once the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (ms, signal) =>
    setTimeout(ms, undefined, { signal }).catch(() => {
      throw new Cancelled()
    }),
}

export const SECOND = 1000
export const MINUTE = 60 * SECOND
