/** The end of an apply: nothing is called done until it has been read back. */
import { mapConcurrent } from '../../../base/async.ts'
import { SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { canonical } from '../../../base/json.ts'
import { pollUntil } from '../../../base/retry.ts'
import { plural } from '../../../base/words.ts'
import { isListedAsPending } from '../api/reader.ts'
import { isGone, type Machine } from '../api/types.ts'
import { ledgerText } from '../machines/ledger.ts'
import { isUnproven, latestOf, type MachineMetadata, metadataOf } from '../machines/metadata.ts'
import { groupIn, managedMachines, poolKeyOf } from '../machines/plan/pools.ts'
import { hasSecret, secretHash } from '../machines/plan/staged-secrets.ts'
import type { MachinePlanInput, Step } from '../machines/plan/steps.ts'
import { latest, Unhealthy } from '../machines/writer.ts'
import { writeMetadata } from '../machines/writes.ts'
import { troubleWith } from './health.ts'
import { provenance } from './provenance.ts'
import type { FreshPlan } from './replan.ts'
import { sendBackToSleep } from './retire.ts'
import { type RolloutState, touchedMachines } from './state.ts'
import { ledgerAfter } from './verified-release.ts'

const WIDTH = 32

/** Fly can drop or change what it is sent without saying so. */
export function refuseAltered({ touched }: RolloutState, steps: Step[]): void {
  const altered = steps.flatMap((step) => {
    if ((step.kind !== 'update' && step.kind !== 'replace') || step.needsNoReview || !touched.has(step.machine.id))
      return []
    const fields = step.fields.map(({ path, before, after, hidden }) =>
      hidden ? path : `${path} is ${JSON.stringify(before) ?? 'unset'}, not ${JSON.stringify(after) ?? 'unset'}`,
    )
    return `Machine ${step.machine.id} does not hold what was sent: ${fields.join('; ')}.`
  })
  if (altered.length > 0)
    throw new Unhealthy(altered.join(' '), 'Fly changed or dropped these values; check that it supports them.')
}

/** Marks every machine as verified, which ends the rollout. `withCommit` records that this commit is done with too. */
export async function markVerified(
  rollout: RolloutState,
  { input, machinePlan }: FreshPlan,
  withCommit: boolean,
): Promise<void> {
  const { run, history, report, known, rollback } = rollout
  const isUnchecked = (machine: Machine): boolean => {
    const { pending, previous } = metadataOf(machine)
    return machinePlan.kept.has(machine.id) && pending === 'resting' && previous !== machine.version
  }
  const resting = touchedMachines(rollout).filter(isUnchecked)
  if (resting.length > 0) report.notes.push(`${plural(resting.length, 'stopped machine')} updated, not checked.`)
  const machines = [...known.values()].filter(({ id, reachable }) => machinePlan.kept.has(id) && reachable)
  const newestVolume = input.volumes
    .flatMap(({ created_at }) => created_at ?? [])
    .sort()
    .at(-1)
  const deployed = new Set([...machinePlan.kept.values(), ...(input.emptied ?? [])])
  const groups = rollback ? latestOf(rollout.found, 'groups') : [...deployed].flatMap((key) => groupIn(key) ?? [])
  const inForce = rollout.ledger.rollback
  rollout.ledger = ledgerAfter(rollout, machines)
  if (inForce && !rollout.ledger.rollback) report.notes.push(`The rollback to version ${inForce.to} has ended.`)
  await mapConcurrent(machines, WIDTH, (machine) => sendBackToSleep(rollout, machine))
  await mapConcurrent(machines, WIDTH, (machine) => {
    const key = machinePlan.kept.get(machine.id)
    const { config, image_ref } = machine
    // Only a deploy can say that a machine which an unfinished one made, and its volume, are the real ones.
    if (rollback && isUnproven(machine) && !rollout.progress.made.has(machine.id)) {
      const stored = { ...metadataOf(machine), rollingBack: undefined, ledger: ledgerText(rollout.ledger) }
      return writeMetadata(rollout, latest(rollout, machine), stored)
    }
    return writeMetadata(rollout, latest(rollout, machine), {
      key,
      id: machine.id,
      sequence: String(rollout.sequence),
      started: run.commit ?? history.started,
      verified: (withCommit ? run.commit : undefined) ?? history.verified,
      ...provenance(rollout, { key, machine, config, image: image_ref?.digest ?? config.image }),
      groups,
      ...secretsOf(machine, input),
      ...(rollback
        ? volumesAsBefore(machine)
        : { newestVolume, volumeCount: newestVolume && String(input.volumes.length) }),
    })
  })
}

/** A rollback does not look at volumes, so it vouches for none. */
function volumesAsBefore(machine: Machine): MachineMetadata {
  const { newestVolume, volumeCount } = metadataOf(machine)
  return { newestVolume, volumeCount }
}

/** The version is noted only if the list is certain, since the list then outranks Fly's times. */
function secretsOf(machine: Machine, { spec, liveSecrets }: MachinePlanInput): MachineMetadata {
  const { booted, version } = metadataOf(machine)
  if (!liveSecrets) return { booted, version }
  // The rollout has seen to the declared ones.
  const answers = liveSecrets.map((each) => Object.hasOwn(spec.secrets ?? {}, each.name) || hasSecret(machine, each))
  return {
    booted: liveSecrets.filter((_, index) => answers[index]).map(secretHash),
    version: answers.includes(undefined) ? undefined : machine.version,
  }
}

/** Waits for Fly's lagging list to show the result, so that a plan made right after this apply is empty. */
export async function awaitListed({ run, api, known, spec }: RolloutState): Promise<void> {
  const progressOn = (machine: Machine): string => {
    const { key, pending, sources, postDeploy, ledger } = metadataOf(machine)
    return canonical([key, pending, sources, postDeploy, ledger])
  }
  const isOurs = (machine: Machine): boolean =>
    known.has(machine.id) &&
    !isGone(machine) &&
    ![undefined, 'task'].includes(poolKeyOf(machine, spec) ?? metadataOf(machine).key)
  const isShown = (listed: Machine): boolean => {
    const machine = known.get(listed.id)
    if (machine?.version !== listed.version || machine.reachable !== listed.reachable || isGone(machine)) return false
    // A plan reads such a machine by itself.
    return !machine.reachable || isListedAsPending(listed) || progressOn(listed) === progressOn(machine)
  }
  const wanted = [...known.values()].filter(isOurs).length
  const isListed = async (): Promise<boolean> => {
    const listed = (await api.list()).filter(isOurs)
    return listed.length === wanted && listed.every(isShown)
  }
  await pollUntil(run, isListed, { timeoutMs: 15 * SECOND, firstDelayMs: 500, maxDelayMs: SECOND })
}

/** Green means live, also for machines that this apply did not have to write. */
export async function confirmRest(rollout: RolloutState): Promise<void> {
  const { known, touched, spec } = rollout
  const others = managedMachines([...known.values()], spec).filter(({ id, cordoned }) => !touched.has(id) || cordoned)
  // A rollback has warned of a lost host, and cannot replace its machine.
  const inReach = others.filter(({ reachable }) => reachable || !rollout.rollback)
  const troubles = (await mapConcurrent(inReach, WIDTH, (machine) => troubleWith(rollout, machine))).filter(Boolean)
  if (troubles.length === 0) return
  const remedy = 'This apply did not cause that. Start, uncordon or destroy the machines named, then run again.'
  throw new UserError(`The config is live, but the app is not well. ${troubles.join(' ')}`, remedy)
}
