import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { request } from 'undici'
import { MINUTE } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { Cancelled, isFileError, messageOf, UserError } from '../base/errors.ts'
import { dispatchers } from '../http/dispatchers.ts'
import { lastingError } from '../http/unreachable.ts'
import type { ToolStore } from '../model/services.ts'
import { DownloadError } from './download-error.ts'

const MOST_REDIRECTS = 5
const PATIENCE = 10 * MINUTE
const SILENCE = { headersTimeout: MINUTE, bodyTimeout: MINUTE }

function unfinished(error: unknown, deadline: AbortSignal): DownloadError {
  const why = deadline.aborted ? `it took over ${PATIENCE / MINUTE} minutes` : messageOf(error)
  return new DownloadError(`the transfer did not finish (${why})`)
}

/** One attempt, into a temporary file. The toolkit's downloader cannot be cancelled and has no deadline. */
export function downloader(env: Env): ToolStore['download'] {
  const dispatcherFor = dispatchers(env)

  // Redirects are followed here, since each host may have its own proxy rule.
  const save = async (url: URL, file: string, signal: AbortSignal, redirects: number): Promise<void> => {
    const options = { ...SILENCE, signal, headers: { 'user-agent': 'flyplan' }, dispatcher: dispatcherFor(url) }
    const {
      statusCode: status,
      headers,
      body,
    } = await request(url, options).catch((error: unknown) => {
      throw lastingError(url.host, error) ?? unfinished(error, signal)
    })
    if (status === 200) return pipeline(body, createWriteStream(file, { flags: 'wx', mode: 0o600 }))
    await body.dump()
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
