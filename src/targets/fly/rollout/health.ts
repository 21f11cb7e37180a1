/** Watches one machine until it can be called healthy, or failed. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Backoff } from '../../../base/retry.ts'
import { listOf } from '../../../base/words.ts'
import { formatMs } from '../../../config/duration.ts'
import { checkCount } from '../api/machine-config.ts'
import { isGone, type Machine } from '../api/types.ts'
import { metadataOf } from '../machines/metadata.ts'
import {
  crashOf,
  describeExit,
  exitsOf,
  failingChecks,
  hasFailed,
  isCordoned,
  isCrash,
  isHealthy,
  isJob,
  isMoving,
  lastUpdateAt,
  ranBeforeQuittingMs,
} from '../machines/state.ts'
import { changedElsewhere, hostLost, reread, seeLogs, Unhealthy } from '../machines/writer.ts'
import { startMachine } from '../machines/writes.ts'
import type { RolloutState } from './state.ts'

/** Results arrive one by one; after this long, the ones that came are taken to be all there are. */
const ALL_RESULTS = 5 * SECOND
const LONGEST_WARM_UP = 5 * SECOND

/** Fly's docs and its clients differ on whether a machine that is made without being started stays `created`. */
const isParked = (machine: Machine, waitedMs: number): boolean =>
  machine.state === 'created' && !metadataOf(machine).previous && waitedMs >= MINUTE

function unhealthy(rollout: RolloutState, machine: Machine, what: string): Unhealthy {
  // A check's output is the app's own text, so it goes to the masked log and not into the error.
  for (const { name, output } of rollout.run.settings.hidesAppLogs ? [] : failingChecks(machine))
    rollout.log(`check ${name} on ${machine.id}: ${output ?? 'no output'}`)
  return new Unhealthy(
    `Machine ${machine.id} (${machine.region}) ${what}.`,
    seeLogs(rollout.spec.name, machine.id),
    machine,
  )
}

function describeTrouble(machine: Machine): string {
  const failing = failingChecks(machine).map(({ name }) => name)
  if (machine.state !== 'started') return `is ${machine.state}`
  return failing.length > 0
    ? `fails its check${failing.length > 1 ? 's' : ''} ${listOf(failing)}`
    : 'has reported no check result'
}

/** A server may exit by itself once it is idle. One that does so within `settle` never served. */
function quitAtOnce({ spec }: RolloutState, machine: Machine): boolean {
  if (!machine.config.services?.length || isJob(machine)) return false
  const ranMs = ranBeforeQuittingMs(machine)
  return ranMs !== undefined && ranMs < Math.max(spec.rollout.settleMs, SECOND)
}

/** Reads a machine that we wrote, and throws if it has crashed or is no longer ours. */
async function observe(rollout: RolloutState, written: Machine): Promise<Machine> {
  const now = await reread(rollout, written)
  if (!now.reachable && !isGone(now)) throw hostLost(written.id)
  if (isGone(now) ? !written.config.auto_destroy : now.version !== written.version) throw changedElsewhere(written.id)
  const crash = exitsOf(now).find(isCrash)
  if (crash) throw unhealthy(rollout, now, describeExit(crash))
  if (hasFailed(now)) throw unhealthy(rollout, now, 'failed to launch')
  if (quitAtOnce(rollout, now))
    throw unhealthy(rollout, now, 'has a service, but exited with code 0 right after it started')
  return now
}

/** It is unconfirmed whether the old version's results linger after an update, so those do not count yet. */
function hasAllResults(machine: Machine): boolean {
  const updatedAt = lastUpdateAt(machine) ?? 0
  const fresh = machine.checks.filter(({ updated_at }) => !(Date.parse(updated_at ?? '') < updatedAt))
  return fresh.length >= checkCount(machine.config)
}

/** Starts the machine if need be: an update leaves a stopped machine stopped, and the proxy may stop one at any time. */
export async function awaitHealthy(rollout: RolloutState, written: Machine): Promise<Machine> {
  const { run, api, spec, warmUps } = rollout
  const { key = '' } = metadataOf(written)
  const began = run.clock.now()
  const remainingMs = (): number => began + spec.rollout.waitTimeoutMs - run.clock.now()
  let startedAt: number | undefined
  let passingSince: number | undefined
  for (let now = written; ;) {
    if (isMoving(now)) {
      await api.wait(now, ['settled'], remainingMs())
      startedAt = run.clock.now()
      // Asking before the pool's first machine was ready would only spend calls.
      await run.clock.sleep(Math.min(warmUps.get(key) ?? 0, LONGEST_WARM_UP), run.signal)
    }
    const askedAt = run.clock.now()
    now = await observe(rollout, written)
    if (isHealthy(now)) {
      if (startedAt !== undefined && !warmUps.has(key)) warmUps.set(key, askedAt - startedAt)
      passingSince ??= run.clock.now()
      if (hasAllResults(now) || run.clock.now() - passingSince >= ALL_RESULTS) return now
    } else if (now.state !== 'started' && (!isMoving(now) || isGone(now) || isParked(now, run.clock.now() - began))) {
      const [exit] = exitsOf(now)
      const hasFinished = isGone(now) || (exit && !exit.requested_stop)
      if (hasFinished && (checkCount(now.config) === 0 || isJob(now))) return now
      if (hasFinished) throw unhealthy(rollout, now, 'exited with code 0 before passing its checks')
      await startMachine(rollout, now)
      now = { ...now, state: 'starting' }
    }
    if (remainingMs() <= 0) {
      if (isHealthy(now)) return now
      throw unhealthy(rollout, now, `${describeTrouble(now)} after ${formatMs(spec.rollout.waitTimeoutMs)}`)
    }
    // Often at first, and less so the longer it takes.
    const pause = Math.max(200, Math.min(2 * SECOND, (run.clock.now() - (startedAt ?? began)) / 8))
    await run.clock.sleep(Math.min(pause, remainingMs()), run.signal)
  }
}

/** A process can pass its first check and die a moment later. Being stopped on request is not that. */
export async function watchSettle(rollout: RolloutState, machine: Machine): Promise<void> {
  const { run, spec } = rollout
  const end = run.clock.now() + spec.rollout.settleMs
  if (spec.rollout.settleMs > 0) rollout.log(`watching machine ${machine.id} for ${formatMs(spec.rollout.settleMs)}`)
  while (run.clock.now() < end) {
    await run.clock.sleep(Math.min(2 * SECOND, end - run.clock.now()), run.signal)
    const now = await observe(rollout, machine)
    if (now.state === 'started' && !isHealthy(now))
      throw unhealthy(rollout, now, `passed at first, but now ${describeTrouble(now)}`)
  }
}

/** For a machine that was written but not started. Until it rests, it is still pulling its image. */
export async function awaitRest(rollout: RolloutState, written: Machine): Promise<void> {
  const { run, api, spec } = rollout
  const began = run.clock.now()
  const backoff = new Backoff(run, { timeoutMs: spec.rollout.waitTimeoutMs, maxDelayMs: 2 * SECOND })
  for (let now = written; isMoving(now);) {
    await api.wait(now, ['settled'], backoff.remainingMs)
    now = await observe(rollout, written)
    if (!isMoving(now) || isParked(now, backoff.remainingMs > 0 ? run.clock.now() - began : Infinity)) return
    if (!(await backoff.pause())) throw unhealthy(rollout, now, `is still ${now.state}`)
  }
}

/** The read-back of a machine, just read, that this apply wrote. */
export async function confirmWritten(rollout: RolloutState, machine: Machine): Promise<void> {
  const isFine = machine.state === 'started' ? isHealthy(machine) : !hasFailed(machine) && machine.state !== 'starting'
  if (!isFine || exitsOf(machine).some(isCrash) || quitAtOnce(rollout, machine)) await awaitHealthy(rollout, machine)
}

/** The read-back of a machine that this apply had no reason to write. Returns what is wrong with it. */
export async function troubleWith(rollout: RolloutState, machine: Machine): Promise<string | undefined> {
  const backoff = new Backoff(rollout.run, {
    timeoutMs: Math.min(MINUTE, rollout.spec.rollout.waitTimeoutMs),
    maxDelayMs: 2 * SECOND,
  })
  const trouble = (now: Machine): string | undefined => {
    if (isGone(now)) return undefined
    if (!now.reachable) throw hostLost(now.id)
    if (isCordoned(now)) return 'is cordoned'
    if (now.state !== 'started' && !isJob(now))
      return crashOf(now) ?? (now.state === 'starting' ? 'is still starting' : undefined)
    return now.state === 'started' && !isHealthy(now) ? describeTrouble(now) : undefined
  }
  // The list lags, and a machine that the proxy has just woken needs a moment.
  let now = trouble(machine) ? await reread(rollout, machine) : machine
  const mayRecover = (): boolean => ['starting', 'started'].includes(now.state) && !now.cordoned && !crashOf(now)
  while (trouble(now) && mayRecover() && (await backoff.pause())) now = await reread(rollout, machine)
  const what = trouble(now)
  return what && unhealthy(rollout, now, what).message
}
