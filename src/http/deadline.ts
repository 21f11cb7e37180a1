import { SECOND } from '../base/clock.ts'
import { Cancelled } from '../base/errors.ts'

interface Wait {
  /** What is waited for, as in "no reply in 30s". */
  what: string
  timeoutMs: number
  signal?: AbortSignal
}

/** Calls `giveUp` at the deadline or on a cancellation, unless the function that it returns is called first. */
export function watchDeadline({ what, timeoutMs, signal }: Wait, giveUp: (error: Error) => void): () => void {
  const cancel = (): void => giveUp(new Cancelled())
  const timer = setTimeout(() => giveUp(new Error(`no ${what} in ${timeoutMs / SECOND}s`)), timeoutMs)
  if (signal?.aborted) queueMicrotask(cancel)
  else signal?.addEventListener('abort', cancel)
  return () => {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  }
}
