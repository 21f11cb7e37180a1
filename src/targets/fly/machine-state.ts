/** What a machine's state, events and checks say about it. */
import { checkCount } from '../../config/machine-config.ts'
import type { ExitEvent, Machine } from './api/types.ts'

const AT_REST = ['started', 'stopped', 'suspended', 'failed', 'launch_failed', 'archived', 'destroyed']

/** A state unknown to us counts as moving, so it is waited out rather than acted on. */
export const isMoving = ({ state }: Machine): boolean => !AT_REST.includes(state)
export const isGone = ({ state }: Machine): boolean =>
  ['destroying', 'destroyed', 'replaced', 'migrated'].includes(state)
export const hasFailed = ({ state }: Machine): boolean => state === 'failed' || state === 'launch_failed'
export const isStandby = ({ config }: Machine): boolean => Boolean(config.standbys?.length)
export const volumeOf = ({ config }: Machine): string | undefined => config.mounts?.[0]?.volume
export const hasStarted = ({ events }: Machine): boolean => events.some(({ type }) => type === 'start')

/** Exits of the current version, newest first. One with no start before it belongs to the version that was replaced. */
export function exitsOf({ events }: Machine): ExitEvent[] {
  const firstStart = events.findLastIndex(({ type }) => type === 'start')
  return events
    .slice(0, Math.max(0, firstStart))
    .flatMap(({ request }) => request?.MonitorEvent?.exit_event ?? request?.exit_event ?? [])
}

/** Fly leaves zeros out, and writes -1 for "no signal". */
const signalOf = (exit: ExitEvent): number => Math.max(exit.signal ?? 0, exit.guest_signal ?? 0)

const isClean = (exit: ExitEvent): boolean => !exit.exit_code && !exit.oom_killed && signalOf(exit) <= 0

/** A stop that someone asked for, such as the proxy's autostop, is not a crash whatever its code. */
export const isCrash = (exit: ExitEvent): boolean => !exit.requested_stop && !isClean(exit)

/** A command that ran to its end, and was not stopped on the way. */
export const hasSucceeded = (exit: ExitEvent | undefined): boolean =>
  exit !== undefined && isClean(exit) && !exit.requested_stop

export function describeExit(exit: ExitEvent): string {
  if (exit.oom_killed) return 'ran out of memory'
  return !exit.exit_code && signalOf(exit) > 0
    ? `was ended by signal ${signalOf(exit)}`
    : `exited with code ${exit.exit_code ?? 0}`
}

/** Whether the machine is not running because of a crash. */
export function isDown(machine: Machine): boolean {
  const [last] = exitsOf(machine)
  return hasFailed(machine) || (machine.state !== 'started' && last !== undefined && isCrash(last))
}

export const failingChecks = ({ checks }: Machine): Machine['checks'] =>
  checks.filter(({ status }) => status !== 'passing')

/** With no result yet, "all passing" would be true of any machine. */
export function isHealthy(machine: Machine): boolean {
  const hasResults = machine.checks.length > 0 || checkCount(machine.config) === 0
  return machine.state === 'started' && hasResults && failingChecks(machine).length === 0
}

/** A scheduled or run-once machine, whose exits are its own business. */
export const isJob = ({ config }: Pick<Machine, 'config'>): boolean =>
  Boolean(config.schedule) || (config.restart?.policy === 'no' && !config.services?.length)

export const wakesOnRequest = ({ config }: Pick<Machine, 'config'>): boolean =>
  config.services?.some(({ autostart }) => autostart !== false) ?? false
