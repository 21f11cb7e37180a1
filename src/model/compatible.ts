import { groupBy } from '../base/json.ts'
import { valuePrint } from './diff.ts'
import type { PlannedChange, PlannedField } from './unit-plan.ts'

/** Whether a change found in mid-apply does only what the approved plan said. */
export function isCovered(change: PlannedChange, approved: PlannedChange[]): boolean {
  if (change.routine) return true
  const alike = approved.filter(({ address, action }) => address === change.address && action === change.action)
  const fields = groupBy(
    alike.flatMap((each) => each.fields),
    ({ path }) => path,
  )
  const isForetold = (field: PlannedField) => fields.get(field.path)?.some((shown) => foretells(shown, field))
  return alike.length > 0 && change.fields.every(isForetold)
}

function foretells(shown: PlannedField, field: PlannedField): boolean {
  const same = (side: 'before' | 'after'): boolean => valuePrint(shown, side) === valuePrint(field, side)
  return (shown.unknown || same('after')) && (!field.drift || same('before'))
}
