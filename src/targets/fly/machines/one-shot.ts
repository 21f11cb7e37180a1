/** Machines that run one command and destroy themselves: release commands and machine checks. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { Backoff, pollUntil } from '../../../base/retry.ts'
import { formatMs } from '../../../config/duration.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import { type ExitEvent, isGone, type Machine } from '../api/types.ts'
import { type MachineMetadata, metadataOf } from './metadata.ts'
import { describeExit, exitsOf, hasFailed, hasStarted, hasSucceeded } from './state.ts'
import { type MachineWriter, reread, Unhealthy } from './writer.ts'
import { createMachine, destroyMachine, startMachine } from './writes.ts'

export interface OneShotCommand {
  /** As in "The release command". */
  title: string
  config: MachineConfig
  region?: string
  stored: MachineMetadata
  timeoutMs: number
}

/** Fly can accept a start and drop it. A machine that shows no sign of one for this long is started again. */
const DROPPED_START = 10 * SECOND
/** As long as flyctl waits. */
const LATE_LOGS = 20 * SECOND
/** What Fly's init prints when the command has ended. */
const LAST_LINE = /Main child exited|reboot: (Power down|Restarting system)/

/** The machine is created stopped, so that repeating a create whose reply was lost cannot run the command twice. */
export const createCommand = (writer: MachineWriter, { config, region, stored }: OneShotCommand): Promise<Machine> =>
  createMachine(writer, { config, region, skip_launch: true }, stored)

/** Starts the machine, and throws unless its command succeeds. */
export async function finishCommand(writer: MachineWriter, created: Machine, command: OneShotCommand): Promise<void> {
  const { title } = command
  await writer.api.wait(created, ['settled'], MINUTE)
  await startMachine(writer, created)
  writer.log(`${title.toLowerCase()} is running on machine ${created.id}`)
  const exit = await awaitExit(writer, created, command, () => startMachine(writer, created))
  if (hasSucceeded(exit)) return
  await printLogs(writer, created.id)
  const remedy = `See \`fly logs -a ${writer.api.app} -i ${created.id}\`.`
  if (!exit) throw new UserError(`${title} ended on machine ${created.id}, but Fly gave no exit code for it.`, remedy)
  throw new Unhealthy(
    `${title} ${exit.requested_stop ? 'was stopped' : describeExit(exit)} (machine ${created.id}).`,
    remedy,
  )
}

/** A command that overruns is left running: killing a migration halfway could do more harm. */
export async function awaitExit(
  writer: MachineWriter,
  machine: Machine,
  { title, timeoutMs }: Pick<OneShotCommand, 'title' | 'timeoutMs'>,
  startAgain?: () => Promise<void>,
): Promise<ExitEvent | undefined> {
  const { run, api, leases } = writer
  const backoff = new Backoff(run, { timeoutMs, maxDelayMs: 2 * SECOND })
  let askedAt = run.clock.now()
  for (;;) {
    await api.wait(machine, ['stopped', 'destroyed'], Math.min(backoff.remainingMs, 15 * SECOND))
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

/** Lines arrive late, and the last ones say most. */
async function printLogs({ run, api, log }: MachineWriter, id: string): Promise<void> {
  let lines: string[] | undefined
  const areComplete = async (): Promise<boolean> => {
    lines = (await api.logs(id)) ?? lines
    // A token that may not read logs gets none, however long it waits.
    return lines === undefined || lines.some((line) => LAST_LINE.test(line))
  }
  await pollUntil(run, areComplete, { timeoutMs: LATE_LOGS, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND })
  for (const line of lines ?? []) log(`${id}: ${line}`)
}
