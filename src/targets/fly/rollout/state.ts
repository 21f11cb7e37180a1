/** The state of one app's apply, shared by its steps. */
import type { Approval } from '../../../model/approval.ts'
import type { History } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { type Ledger, ledgerOf } from '../machines/ledger.ts'
import { isAdded, sequenceOf } from '../machines/metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import type { MachinePlan, MachinePlanInput } from '../machines/plan/steps.ts'
import { type Progress, progressOf } from '../machines/progress.ts'
import type { Report } from '../machines/report.ts'
import { machineWriter, type MachineWriter } from '../machines/writer.ts'
import type { ResourceStep, RolloutInputs } from '../resources/kind.ts'

/** What planning hands to the apply. */
export interface RolloutPlan {
  input: MachinePlanInput
  machinePlan: MachinePlan
  resources: ResourceStep[]
  inputs: RolloutInputs
}

/** The `RolloutInputs` are filled in by `runSteps`, from what each resource step returns. */
export interface RolloutState extends MachineWriter, RolloutInputs {
  readonly run: PlanContext
  readonly spec: AppSpec
  readonly approved: Approval
  readonly rollback?: MachinePlanInput['rollback']
  readonly history: History
  readonly sequence: number
  /** The app had no verified machines, so there is nothing to compare with or go back to. */
  readonly isFirst: boolean

  readonly report: Report
  readonly progress: Progress
  /** The machines this apply has written or taken over unverified, each as it was found; `undefined` if we made it. */
  readonly touched: Map<string, Machine | undefined>
  /** By pool: how long its first machine took from starting to passing its checks. */
  readonly warmUps: Map<string, number>
  /** What has gone wrong, in order. After the first, other groups start nothing new. */
  readonly errors: unknown[]

  // These are set by `prepare`, before the first machine is written.
  /** flyctl's release metadata, for every group machine written. */
  releaseMetadata: Record<string, string>
  /** Settles when Fly has been told that the release is running, which no later status may overtake. */
  markedRunning?: Promise<void>
  /** The app's machines as the plan found them. */
  found: Machine[]
  /** The app's releases, as of its last turn. */
  ledger: Ledger
  /** Names the rollout whose `post_deploy` is still to succeed. */
  postDeploy?: string
  /** Hash of the release command that has run. */
  released?: string
  /** Hashes of the app's secrets, which every machine written from now on has. */
  booted?: string[]
}

export function startRollout(
  run: PlanContext,
  { input, machinePlan, inputs }: RolloutPlan,
  approved: Approval,
): RolloutState {
  const { spec, machines } = input
  const managed = managedMachines(machines, spec)
  const history = machinePlan.history ?? {}
  const isNewCommit = run.commit !== undefined && run.commit !== history.started
  const lastSequence = Math.max(0, ...managed.map(sequenceOf))
  const touched: RolloutState['touched'] = new Map()
  return {
    ...machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs),
    ...inputs,
    run,
    spec,
    approved,
    history,
    rollback: input.rollback,
    found: managed,
    // A replacement that was killed halfway can leave only a destroyed machine to remember.
    ledger: ledgerOf([...machines, ...(input.destroyed ?? [])]),
    sequence: isNewCommit || machinePlan.steps.length > 0 ? lastSequence + 1 : lastSequence,
    isFirst: managed.every(isAdded),
    report: { notes: [], done: [] },
    progress: progressOf(run, spec.name),
    touched,
    onDestroyed: (id) => touched.delete(id),
    warmUps: new Map(),
    errors: [],
    releaseMetadata: {},
  }
}

export const touchedMachines = ({ touched, known }: RolloutState): Machine[] =>
  [...touched.keys()].flatMap((id) => known.get(id) ?? [])
