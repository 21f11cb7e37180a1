/** After a failed rollout: puts machines back or keeps them, and says where each one stands. */
import { inParallel } from '../../../base/async.ts'
import { Cancelled, Failure } from '../../../base/errors.ts'
import { groupBy } from '../../../base/json.ts'
import { plural } from '../../../base/words.ts'
import type { Machine } from '../api/types.ts'
import { pinned, runningImage } from '../image/reference.ts'
import { isGone, isHealthy, volumeOf } from '../machine-state.ts'
import { liveHashes, swapOwnImage } from '../plan/comparable.ts'
import { managedMachines } from '../plan/pools.ts'
import { atRest, recordOf } from '../record.ts'
import { type Deployment, latest, reread, touchedMachines } from './deployment.ts'
import { awaitHealthy, awaitRest } from './health.ts'
import { sendBackToSleep } from './retire.ts'
import { windowFor } from './strategies.ts'
import { actOn, destroyMachine, label, updateMachine } from './writes.ts'

/** Returns sentences for the report. */
export async function recover(deployment: Deployment): Promise<string[]> {
  const { spec, isFirst, touched } = deployment
  const notes: string[] = []
  // Old code must not boot on data that new code may have upgraded.
  const policyFor = (machine: Machine) => spec.rollout.onFailure ?? (volumeOf(machine) ? 'keep' : 'restore')
  const wanted = isFirst ? [] : touchedMachines(deployment).filter((machine) => policyFor(machine) === 'restore')
  const restored: string[] = []
  const attempt = async (machine: Machine): Promise<void> => {
    try {
      if (!(await undo(deployment, await reread(deployment, machine)))) return
      restored.push(machine.id)
      touched.delete(machine.id)
    } catch (error) {
      if (!(error instanceof Failure) || error instanceof Cancelled) throw error
      notes.push(`Restoring machine ${machine.id} failed too: ${error.message}`)
    }
  }
  await inParallel([...groupBy(wanted, (machine) => recordOf(machine).key).values()], 16, async (pool) => {
    await inParallel(
      pool.filter((machine) => !isHealthy(machine)),
      30,
      attempt,
    )
    // If the old version does not come up either, healthy machines are better left as they are.
    const healthy = pool.filter(isHealthy)
    await inParallel(healthy, windowFor(spec.rollout, healthy.length), async (machine) => {
      if (notes.length === 0) await attempt(machine)
    })
  })
  if (restored.length > 0) {
    notes.push(
      `Undid the change to ${plural(restored.length, 'machine')}. That does not undo migrations or changed secrets.`,
    )
  }
  return [...notes, ...whereMachinesStand(deployment)]
}

export function whereMachinesStand({ known, touched, spec }: Deployment): string[] {
  const byVersion = groupBy(managedMachines([...known.values()], spec), ({ id }) => touched.has(id))
  return [true, false].flatMap((isNew) => {
    const ids = byVersion.get(isNew)?.map(({ id }) => id)
    const version = isNew ? 'the new version, unverified' : 'the previous version'
    return ids ? `${plural(ids.length, 'machine')} on ${version}: ${ids.join(', ')}.` : []
  })
}

/** Returns false when there is nothing to go back to. */
async function undo(deployment: Deployment, machine: Machine): Promise<boolean> {
  if (isGone(machine)) return false
  const { replaces, previous } = recordOf(machine)
  const predecessor = replaces === undefined ? undefined : deployment.known.get(replaces)
  if (predecessor?.reachable && !isGone(predecessor)) {
    await actOn(deployment, predecessor, 'uncordon')
    if (recordOf(machine).pending === 'running' && predecessor.state !== 'started')
      await awaitHealthy(deployment, predecessor)
  } else if (previous) return rewind(deployment, machine)
  else if (replaces || volumeOf(machine)) return false
  // A record can be stale or an earlier run's, so only this apply's own memory says that it made the machine.
  if (deployment.touched.get(machine.id) !== undefined) return false
  deployment.log(`removing the new machine ${machine.id}`)
  await destroyMachine(deployment, machine)
  return true
}

/** The machine as it was when last verified, whether this run or an interrupted one changed it. */
async function lastGood({ touched, api }: Deployment, machine: Machine): Promise<Machine | undefined> {
  const found = touched.get(machine.id)
  if (found && !recordOf(found).pending) return found
  const { previous, previousDigest: digest } = recordOf(machine)
  const config = (await api.versions(machine.id)).find(({ version }) => version === previous)?.user_config
  if (!config?.image) return undefined
  return {
    ...machine,
    config: { ...config, image: pinned(config.image, digest), mounts: machine.config.mounts },
    image_ref: { digest },
  }
}

async function rewind(deployment: Deployment, machine: Machine): Promise<boolean> {
  const good = await lastGood(deployment, machine)
  if (!good) return false
  deployment.log(`restoring machine ${machine.id}`)
  const image = runningImage(good)
  const config = { ...swapOwnImage(good.config, good.config.image, image), image }
  const { key, sequence, started, verified, pending, previous, previousDigest } = recordOf(machine)
  const old = recordOf(good)
  // `started` stays, so that a re-run of an older commit is still seen as superseded.
  const record = {
    ...atRest(old),
    key,
    id: machine.id,
    sequence,
    started,
    verified,
    sections: old.sections ?? liveHashes(good, old.inputs),
  }
  const written = await updateMachine(deployment, machine, config, { ...record, pending, previous, previousDigest })
  await (pending === 'resting' ? awaitRest(deployment, written) : awaitHealthy(deployment, written))
  await sendBackToSleep(deployment, latest(deployment, written))
  await label(deployment, latest(deployment, written), record)
  return true
}
