/** Writes to one machine that survive lost replies and machines in transition. */
import { randomBytes } from 'node:crypto'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { StalePlan, UserError } from '../../../base/errors.ts'
import { filterKeys } from '../../../base/json.ts'
import { Backoff } from '../../../http/retry.ts'
import { errorKindOf, FlyError, tolerate } from '../api/errors.ts'
import { encodeConfig, type MachineConfig } from '../api/machine-config.ts'
import type { MachineLaunch } from '../api/machines.ts'
import { LIST_LAG } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { type Finding, persist } from '../api/write-once.ts'
import type { DesiredState } from '../rollout/desired-state.ts'
import { changedElsewhere, hostLost, latest, remember, reread, type RolloutState } from '../rollout/state.ts'
import { LEASE_SECONDS } from './leases.ts'
import { type MachineMetadata, metadataOf, metadataPatch, withMetadata } from './metadata.ts'
import { noteCreate } from './progress.ts'
import { exitsOf, isCrash, isGone, isMoving, volumeOf, withCrash } from './state.ts'

const movement = (machine: Machine | undefined): { moving?: string } =>
  machine && isMoving(machine) ? { moving: `machine ${machine.id} is ${machine.state}` } : {}

/** Reads a machine after a write to it failed. */
async function lookAt(rollout: RolloutState, machine: Machine): Promise<Machine> {
  const now = await reread(rollout, machine)
  if (!now.reachable && !isGone(now)) throw hostLost(machine.id)
  return now
}

function withWriteId(config: MachineConfig, stored: MachineMetadata) {
  const write = randomBytes(6).toString('hex')
  return { write, config: encodeConfig({ ...config, metadata: withMetadata(config.metadata, { ...stored, write }) }) }
}

/** `onMade` hears of the machine before anything else can fail. */
export async function createMachine(
  rollout: RolloutState,
  launch: MachineLaunch,
  stored: MachineMetadata,
  onMade?: (machine: Machine) => void,
): Promise<Machine> {
  const { api, leases, run, handover, spec, known } = rollout
  const { write, config } = withWriteId(launch.config, stored)
  const body = { ...launch, config, lease_ttl: LEASE_SECONDS, min_secrets_version: handover.secretsVersion }
  const volume = config.mounts?.[0]?.volume
  const isInTheWay = (other: Machine): boolean =>
    other.name === launch.name || (volume !== undefined && volumeOf(other) === volume)
  const machine = await persist(
    rollout,
    () => noteCreate(run, spec.name, api.create(body)),
    async (errorKind): Promise<Finding<Machine>> => {
      const backoff = new Backoff(run, errorKind === 'ambiguous' ? LIST_LAG : 0, 2 * SECOND, SECOND)
      for (;;) {
        const all = await api.list()
        const ours = all.find((each) => metadataOf(each).write === write && !isGone(each))
        if (ours) return { done: ours }
        const rival = all.find((each) => !known.has(each.id) && !isGone(each) && isInTheWay(each))
        if (rival && errorKind !== 'ambiguous')
          throw new StalePlan(`Machine ${rival.id} was made after this apply planned.`, 'Run again.')
        if (!(await backoff.pause()))
          return movement([...known.values(), ...all].find(({ state }) => state === 'destroying'))
      }
    },
  )
  rollout.hasWritten = true
  api.expectUnseen(machine.id, Math.max(MINUTE, spec.rollout.waitTimeoutMs))
  remember(rollout, machine)
  onMade?.(machine)
  if (machine.nonce) leases.adopt(machine.id, machine.nonce)
  else await leases.acquire([machine.id])
  return writeMetadata(rollout, machine, { ...metadataOf(machine), id: machine.id })
}

/** Sends `current_version`, so that a repeat cannot reboot the machine twice or undo someone else's write. */
export async function updateMachine(
  rollout: RolloutState,
  machine: Machine,
  wanted: MachineConfig,
  stored: MachineMetadata,
) {
  const { api, leases, handover } = rollout
  const { write, config } = withWriteId(wanted, stored)
  const body = {
    config,
    current_version: machine.version,
    skip_launch: stored.pending === 'resting',
    min_secrets_version: handover.secretsVersion,
  }
  const send = async (): Promise<Machine> => {
    const updated = await api.update(machine.id, body, leases.nonce(machine.id)).catch(tolerate('not-found'))
    if (!updated) throw changedElsewhere(machine.id)
    return updated
  }
  let mayHaveLanded = false
  const updated = await persist(rollout, send, async (errorKind) => {
    const now = await lookAt(rollout, machine)
    if (isGone(now)) throw changedElsewhere(machine.id)
    // The old version can show the new one's metadata, so the mark counts only on another version.
    if (now.version !== machine.version) {
      if (metadataOf(now).write === write) return { done: now }
      throw changedElsewhere(machine.id)
    }
    if (now.state === 'starting' && exitsOf(now).some(isCrash)) await stopCrashLoop(rollout, now, stored.pending)
    // After a lost reply, a refusal most likely means that the write did land and Fly does not show it yet.
    if (mayHaveLanded && errorKind !== 'ambiguous') return { moving: `machine ${machine.id} is being updated` }
    mayHaveLanded ||= errorKind === 'ambiguous'
    return movement(now)
  })
  rollout.hasWritten = true
  if (updated.version !== machine.version) rollout.outgoing.add(machine.version)
  return remember(rollout, updated)
}

/** A machine that Fly keeps restarting may never be at rest for long enough to accept an update. */
async function stopCrashLoop(
  rollout: RolloutState,
  machine: Machine,
  desiredState: DesiredState = 'running',
): Promise<void> {
  await writeDesiredState(rollout, machine, desiredState)
  await actOn(rollout, machine, 'stop')
}

/** Before a stop. Otherwise a run killed just after it would leave the next one thinking that the machine should rest. */
export function writeDesiredState(
  rollout: RolloutState,
  machine: Machine,
  desiredState: DesiredState,
  more: MachineMetadata = {},
) {
  const old = metadataOf(machine)
  const unfinished = { pending: desiredState, previous: machine.version, previousDigest: machine.image_ref?.digest }
  return writeMetadata(rollout, machine, { ...old, id: machine.id, ...(!old.pending && unfinished), ...more })
}

/** Replaces flyplan's record, with no reboot. */
export async function writeMetadata(
  rollout: RolloutState,
  machine: Machine,
  stored: MachineMetadata,
): Promise<Machine> {
  const { api, leases } = rollout
  const patch = metadataPatch(machine, withCrash(machine, stored))
  if (Object.keys(patch).length === 0) return machine
  const send = (): Promise<void> =>
    api.setMetadata(machine, patch, leases.nonce(machine.id)).catch((error: unknown) => {
      throw errorKindOf(error) === 'not-found' ? changedElsewhere(machine.id) : error
    })
  await persist(rollout, send, async () => {
    const now = await lookAt(rollout, machine)
    if (isGone(now)) return { done: undefined }
    if (now.version !== machine.version) throw changedElsewhere(machine.id)
    return movement(now)
  })
  const old = metadataOf(machine)
  if (stored.key !== old.key || stored.pending !== old.pending) rollout.hasWritten = true
  const merged = { ...machine.config.metadata, ...patch }
  return remember(rollout, {
    ...latest(rollout, machine),
    config: { ...machine.config, metadata: filterKeys(merged, (key) => merged[key] !== '') },
  })
}

/** Never starts a machine twice: after any doubt, its events say whether it has run. */
export async function startMachine(rollout: RolloutState, machine: Machine): Promise<void> {
  const { api, leases } = rollout
  const lastStart = ({ events }: Machine): string => JSON.stringify(events.find(({ type }) => type === 'start') ?? null)
  const send = (): Promise<void> =>
    api.act(machine.id, 'start', leases.nonce(machine.id)).catch((error: unknown) => {
      if (!(error instanceof FlyError && /exited abruptly/.test(error.text))) throw error
    })
  await persist(rollout, send, async () => {
    const now = await lookAt(rollout, machine)
    const hasBegun = ['starting', 'started'].includes(now.state) || isGone(now) || lastStart(now) !== lastStart(machine)
    return hasBegun ? { done: undefined } : movement(now)
  })
}

/** Already gone is success. */
export async function actOn(
  rollout: RolloutState,
  machine: Machine,
  action: 'stop' | 'cordon' | 'uncordon' | 'destroy',
) {
  const { api, leases } = rollout
  const send = async (): Promise<void> => {
    const nonce = leases.nonce(machine.id)
    await (action === 'destroy'
      ? api.destroy(machine.id, nonce)
      : api.act(machine.id, action, nonce).catch(tolerate('not-found')))
  }
  await persist(rollout, send, async () => {
    // A machine can be destroyed by force wherever its host is.
    const now = await (action === 'destroy' ? reread : lookAt)(rollout, machine)
    return isGone(now) ? { done: undefined } : movement(now)
  })
  rollout.hasWritten = true
  if (action.endsWith('cordon')) remember(rollout, { ...latest(rollout, machine), cordoned: action === 'cordon' })
}

export async function awaitState(
  rollout: RolloutState,
  machine: Machine,
  state: 'stopped' | 'destroyed',
): Promise<Machine> {
  const backoff = new Backoff(rollout.run, 10 * MINUTE, 2 * SECOND)
  for (;;) {
    await rollout.api.wait(machine, [state === 'stopped' ? 'settled' : state], backoff.remainingMs)
    const now = await (state === 'stopped' ? lookAt : reread)(rollout, machine)
    if (!now.reachable && isGone(now)) return now
    if (now.state === 'destroyed' || (state === 'stopped' && !isMoving(now) && now.state !== 'started')) return now
    if (!(await backoff.pause())) {
      throw new UserError(
        `Machine ${machine.id} is still ${now.state} after 10 minutes, and should be ${state}.`,
        'Run again.',
      )
    }
  }
}

/** Stops first, because a forced destroy kills the process. */
export async function destroyMachine(rollout: RolloutState, machine: Machine): Promise<void> {
  if (machine.reachable && ['started', 'starting'].includes(machine.state)) {
    await actOn(rollout, machine, 'stop')
    await awaitState(rollout, machine, 'stopped')
  }
  await actOn(rollout, machine, 'destroy')
  remember(rollout, { ...latest(rollout, machine), state: 'destroying' })
  rollout.leases.forget(machine.id)
  rollout.touched.delete(machine.id)
  // An unreachable host cannot confirm.
  if (machine.reachable) await awaitState(rollout, machine, 'destroyed')
  else remember(rollout, { ...machine, state: 'destroyed' })
}
