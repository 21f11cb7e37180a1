/** What a machine's state, events and checks say about it. */
import { MINUTE } from '../../../base/clock.ts'
import { compareStrings } from '../../../base/json.ts'
import { checkCount } from '../api/machine-config.ts'
import type { ExitEvent, Machine, MachineEvent } from '../api/types.ts'
import { type MachineMetadata, metadataOf } from './metadata.ts'

const AT_REST = ['started', 'stopped', 'suspended', 'failed', 'launch_failed', 'archived', 'destroyed']

/** A state unknown to us counts as moving, so it is waited out rather than acted on. */
export const isMoving = ({ state }: Machine): boolean => !AT_REST.includes(state)
export const oldestFirst = (a: Machine, b: Machine): number =>
  compareStrings(a.created_at ?? '', b.created_at ?? '') || compareStrings(a.id, b.id)
export const isRunning = ({ state }: Machine): boolean => state === 'starting' || state === 'started'
export const hasFailed = ({ state }: Machine): boolean => state === 'failed' || state === 'launch_failed'
export const isStandby = ({ config }: Machine): boolean => Boolean(config.standbys?.length)
export const volumeOf = ({ config }: Machine): string | undefined => config.mounts?.[0]?.volume
export const hasStarted = ({ events }: Machine): boolean => events.some(({ type }) => type === 'start')

/** How many events a machine is shown with. */
const SHOWN_EVENTS = 5
const ULID_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

const exitIn = ({ request }: MachineEvent): ExitEvent[] =>
  [request?.MonitorEvent?.exit_event ?? request?.exit_event ?? []].flat()

/** Exits of the current version, newest first. One between the launch and the first start is the old version's. */
export function exitsOf({ events }: Machine): ExitEvent[] {
  const launch = events.findIndex(({ type }) => type === 'launch')
  const own = launch < 0 ? events : events.slice(0, launch)
  const firstStart = own.findLastIndex(({ type }) => type === 'start')
  const isStartPushedOut = launch < 0 && firstStart < 0 && events.length >= SHOWN_EVENTS
  return (isStartPushedOut ? own : own.slice(0, Math.max(0, firstStart))).flatMap(exitIn)
}

/** Whether later events have pushed out the ones that say why the machine is not running. */
export function hidesWhyStopped({ state, events }: Machine): boolean {
  const saysWhy = (event: MachineEvent): boolean => event.type === 'launch' || exitIn(event).length > 0
  return state === 'stopped' && events.length >= SHOWN_EVENTS && !events.some(saysWhy)
}

export const lastEventAt = ({ events }: Machine): number => events[0]?.timestamp ?? 0

export const lastActive = (machines: Machine[]): Machine | undefined =>
  machines.toSorted((a, b) => lastEventAt(b) - lastEventAt(a))[0]

/** When the current version was written, by Fly's clock. A version is a ULID, which begins with its time. */
export function lastUpdateAt({ version, created_at, events }: Machine): number | undefined {
  const digits = /^[0-7][0-9A-HJKMNP-TV-Z]{25}$/.test(version) ? [...version.slice(0, 10)] : []
  const time = digits.reduce((sum, digit) => sum * 32 + ULID_DIGITS.indexOf(digit), 0)
  const isPlausible = time >= Date.parse(created_at ?? '') - MINUTE
  return isPlausible ? time : events.find(({ type }) => type === 'launch')?.timestamp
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

/** How the machine went down, if it is not running because of a crash. */
export function crashOf(machine: Machine): string | undefined {
  if (hasFailed(machine)) return exitsOf(machine).map(describeExit)[0] ?? 'has failed'
  if (machine.state === 'started') return undefined
  if (hidesWhyStopped(machine)) return metadataOf(machine).crashed
  const [last] = exitsOf(machine)
  return last && isCrash(last) ? describeExit(last) : undefined
}

/** For any write of metadata, which is an event and helps push the crash out of sight. */
export const withCrash = (machine: Machine, stored: MachineMetadata): MachineMetadata => ({
  ...stored,
  crashed: machine.state === 'stopped' ? crashOf(machine) : undefined,
})

/** The result of a check that only an earlier version had may linger, and nothing would ever mend it. */
function isLeftOver({ name, updated_at }: Machine['checks'][number], machine: Machine): boolean {
  const { checks = {}, services = [] } = machine.config
  const isOfService = name.startsWith('servicecheck') && services.some((service) => service.checks?.length)
  if (isOfService || Object.hasOwn(checks, name)) return false
  return Date.parse(updated_at ?? '') < (lastUpdateAt(machine) ?? 0)
}

export const failingChecks = (machine: Machine): Machine['checks'] =>
  machine.checks.filter((check) => check.status !== 'passing' && !isLeftOver(check, machine))

/** With no result yet, "all passing" would be true of any machine. */
export function isHealthy(machine: Machine): boolean {
  const hasResults = machine.checks.length > 0 || checkCount(machine.config) === 0
  return machine.reachable && machine.state === 'started' && hasResults && failingChecks(machine).length === 0
}

/** A scheduled or run-once machine, whose exits are its own business. */
export const isJob = ({ config }: Pick<Machine, 'config'>): boolean =>
  Boolean(config.schedule) || (config.restart?.policy === 'no' && !config.services?.length)

export const wakesOnRequest = ({ config }: Pick<Machine, 'config'>): boolean =>
  config.services?.some(({ autostart }) => autostart !== false) ?? false

export const stopsWhenIdle = ({ config }: Machine): boolean =>
  config.services?.some(({ autostop }) => autostop) ?? false

/** It is unconfirmed whether the proxy's autostop reads as a cordon, so one on a sleeping machine is not counted. */
export function isCordoned(machine: Machine): boolean {
  const isAsleep = stopsWhenIdle(machine) && machine.state !== 'started'
  return Boolean(machine.cordoned) && !isAsleep
}

/** How long its process ran, if that then ended cleanly and by itself. */
export function ranBeforeQuittingMs(machine: Machine): number | undefined {
  if (!hasSucceeded(exitsOf(machine)[0])) return undefined
  const exitAt = machine.events.findIndex((event) => exitIn(event).length > 0)
  const start = machine.events.slice(exitAt).find(({ type }) => type === 'start')
  return start && (machine.events[exitAt]?.timestamp ?? 0) - (start.timestamp ?? 0)
}

/** It is at work, or asleep and able to wake for a request. */
export function canServe(machine: Machine): boolean {
  if (!machine.reachable || isCordoned(machine)) return false
  if (machine.state === 'started') return isHealthy(machine)
  const isAsleep = ['stopped', 'suspended'].includes(machine.state) && crashOf(machine) === undefined
  return isAsleep && wakesOnRequest(machine)
}

/** For the log, while a write waits for the machine. */
export const transitionOf = (machine: Machine | undefined): { moving?: string } =>
  machine && isMoving(machine) ? { moving: `machine ${machine.id} is ${machine.state}` } : {}
