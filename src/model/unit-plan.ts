/** One unit's plan as the engine holds it: the public plan, and what reviewing and reporting need besides. */
import type { Diagnostic } from '../base/errors.ts'
import type { Change, Field, Notice, Plan } from './plan.ts'

export type WithheldReason = 'secret' | 'file' | 'input' | 'set-outside' | 'old-secret'

export interface PlannedField extends Field {
  /** Hashes that stand in for withheld values; a side with no value has none. Never shown. */
  digests?: { before?: string; after?: string }
  /** Why a value is withheld. `set-outside` is for live text that no commit holds. */
  withheld?: WithheldReason
  /** It is what makes its change expose something or overwrite a secret, so the change's other fields are harmless. */
  causesRisk?: true
  /** The value differs from run to run (a built image, an input), so it is left out of the review. */
  variesPerRun?: true
  /** The `image` or `env` input sets it, or did. No pull request can show that, so it is no difference. */
  fromInput?: true
  /** It is drift because a rollback put the live value there. */
  byRollback?: true
  /** An earlier merge changed it, and not the pull request that is being planned. */
  unreleased?: true
  /** Needs no review, as for a secret that someone has staged. */
  needsNoReview?: true
  /** For drift: the config lines that would keep the manual change. Withheld values are not in them. */
  keepSnippet?: string
}

export interface PlannedChange extends Change {
  fields: PlannedField[]
  /** Needs no review: it finishes an earlier run's work, or replaces a volumeless machine on a dead host. */
  needsNoReview?: true
  /** For a deletion asked for under `remove`: the entry, and the ids it matches now. */
  removal?: { entry: string; ids: string[]; monthlySaving?: number }
  /** Another way to say the same change, such as ports by number and not by place. A review of either will do. */
  sameAs?: Partial<Pick<PlannedChange, 'action' | 'impact' | 'risks' | 'fields'>>
  /** What `count` counts, if that is only a part of what `title` names: `machine`, for a group that is scaled down. */
  counts?: string
  /** An earlier merge made it, and not the pull request that is being planned. */
  unreleased?: true
  /** It is made only if every unit that its own needs has succeeded. The unit's other changes do not wait for that. */
  needsAllUnits?: true
}

/** The commits that a unit's live resources remember. */
export interface History {
  started?: string
  verified?: string
}

/** A rollback that is in force, and what the plan does to it. */
export interface PlannedRollback {
  id: string
  /** The version that is live again, and its commit. */
  to: number
  commit?: string
  /** The plan brings back what was rolled back, or something else, or asks for what is live. */
  effect: 'redeploys' | 'replaces' | 'matches'
}

export interface UnitPlan {
  changes: PlannedChange[]
  unmanaged: Notice[]
  unknown: Notice[]
  warnings: Notice[]
  /** Facts for the reader, such as the build context or a tool's version. */
  facts: string[]
  /** The versions of the tools that the unit uses, by name. */
  tools?: Record<string, string>
  /** The apply writes secret values, so it can restart things even when there are no changes. */
  mayRestart?: boolean
  /** The titles of what an old entry under `remove` matches, and this plan does not delete. */
  leftAlone?: string[]
  /** The titles of what is declared, and gets no deploy because someone scaled it to zero. */
  scaledToZero?: string[]
  /** Some of what the unit declares is left to a later run, so this commit is not done with. */
  isPartial?: boolean
  /** It cannot be planned until another unit has been applied. `unknown` says why. */
  isDeferred?: boolean
  /** Absent when nothing live can be asked. */
  history?: History
  rollback?: PlannedRollback
  /** For a preview's data service: what it costs a month, whether or not this plan makes it. */
  standingCost?: number
  /** The estimated change in US dollars a month. */
  cost?: { monthly: number; pricesAsOf: string }
}

export function joinPlans(parts: Partial<UnitPlan>[]): UnitPlan {
  const costs = parts.flatMap(({ cost }) => cost ?? [])
  return {
    changes: parts.flatMap(({ changes = [] }) => changes),
    unmanaged: parts.flatMap(({ unmanaged = [] }) => unmanaged),
    unknown: parts.flatMap(({ unknown = [] }) => unknown),
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    facts: parts.flatMap(({ facts = [] }) => facts),
    tools: Object.fromEntries(parts.flatMap(({ tools = {} }) => Object.entries(tools))),
    mayRestart: parts.some(({ mayRestart }) => mayRestart),
    leftAlone: parts.find(({ leftAlone }) => leftAlone)?.leftAlone,
    scaledToZero: parts.find(({ scaledToZero }) => scaledToZero)?.scaledToZero,
    isPartial: parts.find(({ isPartial }) => isPartial)?.isPartial,
    isDeferred: parts.find(({ isDeferred }) => isDeferred)?.isDeferred,
    history: parts.find(({ history }) => history)?.history,
    standingCost: parts.find(({ standingCost }) => standingCost)?.standingCost,
    rollback: parts.find(({ rollback }) => rollback)?.rollback,
    cost: costs[0] && { ...costs[0], monthly: costs.reduce((sum, { monthly }) => sum + monthly, 0) },
  }
}

/** The plan without some of its deletions under `remove`, and without what they would have saved. */
export function settingAside(plan: UnitPlan, deletions: PlannedChange[]): UnitPlan {
  if (deletions.length === 0) return plan
  const saving = deletions.reduce((sum, { removal }) => sum + (removal?.monthlySaving ?? 0), 0)
  return {
    ...plan,
    changes: plan.changes.filter((change) => !deletions.includes(change)),
    leftAlone: deletions.map(({ title }) => title),
    cost: plan.cost && { ...plan.cost, monthly: plan.cost.monthly + saving },
  }
}

export function noticeOf({ message, remedy, file, line }: Diagnostic): Notice {
  return { message: [message, remedy].filter(Boolean).join(' '), file, line }
}

/** Named one by one, so that nothing the engine adds for itself can reach the public plan. */
const PUBLIC_CHANGE: Record<keyof Change, true> = {
  unit: true,
  address: true,
  title: true,
  count: true,
  action: true,
  impact: true,
  fields: true,
  risks: true,
  notes: true,
}
const PUBLIC_FIELD: Record<keyof Field, true> = {
  path: true,
  before: true,
  after: true,
  unknown: true,
  hidden: true,
  drift: true,
  forces_replacement: true,
}

const publicPart = <T extends object>(whole: T, keys: Record<keyof T, true>): T =>
  Object.fromEntries(Object.entries(whole).filter(([key]) => Object.hasOwn(keys, key))) as T

function publicChange(change: PlannedChange): Change {
  const fields = change.fields.map((field) => publicPart<Field>(field, PUBLIC_FIELD))
  return { ...publicPart<Change>(change, PUBLIC_CHANGE), fields }
}

export function publicPlan({ changes, unmanaged, unknown, warnings }: UnitPlan): Plan {
  return { format: 1, changes: changes.map(publicChange), unmanaged, unknown, warnings }
}

/** An incomplete plan never counts as having nothing to do. */
export const hasWork = (plan: Pick<Plan, 'changes' | 'unknown'>): boolean =>
  plan.changes.length + plan.unknown.length > 0
