/** The end of an apply: nothing is called done until it has been read back. */
import { inParallel } from '../../../base/async.ts'
import { SECOND } from '../../../base/clock.ts'
import { Failure } from '../../../base/errors.ts'
import { plural } from '../../../base/words.ts'
import { Backoff } from '../../../http/retry.ts'
import type { Machine } from '../api/types.ts'
import { type MachineRecord, recordOf } from '../machines/metadata.ts'
import { liveHashes } from '../machines/plan/normalize.ts'
import { managedMachines, poolKeyOf } from '../machines/plan/pools.ts'
import { hasSecret, secretPrint } from '../machines/plan/staged-secrets.ts'
import type { FleetInput, Step } from '../machines/plan/steps.ts'
import { isGone } from '../machines/state.ts'
import { label } from '../machines/writes.ts'
import { troubleWith } from './health.ts'
import type { View } from './replan.ts'
import { sendBackToSleep } from './retire.ts'
import { type Deployment, latest, touchedMachines, Unhealthy } from './state.ts'

const WIDTH = 32

/** Fly can drop or change what it is sent without saying so. */
export function refuseAltered({ touched }: Deployment, steps: Step[]): void {
  const altered = steps.flatMap((step) => {
    if ((step.kind !== 'update' && step.kind !== 'replace') || step.routine || !touched.has(step.machine.id)) return []
    const fields = step.fields.map(({ path, before, after, hidden }) =>
      hidden ? path : `${path} is ${JSON.stringify(before) ?? 'unset'}, not ${JSON.stringify(after) ?? 'unset'}`,
    )
    return `Machine ${step.machine.id} does not hold what was sent: ${fields.join('; ')}.`
  })
  if (altered.length > 0)
    throw new Unhealthy(altered.join(' '), 'Fly changed or dropped these values; check that it supports them.')
}

/** Marks every machine as verified, which ends the rollout. `withCommit` records that this commit is done with too. */
export async function markVerified(deployment: Deployment, { input, fleet }: View, withCommit: boolean): Promise<void> {
  const { run, spec, history, handover, known } = deployment
  const isUnchecked = (machine: Machine): boolean => {
    const { pending, previous } = recordOf(machine)
    return fleet.kept.has(machine.id) && pending === 'resting' && previous !== machine.version
  }
  const resting = touchedMachines(deployment).filter(isUnchecked)
  if (resting.length > 0) handover.notes.push(`${plural(resting.length, 'stopped machine')} updated, not checked.`)
  const machines = [...known.values()].filter(({ id, reachable }) => fleet.kept.has(id) && reachable)
  const newestVolume = input.volumes
    .flatMap(({ created_at }) => created_at ?? [])
    .sort()
    .at(-1)
  await inParallel(machines, WIDTH, (machine) => sendBackToSleep(deployment, machine))
  await inParallel(machines, WIDTH, (machine) => {
    const key = fleet.kept.get(machine.id)
    const inputs = key?.startsWith('group/') ? spec.perRunEnv : undefined
    return label(deployment, latest(deployment, machine), {
      key,
      id: machine.id,
      sequence: String(deployment.sequence),
      started: run.commit ?? history.started,
      verified: (withCommit ? run.commit : undefined) ?? history.verified,
      sections: liveHashes(machine, inputs),
      secrets: handover.secrets,
      ...secretsOf(machine, input),
      inputs,
      newestVolume,
      volumeCount: newestVolume && String(input.volumes.length),
    })
  })
}

/** The version is noted only if the list is certain, since the list then outranks Fly's times. */
function secretsOf(machine: Machine, { spec, liveSecrets }: FleetInput): MachineRecord {
  const { booted, version } = recordOf(machine)
  if (!liveSecrets) return { booted, version }
  // The rollout has seen to the declared ones.
  const answers = liveSecrets.map((each) => Object.hasOwn(spec.secrets ?? {}, each.name) || hasSecret(machine, each))
  return {
    booted: liveSecrets.filter((_, index) => answers[index]).map(secretPrint),
    version: answers.includes(undefined) ? undefined : machine.version,
  }
}

/** Waits for Fly's lagging list to show the result, so that a plan made right after this apply is empty. */
export async function awaitListed({ run, api, known, spec }: Deployment): Promise<void> {
  const progressOn = (machine: Machine): string => `${recordOf(machine).key} ${recordOf(machine).pending}`
  const summary = (machines: Machine[]): string[] =>
    machines
      .filter(
        (machine) => known.has(machine.id) && !isGone(machine) && (poolKeyOf(machine, spec) ?? recordOf(machine).key),
      )
      .map((machine) => `${machine.id} ${machine.version} ${machine.reachable && progressOn(machine)}`)
      .sort()
  const wanted = summary([...known.values()]).join()
  const backoff = new Backoff(run, 15 * SECOND, SECOND, 500)
  while (summary(await api.list()).join() !== wanted && (await backoff.pause()));
}

/** Green means live, also for machines that this apply did not have to write. */
export async function confirmRest(deployment: Deployment): Promise<void> {
  const { known, touched, spec } = deployment
  const others = managedMachines([...known.values()], spec).filter(({ id, cordoned }) => !touched.has(id) || cordoned)
  const troubles = (await inParallel(others, WIDTH, (machine) => troubleWith(deployment, machine))).filter(Boolean)
  if (troubles.length === 0) return
  const remedy = 'This apply did not cause that. Start, uncordon or destroy the machines named, then run again.'
  throw new Failure(`The config is live, but the app is not well. ${troubles.join(' ')}`, remedy)
}
