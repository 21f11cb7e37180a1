/** Two applies on one app take turns. The turn is the lease on its first machine, which a rollout holds too. */
import { isGone } from '../machine-state.ts'
import { managedMachines } from '../plan/pools.ts'
import type { FleetInput } from '../plan/steps.ts'
import { recordOf } from '../record.ts'
import type { Deployment } from './deployment.ts'
import { lookClosely, refuseSurprises, type View } from './look.ts'

/** Which machines to lease. With `none`, the apply only waits for whoever has the turn. */
export type Scope = 'none' | 'one' | 'all'

export function leasable({ known, spec }: Deployment): string[] {
  const all = [...known.values()].filter((machine) => machine.reachable && !isGone(machine))
  const temporary = all.filter((machine) => recordOf(machine).key === 'temporary')
  return [...managedMachines(all, spec), ...temporary].map(({ id }) => id).sort()
}

/** Gives the app as it is once this apply has the turn. Throws `StalePlan` if that is not what was approved. */
export async function takeTurn(deployment: Deployment, input: FleetInput, scope: Scope): Promise<View> {
  const { leases, api } = deployment
  const [first] = leasable(deployment)
  const isFree = scope === 'none' && (first === undefined || !(await api.isLeased(first)))
  const wanted = (): string[] => (isFree ? [] : leasable(deployment).slice(0, scope === 'all' ? undefined : 1))
  for (;;) {
    // Waiting for some leases while holding others could leave two runs each waiting for the other.
    if (wanted().some((id) => leases.nonce(id) === undefined)) await leases.releaseHeld()
    const versions = await leases.acquire(wanted())
    const view = await lookClosely(deployment, input, versions)
    refuseSurprises(deployment, view)
    if (!wanted().every((id) => leases.nonce(id) !== undefined || versions.has(id))) continue
    if (scope === 'none') await leases.releaseHeld()
    return view
  }
}
