/** What is needed to write an app's machines safely, whether in a rollout or for one command. */
import { StalePlan, UserError } from '../../../base/errors.ts'
import type { RunServices } from '../../../model/services.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { MachinesApi } from '../api/machines.ts'
import type { Machine } from '../api/types.ts'
import { Leases } from './leases.ts'
import { metadataOf } from './metadata.ts'
import { hidesWhyStopped } from './state.ts'

export interface MachineWriter {
  run: RunServices
  api: MachinesApi
  leases: Leases
  /** The latest we have read of each machine, which is newer than Fly's list. */
  known: Map<string, Machine>
  /** Versions that have been replaced. Fly goes on showing one for a while, and such a read says nothing. */
  outgoing: Set<string>
  /** How long a machine may take to come up. */
  waitTimeoutMs: number
  /** The version of the app's secrets that a machine must boot with at least. */
  secretsVersion?: number
  /** It has made a change that Fly's list must show before the next plan can be right. */
  hasWritten: boolean
  onDestroyed?(id: string): void
  log(message: string): void
}

export function machineWriter(
  run: RunServices,
  app: string,
  machines: Machine[],
  waitTimeoutMs: number,
): MachineWriter {
  const api = new MachinesApi(flyClient(run), app)
  return {
    run,
    api,
    leases: new Leases(run, api),
    known: new Map(machines.map((machine) => [machine.id, machine])),
    outgoing: new Set(),
    waitTimeoutMs,
    hasWritten: false,
    log: (message) => run.log(`${app}: ${message}`),
  }
}

/** A machine that was seen to fail, as opposed to one that could not be seen. */
export class Unhealthy extends UserError {
  constructor(
    message: string,
    remedy?: string,
    /** The one whose log may say why. */
    readonly machine?: Machine,
  ) {
    super(message, remedy)
  }
}

export const seeLogs = (app: string, machine?: string): string =>
  `See \`flyplan logs -a ${app}${machine ? ` --machine ${machine}` : ''}\`.`

export const changedElsewhere = (id: string): StalePlan =>
  new StalePlan(
    `Machine ${id} was changed or destroyed by someone else during this apply.`,
    'Run again once the other deploy has ended.',
  )

/** A lost host says nothing about the release. The next plan replaces the machine, or says why it cannot. */
export const hostLost = (id: string): StalePlan =>
  new StalePlan(`The host of machine ${id} can no longer be reached.`, 'Run again.')

export function remember(writer: MachineWriter, machine: Machine): Machine {
  writer.known.set(machine.id, machine)
  if (!machine.reachable) writer.leases.forget(machine.id)
  return machine
}

/** Never gives a version that is known to be replaced. A machine that Fly has forgotten reads as destroyed. */
export async function reread(writer: MachineWriter, machine: Machine): Promise<Machine> {
  const { api, outgoing } = writer
  const expected = latest(writer, machine)
  let now = await api.get(machine.id)
  if (!now) return remember(writer, { ...expected, state: 'destroyed' })
  if (now.reachable && outgoing.has(now.version)) {
    const named = await api.get(machine.id, expected.version)
    now = named?.version === expected.version ? named : { ...expected, state: 'replacing' }
  }
  if (hidesWhyStopped(now) && !metadataOf(now).crashed) {
    const events = await api.events(machine.id).catch(tolerate('not-found', 'denied', 'permanent'))
    now = { ...now, events: events ?? now.events }
  }
  return remember(writer, now)
}

export const latest = (writer: MachineWriter, machine: Machine): Machine => writer.known.get(machine.id) ?? machine
