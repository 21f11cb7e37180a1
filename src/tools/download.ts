import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { addAbortSignal } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { MINUTE } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { Cancelled, isFileError, UserError } from '../base/errors.ts'
import { type Agents, agentsFor } from '../http/agents.ts'
import { causeOf, lastingError } from '../http/unreachable.ts'
import type { ToolStore } from '../model/services.ts'
import { DownloadError } from './download-error.ts'

const MOST_REDIRECTS = 5
const PATIENCE = 10 * MINUTE
const LONGEST_SILENCE = MINUTE

function unfinished(error: unknown, deadline: AbortSignal): DownloadError {
  const why = deadline.aborted ? `it took over ${PATIENCE / MINUTE} minutes` : causeOf(error)
  return new DownloadError(`the transfer did not finish (${why})`)
}

/** Gives the reply once its headers are here. A fault after that reaches whoever reads its body. */
async function get(agents: Agents, url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const sent = addAbortSignal(signal, await agents.send(url, { method: 'GET', headers: {}, signal }))
  return new Promise((resolve, reject) => {
    let reply: IncomingMessage | undefined
    sent.setTimeout(LONGEST_SILENCE, () => (reply ?? sent).destroy(new Error('nothing came for a minute')))
    sent.on('error', reject).on('response', (arrived) => resolve((reply = arrived)))
  })
}

/** One attempt, into a temporary file. The toolkit's downloader cannot be cancelled and has no deadline. */
export function downloader(env: Env): ToolStore['download'] {
  const agents = agentsFor(env)

  // Redirects are followed here, since each host may have its own proxy rule.
  const save = async (url: URL, file: string, signal: AbortSignal, redirects: number): Promise<void> => {
    const reply = await get(agents, url, signal).catch((error: unknown) => {
      throw lastingError(url.host, error) ?? unfinished(error, signal)
    })
    const { statusCode: status = 0, headers } = reply
    if (status === 200) return pipeline(reply, createWriteStream(file, { flags: 'wx', mode: 0o600 }), { signal })
    reply.destroy()
    const isRedirect = status >= 300 && status < 400 && redirects < MOST_REDIRECTS
    if (!isRedirect || typeof headers.location !== 'string') throw new DownloadError(`status ${status}`, status)
    const next = new URL(headers.location, url)
    if (url.protocol === 'https:' && next.protocol !== 'https:')
      throw new DownloadError('it redirects to an address without TLS', status)
    return save(next, file, signal, redirects + 1)
  }

  return async (url, signal) => {
    const file = path.join(env.RUNNER_TEMP || tmpdir(), `flyplan-${randomUUID()}`)
    const deadline = AbortSignal.timeout(PATIENCE)
    try {
      await save(new URL(url), file, AbortSignal.any([signal, deadline]), 0)
      return file
    } catch (error) {
      // The folder itself may be what is wrong, and the first error is the one to report.
      await rm(file, { force: true }).catch(() => undefined)
      if (signal.aborted) throw new Cancelled()
      if (error instanceof UserError || isFileError(error)) throw error
      throw unfinished(error, deadline)
    }
  }
}
