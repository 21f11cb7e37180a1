/** Carries out one step on one machine: the write, and then the wait for its health. */
import { messageOf } from '../../../base/errors.ts'
import { filterKeys, mapValues } from '../../../base/json.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { faultOf } from '../api/errors.ts'
import type { Machine } from '../api/types.ts'
import { digestIn, hasDigest } from '../image/reference.ts'
import { exitsOf, hasFailed, isCrash, isDown, isGone, isJob, isStandby, volumeOf } from '../machine-state.ts'
import { sectionHashes } from '../plan/comparable.ts'
import { poolKeyOf, titleOf } from '../plan/pools.ts'
import type { Launch, UpdateStep, WriteStep } from '../plan/steps.ts'
import { type MachineRecord, recordOf } from '../record.ts'
import { type Deployment, reread } from './deployment.ts'
import { awaitHealthy, awaitRest, watchSettle } from './health.ts'
import { runMachineChecks } from './machine-checks.ts'
import { createVolume, snapshotVolume } from './volumes.ts'
import { actOn, createMachine, destroyMachine, label, updateMachine } from './writes.ts'

export type Intent = NonNullable<MachineRecord['pending']>

/** A step, with whether its machine should end up running. */
export interface Task {
  step: WriteStep
  intent: Intent
}

/** A machine stays as it was found, running or not. One that is down by a crash was meant to be running. */
export function intentOf(step: WriteStep): Intent {
  if (step.kind === 'create') return step.launch.standby ? 'resting' : 'running'
  const { machine } = step
  const { pending } = recordOf(machine)
  if (pending && pending !== 'resting') return pending
  const isUp =
    ['started', 'starting', 'restarting'].includes(machine.state) || (machine.state === 'replacing' && !pending)
  return isUp || (isDown(machine) && !isJob(machine)) || (!machine.reachable && !isStandby(machine))
    ? 'running'
    : 'resting'
}

function pendingRecord(deployment: Deployment, { step, intent }: Task, config: MachineConfig): MachineRecord {
  const { run, spec, history, handover } = deployment
  const inputs = step.pool.group === undefined ? undefined : spec.perRunEnv
  return {
    key: step.key,
    sequence: String(deployment.sequence),
    started: run.commit ?? history.started,
    verified: history.verified,
    sections: sectionHashes(config, digestIn(config.image), inputs),
    secrets: handover.secrets?.hashes,
    inputs,
    pending: intent,
    ips: handover.ips,
    released: deployment.released,
  }
}

/** flyctl's release keys are replaced; its blue-green tags would make its next deploy treat the machine as leftover. */
function withRelease({ releaseMetadata }: Deployment, { pool }: WriteStep, config: MachineConfig): MachineConfig {
  if (pool.group === undefined) return config
  const metadata = filterKeys(config.metadata ?? {}, (key) => !key.includes('bluegreen'))
  return { ...config, metadata: { ...metadata, ...releaseMetadata } }
}

/** Returns the machine as written. With `cordoned`, a new machine gets no traffic until it is uncordoned. */
export async function write(deployment: Deployment, task: Task, cordoned = false): Promise<Machine> {
  const { step } = task
  if (step.kind === 'create') return launchMachine(deployment, task, step.launch, undefined, cordoned)
  if (step.kind === 'replace') {
    if (!step.destroyFirst) return launchMachine(deployment, task, step.launch, step.machine, cordoned)
    await snapshotBeforeNewImage(deployment, step.machine, step.launch.config)
    deployment.log(`destroying machine ${step.machine.id} first, since its successor needs its volume or name`)
    await destroyMachine(deployment, await noteIntent(deployment, step.machine, task.intent))
    return launchMachine(deployment, task, step.launch, step.machine, cordoned)
  }
  try {
    return await rewrite(deployment, task, step)
  } catch (error) {
    if (faultOf(error) !== 'capacity' || volumeOf(step.machine) || step.pool.group === undefined) throw error
    deployment.log(`a new machine takes the place of ${step.machine.id}. ${messageOf(error)}`)
    return launchMachine(deployment, task, { region: step.machine.region, config: step.config }, step.machine, cordoned)
  }
}

/** Otherwise a run killed just after the stop would leave the next one thinking that the machine is meant to rest. */
function noteIntent(deployment: Deployment, machine: Machine, pending: Intent): Promise<Machine> {
  const old = recordOf(machine)
  if (!machine.reachable || old.pending) return Promise.resolve(machine)
  return label(deployment, machine, {
    ...old,
    id: machine.id,
    pending,
    previous: machine.version,
    previousDigest: machine.image_ref?.digest,
  })
}

async function rewrite(deployment: Deployment, task: Task, step: UpdateStep): Promise<Machine> {
  const machine = step.kind === 'check' ? await reread(deployment, step.machine) : step.machine
  const adopt = (): void => void (deployment.touched.has(machine.id) || deployment.touched.set(machine.id, machine))
  // One that crashed is written again, for a clean history: what made it crash may have passed.
  if (step.kind === 'check' && !hasFailed(machine) && !exitsOf(machine).some(isCrash)) {
    deployment.log(`checking machine ${machine.id}, which an earlier run left unverified`)
    adopt()
    return machine
  }
  await snapshotBeforeNewImage(deployment, machine, step.config)
  deployment.log(`updating machine ${machine.id} (${titleOf(step.key)}, ${machine.region})`)
  const old = recordOf(machine)
  const updated = await updateMachine(deployment, machine, withRelease(deployment, step, step.config), {
    ...pendingRecord(deployment, task, step.config),
    id: machine.id,
    previous: old.pending ? old.previous : machine.version,
    previousDigest: old.pending ? old.previousDigest : machine.image_ref?.digest,
    replaces: old.replaces,
    counts: old.counts,
  })
  adopt()
  return updated
}

async function snapshotBeforeNewImage(
  { run, spec, handover }: Deployment,
  machine: Machine,
  config: MachineConfig,
): Promise<void> {
  const volume = volumeOf(machine)
  if (!volume || hasDigest(machine, digestIn(config.image))) return
  handover.notes.push(
    `Snapshot ${await snapshotVolume(run, spec.name, volume)} holds the volume ${volume} as it was before the new image.`,
  )
}

async function launchMachine(
  deployment: Deployment,
  task: Task,
  launch: Launch,
  replaces: Machine | undefined,
  cordoned: boolean,
) {
  const { run, spec, known, touched } = deployment
  const { region, name, volume, standby, counts } = launch
  let config = withRelease(deployment, task.step, launch.config)
  if (volume) {
    const id = typeof volume === 'string' ? volume : (await createVolume(run, spec.name, volume, region, config)).id
    config = { ...config, mounts: config.mounts?.map((mount) => ({ ...mount, volume: id })) }
  }
  if (standby) {
    const isWatched = (machine: Machine): boolean => poolKeyOf(machine, spec) === task.step.key && !isStandby(machine)
    const watched = [...known.values()]
      .filter(isWatched)
      .slice(0, 1)
      .map(({ id }) => id)
    config = { ...config, standbys: watched, env: { ...config.env, FLY_STANDBY_FOR: watched.join() } }
  }
  deployment.log(
    `creating a machine (${titleOf(task.step.key)}, ${region})${replaces ? ` to replace ${replaces.id}` : ''}`,
  )
  const record = {
    ...pendingRecord(deployment, task, config),
    replaces: replaces?.id,
    counts: counts && mapValues(counts, String),
  }
  const body = { region, name, config, skip_launch: task.intent === 'resting', skip_service_registration: cordoned }
  return createMachine(deployment, body, record, ({ id }) => touched.set(id, undefined))
}

export async function verify(
  deployment: Deployment,
  { step, intent }: Task,
  written: Machine,
  isLead: boolean,
): Promise<Machine> {
  if (intent === 'resting') {
    await awaitRest(deployment, written)
    return written
  }
  const machine = await awaitHealthy(deployment, written)
  if (isLead) await watchSettle(deployment, machine)
  await runMachineChecks(deployment, step.pool.group, machine)
  deployment.log(`machine ${machine.id} is healthy`)
  return machine
}

/** Lets traffic reach a machine that flyplan created cordoned. One cordoned by hand stays so. */
export async function admit(deployment: Deployment, machine: Machine): Promise<void> {
  if (machine.cordoned !== false && recordOf(machine).replaces && !isGone(machine))
    await actOn(deployment, machine, 'uncordon')
}
