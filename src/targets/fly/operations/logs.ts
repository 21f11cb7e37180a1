/** `flyplan logs`: the app's last hundred lines, from within a day. */
import { SECOND } from '../../../base/clock.ts'
import { messageOf, UserError } from '../../../base/errors.ts'
import { retry } from '../../../base/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { errorKindOf } from '../api/errors.ts'
import { readLogs } from '../api/logs.ts'
import { existingApp } from '../api/reader.ts'

export async function recentLogLines(run: RunServices, app: string, machine: string | undefined): Promise<string[]> {
  const { client } = await existingApp(run, app)
  const mayPass = (error: unknown): boolean => ['ambiguous', 'throttled'].includes(errorKindOf(error) ?? '')
  try {
    const { lines } = await retry(run, () => readLogs(client, app, { machine }), {
      timeoutMs: 15 * SECOND,
      when: mayPass,
    })
    return lines.map(({ timestamp, instance, region, message }) =>
      run.redact([timestamp, instance, region, message].filter(Boolean).join(' ')),
    )
  } catch (error) {
    if (errorKindOf(error) !== 'denied') throw error
    throw new UserError(
      `This token can read ${app}, but not its logs. ${messageOf(error)}`,
      'Fly may refuse logs to a deploy token. Use an organization token, or `fly auth token`.',
    )
  }
}
