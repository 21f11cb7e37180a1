/**
 * The app's last few verified releases, and the rollback that is in force. Every verified machine holds a copy, since
 * Fly's own list is best effort and knows no commit. This is stored data: see docs/stored-data.md before changing it.
 */
import * as z from 'zod/mini'
import { canonical, parseJson, sameData } from '../../../base/json.ts'
import { isGone, type Machine } from '../api/types.ts'
import { latestOf, metadataOf } from './metadata.ts'

/** Fly publishes no limit on the size of metadata. Its own list reaches further back. */
const MOST_RELEASES = 5
const MOST_ROLLBACKS = 12

const verifiedRelease = z.object({
  /** Fly's number for it. One that Fly did not record has a fraction, so that it keeps its place among Fly's. */
  version: z.number(),
  /** In milliseconds since 1970. */
  at: z.number(),
  commit: z.optional(z.string()),
  /** With its digest. */
  image: z.string(),
  /** The `configHash` of each kind of machine that ran the image. */
  configs: z.array(z.string()),
  /** The env variables that came from an input. */
  inputs: z.optional(z.array(z.string())),
  /** For a rollback: the version that it went back to, and the workflow run that made it. */
  restores: z.optional(z.number()),
  run: z.optional(z.string()),
})

const rollback = z.object({
  /** Tells it from every other rollback. */
  id: z.string(),
  to: z.number(),
  /** The commit of that release. */
  commit: z.optional(z.string()),
  /** What must not come back unasked: the `sourceHash` of each image that it took away, */
  sources: z.array(z.string()),
  /** and for each release with the image that stayed, the hashes of the sections that it took away, by pool. */
  configs: z.array(z.record(z.string(), z.record(z.string(), z.string()))),
})

const ledger = z.object({
  /** Counts changes, so that the newest copy can be told. */
  revision: z.number(),
  /** Oldest first. */
  releases: z.array(verifiedRelease),
  /** Every version between the two of a pair was rolled back. */
  rolledBack: z.optional(z.array(z.tuple([z.number(), z.number()]))),
  rollback: z.optional(rollback),
})

export type VerifiedRelease = z.output<typeof verifiedRelease>
export type Rollback = z.output<typeof rollback>
export type Ledger = z.output<typeof ledger>

const EMPTY: Ledger = { revision: 0, releases: [] }

/** The newest copy that these machines hold. One that an edit has broken is no copy. */
export function ledgerOf(machines: Machine[], known = EMPTY): Ledger {
  const texts = new Set(machines.flatMap((machine) => metadataOf(machine).ledger ?? []))
  const copies = [...texts].sort().flatMap((text) => ledger.safeParse(parseJson(text)).data ?? [])
  return copies.reduce((newest, copy) => (copy.revision > newest.revision ? copy : newest), known)
}

export const ledgerText = (value: Ledger): string | undefined => (value.revision > 0 ? canonical(value) : undefined)

/** A rollback that has written machines, and not verified all of them. */
export function unfinishedRollback(machines: Machine[]): Rollback | undefined {
  const text = latestOf(
    machines.filter((machine) => machine.reachable && !isGone(machine)),
    'rollingBack',
  )
  return text === undefined ? undefined : rollback.safeParse(parseJson(text)).data
}

export const rollbackInForce = (machines: Machine[]): Rollback | undefined =>
  unfinishedRollback(machines) ?? ledgerOf(machines).rollback

/** The ledger with a new release. Fly's number outranks any that flyplan gave out before the app had Fly's. */
export function withRelease(old: Ledger, release: VerifiedRelease): Ledger {
  const { version, restores } = release
  const earlier = old.releases.filter((each) => each.version < version)
  const pairs =
    restores === undefined ? old.rolledBack : [...(old.rolledBack ?? []), [restores, version] as [number, number]]
  return { ...old, releases: [...earlier, release].slice(-MOST_RELEASES), rolledBack: pairs?.slice(-MOST_ROLLBACKS) }
}

/** A number after `version` that Fly will never give out. */
export const versionBetween = (version: number): number => Math.round(version * 1000 + 1) / 1000

export const revised = (old: Ledger, next: Ledger): Ledger =>
  sameData(old, next) ? old : { ...next, revision: old.revision + 1 }
