/**
 * Starts a service and waits until it runs. A deploy has no id and no result: there is only a status, which Coolify
 * stores and refreshes once a minute, and a hash that it renews when a start begins.
 */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { Backoff } from '../../../base/retry.ts'
import { listOf } from '../../../base/words.ts'
import { formatMs } from '../../../config/duration.ts'
import type { CoolifyClient } from '../api/client.ts'
import { anything, saved, type Service } from '../api/replies.ts'
import type { ServiceSpec } from '../config/spec.ts'
import { type Health, healthOf, longestCheckMs } from '../health.ts'
import { readService } from '../live.ts'

const USUAL_SETTLE = 10 * SECOND
/** A status that has stood this long has been refreshed. */
const ONE_REFRESH = 75 * SECOND
/** A fault that has stood this long is no passing one. */
const GIVE_UP = 3 * MINUTE
/** Coolify can ignore a report that is the same as before the restart, and so go on saying `exited`. */
const STALE_EXIT = 7 * MINUTE

function settleTime({ run }: CoolifyClient, { compose }: ServiceSpec): number {
  const check = longestCheckMs(compose)
  return run.settings.settleMs ?? (check > 0 ? check + ONE_REFRESH : USUAL_SETTLE)
}

/**
 * A new service is started by a save, which needs no `deploy` permission. Any other is restarted, which stops it
 * first: were it recreated in place, a failed pull would leave the old containers running, and look like success.
 */
export async function deploy(client: CoolifyClient, spec: ServiceSpec, before: Service, isNew: boolean): Promise<void> {
  const path = `/services/${before.uuid}`
  const seen = { job: false, turn: false, state: healthOf(before, spec.compose).state }
  const hasBegun = (now: Service): boolean => {
    const { state } = healthOf(now, spec.compose)
    seen.job ||= now.config_hash !== before.config_hash
    // Coming up proves nothing, since an earlier start or the old containers can do that.
    seen.turn ||= state !== seen.state && (isNew || state === 'stopped' || state === 'starting')
    seen.state = state
    return seen.job || seen.turn
  }
  const look = async (): Promise<Service | undefined> => {
    const now = await readService(client, before)
    return hasBegun(now) ? now : undefined
  }
  client.run.log(`${spec.name}: ${isNew ? 'starting' : 'restarting'}`)
  const doing = `deploy ${before.name}`
  if (isNew) await client.write({ doing, method: 'PATCH', path, body: { instant_deploy: true } }, saved, look)
  else await client.write<unknown>({ doing, method: 'POST', path: `${path}/restart` }, anything, look)

  await watch(client, spec, before, (now) => {
    if (!hasBegun(now)) return undefined
    return seen.turn ? settleTime(client, spec) : Math.max(ONE_REFRESH, settleTime(client, spec))
  })
}

/** For a service that an earlier run restarted, whose status may still be the old one. */
export const awaitRestart = (client: CoolifyClient, spec: ServiceSpec, service: Service): Promise<void> =>
  watch(client, spec, service, () => Math.max(ONE_REFRESH, settleTime(client, spec)))

export async function confirmRunning(client: CoolifyClient, spec: ServiceSpec, service: Service): Promise<void> {
  if (healthOf(service, spec.compose).state !== 'up') await watch(client, spec, service, () => 0)
}

/** `steadyFor` says how long the service must have been up; `undefined` while its status cannot be believed. */
async function watch(
  client: CoolifyClient,
  spec: ServiceSpec,
  service: Service,
  steadyFor: (now: Service) => number | undefined,
): Promise<void> {
  const { run } = client
  const backoff = new Backoff(run, { timeoutMs: spec.timeoutMs, maxDelayMs: 3 * SECOND })
  let last: { state: Health['state']; since: number } | undefined
  for (;;) {
    const now = await readService(client, service)
    const { state, troubles } = healthOf(now, spec.compose)
    const needed = steadyFor(now)
    if (state !== last?.state) run.log(`${spec.name}: ${listOf(troubles) || `Coolify shows it as ${state}`}`)
    if (state !== last?.state || needed === undefined) last = { state, since: run.clock.now() }
    const stood = run.clock.now() - last.since
    if (state === 'up' && needed !== undefined && stood >= needed) return
    const isLost = (state === 'stopped' && stood >= STALE_EXIT) || (state === 'faulty' && stood >= GIVE_UP)
    if (!isLost && (await backoff.pause())) continue
    // A health check can be given longer than the deploy.
    if (state === 'up' && needed !== undefined && stood >= ONE_REFRESH) return
    const waited = formatMs(spec.timeoutMs)
    const isDown = state !== 'up' && state !== 'starting' && stood >= GIVE_UP
    if (needed === undefined) {
      const message = `Coolify queued the start of ${service.name}, but did not begin it in ${waited}.`
      throw new UserError(message, "Check Coolify's queue and its link to the server, then run again.")
    }
    throw new UserError(
      `${service.name} is not running${isDown ? '' : ` steadily after ${waited}`}: ${listOf(troubles) || `it is ${state}`}.`,
      `Its logs in Coolify say why.${isDown ? '' : ' If it is only slow, raise `timeout`.'}`,
    )
  }
}
