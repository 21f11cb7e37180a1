/** A command that runs once, on a machine of its own with the app's live image, env and secrets. */
import { MINUTE } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { filterKeys } from '../../../base/json.ts'
import { type ExitEvent, isGone, type Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { defaultGroup } from '../config/fly-toml/groups.ts'
import { runningImage } from '../image/reference.ts'
import { CLEAN_UP_MS } from './leases.ts'
import { LogTail } from './log-tail.ts'
import { metadataOf } from './metadata.ts'
import { awaitExit, awaitInList, commandFailed, createCommand, type OneShotCommand, startCommand } from './one-shot.ts'
import { CONSOLE_GROUP, groupOf, onAppImage } from './plan/pools.ts'
import { exitsOf, hasStarted, hasSucceeded, isMoving, isRunning, lastUpdateAt, oldestFirst } from './state.ts'
import { type MachineWriter, reread, seeLogs, Unhealthy } from './writer.ts'
import { destroyMachine, startMachine } from './writes.ts'

export interface Task {
  /** As in "The command". */
  title: string
  command: string[]
  /** Laid over the model's. */
  env?: Record<string, string>
  id: string
  /** A task of this id that an earlier run began is waited for, and not started again. */
  resumes: boolean
  /** The machine whose image and config it takes. */
  model: Machine
  print?(line: string): void
}

/** As long as a GitHub job may run. */
const LONGEST_TASK = 360 * MINUTE

const isTask = (machine: Machine): boolean => metadataOf(machine).key === 'task'
const hasBegun = (machine: Machine): boolean => isRunning(machine) || hasStarted(machine)

/** A verified machine of the default group, if there is one. */
export function modelFor(machines: Machine[], spec: AppSpec): Machine | undefined {
  const usual = spec.groups && defaultGroup(spec.groups.config.toml)
  const rank = (machine: Machine): number =>
    (metadataOf(machine).pending ? 2 : 0) + (groupOf(machine) === usual ? 0 : 1)
  return onAppImage(machines, spec)
    .filter(({ reachable }) => reachable)
    .sort((a, b) => rank(a) - rank(b) || oldestFirst(a, b))[0]
}

function commandOf({ title, command, env: extra, id, model }: Task): OneShotCommand {
  const { env, guest, files, init, stop_config } = model.config
  return {
    title,
    region: model.region,
    stored: { key: 'task', task: id },
    timeoutMs: LONGEST_TASK,
    config: {
      image: runningImage(model),
      guest,
      files,
      stop_config,
      env: {
        ...filterKeys(env ?? {}, (name) => name !== 'FLY_STANDBY_FOR'),
        ...extra,
        FLY_PROCESS_GROUP: CONSOLE_GROUP,
      },
      init: { cmd: command, entrypoint: init?.entrypoint, swap_size_mb: init?.swap_size_mb },
      metadata: { fly_platform_version: 'v2', fly_process_group: CONSOLE_GROUP },
      restart: { policy: 'no' },
      auto_destroy: true,
      dns: { skip_registration: true },
    },
  }
}

/** Throws unless the command succeeds. Any other lease that the writer holds is released once the task can be seen. */
export async function runTask(writer: MachineWriter, task: Task): Promise<void> {
  const { run, leases } = writer
  const command = commandOf(task)
  let machine: Machine | undefined
  let mayHaveStarted = false
  let exit: ExitEvent | undefined
  try {
    machine = await begunEarlier(writer, task, [...writer.known.values()])
    mayHaveStarted = machine !== undefined
    machine ??= await createCommand(writer, command, (made) => (machine = made))
    const started = machine
    const listed = await awaitInList(writer, started)
    await leases.releaseHeld(started.id)
    // A run that was killed a moment ago made its machine too late for the first list.
    await begunEarlier(
      writer,
      task,
      listed.filter(({ id }) => !writer.known.has(id)),
    )
    if (!mayHaveStarted) {
      await writer.api.wait(started, ['settled'], MINUTE)
      mayHaveStarted = true
      await startCommand(writer, started, command)
    }
    const output = new LogTail(writer, started.id, { since: lastUpdateAt(started), print: task.print })
    const startAgain = () => startMachine(writer, started)
    exit = await awaitExit(writer, started, command, { startAgain, meanwhile: () => output.printNew() })
    // Its result is known, so a cancellation now costs only its last lines.
    await output.printRest().catch((error: unknown) => {
      if (!run.signal.aborted) throw error
    })
  } catch (error) {
    throw machine && error instanceof UserError ? await leftBehind(writer, machine, task, mayHaveStarted, error) : error
  }
  if (!hasSucceeded(exit)) throw commandFailed(writer, machine, command, exit)
}

/** Fly's list lags, so it can lack a machine whose end this run has seen. */
export async function destroyedMachines({ api, known }: MachineWriter): Promise<Machine[]> {
  return [...[...known.values()].filter(isGone), ...(await api.listDestroyed())]
}

/** Whether an earlier run's task of this id has succeeded, as far as Fly remembers. */
export async function hasTaskSucceeded(writer: MachineWriter, id: string): Promise<boolean> {
  const ended = await destroyedMachines(writer)
  return ended.some((each) => metadataOf(each).task === id && hasSucceeded(exitsOf(each)[0]))
}

/** This task's machine, if an earlier run has started it. One that was made and never started is removed. */
async function begunEarlier(writer: MachineWriter, { id, title, resumes }: Task, machines: Machine[]) {
  for (const listed of machines.filter((each) => resumes && metadataOf(each).task === id && !isGone(each))) {
    // A live run holds the lease, and is about to start it.
    if (!hasBegun(await reread(writer, listed))) await writer.leases.acquire([listed.id])
    const machine = await reread(writer, listed)
    if (hasBegun(machine) && !hasEndedBadly(machine)) {
      writer.log(`${title.toLowerCase()} was started by an earlier run, on machine ${machine.id}`)
      return machine
    }
    if (!isGone(machine)) await destroyMachine(writer, machine)
  }
  return undefined
}

const hasEndedBadly = (machine: Machine): boolean => exitsOf(machine).some((exit) => !hasSucceeded(exit))

/** Ending a migration halfway could do more harm than letting it finish. */
async function leftBehind(
  { api, leases }: MachineWriter,
  { id }: Machine,
  { title }: Task,
  mayHaveStarted: boolean,
  error: UserError,
): Promise<UserError> {
  if (mayHaveStarted && error instanceof Unhealthy) return error
  if (mayHaveStarted) {
    return new UserError(
      `${error.message} ${title} is left to finish on machine ${id}, which then destroys itself.`,
      `${seeLogs(api.app, id)} To end it now, run \`fly machine destroy --force ${id}\`.`,
    )
  }
  const isRemoved = await api.destroy(id, leases.nonce(id), AbortSignal.timeout(CLEAN_UP_MS)).then(
    () => true,
    () => false,
  )
  const fate = isRemoved ? '' : ` The next run removes its machine, ${id}.`
  return new UserError(`${error.message} ${title} was not started.${fate}`, error.remedy)
}

/** `auto_destroy` does not always follow an exit, and a killed run can leave a machine that never started. */
export async function clearIdleTasks(writer: MachineWriter): Promise<void> {
  const isIdle = (machine: Machine): boolean =>
    isTask(machine) && machine.reachable && !isGone(machine) && !isRunning(machine)
  for (const listed of [...writer.known.values()].filter(isIdle)) {
    // A live run holds the lease on its own.
    if (await writer.api.isLeased(listed.id)) continue
    const machine = await reread(writer, listed)
    const isStarting = isMoving(machine) && machine.state !== 'created'
    if (isIdle(machine) && !isStarting) await destroyMachine(writer, machine)
  }
}
