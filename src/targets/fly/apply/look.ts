/** Reads the app again in mid-apply and plans its machines afresh, so that no write rests on an old read. */
import { inParallel } from '../../../base/async.ts'
import { ConfigError, StalePlan } from '../../../base/errors.ts'
import { isCovered } from '../../../plan/cover.ts'
import type { PlannedChange } from '../../../plan/unit-plan.ts'
import { unlistedHolders } from '../api/holders.ts'
import { AppReader, readRegions } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { isGone } from '../machine-state.ts'
import { changeOf } from '../plan/changes.ts'
import { planFleet } from '../plan/fleet.ts'
import { poolsOf, titleOf } from '../plan/pools.ts'
import type { FleetInput, FleetPlan, Step } from '../plan/steps.ts'
import { recordOf } from '../record.ts'
import { type Deployment, reread, touchedMachines } from './deployment.ts'

export interface View {
  input: FleetInput
  fleet: FleetPlan
}

/** `versions` are the ones that leases reported. The list lags, so what we know better is read one by one. */
export async function look(
  deployment: Deployment,
  planned: FleetInput,
  versions = new Map<string, string | undefined>(),
): Promise<View> {
  const { run, spec, api, known, touched, handover } = deployment
  const live = new AppReader(api.client, spec.name)
  const refresh = (machines: Machine[]) => inParallel(machines, 32, (machine) => reread(deployment, machine))
  const [listed, volumes] = await Promise.all([
    live.machines(),
    poolsOf(spec).some((pool) => pool.volume) ? live.volumes() : [],
    refresh(touchedMachines(deployment)),
  ])
  const ids = new Set(listed.map(({ id }) => id))
  const isSettled = (machine: Machine): boolean => touched.has(machine.id) || isGone(machine)
  const doubted = [...known.values()].filter((machine) => !ids.has(machine.id) && !isSettled(machine))
  for (const machine of listed) {
    const seen = known.get(machine.id)
    if (seen && isSettled(seen)) continue
    known.set(machine.id, machine)
    const version = versions.get(machine.id) ?? seen?.version ?? machine.version
    // Our own labels and cordons do not change the version, so unfinished work is always read directly.
    if (machine.reachable && (version !== machine.version || recordOf(machine).pending)) doubted.push(machine)
  }
  await refresh(doubted)
  for (const holder of await unlistedHolders(api, [...known.values()], volumes)) known.set(holder.id, holder)

  const input: FleetInput = { ...planned, machines: [...known.values()], volumes, secrets: handover.secrets?.hashes }
  let fleet = planFleet(input)
  if (!input.regions && fleet.steps.some((step) => 'launch' in step))
    fleet = planFleet({ ...input, regions: await readRegions(run) })
  if (fleet.errors.length > 0) throw new ConfigError(fleet.errors)
  return { input, fleet }
}

/** A restart for a changed secret is part of every plan that declares the secret. */
export function isApproved({ spec }: Deployment, step: Step, approved: PlannedChange[]): boolean {
  const change = changeOf(step, spec)
  const fields = change.fields.filter(({ path }) => !path.startsWith('secrets.'))
  return (change.fields.length > 0 && fields.length === 0) || isCovered({ ...change, fields }, approved)
}

export function refuseSurprises(deployment: Deployment, { fleet }: View, approved: PlannedChange[]): void {
  const started = fleet.history?.started
  if (started !== undefined && started !== deployment.history.started && started !== deployment.run.commit) {
    throw new StalePlan(
      `Another run deployed ${started.slice(0, 7)} to ${deployment.spec.name} after this one planned.`,
      'Run again.',
    )
  }
  const surprise = fleet.steps.find((step) => !isApproved(deployment, step, approved))
  if (surprise) throw new StalePlan(`The ${titleOf(surprise.key)} changed after it was planned.`, 'Run again.')
}
