/** The check that a plan made in mid-apply does only what the approved plan said. */
import { groupBy } from '../base/json.ts'
import { valueHash } from './diff.ts'
import type { PlannedChange, PlannedField } from './unit-plan.ts'

export function isCompatible(change: PlannedChange, approved: PlannedChange[]): boolean {
  if (change.needsNoReview) return true
  const alike = approved.filter(({ address, action }) => address === change.address && action === change.action)
  if (alike.length === 0) return false

  const approvedFields = groupBy(
    alike.flatMap(({ fields }) => fields),
    ({ path }) => path,
  )
  return change.fields.every((field) =>
    approvedFields.get(field.path)?.some((shown) => fieldIsCompatible(shown, field)),
  )
}

function fieldIsCompatible(shown: PlannedField, field: PlannedField): boolean {
  const hasOtherNewValue = !shown.unknown && valueHash(shown, 'after') !== valueHash(field, 'after')
  if (hasOtherNewValue) return false
  // What is overwritten matters only if someone set it by hand.
  return !field.drift || valueHash(shown, 'before') === valueHash(field, 'before')
}
