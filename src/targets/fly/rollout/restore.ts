/** After a failed rollout: puts machines back or keeps them, and says where each one stands. */
import { mapConcurrent } from '../../../base/async.ts'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { groupBy } from '../../../base/json.ts'
import { plural } from '../../../base/words.ts'
import { isGone, type Machine } from '../api/types.ts'
import { pinned, runningImage } from '../image/reference.ts'
import { ledgerText } from '../machines/ledger.ts'
import { atRest, isAdded, metadataOf, roleOf } from '../machines/metadata.ts'
import { liveHashes, swapOwnImage } from '../machines/plan/normalize.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { isHealthy, volumeOf } from '../machines/state.ts'
import { latest, reread } from '../machines/writer.ts'
import { destroyMachine, updateMachine, writeMetadata } from '../machines/writes.ts'
import { awaitHealthy, awaitRest } from './health.ts'
import { secretsRecord } from './provenance.ts'
import { reinstate, sendBackToSleep } from './retire.ts'
import { type RolloutState, touchedMachines } from './state.ts'
import { windowFor } from './strategies.ts'

/** Adds sentences for the report to `notes` as it goes, so that a further fault loses none. */
export async function recover(rollout: RolloutState, notes: string[]): Promise<void> {
  const { spec, isFirst, touched, known } = rollout
  const drained = [...known.values()].filter(
    (machine) => machine.reachable && !isGone(machine) && metadataOf(machine).retiring === 'drained',
  )
  await mapConcurrent(drained, 30, (machine) => bringBack(rollout, machine))
  // Old code must not boot on data that new code may have upgraded.
  const policyFor = (machine: Machine) => spec.rollout.onFailure ?? (volumeOf(machine) ? 'keep' : 'restore')
  const wanted = isFirst ? [] : touchedMachines(rollout).filter((machine) => policyFor(machine) === 'restore')
  let restored = 0
  let hasFailed = false
  const attempt = async (machine: Machine): Promise<void> => {
    try {
      if (!(await undo(rollout, await reread(rollout, machine)))) return
      restored++
      touched.delete(machine.id)
    } catch (error) {
      if (!(error instanceof UserError) || error instanceof Cancelled) throw error
      hasFailed = true
      notes.push(`Restoring machine ${machine.id} failed too: ${error.message}`)
    }
  }
  await mapConcurrent([...groupBy(wanted, (machine) => metadataOf(machine).key).values()], 16, async (pool) => {
    await mapConcurrent(
      pool.filter((machine) => !isHealthy(machine)),
      30,
      attempt,
    )
    // If the old version does not come up either, healthy machines are better left as they are.
    const healthy = pool.filter(isHealthy)
    await mapConcurrent(healthy, windowFor(spec.rollout, healthy.length), async (machine) => {
      if (!hasFailed) await attempt(machine)
    })
  })
  if (restored > 0)
    notes.push(`Undid the change to ${plural(restored, 'machine')}. That does not undo migrations or changed secrets.`)
}

function versionLabelOf({ sequence, touched }: RolloutState, machine: Machine): string {
  const stored = metadataOf(machine)
  if (!machine.reachable) return 'a host that cannot be reached'
  if (stored.pending && stored.previous !== machine.version) {
    const isThisRun = touched.has(machine.id) || stored.sequence === String(sequence)
    return isThisRun ? 'the new version, unverified' : 'an earlier unverified version'
  }
  return touched.has(machine.id) && !stored.pending ? 'the new version' : 'the previous version'
}

export function whereMachinesStand(rollout: RolloutState): string[] {
  const machines = managedMachines([...rollout.known.values()], rollout.spec)
  return [...groupBy(machines, (machine) => versionLabelOf(rollout, machine))]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([where, each]) => `${plural(each.length, 'machine')} on ${where}: ${each.map(({ id }) => id).join(', ')}.`)
}

/** Returns false when there is nothing to go back to. */
async function undo(rollout: RolloutState, machine: Machine): Promise<boolean> {
  const { known, progress } = rollout
  if (isGone(machine) || !machine.reachable) return false
  // A record can be stale or an earlier run's, so only this run's own memory says that it made the machine.
  if (!progress.made.has(machine.id)) return rewind(rollout, machine)

  const predecessor = [...known.values()].find(
    (other) => !progress.made.has(other.id) && roleOf(other) === roleOf(machine) && other.reachable && !isGone(other),
  )
  if (predecessor) await bringBack(rollout, predecessor)
  // With no predecessor left it is all that its role has, and a volume may have data by now.
  else if (!isAdded(machine) || metadataOf(machine).replaces || volumeOf(machine)) return false
  rollout.log(`removing the new machine ${machine.id}`)
  await destroyMachine(rollout, machine)
  return true
}

async function bringBack(rollout: RolloutState, predecessor: Machine): Promise<void> {
  const { retiring, previous, pending } = metadataOf(predecessor)
  if (!retiring) return
  const machine = await reinstate(rollout, predecessor)
  if (pending === 'running' && machine.state !== 'started') await awaitHealthy(rollout, machine)
  if (previous === machine.version) await writeMetadata(rollout, latest(rollout, machine), atRest(metadataOf(machine)))
}

/** The machine as it was when last verified, whether this run or an interrupted one changed it. */
async function lastGood({ touched, api }: RolloutState, machine: Machine): Promise<Machine | undefined> {
  const found = touched.get(machine.id)
  if (found && !metadataOf(found).pending) return found
  const { previous, previousDigest: digest } = metadataOf(machine)
  if (previous === undefined || previous === machine.version) return undefined
  const config = (await api.versions(machine.id)).find(({ version }) => version === previous)?.user_config
  if (!config?.image) return undefined
  return {
    ...machine,
    config: { ...config, image: pinned(config.image, digest), mounts: machine.config.mounts },
    image_ref: { digest },
  }
}

async function rewind(rollout: RolloutState, machine: Machine): Promise<boolean> {
  const good = await lastGood(rollout, machine)
  if (!good) return false
  rollout.log(`restoring machine ${machine.id}`)
  const image = runningImage(good)
  const config = { ...swapOwnImage(good.config, good.config.image, image), image }
  const { key, renamedFrom, sequence, started, verified, groups, sources, pending, previous, previousDigest } =
    metadataOf(machine)
  const old = metadataOf(good)
  // `started` stays, so that a re-run of an older commit is still seen as superseded.
  const stored = {
    ...atRest(old),
    key: renamedFrom ?? key,
    id: machine.id,
    sequence,
    started,
    verified,
    groups,
    sections: old.sections ?? liveHashes(good, old.inputs),
    // It boots with today's secrets, whatever it had before.
    ...secretsRecord(rollout, old),
    sources,
    booted: rollout.booted,
    version: undefined,
    ledger: ledgerText(rollout.ledger),
  }
  const unverified = { pending, previous, previousDigest, sections: liveHashes(good, old.inputs) }
  const written = await updateMachine(rollout, machine, config, { ...stored, ...unverified })
  await (pending === 'resting' ? awaitRest(rollout, written) : awaitHealthy(rollout, written))
  await sendBackToSleep(rollout, latest(rollout, written))
  await writeMetadata(rollout, latest(rollout, written), stored)
  return true
}
