/** The state of one app's apply, shared by its steps. */
import { Failure, StalePlan } from '../../../base/errors.ts'
import type { Run } from '../../../base/run.ts'
import type { AppSpec } from '../../../config/app-spec.ts'
import type { History } from '../../../plan/unit-plan.ts'
import type { MachinesApi } from '../api/machines.ts'
import type { Machine } from '../api/types.ts'
import type { Handover } from '../resources/resource.ts'
import type { Leases } from './leases.ts'

export interface Deployment {
  run: Run
  spec: AppSpec
  api: MachinesApi
  leases: Leases
  handover: Handover
  history: History
  sequence: number
  /** The app had no machines, so there is nothing to compare with or go back to. */
  isFirst: boolean
  /** The latest we have read of each machine, which is newer than Fly's list. */
  known: Map<string, Machine>
  /** The machines this apply has written or taken over unverified, each as it was found; `undefined` if we made it. */
  touched: Map<string, Machine | undefined>
  /** By pool: how long its first machine took from starting to passing its checks. */
  warmUps: Map<string, number>
  /** flyctl's release metadata, for every group machine written. */
  releaseMetadata: Record<string, string>
  /** Hash of the release command that has run. */
  released?: string
  /** Set at the first failure, so that other groups start nothing new. */
  halted: boolean
  log(message: string): void
}

/** A machine that was seen to fail, as opposed to one that could not be seen. */
export class Unhealthy extends Failure {}

export const changedElsewhere = (id: string): StalePlan =>
  new StalePlan(
    `Machine ${id} was changed or destroyed by someone else during this apply.`,
    'Run again once the other deploy has ended.',
  )

export function remember(deployment: Deployment, machine: Machine): Machine {
  deployment.known.set(machine.id, machine)
  return machine
}

/** A machine that Fly has forgotten reads as destroyed. */
export async function reread(deployment: Deployment, machine: Machine): Promise<Machine> {
  return remember(deployment, (await deployment.api.get(machine.id)) ?? { ...machine, state: 'destroyed' })
}

export const latest = (deployment: Deployment, machine: Machine): Machine => deployment.known.get(machine.id) ?? machine

export const touchedMachines = ({ touched, known }: Deployment): Machine[] =>
  [...touched.keys()].flatMap((id) => known.get(id) ?? [])
