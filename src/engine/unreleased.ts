/** Where tags deploy, the branch runs ahead of what is live. This tells which changes only wait for their release. */
import type { PlannedChange, PlannedField, UnitPlan } from '../model/unit-plan.ts'
import { type BaseSpec, isTouchedBy, type UnitSpec } from '../model/unit-spec.ts'
import { targetOf } from '../targets/index.ts'

/** A list of files is absent if it is too long, or not known. */
export interface Release {
  commit: string
  filesSince?: string[]
}

export interface AwaitedRelease {
  lastRelease?: Release
  /** The files that the pull request changes. */
  ownFiles?: string[]
}

export interface UnitInConfig {
  spec: UnitSpec
  base: BaseSpec
  /** The config file, whose changes show in the unit's spec. */
  config: string
}

/** Whether the commits since some earlier one account for a change as a whole, or for one of its fields. */
type Explains = (change: PlannedChange, field?: PlannedField) => boolean

async function explainedSince(
  before: UnitSpec | undefined,
  files: string[] | undefined,
  { spec, config }: UnitInConfig,
): Promise<Explains> {
  if (!before) return () => true
  const target = targetOf(spec)
  const declared = (await target.planner()).planOffline(before, spec)
  const touchesSource = isTouchedBy(
    spec.paths,
    files?.filter((file) => file !== config),
  )
  if (target.isOpaqueOffline) return () => touchesSource || declared.length > 0

  return (change, field) => {
    const here = declared.filter(({ address }) => address === change.address)
    if (!field) return change.action !== 'update' && here.some(({ action }) => action === change.action)
    const isRebuilt = change.action === 'update' && field.path === 'image' && field.variesPerRun && touchesSource
    return isRebuilt || here.some(({ fields }) => fields.some(({ path }) => path === field.path))
  }
}

/** A unit's own record of its last deploy outranks the last tag, whose run may have failed. */
async function explainedByMerges(
  { history }: UnitPlan,
  unit: UnitInConfig,
  release: Release | undefined,
): Promise<Explains> {
  const commit = history?.verified ?? release?.commit
  const before = commit === undefined ? undefined : await unit.base({ verified: commit })
  return explainedSince(before, commit === release?.commit ? release?.filesSince : undefined, unit)
}

/** Marks what earlier merges account for, and the pull request does not. */
export async function withUnreleasedMarked(
  plan: UnitPlan,
  unit: UnitInConfig,
  awaited: AwaitedRelease,
): Promise<UnitPlan> {
  if (plan.changes.length === 0) return plan
  const isOwn = await explainedSince(await unit.base(), awaited.ownFiles, unit)
  const isMerged = await explainedByMerges(plan, unit, awaited.lastRelease)

  const marked = (change: PlannedChange): PlannedChange => {
    // The plan of a pull request has only the deletions whose entries it adds.
    if (change.removal || isOwn(change)) return change
    // The review of drift is this comment, whoever made it.
    const isForThisComment = (field: PlannedField): boolean => Boolean(field.drift) || isOwn(change, field)
    const waits = (field: PlannedField): boolean => !isForThisComment(field) && isMerged(change, field)
    if (change.action !== 'update') {
      const isEarlier = !change.fields.some(isForThisComment) && (isMerged(change) || change.fields.some(waits))
      return isEarlier ? { ...change, unreleased: true } : change
    }
    if (change.fields.length > 0 && change.fields.every(waits)) return { ...change, unreleased: true }
    return { ...change, fields: change.fields.map((field) => (waits(field) ? { ...field, unreleased: true } : field)) }
  }
  return { ...plan, changes: plan.changes.map(marked) }
}

/** For a drift check, which must not fail over what is merged and waits for its tag. */
export async function withoutUnreleased(
  plan: UnitPlan,
  unit: UnitInConfig,
  awaited: AwaitedRelease,
): Promise<UnitPlan> {
  const isReleaseKnown = (plan.history?.verified ?? awaited.lastRelease) !== undefined
  if (plan.changes.length === 0 || !isReleaseKnown) return plan
  const isMerged = await explainedByMerges(plan, unit, awaited.lastRelease)
  const changes = plan.changes.flatMap((change): PlannedChange[] => {
    const waits = (field: PlannedField): boolean => !field.drift && isMerged(change, field)
    if (change.action === 'update') {
      const fields = change.fields.filter((field) => !waits(field))
      return fields.length > 0 || change.fields.length === 0 ? [{ ...change, fields }] : []
    }
    if (change.fields.some(({ drift }) => drift)) return [change]
    return isMerged(change) || change.fields.some(waits) ? [] : [change]
  })
  return { ...plan, changes, cost: undefined }
}
