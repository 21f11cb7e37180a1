/** After a failed apply, whether a new plan does only what the approved one said. No I/O. */
import { childOf, groupBy, sameData } from '../../base/json.ts'
import { resourceTitle, resourceWork } from './changes.ts'
import { changedFields, isWithin } from './fields.ts'
import type { PlanJson, ResourceChange } from './plan-json.ts'

/** Half of a replacement counts: the other half may be done. */
function resourceIsCompatible(
  { change: first, previous_address: from }: ResourceChange,
  later: ResourceChange,
): boolean {
  const { change } = later
  if (!change.actions.every((action) => action === 'no-op' || first.actions.includes(action))) return false
  if (change.importing && !sameData(change.importing, first.importing)) return false
  if (later.previous_address && later.previous_address !== from) return false
  const removes = change.actions.includes('delete')
  if (removes && !sameData(childOf(change.before, 'id'), childOf(first.before, 'id'))) return false
  if (!change.after) return true
  const shown = changedFields(change.before ? first : { ...first, before: null })
  return changedFields(change).every((field) =>
    shown.some(({ path, unknown, after }) =>
      unknown ? isWithin(field.path, path) : path === field.path && !field.unknown && sameData(after, field.after),
    ),
  )
}

/** The changes of `later` that `first` did not hold, as in "delete and create random_id.x". */
export function incompatibleChanges(first: PlanJson, later: PlanJson): string[] {
  const approved = groupBy(resourceWork(first), ({ address }) => address)
  return resourceWork(later)
    .filter((resource) => !approved.get(resource.address)?.some((each) => resourceIsCompatible(each, resource)))
    .map(
      (resource) =>
        `${resource.change.actions.join(' and ').replace('no-op', 'move or import')} ${resourceTitle(resource)}`,
    )
}
