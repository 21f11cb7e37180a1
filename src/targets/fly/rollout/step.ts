/** Carries out one step on one machine: the write, and then the wait for its health. */
import { messageOf } from '../../../base/errors.ts'
import { canonical, filterKeys, mapValues } from '../../../base/json.ts'
import { errorKindOf } from '../api/errors.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import { isGone, type Machine, type Volume } from '../api/types.ts'
import { digestIn } from '../image/reference.ts'
import { type DesiredState, isAdded, type MachineMetadata, metadataOf, roleOf } from '../machines/metadata.ts'
import { poolKeyOf, titleOf } from '../machines/plan/pools.ts'
import type { Launch, UpdateStep, WriteStep } from '../machines/plan/steps.ts'
import { reported } from '../machines/report.ts'
import { exitsOf, hasFailed, isCrash, isStandby, volumeOf } from '../machines/state.ts'
import { latest, reread } from '../machines/writer.ts'
import { actOn, createMachine, updateMachine, writeMetadata } from '../machines/writes.ts'
import { createVolume } from '../resources/volumes/create.ts'
import { desiredStateOnceAtRest } from './desired-state.ts'
import { awaitHealthy, awaitRest, watchSettle } from './health.ts'
import { runMachineChecks } from './machine-checks.ts'
import { provenance } from './provenance.ts'
import { destroyAndReport, noteRetiring, reinstate } from './retire.ts'
import { dueSnapshots, takeSnapshots } from './snapshots.ts'
import type { RolloutState } from './state.ts'

/** A step, with whether its machine should end up running. */
export interface Task {
  step: WriteStep
  desiredState: DesiredState
}

/** What a machine's unfinished work hands on to its next version, or to its successor. */
function inherited({ spec }: RolloutState, step: WriteStep): MachineMetadata {
  if (step.kind === 'create') return { counts: step.launch.counts && mapValues(step.launch.counts, String) }
  const { renamedFrom = poolKeyOf(step.machine, spec), counts, newestVolume, volumeCount } = metadataOf(step.machine)
  return {
    renamedFrom: renamedFrom === step.key ? undefined : renamedFrom,
    added: isAdded(step.machine) ? 'true' : undefined,
    counts,
    newestVolume,
    volumeCount,
  }
}

function pendingMetadata(rollout: RolloutState, { step, desiredState }: Task, config: MachineConfig): MachineMetadata {
  const { run, history, rollback } = rollout
  const machine = 'machine' in step ? step.machine : undefined
  return {
    ...inherited(rollout, step),
    key: step.key,
    sequence: String(rollout.sequence),
    started: run.commit ?? history.started,
    verified: history.verified,
    ...provenance(rollout, { key: step.key, machine, config, image: digestIn(config.image) }),
    rollingBack: rollback && canonical(rollback.record),
    booted: rollout.booted,
    pending: desiredState,
    ips: rollout.firstAddresses,
    released: rollout.released,
  }
}

/** flyctl's release keys are replaced; its blue-green tags would make its next deploy treat the machine as leftover. */
function withRelease({ releaseMetadata }: RolloutState, { pool }: WriteStep, config: MachineConfig): MachineConfig {
  if (pool.group === undefined) return config
  const metadata = filterKeys(config.metadata ?? {}, (key) => !key.includes('bluegreen'))
  return { ...config, metadata: { ...metadata, ...releaseMetadata } }
}

/** Returns the machine as written. With `cordoned`, a new machine gets no traffic until it is uncordoned. */
export async function write(rollout: RolloutState, task: Task, cordoned = false): Promise<Machine> {
  const { step } = task
  if (task.desiredState === 'resting' && step.kind !== 'create')
    task.desiredState = await desiredStateOnceAtRest(rollout, step)
  // Nearly always taken already. This is for a machine that appeared in mid-rollout.
  await takeSnapshots(rollout, dueSnapshots(rollout, [step]))
  if (step.kind === 'create') return launchMachine(rollout, task, step.launch, undefined, cordoned)
  if (step.kind === 'replace') {
    if (!step.destroyFirst) return launchMachine(rollout, task, step.launch, step.machine, cordoned)
    // Fly may have no room for it, and the old machine must then still be there.
    const launch = { ...step.launch, volume: await volumeFor(rollout, step.launch) }
    rollout.log(`destroying machine ${step.machine.id} first, since its successor needs its volume or name`)
    await noteRetiring(rollout, [step], 'replaced', task.desiredState)
    await destroyAndReport(rollout, step.machine)
    return launchMachine(rollout, task, launch, step.machine, cordoned)
  }
  try {
    return await rewrite(rollout, task, step)
  } catch (error) {
    if (errorKindOf(error) !== 'capacity' || volumeOf(step.machine) || step.pool.group === undefined) throw error
    rollout.log(`a new machine takes the place of ${step.machine.id}. ${messageOf(error)}`)
    return launchMachine(rollout, task, { region: step.machine.region, config: step.config }, step.machine, cordoned)
  }
}

async function rewrite(rollout: RolloutState, task: Task, step: UpdateStep): Promise<Machine> {
  const found = step.kind === 'check' ? await reread(rollout, step.machine) : step.machine
  if (step.revives) await noteRetiring(rollout, [{ machine: found }], 'drained', task.desiredState)
  const machine = await reinstate(rollout, latest(rollout, found))
  // One that crashed is written again, for a clean history: what made it crash may have passed.
  if (step.kind === 'check' && !hasFailed(machine) && !exitsOf(machine).some(isCrash)) {
    rollout.log(`checking machine ${machine.id}, which an earlier run left unverified`)
    return writeMetadata(rollout, machine, { ...metadataOf(machine), id: machine.id, pending: task.desiredState })
  }
  rollout.log(`updating machine ${machine.id} (${titleOf(step.key)}, ${machine.region})`)
  const old = metadataOf(machine)
  const stored = {
    ...pendingMetadata(rollout, task, step.config),
    id: machine.id,
    previous: old.pending ? old.previous : machine.version,
    previousDigest: old.pending ? old.previousDigest : machine.image_ref?.digest,
    replaces: old.replaces,
  }
  const updated = await reported(rollout.report, { began: `update machine ${machine.id}` }, () =>
    updateMachine(rollout, machine, withRelease(rollout, step, step.config), stored),
  )
  if (!rollout.touched.has(machine.id)) rollout.touched.set(machine.id, machine)
  return updated
}

async function launchMachine(
  rollout: RolloutState,
  task: Task,
  launch: Launch,
  replaces: Machine | undefined,
  cordoned: boolean,
) {
  const { spec, known, touched, progress } = rollout
  const { region, name, standby } = launch
  let config = withRelease(rollout, task.step, launch.config)
  const volume = await volumeFor(rollout, launch)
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
  rollout.log(
    `creating a machine (${titleOf(task.step.key)}, ${region})${replaces ? ` to replace ${replaces.id}` : ''}`,
  )
  const stored = { ...pendingMetadata(rollout, task, config), replaces: replaces && roleOf(replaces) }
  const body = {
    region,
    name,
    config,
    skip_launch: task.desiredState === 'resting',
    skip_service_registration: cordoned,
  }
  return createMachine(rollout, body, stored, ({ id }) => {
    touched.set(id, undefined)
    progress.made.add(id)
  })
}

/** The id of the volume to mount, which is created if need be. */
async function volumeFor({ run, spec, report }: RolloutState, { volume, region, config }: Launch) {
  if (typeof volume !== 'object') return volume
  const { id } = await reported(
    report,
    {
      began: `create the volume ${volume.name}`,
      done: (made: Volume) => `created the volume ${volume.name} (${made.id})`,
    },
    () => createVolume(run, { app: spec.name, volume, region, machine: config }),
  )
  return id
}

export async function verify(
  rollout: RolloutState,
  { step, desiredState }: Task,
  written: Machine,
  isLead: boolean,
): Promise<Machine> {
  if (desiredState === 'resting') {
    await awaitRest(rollout, written)
    return written
  }
  const machine = await awaitHealthy(rollout, written)
  if (isLead) await watchSettle(rollout, machine)
  await runMachineChecks(rollout, step.pool.group, machine)
  rollout.log(`machine ${machine.id} is healthy`)
  return machine
}

/** Lets traffic reach a machine that flyplan created cordoned. One cordoned by hand stays so. */
export async function admit(rollout: RolloutState, machine: Machine): Promise<void> {
  const { replaces, previous } = metadataOf(machine)
  if (machine.cordoned !== false && replaces && !previous && !isGone(machine)) await actOn(rollout, machine, 'uncordon')
}
