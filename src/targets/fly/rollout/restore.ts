/** After a failed rollout: puts machines back or keeps them, and says where each one stands. */
import { inParallel } from '../../../base/async.ts'
import { Cancelled, Failure } from '../../../base/errors.ts'
import { groupBy } from '../../../base/json.ts'
import { plural } from '../../../base/words.ts'
import type { Machine } from '../api/types.ts'
import { pinned, runningImage } from '../image/reference.ts'
import { atRest, isAdded, recordOf, roleOf } from '../machines/metadata.ts'
import { liveHashes, swapOwnImage } from '../machines/plan/normalize.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { isGone, isHealthy, volumeOf } from '../machines/state.ts'
import { destroyMachine, label, updateMachine } from '../machines/writes.ts'
import { awaitHealthy, awaitRest } from './health.ts'
import { reinstate, sendBackToSleep } from './retire.ts'
import { type Deployment, latest, reread, touchedMachines } from './state.ts'
import { windowFor } from './strategies.ts'

/** Adds sentences for the report to `notes` as it goes, so that a further fault loses none. */
export async function recover(deployment: Deployment, notes: string[]): Promise<void> {
  const { spec, isFirst, touched, known } = deployment
  const drained = [...known.values()].filter(
    (machine) => machine.reachable && !isGone(machine) && recordOf(machine).retiring === 'drained',
  )
  await inParallel(drained, 30, (machine) => bringBack(deployment, machine))
  // Old code must not boot on data that new code may have upgraded.
  const policyFor = (machine: Machine) => spec.rollout.onFailure ?? (volumeOf(machine) ? 'keep' : 'restore')
  const wanted = isFirst ? [] : touchedMachines(deployment).filter((machine) => policyFor(machine) === 'restore')
  let restored = 0
  let hasFailed = false
  const attempt = async (machine: Machine): Promise<void> => {
    try {
      if (!(await undo(deployment, await reread(deployment, machine)))) return
      restored++
      touched.delete(machine.id)
    } catch (error) {
      if (!(error instanceof Failure) || error instanceof Cancelled) throw error
      hasFailed = true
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
      if (!hasFailed) await attempt(machine)
    })
  })
  if (restored > 0)
    notes.push(`Undid the change to ${plural(restored, 'machine')}. That does not undo migrations or changed secrets.`)
}

function standingOf({ sequence, touched }: Deployment, machine: Machine): string {
  const record = recordOf(machine)
  if (!machine.reachable) return 'a host that cannot be reached'
  if (record.pending && record.previous !== machine.version) {
    const isThisRun = touched.has(machine.id) || record.sequence === String(sequence)
    return isThisRun ? 'the new version, unverified' : 'an earlier unverified version'
  }
  return touched.has(machine.id) && !record.pending ? 'the new version' : 'the previous version'
}

export function whereMachinesStand(deployment: Deployment): string[] {
  const machines = managedMachines([...deployment.known.values()], deployment.spec)
  return [...groupBy(machines, (machine) => standingOf(deployment, machine))]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([where, each]) => `${plural(each.length, 'machine')} on ${where}: ${each.map(({ id }) => id).join(', ')}.`)
}

/** Returns false when there is nothing to go back to. */
async function undo(deployment: Deployment, machine: Machine): Promise<boolean> {
  const { known, progress } = deployment
  if (isGone(machine) || !machine.reachable) return false
  // A record can be stale or an earlier run's, so only this run's own memory says that it made the machine.
  if (!progress.made.has(machine.id)) return rewind(deployment, machine)

  const predecessor = [...known.values()].find(
    (other) => !progress.made.has(other.id) && roleOf(other) === roleOf(machine) && other.reachable && !isGone(other),
  )
  if (predecessor) await bringBack(deployment, predecessor)
  // With no predecessor left it is all that its role has, and a volume may have data by now.
  else if (!isAdded(machine) || recordOf(machine).replaces || volumeOf(machine)) return false
  deployment.log(`removing the new machine ${machine.id}`)
  await destroyMachine(deployment, machine)
  return true
}

async function bringBack(deployment: Deployment, predecessor: Machine): Promise<void> {
  const { retiring, previous, pending } = recordOf(predecessor)
  if (!retiring) return
  const machine = await reinstate(deployment, predecessor)
  if (pending === 'running' && machine.state !== 'started') await awaitHealthy(deployment, machine)
  if (previous === machine.version) await label(deployment, latest(deployment, machine), atRest(recordOf(machine)))
}

/** The machine as it was when last verified, whether this run or an interrupted one changed it. */
async function lastGood({ touched, api }: Deployment, machine: Machine): Promise<Machine | undefined> {
  const found = touched.get(machine.id)
  if (found && !recordOf(found).pending) return found
  const { previous, previousDigest: digest } = recordOf(machine)
  if (previous === undefined || previous === machine.version) return undefined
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
  const { key, renamedFrom, sequence, started, verified, pending, previous, previousDigest } = recordOf(machine)
  const old = recordOf(good)
  // `started` stays, so that a re-run of an older commit is still seen as superseded.
  const record = {
    ...atRest(old),
    key: renamedFrom ?? key,
    id: machine.id,
    sequence,
    started,
    verified,
    sections: old.sections ?? liveHashes(good, old.inputs),
    // It boots with today's secrets, whatever it had before.
    secrets: deployment.handover.secrets,
    booted: deployment.booted,
    version: undefined,
    rotating: undefined,
    written: undefined,
  }
  const unverified = { pending, previous, previousDigest, sections: liveHashes(good, old.inputs) }
  const written = await updateMachine(deployment, machine, config, { ...record, ...unverified })
  await (pending === 'resting' ? awaitRest(deployment, written) : awaitHealthy(deployment, written))
  await sendBackToSleep(deployment, latest(deployment, written))
  await label(deployment, latest(deployment, written), record)
  return true
}
