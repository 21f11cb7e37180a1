/** A kind of thing in an app, other than its machines. To add one, write an `AppResource` and list it in index.ts. */
import type { ZodType } from 'zod'
import type { Notice } from '../../../model/plan.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import type { PlannedUnit, PlanContext } from '../../target.ts'
import { errorKindOf } from '../api/errors.ts'
import type { AppReader } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { addressIn } from '../machines/plan/changes.ts'
import type { MachinePlan, MachinePlanInput } from '../machines/plan/steps.ts'
import type { Report } from '../machines/report.ts'
import type { PartPlan } from './part-plan.ts'

/** Every member is required, so that a new kind cannot be left out of the offline plan, `import` or `show`. */
export interface AppResource<Entry = unknown, Live = unknown> extends ResourceNames {
  /** Machines use it, so it is made last before their rollout, and deleted last of all. */
  isUsedByMachines: boolean
  schema: ZodType<Entry>
  removeSchema: ZodType<string[]>
  /** The names that the app declares, none of which may also be under `remove`. */
  declaredNames(entry: Entry | undefined, spec: AppSpec): string[]

  read(live: AppReader): Promise<Live[]>
  /** Reads only what it needs. A 403 is reported as unknown. */
  plan(wanted: Wanted<Entry>, app: AppContext): Promise<ResourcePlan>
  /** What follows from two declarations alone. The entries that `head` adds under `remove` are seen to elsewhere. */
  planOffline(base: AppSpec | undefined, head: AppSpec): PlannedChange[]
  /** For `flyplan import`: what to write under `key`. */
  toEntry(live: Live[], machines: Machine[]): ImportedEntry
  /** For `flyplan show`. */
  toRows(live: Live[]): Row[]
}

export interface ResourceNames {
  /** Its key in an app's entry, under `remove`, and in `show`. */
  key: string
  /** Its part of an address, as in `app/shop/ip/v4`. Comments store hashes of these. */
  type: string
  noun: { one: string; many: string }
}

export interface Wanted<Entry> {
  entry: Entry | undefined
  remove: string[]
}

export interface ImportedEntry {
  /** Nothing is written without one. */
  value?: object
  /** With this reason, it is written as a comment. */
  onlyAsComment?: string
}

export type Row = Record<string, string | number | boolean | null | undefined>

export interface AppContext {
  spec: AppSpec
  live: AppReader
  run: PlanContext
  /** What becomes of the app's machines. */
  machines: Promise<{ input: MachinePlanInput; machinePlan: MachinePlan }>
  /** The app as an earlier commit declared it. */
  base(): Promise<AppSpec | undefined>
}

export interface ResourcePlan extends PartPlan<ResourceStep> {
  /** What the rollout must know from its start. */
  forRollout?: RolloutInputs
  /** The ids of the volumes that the config does not name, and that no machine holds once the plan is applied. */
  unusedVolumes?: string[]
}

export type PlannedApp = PlannedUnit & Required<Pick<ResourcePlan, 'unusedVolumes'>>

export interface ResourceStep {
  /** Usually one. A step that every apply takes, such as writing secret values, can have none. */
  changes: PlannedChange[]
  /**
   * `first` runs before the build, `before` and `after` around the rollout, and `last` once it is verified and the
   * machines that leave are gone.
   */
  phase: 'first' | 'before' | 'after' | 'last'
  /** It says in the report what it wrote, which its changes do not tell. */
  reportsItself?: true
  /** Nothing but Fly's lagging list says whether an earlier run has made it. */
  makesVolume?: true
  apply(context: StepContext): Promise<RolloutInputs | void>
}

export interface StepContext extends Report {
  /** The app's machines as last read, which is newer than Fly's list. */
  machines: Machine[]
}

/** What resources hand on to the machines that are written after them. */
export interface RolloutInputs {
  /** Hashes of the declared secrets' digests, as just written. */
  secretHashes?: Record<string, string>
  /** Keyed hashes of their values. */
  givenSecrets?: Record<string, string>
  /** The version of the app's secrets that reads and new machines must have at least. */
  secretsVersion?: number
  /** First-deploy addresses still to allocate, noted on new machines so that they survive a kill. */
  firstAddresses?: string[]
  /** This apply made the app, so nothing else has been at work in it. */
  madeApp?: boolean
}

export function wantedOf<Entry>(
  { key }: Pick<AppResource<Entry>, 'key' | 'schema'>,
  spec: Pick<AppSpec, 'resources' | 'remove'> | undefined,
): Wanted<Entry> {
  // The kind's own schema decoded it.
  return { entry: spec?.resources[key] as Entry | undefined, remove: spec?.remove[key] ?? [] }
}

/** A change that by default creates the thing, and restarts nothing. */
export function changeTo(
  { name: unit }: AppSpec,
  { type, noun }: ResourceNames,
  name: string,
  rest: Partial<PlannedChange>,
): PlannedChange {
  const address = addressIn(unit, `${type}/${name}`)
  return {
    unit,
    address,
    title: `${noun.one} ${name}`,
    count: 1,
    action: 'create',
    impact: 'none',
    fields: [],
    ...rest,
  }
}

export function unmanagedIn(
  { name: unit }: AppSpec,
  { type, noun }: ResourceNames,
  id: string,
  description = id,
): Notice {
  return { unit, address: addressIn(unit, `${type}/${id}`), message: `${noun.one} ${description}` }
}

/** A list that is read only to show what is unmanaged does not make the plan incomplete. */
export const listed = <T>(list: Promise<T[]>, isNeeded: boolean): Promise<T[]> =>
  list.catch((error: unknown) => {
    if (isNeeded || errorKindOf(error) !== 'denied') throw error
    return []
  })
