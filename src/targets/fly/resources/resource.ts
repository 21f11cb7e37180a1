import { MINUTE, SECOND } from '../../../base/clock.ts'
import { type Diagnostic, UserError } from '../../../base/errors.ts'
import { Backoff } from '../../../http/retry.ts'
import type { Notice } from '../../../model/plan.ts'
import type { RunServices } from '../../../model/services.ts'
import { joinPlans, type PlannedChange, type UnitPlan } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import { errorKindOf } from '../api/errors.ts'
import { type AppReader, LIST_LAG } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { type AppSpec, removalEntry } from '../config/app-spec.ts'
import { addressIn } from '../machines/plan/changes.ts'
import type { MachinePlan, MachinePlanInput } from '../machines/plan/steps.ts'

/** What resources hand on to the machines that are written after them. */
export interface RolloutInputs {
  /** Hashes of the declared secrets' digests, as just written. */
  secrets?: Record<string, string>
  /** The version of the app's secrets that reads and new machines must have at least. */
  secretsVersion?: number
  /** First-deploy addresses still to allocate, noted on new machines so that they survive a kill. */
  ips?: string[]
  /** This apply made the app, so nothing else has been at work in it. */
  madeApp?: boolean
  /** Sentences for the report. */
  notes: string[]
  /** What has been written, each completing "This apply …", for the report of one that does not finish. */
  done: string[]
  /** The app's machines as last read, which is newer than Fly's list. */
  machines?: Machine[]
}

/** A write counts as begun from before it is sent, since a run can end at any moment after. */
export async function reported<T>(
  { done: list }: RolloutInputs,
  words: { began: string; done?: string | ((result: T) => string | undefined) },
  write: () => Promise<T>,
): Promise<T> {
  const begun = `began to ${words.began}`
  list.push(begun)
  const result = await write()
  const done = typeof words.done === 'function' ? words.done(result) : words.done
  list.splice(list.indexOf(begun), 1, ...(done ? [done] : []))
  return result
}

export interface ResourceStep {
  /** Absent for work that every apply does, such as writing secret values. */
  change?: PlannedChange
  /**
   * `first` runs before the build, `before` and `after` around the rollout, and `last` once it is verified and the
   * machines that leave are gone.
   */
  phase: 'first' | 'before' | 'after' | 'last'
  /** A later step makes the change, and reports it. */
  isDeferred?: true
  /** Nothing but Fly's lagging list says whether an earlier run has made it. */
  makesVolume?: true
  apply(handover: RolloutInputs): Promise<void>
}

export interface ResourcePlan extends Partial<Omit<UnitPlan, 'changes'>> {
  steps: ResourceStep[]
  errors?: Diagnostic[]
}

export function joinResources(parts: ResourcePlan[]): Required<Pick<ResourcePlan, 'errors'>> & ResourcePlan {
  const { changes: _, ...rest } = joinPlans(parts)
  return { ...rest, steps: parts.flatMap(({ steps }) => steps), errors: parts.flatMap(({ errors = [] }) => errors) }
}

export interface AppInPlanning {
  spec: AppSpec
  live: AppReader
  run: PlanContext
  /** What becomes of the app's machines. */
  machines: Promise<{ input: MachinePlanInput; machinePlan: MachinePlan }>
  /** The app as an earlier commit declared it. */
  base(): Promise<AppSpec | undefined>
}

/** Plans one kind of thing in an app, reading only what it needs. A 403 is reported as unknown. */
export type ResourceKind = (app: AppInPlanning) => Promise<ResourcePlan>

type Kind = 'volume' | 'ip' | 'certificate' | 'secret'

/** A change that by default creates the thing, and restarts nothing. */
export function changeTo(
  { name: unit }: AppSpec,
  kind: Kind,
  name: string,
  rest: Partial<PlannedChange>,
): PlannedChange {
  const title = `${kind === 'ip' ? 'address' : kind} ${name}`
  const address = addressIn(unit, `${kind}/${name}`)
  return { unit, address, title, count: 1, action: 'create', impact: 'none', fields: [], ...rest }
}

/** What makes a change the deletion that one entry under `remove` asks for. */
export const removing = (list: string, entry: string, ...ids: string[]) =>
  ({ action: 'delete', impact: 'destroy', removal: { entry: removalEntry(list, entry), ids } }) as const

export const unmanagedIn = ({ name: unit }: AppSpec, key: string, message: string): Notice => ({
  unit,
  address: addressIn(unit, key),
  message,
})

/** A list that is read only to show what is unmanaged does not make the plan incomplete. */
export const listed = <T>(list: Promise<T[]>, isNeeded: boolean): Promise<T[]> =>
  list.catch((error: unknown) => {
    if (isNeeded || errorKindOf(error) !== 'denied') throw error
    return []
  })

/** Waits for Fly's lists, which lag, to show a write. `what` completes "Fly does not show that …". */
export async function readBack(run: RunServices, what: string, isShown: () => Promise<boolean>): Promise<void> {
  const backoff = new Backoff(run, 2 * MINUTE, 3 * SECOND)
  while (!(await isShown())) {
    if (!(await backoff.pause()))
      throw new UserError(`After two minutes, Fly does not show that ${what}.`, 'Run again.')
  }
}

/** For a create that would double if repeated: after a failure, the thing is looked for first. */
export async function createOnce(run: RunServices, create: () => Promise<unknown>, isThere: () => Promise<boolean>) {
  const backoff = new Backoff(run, MINUTE, 8 * SECOND, SECOND)
  for (;;) {
    try {
      await create()
      return
    } catch (error) {
      if (!errorKindOf(error)) throw error
      const mayHaveHappened = errorKindOf(error) === 'ambiguous'
      // Lists lag, so one look would not do.
      const looking = new Backoff(run, mayHaveHappened ? LIST_LAG : 0, 2 * SECOND, SECOND)
      do if (await isThere()) return
      while (await looking.pause())
      if (!mayHaveHappened || !(await backoff.pause())) throw error
    }
  }
}
