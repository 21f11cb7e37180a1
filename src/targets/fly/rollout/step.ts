/** Carries out one step on one machine: the write, and then the wait for its health. */
import { messageOf } from '../../../base/errors.ts'
import { filterKeys, mapValues } from '../../../base/json.ts'
import { faultOf } from '../api/errors.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import type { Machine, Volume } from '../api/types.ts'
import { digestIn } from '../image/reference.ts'
import { isAdded, type MachineRecord, recordOf, roleOf } from '../machines/metadata.ts'
import { sectionHashes } from '../machines/plan/normalize.ts'
import { poolKeyOf, titleOf } from '../machines/plan/pools.ts'
import type { Launch, UpdateStep, WriteStep } from '../machines/plan/steps.ts'
import { exitsOf, hasFailed, isCrash, isGone, isStandby, volumeOf } from '../machines/state.ts'
import { actOn, createMachine, label, updateMachine } from '../machines/writes.ts'
import { reported } from '../resources/resource.ts'
import { createVolume } from '../resources/volumes/create.ts'
import { type Intent, intentOnceAtRest } from './desired-state.ts'
import { awaitHealthy, awaitRest, watchSettle } from './health.ts'
import { runMachineChecks } from './machine-checks.ts'
import { destroyAndReport, noteRetiring, reinstate } from './retire.ts'
import { dueSnapshots, takeSnapshots } from './snapshots.ts'
import { type Deployment, latest, reread } from './state.ts'

/** A step, with whether its machine should end up running. */
export interface Task {
  step: WriteStep
  intent: Intent
}

/** What a machine's unfinished work hands on to its next version, or to its successor. */
function inherited({ spec }: Deployment, step: WriteStep): MachineRecord {
  if (step.kind === 'create') return { counts: step.launch.counts && mapValues(step.launch.counts, String) }
  const { renamedFrom = poolKeyOf(step.machine, spec), counts, newestVolume, volumeCount } = recordOf(step.machine)
  return {
    renamedFrom: renamedFrom === step.key ? undefined : renamedFrom,
    added: isAdded(step.machine) ? 'true' : undefined,
    counts,
    newestVolume,
    volumeCount,
  }
}

function pendingRecord(deployment: Deployment, { step, intent }: Task, config: MachineConfig): MachineRecord {
  const { run, spec, history, handover } = deployment
  const inputs = step.pool.group === undefined ? undefined : spec.perRunEnv
  return {
    ...inherited(deployment, step),
    key: step.key,
    sequence: String(deployment.sequence),
    started: run.commit ?? history.started,
    verified: history.verified,
    sections: sectionHashes(config, digestIn(config.image), inputs),
    secrets: handover.secrets,
    booted: deployment.booted,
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
  if (task.intent === 'resting' && step.kind !== 'create') task.intent = await intentOnceAtRest(deployment, step)
  // Nearly always taken already. This is for a machine that appeared in mid-rollout.
  await takeSnapshots(deployment, dueSnapshots(deployment, [step]))
  if (step.kind === 'create') return launchMachine(deployment, task, step.launch, undefined, cordoned)
  if (step.kind === 'replace') {
    if (!step.destroyFirst) return launchMachine(deployment, task, step.launch, step.machine, cordoned)
    // Fly may have no room for it, and the old machine must then still be there.
    const launch = { ...step.launch, volume: await volumeFor(deployment, step.launch) }
    deployment.log(`destroying machine ${step.machine.id} first, since its successor needs its volume or name`)
    await noteRetiring(deployment, [step], 'replaced', task.intent)
    await destroyAndReport(deployment, step.machine)
    return launchMachine(deployment, task, launch, step.machine, cordoned)
  }
  try {
    return await rewrite(deployment, task, step)
  } catch (error) {
    if (faultOf(error) !== 'capacity' || volumeOf(step.machine) || step.pool.group === undefined) throw error
    deployment.log(`a new machine takes the place of ${step.machine.id}. ${messageOf(error)}`)
    return launchMachine(deployment, task, { region: step.machine.region, config: step.config }, step.machine, cordoned)
  }
}

async function rewrite(deployment: Deployment, task: Task, step: UpdateStep): Promise<Machine> {
  const found = step.kind === 'check' ? await reread(deployment, step.machine) : step.machine
  if (step.revives) await noteRetiring(deployment, [{ machine: found }], 'drained', task.intent)
  const machine = await reinstate(deployment, latest(deployment, found))
  // One that crashed is written again, for a clean history: what made it crash may have passed.
  if (step.kind === 'check' && !hasFailed(machine) && !exitsOf(machine).some(isCrash)) {
    deployment.log(`checking machine ${machine.id}, which an earlier run left unverified`)
    return label(deployment, machine, { ...recordOf(machine), id: machine.id, pending: task.intent })
  }
  deployment.log(`updating machine ${machine.id} (${titleOf(step.key)}, ${machine.region})`)
  const old = recordOf(machine)
  const record = {
    ...pendingRecord(deployment, task, step.config),
    id: machine.id,
    previous: old.pending ? old.previous : machine.version,
    previousDigest: old.pending ? old.previousDigest : machine.image_ref?.digest,
    replaces: old.replaces,
  }
  const updated = await reported(deployment.handover, { began: `update machine ${machine.id}` }, () =>
    updateMachine(deployment, machine, withRelease(deployment, step, step.config), record),
  )
  if (!deployment.touched.has(machine.id)) deployment.touched.set(machine.id, machine)
  return updated
}

async function launchMachine(
  deployment: Deployment,
  task: Task,
  launch: Launch,
  replaces: Machine | undefined,
  cordoned: boolean,
) {
  const { spec, known, touched, progress } = deployment
  const { region, name, standby } = launch
  let config = withRelease(deployment, task.step, launch.config)
  const volume = await volumeFor(deployment, launch)
  if (volume) config = { ...config, mounts: config.mounts?.map((mount) => ({ ...mount, volume })) }
  if (standby) {
    const isWatched = (machine: Machine): boolean =>
      poolKeyOf(machine, spec) === task.step.key && machine.reachable && !isStandby(machine)
    const watched = [...known.values()]
      .filter(isWatched)
      .slice(0, 1)
      .map(({ id }) => id)
    config = { ...config, standbys: watched, env: { ...config.env, FLY_STANDBY_FOR: watched.join() } }
  }
  deployment.log(
    `creating a machine (${titleOf(task.step.key)}, ${region})${replaces ? ` to replace ${replaces.id}` : ''}`,
  )
  const record = { ...pendingRecord(deployment, task, config), replaces: replaces && roleOf(replaces) }
  const body = { region, name, config, skip_launch: task.intent === 'resting', skip_service_registration: cordoned }
  return createMachine(deployment, body, record, ({ id }) => {
    touched.set(id, undefined)
    progress.made.add(id)
  })
}

/** The id of the volume to mount, which is created if need be. */
async function volumeFor({ run, spec, handover }: Deployment, { volume, region, config }: Launch) {
  if (typeof volume !== 'object') return volume
  const { id } = await reported(
    handover,
    {
      began: `create the volume ${volume.name}`,
      done: (made: Volume) => `created the volume ${volume.name} (${made.id})`,
    },
    () => createVolume(run, { app: spec.name, volume, region, machine: config }),
  )
  return id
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
  const { replaces, previous } = recordOf(machine)
  if (machine.cordoned !== false && replaces && !previous && !isGone(machine))
    await actOn(deployment, machine, 'uncordon')
}
