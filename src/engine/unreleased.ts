/** Where tags deploy, the branch runs ahead of what is live. This tells a pull request's changes from earlier merges'. */
import type { PlannedChange, PlannedField, UnitPlan } from '../model/unit-plan.ts'
import { type BaseSpec, isTouchedBy, type UnitSpec } from '../model/unit-spec.ts'
import { targetOf } from '../targets/index.ts'

/** `files` are those that the pull request changes. What cannot be told counts as its own. */
export async function withUnreleasedMarked(
  plan: UnitPlan,
  spec: UnitSpec,
  base: BaseSpec,
  files: string[] | undefined,
  config: string,
): Promise<UnitPlan> {
  const before = plan.changes.length > 0 ? await base() : undefined
  if (!before) return plan
  const target = targetOf(spec)
  const declared = (await target.planner()).planOffline(before, spec)
  const touchesSource = isTouchedBy(
    spec.paths,
    files?.filter((file) => file !== config),
  )
  if (target.isOpaqueOffline && (touchesSource || declared.length > 0)) return plan

  const marked = (change: PlannedChange): PlannedChange => {
    const here = declared.filter(({ address }) => address === change.address)
    const paths = new Set(here.flatMap(({ fields }) => fields.map(({ path }) => path)))
    const isOwn = (field: PlannedField): boolean => {
      // The review of drift is this comment, whoever's it is.
      if (field.drift || paths.has(field.path)) return true
      return field.path === 'image' && Boolean(field.variesPerRun) && touchesSource
    }
    const isDeclaredHere = change.action !== 'update' && here.some(({ action }) => action === change.action)
    // The plan of a pull request has only the deletions whose entries it adds.
    if (change.removal || isDeclaredHere) return change
    const fields = change.fields.map((field): PlannedField => (isOwn(field) ? field : { ...field, unreleased: true }))
    return fields.every(({ unreleased }) => unreleased) ? { ...change, unreleased: true } : { ...change, fields }
  }
  return { ...plan, changes: plan.changes.map(marked) }
}

/** For a drift check, which must not fail over what is merged and waits for its tag. */
export function onlyDrift(plan: UnitPlan): UnitPlan {
  const changes = plan.changes.map((change) => ({ ...change, fields: change.fields.filter(({ drift }) => drift) }))
  return { ...plan, changes: changes.filter(({ fields }) => fields.length > 0), cost: undefined }
}
