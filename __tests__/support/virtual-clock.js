import { Cancelled } from '../../src/base/errors.ts'
import { afterTest } from './scratch.js'

const isWaitingForDisk = () =>
  process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|FileHandle|ProcessWrap)/.test(name))

/** Jumps to the next sleeper whenever nothing else can run, so that minutes pass in milliseconds. */
export function virtualClock() {
  let now = Date.UTC(2026, 0, 1)
  let sleepers = []
  let isScheduled = false
  let isStopped = false
  // A run that a test has killed may be left sleeping in a loop.
  afterTest(() => (isStopped = true))

  const schedule = () => {
    if (isScheduled || isStopped || sleepers.length === 0) return
    isScheduled = true
    setImmediate(() => setImmediate(advance))
  }
  const advance = () => {
    isScheduled = false
    if (sleepers.length > 0 && !isWaitingForDisk()) {
      now = Math.max(now, Math.min(...sleepers.map(({ at }) => at)))
      const due = sleepers.filter(({ at }) => at <= now)
      sleepers = sleepers.filter(({ at }) => at > now)
      for (const { wake } of due) wake()
    }
    schedule()
  }

  return {
    now: () => now,
    sleep: (ms, signal) =>
      new Promise((resolve, reject) => {
        if (signal?.aborted) return reject(new Cancelled())
        const cancel = () => {
          sleepers = sleepers.filter((each) => each !== sleeper)
          reject(new Cancelled())
        }
        const sleeper = { at: now + ms, wake: () => resolve(signal?.removeEventListener('abort', cancel)) }
        signal?.addEventListener('abort', cancel, { once: true })
        sleepers.push(sleeper)
        schedule()
      }),
  }
}
