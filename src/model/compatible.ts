import { groupBy } from '../base/json.ts'
import { valueHash } from './diff.ts'
import type { PlannedChange, PlannedField } from './unit-plan.ts'

/** Whether a change found in mid-apply does only what the approved plan said. */
export function isCompatible(change: PlannedChange, approved: PlannedChange[]): boolean {
  if (change.needsNoReview) return true
  const alike = approved.filter(({ address, action }) => address === change.address && action === change.action)
  const fields = groupBy(
    alike.flatMap((each) => each.fields),
    ({ path }) => path,
  )
  const wasShown = (field: PlannedField) => fields.get(field.path)?.some((shown) => fieldIsCompatible(shown, field))
  return alike.length > 0 && change.fields.every(wasShown)
}

function fieldIsCompatible(shown: PlannedField, field: PlannedField): boolean {
  const same = (side: 'before' | 'after'): boolean => valueHash(shown, side) === valueHash(field, side)
  return (shown.unknown || same('after')) && (!field.drift || same('before'))
}
