/** What comes before the first machine is written. It ends with every lease held, if there is anything to write. */
import { LIST_LAG } from '../api/reader.ts'
import type { PlannedApp } from '../app-planner.ts'
import {
  clearReleaseMachines,
  dueRelease,
  isAwaitedRelease,
  noteOtherReleases,
  runReleaseCommand,
} from './release-command.ts'
import { openRelease } from './release-record.ts'
import type { View } from './replan.ts'
import { approvedIn, runSteps } from './resource-steps.ts'
import { dueSnapshots, takeSnapshots } from './snapshots.ts'
import type { Deployment } from './state.ts'
import { leasable, type Scope, takeTurn } from './turn.ts'

/**
 * A lease keeps a sleeping machine from waking, so none is held through a snapshot or a release command. After each
 * such wait the app is read again, since another apply may have had its turn.
 */
export async function prepare(deployment: Deployment, planned: PlannedApp): Promise<View> {
  const { leases, known, approved } = deployment
  const { input, resources } = planned
  const before = approvedIn('before', resources, approved)
  const couldDouble = [...before, ...approvedIn('after', resources, approved)].some(({ change }) => change)
  const scopeFor = ({ input, fleet: { steps } }: View): Scope => {
    if (steps.length === 0) return couldDouble ? 'one' : 'none'
    const mustWait = dueSnapshots(deployment, steps).length > 0 || dueRelease(deployment, steps, input) !== undefined
    return mustWait ? 'one' : 'all'
  }

  await outwaitKilledFirstDeploy(deployment, planned)
  await clearReleaseMachines(deployment, 'wait')
  let scope = scopeFor(planned)
  if (before.length > 0 && scope === 'all') scope = 'one'
  let view = await takeTurn(deployment, input, scope)
  if (before.length > 0) {
    await runSteps(deployment, before)
    scope = scopeFor(view)
    view = await takeTurn(deployment, view.input, scope)
  }

  while (view.fleet.steps.length > 0) {
    const { steps } = view.fleet
    const volumes = dueSnapshots(deployment, steps)
    const command = dueRelease(deployment, steps, view.input)
    if (volumes.length > 0) {
      await leases.releaseHeld()
      await takeSnapshots(deployment, volumes)
    } else if ([...known.values()].some(isAwaitedRelease)) {
      await leases.releaseHeld()
      await clearReleaseMachines(deployment, 'wait')
    } else if (command) {
      if (leases.count > 0) await noteOtherReleases(deployment)
      await openRelease(deployment, view)
      if (dueRelease(deployment, steps, view.input)) await runReleaseCommand(deployment, command)
    } else if (scope === 'all') {
      await openRelease(deployment, view)
      break
    }
    scope = scopeFor(view)
    view = await takeTurn(deployment, view.input, scope)
  }
  return view
}

/** With no machine there is no lease to wait for, and a volume made seconds ago by a killed run is not listed yet. */
async function outwaitKilledFirstDeploy(deployment: Deployment, { fleet, resources }: PlannedApp): Promise<void> {
  const { run, approved, handover } = deployment
  if (handover.madeApp || leasable(deployment).length > 0) return
  const mountsNew = fleet.steps.some((step) => 'launch' in step && typeof step.launch.volume === 'object')
  const makesUnmounted = approvedIn('before', resources, approved).some(({ makesVolume }) => makesVolume)
  if (mountsNew || makesUnmounted) await run.clock.sleep(LIST_LAG, run.signal)
}
