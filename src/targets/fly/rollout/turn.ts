/** Two applies on one app take turns. The turn is the lease on its first machine, which a rollout holds too. */
import { StalePlan } from '../../../base/errors.ts'
import { LIST_LAG } from '../api/lag.ts'
import { isGone } from '../api/types.ts'
import { ledgerOf } from '../machines/ledger.ts'
import { isUnproven, metadataOf } from '../machines/metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import type { MachinePlanInput } from '../machines/plan/steps.ts'
import { assertPlanIsCurrent, type FreshPlan, replanMachinesClosely } from './replan.ts'
import type { RolloutState } from './state.ts'

/** Which machines to lease. With `none`, the apply only waits for whoever has the turn. */
export type Scope = 'none' | 'one' | 'all'

export function leasable({ known, spec }: RolloutState): string[] {
  const all = [...known.values()].filter((machine) => machine.reachable && !isGone(machine))
  const temporary = all.filter((machine) => metadataOf(machine).key === 'temporary')
  return [...managedMachines(all, spec), ...temporary].map(({ id }) => id).sort()
}

/** Gives the app as it is once this apply has the turn. Throws `StalePlan` if that is not what was approved. */
export async function takeTurn(rollout: RolloutState, input: MachinePlanInput, scope: Scope): Promise<FreshPlan> {
  const { leases, api } = rollout
  const [first] = leasable(rollout)
  const nobodyHasIt = scope === 'none' && (first === undefined || !(await api.isLeased(first)))
  // Asked anew each time, since a read can show machines that were not known before.
  const wanted = (): string[] => {
    if (nobodyHasIt) return []
    return scope === 'all' ? leasable(rollout) : leasable(rollout).slice(0, 1)
  }
  const isHeld = (id: string): boolean => leases.nonce(id) !== undefined

  for (;;) {
    // Waiting for some leases while holding others could leave two runs each waiting for the other.
    if (!wanted().every(isHeld)) await leases.releaseHeld()
    const versions = await leases.acquire(wanted())
    const fresh = await replanMachinesClosely(rollout, input, versions)
    assertPlanIsCurrent(rollout, fresh)
    rollout.ledger = ledgerOf(fresh.input.machines, rollout.ledger)

    // A machine that was asked for and gave no lease is gone, or on a lost host.
    const hasThemAll = wanted().every((id) => isHeld(id) || versions.has(id))
    if (!hasThemAll) continue
    if (scope === 'none') await leases.releaseHeld()
    return fresh
  }
}

/** Two first deploys have no turn to take. Each would hold its own new machine, and wait for the other's. */
export function refuseRival(rollout: RolloutState): void {
  const { known, leases, touched } = rollout
  for (const id of leasable(rollout)) {
    const machine = known.get(id)
    if (!machine || touched.has(id) || leases.nonce(id) !== undefined) continue
    if (isUnproven(machine))
      throw new StalePlan(`Another run made machine ${id}, which the plan did not show.`, 'Run again.')
  }
}

/**
 * An apply that stops just after a create keeps the turn until Fly's lists show it, or the next one would make it again.
 * A cancelled run has no time for that, so it leaves that one lease to expire.
 */
export async function keepTurnWhileListsLag(rollout: RolloutState): Promise<void> {
  const { run, leases, progress } = rollout
  const remainingMs = (progress.lastCreateAt ?? -Infinity) + LIST_LAG - run.clock.now()
  const turn = leasable(rollout).find((id) => !progress.made.has(id))
  if (remainingMs <= 0 || turn === undefined || leases.nonce(turn) === undefined) return
  if (run.signal.aborted) leases.forget(turn)
  else await run.clock.sleep(remainingMs, run.signal)
}
