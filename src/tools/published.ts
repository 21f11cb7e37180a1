/** Fetches the files of a release, and gets past releases that are announced but not there yet. */
import { readFile, rm } from 'node:fs/promises'
import { MINUTE, SECOND } from '../base/clock.ts'
import { UserError } from '../base/errors.ts'
import { Backoff } from '../base/retry.ts'
import { isPassingStatus } from '../http/retry.ts'
import { candidates } from './choose.ts'
import { DownloadError, MissingRelease } from './download-error.ts'
import { fixedVersion, type ToolContext, type ToolPin } from './pins.ts'
import { PLATFORMS, PUBLISHERS, releaseUrl, THIS_PLATFORM, type ToolName } from './releases.ts'

export interface ToolRelease {
  tool: ToolName
  version: string
  pin: ToolPin
}

const ATTEMPTS = 3
const MOST_FALLBACKS = 3

/** Hands a downloaded file to `use`, and deletes it afterwards. */
export async function withFile<T>(
  run: ToolContext,
  release: ToolRelease,
  name: string,
  use: (file: string) => Promise<T>,
) {
  const file = await download(run, release, name)
  try {
    return await use(file)
  } finally {
    await rm(file, { force: true })
  }
}

async function download(run: ToolContext, { tool, version, pin }: ToolRelease, name: string): Promise<string> {
  const url = releaseUrl(run.env, tool, version, name)
  const fixed = fixedVersion(pin)
  const store = await run.tools()
  const backoff = new Backoff(run, { timeoutMs: 30 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 8 * SECOND })
  for (let attempt = 1; ; attempt++) {
    try {
      return await store.download(url, run.signal)
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error
      const { status, message } = error
      // A range has older releases to fall back on, so only a fixed version waits for a missing file.
      const mayPass = status === undefined || isPassingStatus(status) || (status === 404 && fixed)
      if (mayPass && attempt < ATTEMPTS && (await backoff.pause())) {
        run.log(`Could not download ${name}: ${message}. Trying again.`)
        continue
      }
      if (status !== 404)
        throw new UserError(`Could not download ${url}: ${message}.`, 'Check the network, any proxy and the mirror.')
      throw new MissingRelease(
        `There is no ${tool} ${version}${fixed ? `, which ${fixed.origin} asks for` : ''}: ${url} was not found.`,
        'Check the version. A new release can be announced some time before it can be downloaded.',
      )
    }
  }
}

/** The publisher's SHA-256 of each platform's archive. */
export async function publishedChecksums(run: ToolContext, release: ToolRelease): Promise<Record<string, string>> {
  const { tool, version } = release
  const { archive, checksums } = PUBLISHERS[tool]
  const text = await withFile(run, release, checksums(version), (file) => readFile(file, 'utf8'))
  const lines = [...text.matchAll(/^\s*([0-9a-f]{64})\s+\*?(\S+)\s*$/gim)]
  if (lines.length === 0) {
    const url = releaseUrl(run.env, tool, version, checksums(version))
    throw new UserError(`${url} is not a list of checksums.`, 'Nothing is used unverified. Check the mirror or proxy.')
  }
  return Object.fromEntries(
    [...new Set([...PLATFORMS, THIS_PLATFORM])].flatMap((platform) => {
      const sum = lines.find(([, , name]) => name === archive(version, platform))?.[1]
      return sum ? [[platform, sum.toLowerCase()]] : []
    }),
  )
}

/** Runs `use` on the best release, and on older ones while it finds them missing. */
export async function withNewest<T>(
  run: ToolContext,
  tool: ToolName,
  pin: ToolPin,
  use: (release: ToolRelease) => Promise<T>,
) {
  const missing: MissingRelease[] = []
  for await (const version of candidates(run, tool, pin)) {
    if (missing.length > 0) run.log(`${missing.at(-1)?.message} Trying ${version}.`)
    try {
      return await use({ tool, version, pin })
    } catch (error) {
      if (!(error instanceof MissingRelease)) throw error
      if (missing.push(error) > MOST_FALLBACKS) break
    }
  }
  throw missing[0] ?? new Error(`no version of ${tool} was tried`)
}
