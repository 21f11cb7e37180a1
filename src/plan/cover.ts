import { valuePrint } from './diff.ts'
import type { PlannedChange, PlannedField } from './unit-plan.ts'

/** Whether a change found in mid-apply does only what the approved plan said. */
export function isCovered(change: PlannedChange, approved: PlannedChange[]): boolean {
  if (change.routine) return true
  const alike = approved.filter(({ address, action }) => address === change.address && action === change.action)
  const fields = alike.flatMap((each) => each.fields)
  return alike.length > 0 && change.fields.every((field) => fields.some((shown) => foretells(shown, field)))
}

function foretells(shown: PlannedField, field: PlannedField): boolean {
  const same = (side: 'before' | 'after'): boolean => valuePrint(shown, side) === valuePrint(field, side)
  return shown.path === field.path && (shown.unknown || same('after')) && (!field.drift || same('before'))
}
