/** An app's releases: flyplan's own record, joined with Fly's list. No I/O. */
import { filterKeys, isPlainObject, sameData } from '../../../base/json.ts'
import type { MachineConfig } from '../api/machine-config.ts'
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

/** It was live and well once, whatever was thought of it later. */
export const hasRun = (release: Release): boolean => isGood(release) || release.result === 'rolled back'
export const isGood = ({ result }: Release): boolean => result === 'succeeded'

/** Newest first. */
export function joinReleases({ releases: own, rolledBack = [] }: Ledger, listed: FlyRelease[]): Release[] {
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
  const wasRolledBack = ({ version }: Release): boolean => rolledBack.some(([to, by]) => to < version && version < by)
  return all
    .map((release) => (isGood(release) && wasRolledBack(release) ? { ...release, result: 'rolled back' } : release))
    .sort((a, b) => b.version - a.version || (b.at ?? 0) - (a.at ?? 0))
}

/** The definition, less the env variables whose values differ from run to run. */
function steadyPart({ definition }: Release, inputs: string[]): unknown {
  if (!isPlainObject(definition)) return definition
  const env = isPlainObject(definition.env) ? definition.env : {}
  return { ...definition, env: filterKeys(env, (name) => !inputs.includes(name)) }
}

/** As when a release only restarted machines for a secret, or added one. */
function areAlike(a: Release, b: Release, inputs: string[]): boolean {
  if (!sameImage(a.image, b.image)) return false
  if (a.verified && b.verified) return sameData(a.verified.configs, b.verified.configs)
  return sameData(steadyPart(a, inputs), steadyPart(b, inputs))
}

export const isConfigOf = ({ configs, inputs }: VerifiedRelease, config: MachineConfig): boolean =>
  configs.includes(configHash(config, inputs))

const inputsOf = (machines: Machine[]): string[] => machines.flatMap((machine) => metadataOf(machine).inputs ?? [])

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
    if (newest.verified) return isConfigOf(newest.verified, machine.config)
    return !isByLaterDeploy || areAlike(writtenBy, newest, inputsOf(machines))
  }
  return machines.every(hasItsConfig) ? newest : undefined
}

/** Where a rollback goes by default: the last good release that came before what is live, and differs from it. */
export function releaseBefore(
  releases: Release[],
  live: Release | undefined,
  machines: Machine[],
): Release | undefined {
  const good = releases.filter(isGood)
  if (!live) return withItsRecord(good, good[0], inputsOf(machines))
  // A value that every deploy is given anew makes no release, unless nothing else has ever changed.
  return firstOther(good, live, inputsOf(machines)) ?? firstOther(good, live, [])
}

/** Releases that changed nothing are passed over, and so is whatever a rollback among them put back. */
function firstOther(good: Release[], live: Release, inputs: string[]): Release | undefined {
  const passed = [live]
  const isPassed = (release: Release): boolean =>
    passed.some((each) => release.version >= (each.verified?.restores ?? Infinity) || areAlike(release, each, inputs))
  for (const release of good) {
    if (!isPassed(release)) return withItsRecord(good, release, inputs)
    passed.push(release)
  }
  return undefined
}

/** Of several alike in a row, the one that flyplan verified has a commit. */
function withItsRecord(good: Release[], release: Release | undefined, inputs: string[]): Release | undefined {
  if (!release) return undefined
  const first = good.slice(good.indexOf(release)).find((each) => each.verified ?? !areAlike(each, release, inputs))
  return first?.verified && areAlike(first, release, inputs) ? first : release
}

/** The process groups in a release's definition. */
export function groupsIn(definition: unknown): string[] {
  if (!isPlainObject(definition)) return []
  const names = isPlainObject(definition.processes) ? Object.keys(definition.processes) : []
  return names.length > 0 ? names : ['app']
}
