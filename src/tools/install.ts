/** Downloads a tool when it is first needed, and verifies it before anything is unpacked. */
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { once } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import { Cancelled, Failure, messageOf } from '../base/errors.ts'
import type { Run } from '../base/run.ts'
import { flyctlRelease } from './flyctl.ts'

const flyctlOfRun = (run: Run) => once(() => install(run))

export const toolPath = (run: Run, _tool: 'flyctl'): Promise<string> => run.shared(flyctlOfRun)()

async function chooseVersion(run: Run): Promise<string> {
  const asked = run.settings.flyctlVersion?.replace(/^v/, '') || 'latest'
  if (/^\d+\.\d+\.\d+$/.test(asked)) return asked
  if (asked !== 'latest')
    throw new Failure(`flyctl-version is "${asked}".`, 'Give a version such as 0.4.87, or latest.')
  const url = (run.env.FLY_API_BASE_URL || 'https://api.fly.io') + flyctlRelease('').latestPath
  const reply = await run.transport({ method: 'GET', url, headers: {}, timeoutMs: 30 * SECOND, signal: run.signal })
  const version = reply.status === 200 ? /v(0\.\d+\.\d+)/.exec(reply.body)?.[1] : undefined
  if (!version)
    throw new Failure(`${url} did not name the latest flyctl (status ${reply.status}).`, 'Pin one with flyctl-version.')
  return version
}

async function install(run: Run): Promise<string> {
  const version = await chooseVersion(run)
  const release = flyctlRelease(version)
  const store = await run.tools()
  const cached = await store.find('flyctl', version)
  if (cached) return path.join(cached, release.binary)

  const mirror = run.env.FLYPLAN_MIRROR?.replace(/\/+$/, '')
  const base = mirror ? `${mirror}/flyctl/${version}` : release.base
  const downloads: string[] = []
  const download = async (name: string): Promise<string> => {
    const file = await store.download(`${base}/${name}`, run.signal).catch((error: unknown) => {
      if (error instanceof Cancelled) throw error
      throw new Failure(
        `Could not download flyctl ${version} from ${base}/${name}: ${messageOf(error)}.`,
        'Check flyctl-version.',
      )
    })
    downloads.push(file)
    return file
  }
  try {
    run.log(`downloading flyctl ${version}`)
    const lines = (await readFile(await download(release.checksums), 'utf8'))
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
    const expected = lines.find(([, name]) => name === release.archive)?.[0]
    if (!expected)
      throw new Failure(`${release.checksums} has no line for ${release.archive}.`, 'Choose another flyctl-version.')
    const archive = await download(release.archive)
    const hash = createHash('sha256')
    await pipeline(createReadStream(archive), hash)
    const actual = hash.digest('hex')
    if (actual !== expected) {
      throw new Failure(
        `${release.archive} has the SHA-256 ${actual}, but ${expected} was published.`,
        'It was not unpacked. Check the mirror or proxy.',
      )
    }
    return path.join(await store.keep(archive, release.format, 'flyctl', version), release.binary)
  } finally {
    await Promise.all(downloads.map((file) => rm(file, { force: true })))
  }
}
