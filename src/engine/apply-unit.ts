/** Applies one unit as its verdict says. If what is live has moved meanwhile, it is planned and reviewed again. */
import { SECOND } from '../base/clock.ts'
import { ApplyError, Cancelled, CommandFailed, diagnosticsOf, StalePlan } from '../base/errors.ts'
import { approvalOf } from '../model/approval.ts'
import type { UnitOutcome } from '../model/outcome.ts'
import type { RunServices } from '../model/services.ts'
import { type PlannedChange, settingAside, type UnitPlan } from '../model/unit-plan.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { type Outputs, publicOutputs } from '../model/value.ts'
import type { Verdict } from '../review/reviewer.ts'
import { targetOf } from '../targets/index.ts'
import type { PlannedEntry } from './plan-unit.ts'

/** A unit's plan, with what the review made of it. One that failed to plan has no verdict. */
export interface ReviewedEntry extends PlannedEntry {
  verdict?: Verdict
}

export interface Attempts {
  /** How often it may be planned again. */
  mostReplans: number
  /** `approved` is what its last review let through, if that still stands. */
  replan(spec: UnitSpec, approved?: PlannedChange[]): Promise<ReviewedEntry>
  /** Keeps the number of units that are being applied at once in bounds. */
  withinLimit<T>(work: () => Promise<T>): Promise<T>
}

type EarlierAttempt = StalePlan['progress']

/** Never throws. */
export async function applyUnit(run: RunServices, first: ReviewedEntry, attempts: Attempts): Promise<UnitOutcome> {
  const { outcome, verdict } = first
  const approved = verdict?.kind === 'apply' ? approvedPlan(outcome.plan, verdict.changes) : outcome.plan
  const earlier: EarlierAttempt[] = []
  const hasNothingToWrite = verdict?.kind === 'apply' && verdict.changes.length === 0
  const last = await applyUntilFresh(run, first, attempts, earlier).catch((error: unknown): UnitOutcome => {
    // A failed apply says in its notes what it wrote, such as a secret's new value.
    const notes = error instanceof ApplyError ? error.notes : undefined
    const isOnlyUnwell = (hasNothingToWrite && earlier.length === 0 && !notes?.length) || undefined
    const exitCode = error instanceof CommandFailed ? error.exitCode : undefined
    return { ...outcome, plan: approved, status: 'failed', errors: diagnosticsOf(error), notes, isOnlyUnwell, exitCode }
  })
  return withEarlierAttempts(last, earlier, approved)
}

function approvedPlan(plan: UnitPlan, approved: PlannedChange[]): UnitPlan {
  const kept = new Set(approved)
  return settingAside(
    plan,
    plan.changes.filter((change) => !kept.has(change)),
  )
}

/** `earlier` gathers what each attempt did before its plan went stale. */
async function applyUntilFresh(
  run: RunServices,
  first: ReviewedEntry,
  attempts: Attempts,
  earlier: EarlierAttempt[],
): Promise<UnitOutcome> {
  let entry = first
  for (let replans = 0; ; replans++) {
    try {
      return await attempts.withinLimit(() => carryOut(run, entry))
    } catch (error) {
      if (!(error instanceof StalePlan)) throw error
      earlier.push(error.progress)
      if (replans === attempts.mostReplans) throw error
      run.log(`${entry.spec.name}: ${error.message} Planning again.`)
      await run.clock.sleep(SECOND, run.signal)
      entry = await attempts.replan(entry.spec)
    }
  }
}

/** The report says what was written, also when the attempt that ended the run wrote nothing itself. */
function withEarlierAttempts(last: UnitOutcome, earlier: EarlierAttempt[], approved: UnitPlan): UnitOutcome {
  const wrote = earlier.filter(({ notes, machineVersions }) => notes.length + machineVersions.length > 0)
  if (wrote.length === 0) return last
  const notes = [...wrote.flatMap((each) => each.notes), ...(last.notes ?? [])]
  if (last.status === 'unchanged') return { ...last, notes, changed: true, status: 'applied', plan: approved }
  const saysWhereThingsStand = last.status === 'applied' || (last.status === 'failed' && last.notes?.length)
  const machineVersions = saysWhereThingsStand ? [] : (wrote.at(-1)?.machineVersions ?? [])
  return { ...last, notes: [...notes, ...machineVersions], changed: true }
}

async function carryOut(run: RunServices, { spec, outcome, planned, verdict }: ReviewedEntry): Promise<UnitOutcome> {
  if (!planned || !verdict) return outcome
  if (verdict.kind === 'hold') return { ...outcome, status: 'held', held: verdict.held, notes: [verdict.reason] }
  const plan = { ...outcome.plan, warnings: [...outcome.plan.warnings, ...(verdict.warnings ?? [])] }
  if (verdict.kind === 'superseded') {
    return {
      ...outcome,
      plan: { ...plan, changes: [], cost: undefined },
      status: 'superseded',
      notes: [verdict.reason],
    }
  }

  const approval = approvalOf(verdict.changes)
  if (plan.changes.some((change) => !change.removal && !approval.includes(change)))
    throw new Error(`the review of ${spec.name} set aside a change that is no deletion under remove`)
  if (run.signal.aborted) throw new Cancelled()
  const applied = await planned.apply(approval)

  const changed = verdict.changes.length > 0 || Boolean(applied.changed)
  return {
    ...outcome,
    ...(applied.outputs && published(spec, applied.outputs)),
    notes: applied.notes,
    image: applied.image,
    changed,
    plan: approvedPlan(plan, verdict.changes),
    status: changed ? 'applied' : 'unchanged',
  }
}

function published(spec: UnitSpec, all: Outputs): Pick<UnitOutcome, 'url' | 'outputs'> {
  const outputs = publicOutputs(all)
  const { publishedIn } = targetOf(spec)
  if (publishedIn === 'outputs') return { outputs }
  if (publishedIn === 'urls' && typeof outputs.url === 'string') return { url: outputs.url }
  return {}
}
