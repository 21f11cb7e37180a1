/** One source, one image: finds an earlier build before a new one is made. */
import { randomBytes } from 'node:crypto'
import { getOrAdd, memoize } from '../../../base/async.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import { listReleases } from '../api/releases.ts'
import { type ImageBuild, isApp } from '../config/app-spec.ts'
import { ledgerOf } from '../machines/ledger.ts'
import { hasRun, joinReleases, type Release } from '../machines/releases.ts'
import type { Image, ImageSource } from './choose.ts'
import { ownerOf, pinned, withoutDigest } from './reference.ts'
import { awaitDigest, stillResolves } from './resolve.ts'

/** Ends the label of a build that deploys nothing. Fly cannot list tags, so a deploy finds only one that it can name. */
const AHEAD = 'prebuilt'

/** An app that has left the config may be deleted at any time, and its images with it. */
export function mayKeepImage(run: PlanContext, app: string, ref: string): boolean {
  const owner = ownerOf(ref)
  return owner === app || run.project.units.some((unit) => isApp(unit) && unit.name === owner)
}

/** With `isPartial`, Fly would not give its own list, and only flyplan's last few are known. */
export async function releasesOf(live: AppReader): Promise<{ releases: Release[]; isPartial: boolean }> {
  const [machines, listed] = await Promise.all([
    live.machines(),
    listReleases(live).catch(tolerate('ambiguous', 'throttled')),
  ])
  return { releases: joinReleases(ledgerOf(machines), listed ?? []), isPartial: !listed }
}

/** The image that this source had in a recent release, or that `flyplan build` made of it, if Fly still has that. */
export async function findEarlierBuild(run: PlanContext, live: AppReader, { ref, source }: Image) {
  if (!(await live.app())) return undefined
  const released = (await releasesOf(live)).releases.filter(hasRun)
  const images = released.map(({ image }) => image).filter((image) => source?.matches(image))
  for (const candidate of new Set([...images.filter((image) => mayKeepImage(run, live.name, image)), ref + AHEAD])) {
    const found = await stillResolves(run, live.name, candidate)
    if (found) return found
  }
  return undefined
}

interface Shared {
  /** Images that apps of this run already have. */
  existing: Set<string>
  /** By organization, since Fly's registry is shared no further. */
  builds: Map<string | undefined, Promise<string>>
}

const sharedBySource = oncePerRun(() => memoize((_key: string): Shared => ({ existing: new Set(), builds: new Map() })))

/** Lets the run's other apps have an image that this one has of the source. */
export function offerImage(run: PlanContext, { key = '' }: ImageSource, ref: string): void {
  sharedBySource(run)(key).existing.add(ref)
}

/** Gives the reference with its digest. `isAhead` is for a build that a later run is to deploy. */
export async function buildOnce(run: PlanContext, app: string, build: ImageBuild, image: Image, isAhead = false) {
  const { rebuild } = run.settings
  const buildOwn = async (): Promise<string> => {
    // Any other suffix is random, so that a label which is in use is never pushed again.
    const ref = image.ref + (isAhead && !rebuild ? AHEAD : randomBytes(4).toString('hex'))
    await (await import('./build.ts')).buildImage(run, app, build, ref)
    return pinned(ref, await awaitDigest(run, app, ref))
  }
  if (rebuild) return buildOwn()

  const borrow = async (ref: string): Promise<string | undefined> => {
    const found = await stillResolves(run, app, ref)
    if (found) run.log(`${app}: using ${withoutDigest(ref)}, which has the same source`)
    return found
  }
  const { existing, builds } = sharedBySource(run)(image.source?.key ?? '')
  for (const ref of existing) {
    const found = await borrow(ref)
    if (found) return found
  }
  if (run.project.units.length < 2) return buildOwn()
  const org = (await new AppReader(flyClient(run), app).app())?.organization?.slug
  const underWay = builds.get(org)
  if (underWay) return (await borrow(await underWay)) ?? buildOwn()
  return getOrAdd(builds, org, buildOwn)
}
