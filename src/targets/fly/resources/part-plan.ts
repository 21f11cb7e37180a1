/** The plan for one kind of thing in an app or an organization, with the steps that carry it out. */
import type { Diagnostic } from '../../../base/errors.ts'
import { joinPlans, type UnitPlan } from '../../../model/unit-plan.ts'
import { removalEntry } from '../config/app-spec.ts'

export interface PartPlan<Step> extends Partial<Omit<UnitPlan, 'changes'>> {
  steps: Step[]
  errors?: Diagnostic[]
}

export function joinParts<Step>(parts: PartPlan<Step>[]): PartPlan<Step> & { errors: Diagnostic[] } {
  const { changes: _, ...rest } = joinPlans(parts)
  return { ...rest, steps: parts.flatMap(({ steps }) => steps), errors: parts.flatMap(({ errors = [] }) => errors) }
}

export const DELETION = { action: 'delete', impact: 'destroy' } as const

/** What makes a change the deletion that one entry under `remove` asks for. */
export const removing = (list: string, entry: string, ids: string[], monthlySaving?: number) => ({
  ...DELETION,
  removal: { entry: removalEntry(list, entry), ids, monthlySaving },
})

/** The entries of one list under `remove` that a change adds. */
export const newlyRemoved = (base: string[] | undefined, head: string[] | undefined): string[] =>
  (head ?? []).filter((entry) => !base?.includes(entry))
