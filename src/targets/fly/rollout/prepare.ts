/** What comes before the first machine is written. It ends with every lease held, if there is anything to write. */
import { LIST_LAG } from '../api/lag.ts'
import { duePostDeploy, releasesAppImage } from '../machines/plan/release.ts'
import {
  clearReleaseMachines,
  dueRelease,
  isAwaitedRelease,
  noteOtherReleases,
  releaseAlreadyRun,
  runReleaseCommand,
} from './release-command.ts'
import { openRelease } from './release-record.ts'
import type { FreshPlan } from './replan.ts'
import { approvedIn, runSteps } from './resource-steps.ts'
import { dueSnapshots, takeSnapshots } from './snapshots.ts'
import type { RolloutPlan, RolloutState } from './state.ts'
import { leasable, type Scope, takeTurn } from './turn.ts'

/**
 * A lease keeps a sleeping machine from waking, so none is held through a snapshot or a release command. After each
 * such wait the app is read again, since another apply may have had its turn.
 */
export async function prepare(rollout: RolloutState, planned: RolloutPlan): Promise<FreshPlan> {
  const { leases, known, approved } = rollout
  const { input, resources } = planned
  const before = approvedIn('before', resources, approved)
  const couldDouble = [...before, ...approvedIn('after', resources, approved)].some(({ changes }) => changes.length > 0)
  const scopeFor = ({ input, machinePlan: { steps } }: FreshPlan): Scope => {
    if (steps.length === 0) return couldDouble ? 'one' : 'none'
    const mustWait = dueSnapshots(rollout, steps).length > 0 || dueRelease(rollout, steps, input) !== undefined
    return mustWait ? 'one' : 'all'
  }

  await outwaitKilledFirstDeploy(rollout, planned)
  await clearReleaseMachines(rollout, 'wait')
  let scope = scopeFor(planned)
  if (before.length > 0 && scope === 'all') scope = 'one'
  let fresh = await takeTurn(rollout, input, scope)
  if (before.length > 0) {
    await runSteps(rollout, before)
    scope = scopeFor(fresh)
    fresh = await takeTurn(rollout, fresh.input, scope)
  }

  while (fresh.machinePlan.steps.length > 0) {
    const { steps } = fresh.machinePlan
    const volumes = dueSnapshots(rollout, steps)
    const command = dueRelease(rollout, steps, fresh.input)
    if (volumes.length > 0) {
      await leases.releaseHeld()
      await takeSnapshots(rollout, volumes)
    } else if ([...known.values()].some(isAwaitedRelease)) {
      await leases.releaseHeld()
      await clearReleaseMachines(rollout, 'wait')
    } else if (command) {
      if (leases.count > 0) await noteOtherReleases(rollout)
      await openRelease(rollout, fresh)
      if (dueRelease(rollout, steps, fresh.input)) await runReleaseCommand(rollout, command)
    } else if (scope === 'all') {
      await openRelease(rollout, fresh)
      break
    }
    scope = scopeFor(fresh)
    fresh = await takeTurn(rollout, fresh.input, scope)
  }
  rollout.released = releaseAlreadyRun(rollout, fresh.machinePlan.steps, fresh.input)
  const isNewRelease = fresh.machinePlan.steps.some((step) => releasesAppImage(step, fresh.input))
  rollout.postDeploy = isNewRelease && input.spec.postDeploy ? String(rollout.sequence) : duePostDeploy(fresh.input)
  return fresh
}

/** With no machine there is no lease to wait for, and a volume made seconds ago by a killed run is not listed yet. */
async function outwaitKilledFirstDeploy(rollout: RolloutState, { machinePlan, resources }: RolloutPlan): Promise<void> {
  const { run, approved, madeApp } = rollout
  if (madeApp || leasable(rollout).length > 0) return
  const mountsNew = machinePlan.steps.some((step) => 'launch' in step && typeof step.launch.volume === 'object')
  const makesUnmounted = approvedIn('before', resources, approved).some(({ makesVolume }) => makesVolume)
  if (mountsNew || makesUnmounted) await run.clock.sleep(LIST_LAG, run.signal)
}
