/** Tells the `remove` entries that a change adds from those that were there before it. */
import { type Baseline, baseSpecs } from '../engine/base-specs.ts'
import type { Notice } from '../model/plan.ts'
import type { Run } from '../model/run.ts'
import type { History, PlannedChange, UnitPlan } from '../model/unit-plan.ts'
import type { Candidate } from './reviewer.ts'

/** The entries that a unit had at its verified commit, or else at the baseline. */
export function entriesBefore(baseline: Baseline | undefined) {
  const specsOf = (run: Run) => baseSpecs(baseline, run.root, run.project?.file ?? '', run.settings)
  return async (run: Run, { spec, plan }: Candidate, history?: History): Promise<string[]> =>
    (plan.changes.some(({ removal }) => removal) && (await run.shared(specsOf)(spec, history))?.removes) || []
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

/** A plan shows a deletion, and so records it, only on the pull request that adds its entry. */
export function withoutOldRemovals(baseline: Baseline | undefined) {
  const entriesOf = entriesBefore(baseline)
  return async (candidate: Candidate, run: Run): Promise<UnitPlan> => {
    const { plan } = candidate
    const matching = (entries: string[]) =>
      plan.changes.filter(({ removal }) => removal && entries.includes(removal.entry))
    const old = matching(await entriesOf(run, candidate))
    if (old.length === 0) return plan
    const spent = matching(await entriesOf(run, candidate, plan.history))
    return {
      ...plan,
      changes: plan.changes.filter((change) => !old.includes(change)),
      warnings: [...plan.warnings, ...old.map((change) => (spent.includes(change) ? leftAlone : stillDue)(change))],
    }
  }
}
