/** Downloads a tool when it is first needed, and verifies it before anything is unpacked. */
import { getOrAdd } from '../base/async.ts'
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { shortHash } from '../base/json.ts'
import { oncePerRun } from '../model/services.ts'
import { type Choice, choiceOf, pinOf } from './choose.ts'
import { MissingRelease } from './download-error.ts'
import type { Requirement, ToolContext } from './pins.ts'
import { publishedChecksums, type ToolRelease, withFile, withNewest } from './published.ts'
import { programIn, provenance, sha256Of } from './receipt.ts'
import { mirrorOf, PUBLISHERS, THIS_PLATFORM, type ToolName } from './releases.ts'

export interface Installed extends Choice {
  program: string
}

/** By tool and version, since different constraints can lead to the same release. */
const installs = oncePerRun(() => new Map<string, Promise<string>>())

export function installTool(run: ToolContext, tool: ToolName, more?: Requirement[]): Promise<Installed> {
  const pin = pinOf(run, tool, more)
  return withNewest(run, tool, pin, async (release) => {
    const folder = await getOrAdd(installs(run), `${tool} ${release.version}`, () => install(run, release))
    return { ...choiceOf(tool, pin, release.version), program: programIn(folder, tool) }
  })
}

function lockedChecksum({ tool, version, pin: { locked } }: ToolRelease): string | undefined {
  const sum = locked?.sha256[THIS_PLATFORM]
  if (!locked || sum) return sum
  throw new UserError(
    `${locked.file} has no checksum of ${tool} ${version} for ${THIS_PLATFORM}.`,
    'Run `flyplan lock` on this platform. If it has no such build, use another version or runner.',
  )
}

async function install(run: ToolContext, release: ToolRelease): Promise<string> {
  const { tool, version, pin } = release
  const store = await run.tools()
  const locked = lockedChecksum(release)
  // A mirror vouches for its own files, so they are never taken for another source's.
  const mirror = mirrorOf(run.env)
  const entry = mirror ? `${version}-mirror${shortHash(mirror, 16)}` : version
  const cached = await store.find(tool, entry)
  const cachedSum = cached && (await provenance(cached, tool))
  if (cached && cachedSum && cachedSum === (locked ?? cachedSum)) return cached

  const why = cachedSum ? `is not the one in ${pin.locked?.file}` : 'is damaged'
  run.log(`downloading ${tool} ${version}${cached ? `, since the cached copy ${why}` : ''}`)
  const name = PUBLISHERS[tool].archive(version, THIS_PLATFORM)
  const expected = locked ?? (await publishedChecksums(run, release))[THIS_PLATFORM]
  if (!expected) {
    throw new MissingRelease(
      `${tool} ${version} has no published checksum for ${name}.`,
      'Nothing is used unverified. Use a version that was built for this platform.',
    )
  }
  return withFile(run, release, name, async (archive) => {
    const actual = await sha256Of(archive)
    if (actual !== expected) {
      throw new UserError(
        `${name} has the SHA-256 ${actual}, but ${pin.locked?.file ?? 'its publisher'} gives ${expected}.`,
        'It was not unpacked. It was cut short or altered: check the mirror or proxy.',
      )
    }
    return store.keep(archive, name.endsWith('.zip') ? 'zip' : 'tar.gz', tool, entry).catch((error: unknown) => {
      if (error instanceof UserError)
        throw new UserError(`${name} matches its checksum, but ${error.message}.`, 'Use another version or mirror.')
      if (!codeOf(error)) throw error
      throw new UserError(`Could not cache ${tool}: ${messageOf(error)}.`, 'Make room, or set FLYPLAN_CACHE_DIR.')
    })
  })
}
