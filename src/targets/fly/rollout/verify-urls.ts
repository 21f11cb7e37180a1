import { unescape } from 'node:querystring'
import { mapConcurrent } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import { NetworkError } from '../../../http/retry.ts'
import { BadCertificate } from '../../../http/unreachable.ts'
import type { RunServices } from '../../../model/services.ts'
import { TunnelDown } from '../../../tunnel/names.ts'
import { seeLogs, Unhealthy } from '../machines/writer.ts'
import { type RolloutState, touchedMachines } from './state.ts'

/**
 * A URL that does not answer with 2xx or 3xx fails the rollout. Routing to new machines takes a moment. A tunnel
 * that does not work fails the run too, but says nothing about the release, so nothing is restored for it.
 */
export async function verifyUrls(rollout: RolloutState): Promise<void> {
  const { run, spec, log } = rollout
  await mapConcurrent(spec.verify ?? [], 8, async (url) => {
    // The query and any password may be secret.
    const { origin, pathname } = new URL(url)
    const shown = origin + pathname
    let trouble: { message: string } | undefined
    const answers = async (): Promise<boolean> => {
      trouble = await troubleWith(run, url)
      return trouble === undefined
    }
    await pollUntil(run, answers, { timeoutMs: Math.min(MINUTE, spec.rollout.waitTimeoutMs), maxDelayMs: 3 * SECOND })
    if (trouble instanceof TunnelDown) throw trouble
    if (trouble) {
      const serving = touchedMachines(rollout).find(({ config, state }) => config.services && state === 'started')
      throw new Unhealthy(`${shown} failed its verification. ${trouble.message}`, seeLogs(spec.name), serving)
    }
    log(`${shown} answers`)
  })
}

async function troubleWith(run: RunServices, url: string): Promise<{ message: string } | undefined> {
  const { username, password } = new URL(url)
  const headers: Record<string, string> = {}
  if (username) headers.authorization = `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}`
  try {
    const { status } = await run.transport({ method: 'GET', url, headers, timeoutMs: 15 * SECOND, signal: run.signal })
    return status < 400 ? undefined : { message: `It answered with ${status}.` }
  } catch (error) {
    if (error instanceof NetworkError || error instanceof BadCertificate) return error
    throw error instanceof UserError && !(error instanceof Cancelled)
      ? new TunnelDown(error.message, error.remedy)
      : error
  }
}
