/** An app's log lines. Fly describes this call but does not support it, and may refuse it to a deploy token. */
import * as replies from './replies.ts'
import { SECOND } from '../../../base/clock.ts'
import { acceptRest } from './accept.ts'
import { baseUrl, type FlyClient } from './client.ts'
import type { LogLine } from './types.ts'

export interface LogPage {
  /** Oldest first. */
  lines: LogLine[]
  next?: string
}

/** Reads from a moment on, in place of the last hundred lines. */
export const cursorAt = (ms: number): string => `${Math.floor(ms)}000000`

/** Asks once, since logs must never hold up a rollout. */
export async function readLogs(
  client: FlyClient,
  app: string,
  { machine = '', cursor = '' }: { machine?: string; cursor?: string },
): Promise<LogPage> {
  const { run } = client
  const path = `/api/v1/apps/${app}/logs`
  const query = new URLSearchParams({ instance: machine, next_token: cursor }).toString()
  const url = `${baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')}${path}?${query}`
  const headers = client.headers('rest')
  const reply = await run.transport({ method: 'GET', url, headers, timeoutMs: 5 * SECOND, signal: run.signal })
  return acceptRest(run, { doing: `read the logs of ${app}`, sent: `GET ${path}` }, reply, replies.logPage)
}
