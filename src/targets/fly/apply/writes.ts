/** Writes to one machine that survive lost replies and machines in transition. */
import { randomBytes } from 'node:crypto'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Failure } from '../../../base/errors.ts'
import { filterKeys } from '../../../base/json.ts'
import { encodeConfig, type MachineConfig } from '../../../config/machine-config.ts'
import { Backoff } from '../../../http/retry.ts'
import { faultOf, FlyError, tolerate } from '../api/errors.ts'
import type { MachineLaunch } from '../api/machines.ts'
import type { Machine } from '../api/types.ts'
import { isGone, isMoving } from '../machine-state.ts'
import { type MachineRecord, recordOf, recordPatch, withRecord } from '../record.ts'
import { changedElsewhere, type Deployment, remember, reread } from './deployment.ts'
import { LEASE_SECONDS } from './leases.ts'
import { type Finding, persist } from './persist.ts'

/** How long a new machine may be missing from the list. */
const LIST_LAG = 5 * SECOND

const movement = (machine: Machine | undefined): { moving?: string } =>
  machine && isMoving(machine) ? { moving: `machine ${machine.id} is ${machine.state}` } : {}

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
  const { api, leases, run, handover } = deployment
  const { write, config } = marked(launch.config, record)
  const body = { ...launch, config, lease_ttl: LEASE_SECONDS, min_secrets_version: handover.secrets?.version }
  const machine = await persist(
    deployment,
    () => api.create(body),
    async (fault): Promise<Finding<Machine>> => {
      const backoff = new Backoff(run, fault === 'ambiguous' ? LIST_LAG : 0, 2 * SECOND, SECOND)
      for (;;) {
        const all = await api.list()
        const ours = all.find((each) => recordOf(each).write === write && !isGone(each))
        if (ours) return { done: ours }
        if (!(await backoff.pause())) return movement(all.find(({ state }) => state === 'destroying'))
      }
    },
  )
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
    min_secrets_version: handover.secrets?.version,
  }
  const send = async (): Promise<Machine> => {
    const updated = await api.update(machine.id, body, leases.nonce(machine.id)).catch(tolerate('not-found'))
    if (!updated) throw changedElsewhere(machine.id)
    return updated
  }
  const updated = await persist(deployment, send, async () => {
    const now = await reread(deployment, machine)
    if (recordOf(now).write === write) return { done: now }
    if (isGone(now) || now.version !== machine.version) throw changedElsewhere(machine.id)
    return movement(now)
  })
  return remember(deployment, updated)
}

/** Replaces flyplan's record, with no reboot. */
export async function label(deployment: Deployment, machine: Machine, record: MachineRecord): Promise<Machine> {
  const { api, leases, run } = deployment
  const patch = recordPatch(machine, record)
  if (Object.keys(patch).length === 0) return machine
  const justMade = new Backoff(run, deployment.touched.has(machine.id) || machine.nonce ? LIST_LAG : 0)
  const send = async (): Promise<void> => {
    for (;;) {
      try {
        return await api.setMetadata(machine, patch, leases.nonce(machine.id))
      } catch (error) {
        if (faultOf(error) !== 'not-found') throw error
        if (!(await justMade.pause())) throw changedElsewhere(machine.id)
      }
    }
  }
  await persist(deployment, send, async () => {
    const now = await reread(deployment, machine)
    if (isGone(now)) return { done: undefined }
    if (now.version !== machine.version) throw changedElsewhere(machine.id)
    return movement(now)
  })
  const merged = { ...machine.config.metadata, ...patch }
  return remember(deployment, {
    ...machine,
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
    const now = await reread(deployment, machine)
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
    const now = await reread(deployment, machine)
    return isGone(now) ? { done: undefined } : movement(now)
  })
}

export async function awaitState(
  deployment: Deployment,
  machine: Machine,
  state: 'stopped' | 'destroyed',
): Promise<Machine> {
  const backoff = new Backoff(deployment.run, 10 * MINUTE, 2 * SECOND)
  for (;;) {
    await deployment.api.wait(machine, state === 'stopped' ? 'settled' : state, backoff.remainingMs)
    const now = await reread(deployment, machine)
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
  deployment.leases.forget(machine.id)
  deployment.touched.delete(machine.id)
  // An unreachable host cannot confirm.
  if (machine.reachable) await awaitState(deployment, machine, 'destroyed')
  else remember(deployment, { ...machine, state: 'destroyed' })
}
