/** Machines that run one command and destroy themselves: release commands, machine checks and tasks. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { CommandFailed, UserError } from '../../../base/errors.ts'
import { Backoff, pollUntil } from '../../../base/retry.ts'
import { formatMs } from '../../../config/duration.ts'
import { LIST_LAG } from '../api/lag.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import { type ExitEvent, isGone, type Machine } from '../api/types.ts'
import { LogTail } from './log-tail.ts'
import { type MachineMetadata, metadataOf } from './metadata.ts'
import { describeExit, exitsOf, hasFailed, hasStarted, hasSucceeded, lastUpdateAt } from './state.ts'
import { type MachineWriter, reread, seeLogs, Unhealthy } from './writer.ts'
import { createMachine, destroyMachine, startMachine } from './writes.ts'

export interface OneShotCommand {
  /** As in "The release command". */
  title: string
  config: MachineConfig
  region?: string
  stored: MachineMetadata
  timeoutMs: number
}

type Titled = Pick<OneShotCommand, 'title'>

interface WhileWaiting {
  startAgain?(): Promise<void>
  /** Is called every few seconds. */
  meanwhile?(): Promise<void>
}

/** Fly can accept a start and drop it. A machine that shows no sign of one for this long is started again. */
const DROPPED_START = 10 * SECOND

/** The machine is created stopped, so that repeating a create whose reply was lost cannot run the command twice. */
export const createCommand = (
  writer: MachineWriter,
  { config, region, stored }: OneShotCommand,
  onMade?: (machine: Machine) => void,
): Promise<Machine> => createMachine(writer, { config, region, skip_launch: true }, stored, onMade)

/** Until Fly lists the machine, another run would not know to wait for it. */
export async function awaitInList({ run, api }: MachineWriter, { id }: Machine): Promise<Machine[]> {
  const listWithIt = async (): Promise<Machine[] | false> => {
    const listed = await api.list()
    return listed.some((each) => each.id === id) && listed
  }
  return (await pollUntil(run, listWithIt, { timeoutMs: LIST_LAG, firstDelayMs: 500, maxDelayMs: SECOND })) ?? []
}

/** Starts the machine, and throws unless its command succeeds. Its output is printed only if it fails. */
export async function finishCommand(writer: MachineWriter, created: Machine, command: OneShotCommand): Promise<void> {
  await writer.api.wait(created, ['settled'], MINUTE)
  await startCommand(writer, created, command)
  const exit = await awaitExit(writer, created, command, { startAgain: () => startMachine(writer, created) })
  if (hasSucceeded(exit)) return
  await new LogTail(writer, created.id, { since: lastUpdateAt(created) }).printRest()
  throw commandFailed(writer, created, command, exit)
}

export async function startCommand(writer: MachineWriter, created: Machine, { title }: Titled): Promise<void> {
  await startMachine(writer, created)
  writer.log(`${title.toLowerCase()} is running on machine ${created.id}`)
}

export function commandFailed({ api }: MachineWriter, { id }: Machine, { title }: Titled, exit?: ExitEvent): UserError {
  const remedy = seeLogs(api.app, id)
  if (!exit) return new UserError(`${title} ended on machine ${id}, but Fly gave no exit code for it.`, remedy)
  const message = `${title} ${exit.requested_stop ? 'was stopped' : describeExit(exit)} (machine ${id}).`
  return new CommandFailed(message, remedy, exit.exit_code)
}

/** A command that overruns is left running: killing a migration halfway could do more harm. */
export async function awaitExit(
  writer: MachineWriter,
  machine: Machine,
  { title, timeoutMs }: Pick<OneShotCommand, 'title' | 'timeoutMs'>,
  { startAgain, meanwhile }: WhileWaiting = {},
): Promise<ExitEvent | undefined> {
  const { run, api, leases } = writer
  const backoff = new Backoff(run, { timeoutMs, maxDelayMs: 2 * SECOND })
  let askedAt = run.clock.now()
  for (;;) {
    await api.wait(machine, ['stopped', 'destroyed'], Math.min(backoff.remainingMs, (meanwhile ? 2 : 15) * SECOND))
    await meanwhile?.()
    const now = await reread(writer, machine)
    if (!now.reachable) {
      const message = `${title} was on machine ${machine.id}, whose host can no longer be reached.`
      throw new UserError(message, 'It may or may not have finished. Check, then run again.')
    }
    const [exit] = exitsOf(now)
    const hasEnded = now.state === 'stopped' && exit !== undefined
    if (isGone(now) || hasFailed(now) || hasEnded) {
      // `auto_destroy` does not always follow an exit.
      if (!isGone(now) && metadataOf(now).key) await destroyMachine(writer, now)
      leases.forget(machine.id)
      return exit
    }
    const isIdle = ['stopped', 'created'].includes(now.state) && !hasStarted(now)
    if (isIdle && startAgain && run.clock.now() - askedAt >= Math.min(DROPPED_START, timeoutMs / 3)) {
      await startAgain()
      askedAt = run.clock.now()
    }
    if (!(await backoff.pause())) {
      const remedy = `Raise its timeout, or end it with \`fly machine destroy --force ${machine.id}\`.`
      const what = isIdle ? 'has not started' : 'is still running'
      throw new Unhealthy(`${title} ${what} on machine ${machine.id} after ${formatMs(timeoutMs)}.`, remedy)
    }
  }
}
