/** Reads an app's releases, for `flyplan releases` and for a rollback. */
import type { RunServices } from '../../../model/services.ts'
import { type AppReader, existingApp } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { releasesOf } from '../image/reuse.ts'
import { onAppImage } from '../machines/plan/pools.ts'
import { liveRelease, type Release } from '../machines/releases.ts'
import type { Row } from '../resources/kind.ts'

export interface AppReleases {
  reader: AppReader
  machines: Machine[]
  /** Those of them that run the app's image. */
  running: Machine[]
  /** Newest first. */
  releases: Release[]
  live?: Release
  /** Fly would not give its own list, so only flyplan's last few are known. */
  isPartial: boolean
}

export async function readAppReleases(run: RunServices, spec: AppSpec): Promise<AppReleases> {
  const reader = await existingApp(run, spec.name)
  const [machines, { releases, isPartial }] = await Promise.all([reader.machines(), releasesOf(reader)])
  const running = onAppImage(machines, spec)
  const live = liveRelease(
    releases,
    running.filter(({ reachable }) => reachable),
  )
  return { reader, machines, running, releases, live, isPartial }
}

/** What `flyplan releases` prints. Its keys are public. */
export async function releaseRows(run: RunServices, spec: AppSpec): Promise<Row[]> {
  const { releases, live, isPartial } = await readAppReleases(run, spec)
  if (isPartial) run.log(`${spec.name}: Fly does not give its list of releases, so these are only flyplan's last few.`)
  return releases.map((release) => ({
    version: release.version,
    time: release.at === undefined ? null : new Date(release.at).toISOString().replace(/\.\d+/, ''),
    commit: release.verified?.commit ?? null,
    image: release.image,
    result: release.result,
    live: release === live,
    rollback_to: release.verified?.restores ?? null,
  }))
}
