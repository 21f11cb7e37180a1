import { canonical } from '../base/json.ts'
import type { PlannedChange } from './unit-plan.ts'

/** The changes that an apply may make: the whole plan, less any deletions under `remove` that were set aside. */
export interface Approval {
  changes: PlannedChange[]
  /** Goes by what the change says, so a copy counts as the original does. */
  includes(change: PlannedChange): boolean
}

export function approvalOf(changes: PlannedChange[]): Approval {
  const approved = new Set(changes.map(canonical))
  return { changes, includes: (change) => approved.has(canonical(change)) }
}
