/** Works out what flyplan.lock should hold. */
import { UserError } from '../base/errors.ts'
import type { PlanContext } from '../targets/target.ts'
import { pinOf } from '../tools/choose.ts'
import { MissingRelease } from '../tools/download-error.ts'
import type { Lock, Locked } from '../tools/lock-file.ts'
import { disagreement } from '../tools/pins.ts'
import { publishedChecksums, type ToolRelease, withNewest } from '../tools/published.ts'
import { toolsInUse } from './tools-in-use.ts'

/**
 * A locked version stays for as long as it is allowed, unless `upgrade` is set. So do the entries of other tools,
 * which another config in the same folder may use. The run's project must be loaded without its lock.
 */
export async function resolveLock(run: PlanContext, file: string, old: Lock, upgrade: boolean): Promise<Lock> {
  const lock = { ...old }
  for (const [tool, requirements] of await toolsInUse(run)) {
    const free = pinOf(run, tool, requirements)
    const kept = { ...free, locked: old[tool] }
    const pin = upgrade || disagreement(tool, kept) ? free : kept
    lock[tool] = await withNewest(run, tool, pin, (release) => entryFor(run, file, release, old[tool]))
  }
  return lock
}

async function entryFor(
  run: PlanContext,
  file: string,
  release: ToolRelease,
  old: Locked | undefined,
): Promise<Locked> {
  const { tool, version } = release
  const sha256 = await publishedChecksums(run, release)
  if (Object.keys(sha256).length === 0)
    throw new MissingRelease(`${tool} ${version} has no checksum for any known platform.`, 'Use another version.')
  const known = old?.version === version ? old.sha256 : {}
  const altered = Object.keys(known).find((platform) => sha256[platform] && sha256[platform] !== known[platform])
  if (altered) {
    throw new UserError(
      `The published checksum of ${tool} ${version} for ${altered} is not the one in ${file}.`,
      `A release should never change. If you trust the new one, delete ${file} and run this again.`,
    )
  }
  return { file, version, sha256: { ...sha256, ...known } }
}
