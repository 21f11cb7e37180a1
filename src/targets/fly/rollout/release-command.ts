import { SECOND } from '../../../base/clock.ts'
import { shortHash } from '../../../base/json.ts'
import { isGone, type Machine } from '../api/types.ts'
import { defaultGroup } from '../config/fly-toml/groups.ts'
import { RELEASE_GROUP, releaseConfig } from '../config/fly-toml/translate.ts'
import { SIZE_PRESETS } from '../config/guest.ts'
import { metadataOf } from '../machines/metadata.ts'
import { awaitExit, awaitInList, createCommand, finishCommand, type OneShotCommand } from '../machines/one-shot.ts'
import { groupOf, poolKeyOf } from '../machines/plan/pools.ts'
import { isRelease } from '../machines/plan/release.ts'
import type { MachinePlanInput, Step } from '../machines/plan/steps.ts'
import { reported } from '../machines/report.ts'
import { exitsOf, hasStarted, hasSucceeded, isRunning, lastEventAt } from '../machines/state.ts'
import { destroyedMachines } from '../machines/task.ts'
import { reread } from '../machines/writer.ts'
import { destroyMachine } from '../machines/writes.ts'
import type { RolloutState } from './state.ts'

/** A release machine of another run of flyplan's, or one of flyctl's that is at work. */
export function isAwaitedRelease(machine: Machine): boolean {
  if (groupOf(machine) !== RELEASE_GROUP || isGone(machine) || !machine.reachable) return false
  return metadataOf(machine).key === 'release' || isRunning(machine)
}

/** Removes release machines of ours that are not at work. One that is, is waited for or left. */
export async function clearReleaseMachines(rollout: RolloutState, ifRunning: 'wait' | 'leave'): Promise<void> {
  const { spec, leases, known, progress } = rollout
  for (const found of [...known.values()].filter(isAwaitedRelease)) {
    if (ifRunning === 'leave' && isRunning(found)) continue
    const { key, released } = metadataOf(found)
    // A live run holds the lease on its own.
    if (key === 'release') await leases.acquire([found.id])
    const machine = await reread(rollout, found)
    if (key === 'release' && !hasStarted(machine) && !isRunning(machine) && !isGone(machine)) {
      await destroyMachine(rollout, machine)
      continue
    }
    rollout.log(`waiting for an earlier release command on machine ${machine.id}`)
    const command = { title: 'An earlier release command', timeoutMs: spec.rollout.releaseTimeoutMs }
    const exit = await awaitExit(rollout, machine, command)
    if (released && hasSucceeded(exit)) progress.released.add(released)
  }
}

/** Learns of release commands that another apply ran to their end while this one waited for its turn. */
export async function noteOtherReleases(rollout: RolloutState): Promise<void> {
  const { progress } = rollout
  for (const machine of await destroyedMachines(rollout)) {
    const { key, released } = metadataOf(machine)
    // The other apply needs a moment to get its turn back. An older success may be for a database that has been reset.
    const isConcurrent = lastEventAt(machine) >= progress.beganAt - 30 * SECOND
    if (key === 'release' && released && isConcurrent && hasSucceeded(exitsOf(machine)[0]))
      progress.released.add(released)
  }
}

function commandHash({ spec, images }: MachinePlanInput): string | undefined {
  const declared = spec.groups && releaseConfig(spec.groups.config)
  return spec.groups && declared && shortHash([spec.name, declared, images.get(spec.groups.image)?.ref])
}

/** The hash of the release command that these steps call for, if this run or an unfinished one has run it. */
export function releaseAlreadyRun(
  { progress }: RolloutState,
  steps: Step[],
  input: MachinePlanInput,
): string | undefined {
  const hash = commandHash(input)
  if (hash === undefined || !steps.some((step) => isRelease(step, input))) return undefined
  const onMachines = input.machines.filter((machine) => !isGone(machine)).map(metadataOf)
  const hasRun = progress.released.has(hash) || onMachines.some(({ pending, released }) => pending && released === hash)
  return hasRun ? hash : undefined
}

/** The release command, if these steps call for it and it has not run for this image and config. */
export function dueRelease(rollout: RolloutState, steps: Step[], input: MachinePlanInput): OneShotCommand | undefined {
  const { spec } = rollout
  const declared = spec.groups && releaseConfig(spec.groups.config)
  const step = steps.find((each) => isRelease(each, input))
  if (!spec.groups || !declared || !step || releaseAlreadyRun(rollout, steps, input)) return undefined
  const { toml } = spec.groups.config
  const image = input.images.get(spec.groups.image)?.ref

  const [largest] = input.machines
    .filter((machine) => poolKeyOf(machine, spec) === `group/${defaultGroup(toml)}`)
    .flatMap(({ config }) => config.guest ?? [])
    .sort((a, b) => (b.memory_mb ?? 0) - (a.memory_mb ?? 0))
  const { host_dedication_id } = toml
  const guest = {
    ...(declared.guest ?? largest ?? SIZE_PRESETS.get('shared-cpu-2x')),
    ...(host_dedication_id && { host_dedication_id }),
  }
  return {
    title: 'The release command',
    config: { ...declared, image, guest },
    region: toml.primary_region?.toLowerCase() || ('launch' in step ? step.launch.region : step.machine.region),
    stored: { key: 'release', released: commandHash(input) },
    timeoutMs: spec.rollout.releaseTimeoutMs,
  }
}

/** Gives up the turn before the command runs, but only once another apply would see its machine and wait for it. */
export async function runReleaseCommand(rollout: RolloutState, command: OneShotCommand): Promise<void> {
  const { leases, progress, report, releaseMetadata } = rollout
  const hasTurn = leases.count > 0
  const config = { ...command.config, metadata: { ...command.config.metadata, ...releaseMetadata } }
  const machine = await createCommand(rollout, { ...command, config })
  if (hasTurn) await awaitInList(rollout, machine)
  await leases.releaseHeld(machine.id)

  const words = { began: 'run the release command', done: 'ran the release command' }
  await reported(report, words, () => finishCommand(rollout, machine, command))
  if (command.stored.released) progress.released.add(command.stored.released)
  rollout.log('the release command succeeded')
}
