/** Writes to one machine that survive lost replies and machines in transition. */
import { randomBytes } from 'node:crypto'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Failure, StalePlan } from '../../../base/errors.ts'
import { filterKeys } from '../../../base/json.ts'
import { Backoff } from '../../../http/retry.ts'
import { faultOf, FlyError, tolerate } from '../api/errors.ts'
import { encodeConfig, type MachineConfig } from '../api/machine-config.ts'
import type { MachineLaunch } from '../api/machines.ts'
import { LIST_LAG } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { type Finding, persist } from '../api/write-once.ts'
import type { Intent } from '../rollout/desired-state.ts'
import { changedElsewhere, type Deployment, hostLost, latest, remember, reread } from '../rollout/state.ts'
import { LEASE_SECONDS } from './leases.ts'
import { type MachineRecord, recordOf, recordPatch, withRecord } from './metadata.ts'
import { noteCreate } from './progress.ts'
import { exitsOf, isCrash, isGone, isMoving, volumeOf, withCrash } from './state.ts'

const movement = (machine: Machine | undefined): { moving?: string } =>
  machine && isMoving(machine) ? { moving: `machine ${machine.id} is ${machine.state}` } : {}

/** Reads a machine after a write to it failed. */
async function lookAt(deployment: Deployment, machine: Machine): Promise<Machine> {
  const now = await reread(deployment, machine)
  if (!now.reachable && !isGone(now)) throw hostLost(machine.id)
  return now
}

function marked(config: MachineConfig, record: MachineRecord) {
  const write = randomBytes(6).toString('hex')
  return { write, config: encodeConfig({ ...config, metadata: withRecord(config.metadata, { ...record, write }) }) }
}

/** `onMade` hears of the machine before anything else can fail. */
export async function createMachine(
  deployment: Deployment,
  launch: MachineLaunch,
  record: MachineRecord,
  onMade?: (machine: Machine) => void,
): Promise<Machine> {
  const { api, leases, run, handover, spec, known } = deployment
  const { write, config } = marked(launch.config, record)
  const body = { ...launch, config, lease_ttl: LEASE_SECONDS, min_secrets_version: handover.secretsVersion }
  const volume = config.mounts?.[0]?.volume
  const isInTheWay = (other: Machine): boolean =>
    other.name === launch.name || (volume !== undefined && volumeOf(other) === volume)
  const machine = await persist(
    deployment,
    () => noteCreate(run, spec.name, api.create(body)),
    async (fault): Promise<Finding<Machine>> => {
      const backoff = new Backoff(run, fault === 'ambiguous' ? LIST_LAG : 0, 2 * SECOND, SECOND)
      for (;;) {
        const all = await api.list()
        const ours = all.find((each) => recordOf(each).write === write && !isGone(each))
        if (ours) return { done: ours }
        const rival = all.find((each) => !known.has(each.id) && !isGone(each) && isInTheWay(each))
        if (rival && fault !== 'ambiguous')
          throw new StalePlan(`Machine ${rival.id} was made after this apply planned.`, 'Run again.')
        if (!(await backoff.pause()))
          return movement([...known.values(), ...all].find(({ state }) => state === 'destroying'))
      }
    },
  )
  deployment.hasWritten = true
  api.expectUnseen(machine.id, Math.max(MINUTE, spec.rollout.waitTimeoutMs))
  remember(deployment, machine)
  onMade?.(machine)
  if (machine.nonce) leases.adopt(machine.id, machine.nonce)
  else await leases.acquire([machine.id])
  return label(deployment, machine, { ...recordOf(machine), id: machine.id })
}

/** Sends `current_version`, so that a repeat cannot reboot the machine twice or undo someone else's write. */
export async function updateMachine(
  deployment: Deployment,
  machine: Machine,
  wanted: MachineConfig,
  record: MachineRecord,
) {
  const { api, leases, handover } = deployment
  const { write, config } = marked(wanted, record)
  const body = {
    config,
    current_version: machine.version,
    skip_launch: record.pending === 'resting',
    min_secrets_version: handover.secretsVersion,
  }
  const send = async (): Promise<Machine> => {
    const updated = await api.update(machine.id, body, leases.nonce(machine.id)).catch(tolerate('not-found'))
    if (!updated) throw changedElsewhere(machine.id)
    return updated
  }
  let mayHaveLanded = false
  const updated = await persist(deployment, send, async (fault) => {
    const now = await lookAt(deployment, machine)
    if (isGone(now)) throw changedElsewhere(machine.id)
    // The old version can show the new one's metadata, so the mark counts only on another version.
    if (now.version !== machine.version) {
      if (recordOf(now).write === write) return { done: now }
      throw changedElsewhere(machine.id)
    }
    if (now.state === 'starting' && exitsOf(now).some(isCrash)) await stopCrashLoop(deployment, now, record.pending)
    // After a lost reply, a refusal most likely means that the write did land and Fly does not show it yet.
    if (mayHaveLanded && fault !== 'ambiguous') return { moving: `machine ${machine.id} is being updated` }
    mayHaveLanded ||= fault === 'ambiguous'
    return movement(now)
  })
  deployment.hasWritten = true
  if (updated.version !== machine.version) deployment.outgoing.add(machine.version)
  return remember(deployment, updated)
}

/** A machine that Fly keeps restarting may never be at rest for long enough to accept an update. */
async function stopCrashLoop(deployment: Deployment, machine: Machine, intent: Intent = 'running'): Promise<void> {
  await noteIntent(deployment, machine, intent)
  await actOn(deployment, machine, 'stop')
}

/** Before a stop. Otherwise a run killed just after it would leave the next one thinking that the machine should rest. */
export function noteIntent(deployment: Deployment, machine: Machine, intent: Intent, more: MachineRecord = {}) {
  const old = recordOf(machine)
  const unfinished = { pending: intent, previous: machine.version, previousDigest: machine.image_ref?.digest }
  return label(deployment, machine, { ...old, id: machine.id, ...(!old.pending && unfinished), ...more })
}

/** Replaces flyplan's record, with no reboot. */
export async function label(deployment: Deployment, machine: Machine, record: MachineRecord): Promise<Machine> {
  const { api, leases } = deployment
  const patch = recordPatch(machine, withCrash(machine, record))
  if (Object.keys(patch).length === 0) return machine
  const send = (): Promise<void> =>
    api.setMetadata(machine, patch, leases.nonce(machine.id)).catch((error: unknown) => {
      throw faultOf(error) === 'not-found' ? changedElsewhere(machine.id) : error
    })
  await persist(deployment, send, async () => {
    const now = await lookAt(deployment, machine)
    if (isGone(now)) return { done: undefined }
    if (now.version !== machine.version) throw changedElsewhere(machine.id)
    return movement(now)
  })
  const old = recordOf(machine)
  if (record.key !== old.key || record.pending !== old.pending) deployment.hasWritten = true
  const merged = { ...machine.config.metadata, ...patch }
  return remember(deployment, {
    ...latest(deployment, machine),
    config: { ...machine.config, metadata: filterKeys(merged, (key) => merged[key] !== '') },
  })
}

/** Never starts a machine twice: after any doubt, its events say whether it has run. */
export async function startMachine(deployment: Deployment, machine: Machine): Promise<void> {
  const { api, leases } = deployment
  const lastStart = ({ events }: Machine): string => JSON.stringify(events.find(({ type }) => type === 'start') ?? null)
  const send = (): Promise<void> =>
    api.act(machine.id, 'start', leases.nonce(machine.id)).catch((error: unknown) => {
      if (!(error instanceof FlyError && /exited abruptly/.test(error.text))) throw error
    })
  await persist(deployment, send, async () => {
    const now = await lookAt(deployment, machine)
    const hasBegun = ['starting', 'started'].includes(now.state) || isGone(now) || lastStart(now) !== lastStart(machine)
    return hasBegun ? { done: undefined } : movement(now)
  })
}

/** Already gone is success. */
export async function actOn(
  deployment: Deployment,
  machine: Machine,
  action: 'stop' | 'cordon' | 'uncordon' | 'destroy',
) {
  const { api, leases } = deployment
  const send = async (): Promise<void> => {
    const nonce = leases.nonce(machine.id)
    await (action === 'destroy'
      ? api.destroy(machine.id, nonce)
      : api.act(machine.id, action, nonce).catch(tolerate('not-found')))
  }
  await persist(deployment, send, async () => {
    // A machine can be destroyed by force wherever its host is.
    const now = await (action === 'destroy' ? reread : lookAt)(deployment, machine)
    return isGone(now) ? { done: undefined } : movement(now)
  })
  deployment.hasWritten = true
  if (action.endsWith('cordon')) remember(deployment, { ...latest(deployment, machine), cordoned: action === 'cordon' })
}

export async function awaitState(
  deployment: Deployment,
  machine: Machine,
  state: 'stopped' | 'destroyed',
): Promise<Machine> {
  const backoff = new Backoff(deployment.run, 10 * MINUTE, 2 * SECOND)
  for (;;) {
    await deployment.api.wait(machine, [state === 'stopped' ? 'settled' : state], backoff.remainingMs)
    const now = await (state === 'stopped' ? lookAt : reread)(deployment, machine)
    if (!now.reachable && isGone(now)) return now
    if (now.state === 'destroyed' || (state === 'stopped' && !isMoving(now) && now.state !== 'started')) return now
    if (!(await backoff.pause())) {
      throw new Failure(
        `Machine ${machine.id} is still ${now.state} after 10 minutes, and should be ${state}.`,
        'Run again.',
      )
    }
  }
}

/** Stops first, because a forced destroy kills the process. */
export async function destroyMachine(deployment: Deployment, machine: Machine): Promise<void> {
  if (machine.reachable && ['started', 'starting'].includes(machine.state)) {
    await actOn(deployment, machine, 'stop')
    await awaitState(deployment, machine, 'stopped')
  }
  await actOn(deployment, machine, 'destroy')
  remember(deployment, { ...latest(deployment, machine), state: 'destroying' })
  deployment.leases.forget(machine.id)
  deployment.touched.delete(machine.id)
  // An unreachable host cannot confirm.
  if (machine.reachable) await awaitState(deployment, machine, 'destroyed')
  else remember(deployment, { ...machine, state: 'destroyed' })
}
