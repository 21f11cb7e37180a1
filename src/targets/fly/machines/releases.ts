/** An app's releases: flyplan's own record, joined with Fly's list. No I/O. */
import { isPlainObject, sameData } from '../../../base/json.ts'
import type { FlyRelease, Machine } from '../api/types.ts'
import { isNamed, sameImage } from '../image/reference.ts'
import type { Ledger, VerifiedRelease } from './ledger.ts'
import { metadataOf } from './metadata.ts'
import { configHash, flyVersionOf } from './plan/release-identity.ts'

export interface Release {
  version: number
  /** In milliseconds since 1970. */
  at?: number
  image: string
  /** `succeeded`, `rolled back`, or Fly's word for one that did not complete. */
  result: string
  /** flyplan's record, if it verified the release and still remembers that. */
  verified?: VerifiedRelease
  /** The fly.toml that Fly keeps of it, as JSON. */
  definition?: unknown
}

export const isGood = ({ result }: Release): boolean => result === 'succeeded'

/** Newest first. */
export function joinReleases({ releases: own }: Ledger, listed: FlyRelease[]): Release[] {
  const twinOf = ({ version, image }: VerifiedRelease): FlyRelease | undefined =>
    listed.find((each) => each.version === version && sameImage(each.imageRef ?? '', image))
  const twins = new Set(own.map(twinOf))
  const all: Release[] = [
    ...own.map((verified) => {
      const { version, at, image } = verified
      return { version, at, image, result: 'succeeded', verified, definition: twinOf(verified)?.configDefinition }
    }),
    ...listed
      .filter((each) => !twins.has(each))
      .map(({ version, createdAt = '', imageRef = '', status = 'unknown', configDefinition }) => ({
        version,
        at: Date.parse(createdAt) || undefined,
        image: imageRef,
        result: status === 'complete' && imageRef ? 'succeeded' : status,
        definition: configDefinition,
      })),
  ]
  const wasRolledBack = ({ version }: Release): boolean =>
    own.some((later) => later.restores !== undefined && later.restores < version && version < later.version)
  return all
    .map((release) => (isGood(release) && wasRolledBack(release) ? { ...release, result: 'rolled back' } : release))
    .sort((a, b) => b.version - a.version || (b.at ?? 0) - (a.at ?? 0))
}

/** As when a release only restarted machines for a secret, or added one. */
function areAlike(a: Release, b: Release): boolean {
  if (!sameImage(a.image, b.image)) return false
  if (a.verified && b.verified) return sameData(a.verified.configs, b.verified.configs)
  return sameData(a.definition, b.definition)
}

/** The release that all of `machines` run. There is none if a deploy has failed halfway. */
export function liveRelease(releases: Release[], machines: Machine[]): Release | undefined {
  const newest = releases.find(isGood)
  if (!newest || machines.length === 0) return undefined
  if (!machines.every((machine) => isNamed(machine, newest.image))) return undefined

  const hasItsConfig = (machine: Machine): boolean => {
    const writtenBy = releases.find(({ version }) => version === flyVersionOf(machine.config))
    const isByLaterDeploy = writtenBy !== undefined && writtenBy.version > newest.version
    // A change by hand leaves the release what it was.
    if (!isByLaterDeploy && !metadataOf(machine).pending) return true
    if (newest.verified) return newest.verified.configs.includes(configHash(machine.config))
    return !isByLaterDeploy || areAlike(writtenBy, newest)
  }
  return machines.every(hasItsConfig) ? newest : undefined
}

/** Where a rollback goes by default: the last good release that came before what is live, and differs from it. */
export function releaseBefore(releases: Release[], live: Release | undefined): Release | undefined {
  const good = releases.filter(isGood)
  if (!live) return good[0]

  // Releases that changed nothing are passed over, and so is whatever a rollback among them put back.
  const passed = [live]
  const isPassed = (release: Release): boolean =>
    passed.some((each) => release.version >= (each.verified?.restores ?? Infinity) || areAlike(release, each))
  for (const release of good) {
    if (!isPassed(release)) return release
    passed.push(release)
  }
  return undefined
}

/** The process groups in a release's definition. */
export function groupsIn(definition: unknown): string[] {
  if (!isPlainObject(definition)) return []
  const names = isPlainObject(definition.processes) ? Object.keys(definition.processes) : []
  return names.length > 0 ? names : ['app']
}
