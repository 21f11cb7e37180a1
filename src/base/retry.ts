/** Waiting and trying again. All of it goes by the run's clock, and ends when the run is cancelled. */
import { type Clock, SECOND } from './clock.ts'

export interface Waiter {
  clock: Clock
  signal?: AbortSignal
}

/** The delay between attempts doubles from `firstDelayMs` (200) up to `maxDelayMs` (8 s), until `timeoutMs` is up. */
export interface Pace {
  timeoutMs: number
  firstDelayMs?: number
  maxDelayMs?: number
}

/** For a loop that has more to keep track of than `pollUntil` and `retry` allow. */
export class Backoff {
  private readonly deadline: number
  private attempts = 0

  constructor(
    private readonly waiter: Waiter,
    private readonly pace: Pace,
  ) {
    this.deadline = waiter.clock.now() + pace.timeoutMs
  }

  get remainingMs(): number {
    return Math.max(0, this.deadline - this.waiter.clock.now())
  }

  /** Waits before the next attempt, or returns false when the time is up. */
  async pause(atLeastMs = 0): Promise<boolean> {
    if (this.remainingMs === 0 || atLeastMs > this.remainingMs) return false
    const { firstDelayMs = 200, maxDelayMs = 8 * SECOND } = this.pace
    const jitter = 0.75 + Math.random() / 4
    const delayMs = Math.min(maxDelayMs, firstDelayMs * 2 ** this.attempts++) * jitter
    await this.waiter.clock.sleep(Math.min(this.remainingMs, Math.max(delayMs, atLeastMs)), this.waiter.signal)
    return true
  }
}

export interface PollOptions extends Pace {
  /** For something that cannot be there yet. */
  waitsFirst?: boolean
}

/** Asks until the answer is neither `undefined` nor false. Gives `undefined` when the time is up. */
export async function pollUntil<T>(
  waiter: Waiter,
  ask: (remainingMs: number) => Promise<T | false | undefined>,
  options: PollOptions,
): Promise<T | undefined> {
  const backoff = new Backoff(waiter, options)
  if (options.waitsFirst && !(await backoff.pause())) return undefined
  do {
    const answer = await ask(backoff.remainingMs)
    if (answer !== undefined && answer !== false) return answer
  } while (await backoff.pause())
  return undefined
}

export interface RetryOptions extends Pace {
  /** Whether to try again after this error. Attempts count from 1. */
  when(error: unknown, attempt: number): boolean
}

/** For work that is safe to repeat. Throws its last error when the time is up. */
export async function retry<T>(
  waiter: Waiter,
  work: (attempt: number) => Promise<T>,
  options: RetryOptions,
): Promise<T> {
  const backoff = new Backoff(waiter, options)
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt)
    } catch (error) {
      if (!options.when(error, attempt) || !(await backoff.pause())) throw error
    }
  }
}

/** Why a write is tried again. Each reason has a deadline of its own. */
export interface RetryReason extends Pace {
  reason: string
  /** Something is seen to be under way, so the time spent waiting for it does not count against other reasons. */
  isProgress?: boolean
  /** Called when the waiting for this reason begins. */
  announce?(): void
}

/** The write happened after all, or it is to be tried again, or (`undefined`) its error stands. */
export type AfterFailure<T> = { done: T } | { retry: RetryReason } | undefined

export interface WriteOptions<T> {
  write(): Promise<T>
  /** Looks for the effect of the failed write. Attempts count from 1. */
  inspect(error: unknown, attempt: number): Promise<AfterFailure<T>>
}

/** For a write that must not happen twice: it is repeated only after a look has shown that it did not happen. */
export async function writeOnce<T>(waiter: Waiter, { write, inspect }: WriteOptions<T>): Promise<T> {
  const backoffs = new Map<string, Backoff>()
  for (let attempt = 1; ; attempt++) {
    try {
      return await write()
    } catch (error) {
      const next = await inspect(error, attempt)
      if (!next) throw error
      if ('done' in next) return next.done

      const { reason, isProgress, announce } = next.retry
      if (!backoffs.has(reason)) announce?.()
      const backoff = backoffs.get(reason) ?? new Backoff(waiter, next.retry)
      if (isProgress) backoffs.clear()
      backoffs.set(reason, backoff)
      if (!(await backoff.pause())) throw error
    }
  }
}
