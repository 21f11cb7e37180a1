/** What an apply does to machines, as plain data. */
import type { Diagnostic } from '../../../../base/errors.ts'
import type { Purpose } from '../../../../model/outcome.ts'
import type { Risk } from '../../../../model/plan.ts'
import type { History, PlannedChange, PlannedField, UnitPlan } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine, Regions, Secret, Volume } from '../../api/types.ts'
import type { AppSpec, ImageSpec } from '../../config/app-spec.ts'
import type { Images } from '../../image/images.ts'
import type { Rollback } from '../ledger.ts'
import type { Release } from '../releases.ts'
import type { NewVolume, Pool } from './pools.ts'

export interface MachinePlanInput {
  spec: AppSpec
  images: Images
  machines: Machine[]
  volumes: Volume[]
  /** Absent if the token may not list them. */
  liveSecrets?: Secret[]
  /** No machine has ever been started in the app. */
  neverRan?: boolean
  /** Read only when something must be created, as are the machines that Fly remembers after they were destroyed. */
  regions?: Regions
  destroyed?: Machine[]
  /** The app has no public address and gets none. Read only when a port opens. */
  isPrivate?: boolean
  /** The app as the base commit declared it; read only when something differs. */
  base?: AppSpec
  /** Hashes of the declared secrets' digests, by name. */
  secrets?: Record<string, string>
  /** The keys of groups that were deployed, and that someone has scaled to zero since. */
  emptied?: string[]
  purpose: Purpose
  /** The commits that the app remembers. */
  history?: History
  /** A drift run compares per-run values with what was last applied. */
  drift: boolean
  /** With this, machines go back to an earlier release, whatever `spec` declares. */
  rollback?: RollbackGoal & { record: Rollback }
}

export interface RollbackGoal {
  release: Release
  image: ImageSpec
  /** The pools that run the app's image. */
  keys: string[]
  /** By machine: the config that it had in that release, where Fly still has it. */
  oldConfigs: Map<string, MachineConfig>
  /** The pools whose size no config declares, and so was never part of a release. */
  keepsSize: string[]
  /** The highest version before this rollback's own. */
  lastVersion: number
  /** The fly.toml for Fly's record of it. */
  definition?: unknown
}

export interface Launch {
  region: string
  name?: string
  config: MachineConfig
  /** The id of a volume to mount, or one to create first. */
  volume?: string | NewVolume
  /** The volume is an existing one, whose data may not have met this image yet. */
  needsSnapshot?: boolean
  /** Created stopped, to take over if the pool's first machine is lost. */
  standby?: boolean
  /** An undeclared count, written on the machine so that it survives a kill. */
  counts?: Record<string, number>
}

export interface Described {
  key: string
  fields: PlannedField[]
  /** The same fields with each port under its number, and not its place in a list. */
  sameAs?: PlannedField[]
  risks?: Risk[]
  notes?: string[]
  needsNoReview?: true
}

export type CreateStep = Described & { kind: 'create'; pool: Pool; launch: Launch }
/** `check` is for a machine that an earlier run wrote but did not verify. */
export type UpdateStep = Described & {
  kind: 'update' | 'check'
  pool: Pool
  machine: Machine
  config: MachineConfig
  /** It was cordoned or stopped for a successor, by a release of flyplan that did not note that. */
  revives?: boolean
}
/** `destroyFirst` when the successor needs the old machine's volume or name. */
export type ReplaceStep = Described & {
  kind: 'replace'
  pool: Pool
  machine: Machine
  launch: Launch
  destroyFirst?: boolean
  /** For a machine on a lost host: how its successor's config differs, if no other machine shows that. */
  alsoChanges?: Described
}
export type DestroyStep = Described & {
  kind: 'destroy'
  machine: Machine
  /** It goes before the rollout, and not once that is verified. Only for what an unfinished run left. */
  first?: boolean
  /** Its group stays. */
  isSurplus?: boolean
  /** How many machines its pool has now, by region: what a revert must give back. */
  counts?: Record<string, number>
}

export type WriteStep = CreateStep | UpdateStep | ReplaceStep
export type Step = WriteStep | DestroyStep

export interface MachinePlan extends Partial<UnitPlan> {
  steps: Step[]
  /** From the id of each machine that keeps its role to its pool's key. */
  kept: Map<string, string>
  changes: PlannedChange[]
  errors: Diagnostic[]
}
