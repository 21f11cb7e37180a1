/** Tells the `remove` entries that a change adds from those that were there before it. */
import type { Notice } from '../model/plan.ts'
import { type History, type PlannedChange, settingAside, type UnitPlan } from '../model/unit-plan.ts'
import type { BaseSpec } from '../model/unit-spec.ts'

/** The entries that a unit had at the verified commit in `history`, or else at the base commit. */
export async function entriesBefore(plan: UnitPlan, base: BaseSpec, history?: History): Promise<string[]> {
  if (!plan.changes.some(({ removal }) => removal)) return []
  return (await base(history))?.removes ?? []
}

export function leftAlone({ unit, address, title }: PlannedChange): Notice {
  return {
    unit,
    address,
    message:
      `The ${title} is left alone: a \`remove\` entry deletes only what the pull request that added it showed. ` +
      'Take the entry out; to delete this too, add it again in a later pull request.',
  }
}

function stillDue({ unit, address, title }: PlannedChange): Notice {
  const message = `An earlier \`remove\` entry has not been applied yet. The next apply deletes the ${title} if the pull request that added the entry showed it.`
  return { unit, address, message }
}

/** For a unit that does not remember its last apply. */
function perhapsDue({ unit, address, title }: PlannedChange): Notice {
  const message = `An earlier \`remove\` entry matches the ${title}. It is deleted only if the pull request that added the entry showed it, and is not applied yet.`
  return { unit, address, message }
}

/** A plan shows a deletion, and so records it, only on the pull request that adds its entry. */
export async function withoutOldRemovals(plan: UnitPlan, base: BaseSpec): Promise<UnitPlan> {
  const isAmong = (entries: string[], { removal }: PlannedChange): boolean =>
    removal !== undefined && entries.includes(removal.entry)
  const inBase = await entriesBefore(plan, base)
  const old = plan.changes.filter((change) => isAmong(inBase, change))
  if (old.length === 0) return plan

  const atLastApply = await entriesBefore(plan, base, plan.history)
  const warningOf = (change: PlannedChange): Notice => {
    if (plan.history?.verified === undefined) return perhapsDue(change)
    return isAmong(atLastApply, change) ? leftAlone(change) : stillDue(change)
  }
  return { ...settingAside(plan, old), warnings: [...plan.warnings, ...old.map(warningOf)] }
}
