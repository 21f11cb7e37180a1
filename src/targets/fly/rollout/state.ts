/** The state of one app's apply, shared by its steps. */
import { StalePlan, UserError } from '../../../base/errors.ts'
import type { Approval } from '../../../model/approval.ts'
import type { History } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import { tolerate } from '../api/errors.ts'
import type { MachinesApi } from '../api/machines.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import type { Leases } from '../machines/leases.ts'
import { metadataOf } from '../machines/metadata.ts'
import type { Progress } from '../machines/progress.ts'
import { hidesWhyStopped } from '../machines/state.ts'
import type { RolloutInputs } from '../resources/resource.ts'

export interface RolloutState {
  run: PlanContext
  spec: AppSpec
  api: MachinesApi
  leases: Leases
  approved: Approval
  handover: RolloutInputs
  progress: Progress
  history: History
  sequence: number
  /** The app had no verified machines, so there is nothing to compare with or go back to. */
  isFirst: boolean
  /** The latest we have read of each machine, which is newer than Fly's list. */
  known: Map<string, Machine>
  /** Versions that have been replaced. Fly goes on showing one for a while, and such a read says nothing. */
  outgoing: Set<string>
  /** The machines this apply has written or taken over unverified, each as it was found; `undefined` if we made it. */
  touched: Map<string, Machine | undefined>
  /** By pool: how long its first machine took from starting to passing its checks. */
  warmUps: Map<string, number>
  /** flyctl's release metadata, for every group machine written. */
  releaseMetadata: Record<string, string>
  /** Hash of the release command that has run. */
  released?: string
  /** Prints of the app's secrets, which every machine written from now on has. */
  booted?: string[]
  /** It has made a change that Fly's list must show before the next plan can be right. */
  hasWritten: boolean
  /** What has gone wrong, in order. After the first, other groups start nothing new. */
  faults: unknown[]
  log(message: string): void
}

/** A machine that was seen to fail, as opposed to one that could not be seen. */
export class Unhealthy extends UserError {}

export const changedElsewhere = (id: string): StalePlan =>
  new StalePlan(
    `Machine ${id} was changed or destroyed by someone else during this apply.`,
    'Run again once the other deploy has ended.',
  )

/** A lost host says nothing about the release. The next plan replaces the machine, or says why it cannot. */
export const hostLost = (id: string): StalePlan =>
  new StalePlan(`The host of machine ${id} can no longer be reached.`, 'Run again.')

export function remember(rollout: RolloutState, machine: Machine): Machine {
  rollout.known.set(machine.id, machine)
  if (!machine.reachable) rollout.leases.forget(machine.id)
  return machine
}

/** Never gives a version that is known to be replaced. A machine that Fly has forgotten reads as destroyed. */
export async function reread(rollout: RolloutState, machine: Machine): Promise<Machine> {
  const { api, outgoing } = rollout
  const expected = latest(rollout, machine)
  let now = await api.get(machine.id)
  if (!now) return remember(rollout, { ...expected, state: 'destroyed' })
  if (now.reachable && outgoing.has(now.version)) {
    const named = await api.get(machine.id, expected.version)
    now = named?.version === expected.version ? named : { ...expected, state: 'replacing' }
  }
  if (hidesWhyStopped(now) && !metadataOf(now).crashed) {
    const events = await api.events(machine.id).catch(tolerate('not-found', 'denied', 'permanent'))
    now = { ...now, events: events ?? now.events }
  }
  return remember(rollout, now)
}

export const latest = (rollout: RolloutState, machine: Machine): Machine => rollout.known.get(machine.id) ?? machine

export const touchedMachines = ({ touched, known }: RolloutState): Machine[] =>
  [...touched.keys()].flatMap((id) => known.get(id) ?? [])
