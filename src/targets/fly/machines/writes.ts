/** Writes to one machine that survive lost replies and machines in transition. */
import { randomBytes } from 'node:crypto'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { StalePlan, UserError } from '../../../base/errors.ts'
import { filterKeys } from '../../../base/json.ts'
import { pollUntil } from '../../../base/retry.ts'
import type { ErrorKind } from '../api/classify.ts'
import { errorKindOf, FlyError, tolerate } from '../api/errors.ts'
import { listLagAfter } from '../api/lag.ts'
import { encodeConfig, type MachineConfig } from '../api/machine-config.ts'
import type { MachineLaunch } from '../api/machines.ts'
import { isGone, type Machine } from '../api/types.ts'
import { type Finding, type FlyWrite, writeToFly } from '../api/write-once.ts'
import { LEASE_SECONDS } from './leases.ts'
import { type DesiredState, type MachineMetadata, metadataOf, metadataPatch, withMetadata } from './metadata.ts'
import { noteCreate } from './progress.ts'
import { exitsOf, isCrash, isMoving, transitionOf, volumeOf, withCrash } from './state.ts'
import { changedElsewhere, hostLost, latest, type MachineWriter, remember, reread } from './writer.ts'

const writeMachine = <T>(
  { run, api }: MachineWriter,
  write: () => Promise<T>,
  lookForIt: FlyWrite<T>['lookForIt'],
): Promise<T> => writeToFly(run, { subject: api.app, write, lookForIt })

/** Reads a machine after a write to it failed. */
async function lookAt(writer: MachineWriter, machine: Machine): Promise<Machine> {
  const now = await reread(writer, machine)
  if (!now.reachable && !isGone(now)) throw hostLost(machine.id)
  return now
}

function withWriteId(config: MachineConfig, stored: MachineMetadata) {
  const write = randomBytes(6).toString('hex')
  return { write, config: encodeConfig({ ...config, metadata: withMetadata(config.metadata, { ...stored, write }) }) }
}

/** `onMade` hears of the machine before anything else can fail. */
export async function createMachine(
  writer: MachineWriter,
  launch: MachineLaunch,
  stored: MachineMetadata,
  onMade?: (machine: Machine) => void,
): Promise<Machine> {
  const { api, leases, run, known } = writer
  const { write, config } = withWriteId(launch.config, stored)
  const body = { ...launch, config, lease_ttl: LEASE_SECONDS, min_secrets_version: writer.secretsVersion }
  const volume = config.mounts?.[0]?.volume
  const isInTheWay = (other: Machine): boolean =>
    other.name === launch.name || (volume !== undefined && volumeOf(other) === volume)
  const lookForIt = async (errorKind: ErrorKind): Promise<Finding<Machine>> => {
    let listed: Machine[] = []
    const findOurs = async (): Promise<Machine | undefined> => {
      listed = await api.list()
      return listed.find((each) => metadataOf(each).write === write && !isGone(each))
    }
    const ours = await pollUntil(run, findOurs, listLagAfter(errorKind))
    if (ours) return { done: ours }
    const rival = listed.find((each) => !known.has(each.id) && !isGone(each) && isInTheWay(each))
    if (rival && errorKind !== 'ambiguous')
      throw new StalePlan(`Machine ${rival.id} was made after this apply planned.`, 'Run again.')
    return transitionOf([...known.values(), ...listed].find(({ state }) => state === 'destroying'))
  }
  const machine = await writeMachine(writer, () => noteCreate(run, api.app, api.create(body)), lookForIt)
  writer.hasWritten = true
  api.expectUnseen(machine.id, Math.max(MINUTE, writer.waitTimeoutMs))
  remember(writer, machine)
  onMade?.(machine)
  if (machine.nonce) leases.adopt(machine.id, machine.nonce)
  else await leases.acquire([machine.id])
  return writeMetadata(writer, machine, { ...metadataOf(machine), id: machine.id })
}

/** Sends `current_version`, so that a repeat cannot reboot the machine twice or undo someone else's write. */
export async function updateMachine(
  writer: MachineWriter,
  machine: Machine,
  wanted: MachineConfig,
  stored: MachineMetadata,
) {
  const { api, leases } = writer
  const { write, config } = withWriteId(wanted, stored)
  const body = {
    config,
    current_version: machine.version,
    skip_launch: stored.pending === 'resting',
    min_secrets_version: writer.secretsVersion,
  }
  const send = async (): Promise<Machine> => {
    const updated = await api.update(machine.id, body, leases.nonce(machine.id)).catch(tolerate('not-found'))
    if (!updated) throw changedElsewhere(machine.id)
    return updated
  }
  let mayHaveLanded = false
  const updated = await writeMachine(writer, send, async (errorKind) => {
    const now = await lookAt(writer, machine)
    if (isGone(now)) throw changedElsewhere(machine.id)
    // The old version can show the new one's metadata, so the write's id counts only on another version.
    if (now.version !== machine.version) {
      if (metadataOf(now).write === write) return { done: now }
      throw changedElsewhere(machine.id)
    }
    if (now.state === 'starting' && exitsOf(now).some(isCrash)) await stopCrashLoop(writer, now, stored.pending)
    // After a lost reply, a refusal most likely means that the write did land and Fly does not show it yet.
    if (mayHaveLanded && errorKind !== 'ambiguous') return { moving: `machine ${machine.id} is being updated` }
    mayHaveLanded ||= errorKind === 'ambiguous'
    return transitionOf(now)
  })
  writer.hasWritten = true
  if (updated.version !== machine.version) writer.outgoing.add(machine.version)
  return remember(writer, updated)
}

/** A machine that Fly keeps restarting may never be at rest for long enough to accept an update. */
async function stopCrashLoop(
  writer: MachineWriter,
  machine: Machine,
  desiredState: DesiredState = 'running',
): Promise<void> {
  await writeDesiredState(writer, machine, desiredState)
  await actOn(writer, machine, 'stop')
}

/** Before a stop. Otherwise a run killed just after it would leave the next one thinking that the machine should rest. */
export function writeDesiredState(
  writer: MachineWriter,
  machine: Machine,
  desiredState: DesiredState,
  more: MachineMetadata = {},
) {
  const old = metadataOf(machine)
  const unfinished = { pending: desiredState, previous: machine.version, previousDigest: machine.image_ref?.digest }
  return writeMetadata(writer, machine, { ...old, id: machine.id, ...(!old.pending && unfinished), ...more })
}

/** Replaces flyplan's metadata, with no reboot. */
export async function writeMetadata(
  writer: MachineWriter,
  machine: Machine,
  stored: MachineMetadata,
): Promise<Machine> {
  const { api, leases } = writer
  const patch = metadataPatch(machine, withCrash(machine, stored))
  if (Object.keys(patch).length === 0) return machine
  const send = (): Promise<void> =>
    api.setMetadata(machine, patch, leases.nonce(machine.id)).catch((error: unknown) => {
      throw errorKindOf(error) === 'not-found' ? changedElsewhere(machine.id) : error
    })
  await writeMachine(writer, send, async () => {
    const now = await lookAt(writer, machine)
    if (isGone(now)) return { done: undefined }
    if (now.version !== machine.version) throw changedElsewhere(machine.id)
    return transitionOf(now)
  })
  const old = metadataOf(machine)
  if (stored.key !== old.key || stored.pending !== old.pending) writer.hasWritten = true
  const merged = { ...machine.config.metadata, ...patch }
  return remember(writer, {
    ...latest(writer, machine),
    config: { ...machine.config, metadata: filterKeys(merged, (key) => merged[key] !== '') },
  })
}

/** Never starts a machine twice: after any doubt, its events say whether it has run. */
export async function startMachine(writer: MachineWriter, machine: Machine): Promise<void> {
  const { api, leases } = writer
  const lastStart = ({ events }: Machine): string => JSON.stringify(events.find(({ type }) => type === 'start') ?? null)
  const send = (): Promise<void> =>
    api.act(machine.id, 'start', leases.nonce(machine.id)).catch((error: unknown) => {
      if (!(error instanceof FlyError && /exited abruptly/.test(error.text))) throw error
    })
  await writeMachine(writer, send, async () => {
    const now = await lookAt(writer, machine)
    const hasBegun = ['starting', 'started'].includes(now.state) || isGone(now) || lastStart(now) !== lastStart(machine)
    return hasBegun ? { done: undefined } : transitionOf(now)
  })
}

/** Already gone is success. */
export async function actOn(
  writer: MachineWriter,
  machine: Machine,
  action: 'stop' | 'cordon' | 'uncordon' | 'destroy',
) {
  const { api, leases } = writer
  const send = async (): Promise<void> => {
    const nonce = leases.nonce(machine.id)
    await (action === 'destroy'
      ? api.destroy(machine.id, nonce)
      : api.act(machine.id, action, nonce).catch(tolerate('not-found')))
  }
  await writeMachine(writer, send, async () => {
    // A machine can be destroyed by force wherever its host is.
    const now = await (action === 'destroy' ? reread : lookAt)(writer, machine)
    return isGone(now) ? { done: undefined } : transitionOf(now)
  })
  writer.hasWritten = true
  if (action.endsWith('cordon')) remember(writer, { ...latest(writer, machine), cordoned: action === 'cordon' })
}

export async function awaitState(
  writer: MachineWriter,
  machine: Machine,
  state: 'stopped' | 'destroyed',
): Promise<Machine> {
  let now = machine
  const hasArrived = async (remainingMs: number): Promise<boolean> => {
    await writer.api.wait(machine, [state === 'stopped' ? 'settled' : state], remainingMs)
    now = state === 'stopped' ? await lookAt(writer, machine) : await reread(writer, machine)
    if (now.state === 'destroyed' || (!now.reachable && isGone(now))) return true
    return state === 'stopped' && !isMoving(now) && now.state !== 'started'
  }
  if (await pollUntil(writer.run, hasArrived, { timeoutMs: 10 * MINUTE, maxDelayMs: 2 * SECOND })) return now
  throw new UserError(
    `Machine ${machine.id} is still ${now.state} after 10 minutes, and should be ${state}.`,
    'Run again.',
  )
}

/** Stops first, because a forced destroy kills the process. */
export async function destroyMachine(writer: MachineWriter, machine: Machine): Promise<void> {
  if (machine.reachable && ['started', 'starting'].includes(machine.state)) {
    await actOn(writer, machine, 'stop')
    await awaitState(writer, machine, 'stopped')
  }
  await actOn(writer, machine, 'destroy')
  remember(writer, { ...latest(writer, machine), state: 'destroying' })
  writer.leases.forget(machine.id)
  writer.onDestroyed?.(machine.id)
  // An unreachable host cannot confirm.
  if (machine.reachable) await awaitState(writer, machine, 'destroyed')
  else remember(writer, { ...machine, state: 'destroyed' })
}
