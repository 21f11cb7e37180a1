/** Plans an app's machines against what is live. No I/O. */
import { once } from '../../../../base/async.ts'
import type { Notice } from '../../../../model/plan.ts'
import { isGone, type Machine } from '../../api/types.ts'
import { historyOf, isUnproven, metadataOf, roleOf } from '../metadata.ts'
import { isCordoned, isHealthy, isStandby, volumeOf } from '../state.ts'
import { rollbackEffect } from './after-rollback.ts'
import { changesOf } from './changes.ts'
import { costing, stepPrice, sum } from './cost.ts'
import { machineErrors } from './errors.ts'
import { busiestRegion, type Placement } from './match/counts.ts'
import { matchMachines, type PoolMatch } from './match/index.ts'
import type { Role } from './match/roles.ts'
import { assignVolumes, regionsOfNamedVolumes, regionsWithVolumes } from './match/volumes.ts'
import { distanceOf, planKeptMachines, planMissingMachine } from './plan-machine.ts'
import type { PoolContext } from './pool-context.ts'
import { groupOf, managedMachines, type Pool, poolsOf, titleOf } from './pools.ts'
import { pendingPostDeploy, releaseFacts } from './release.ts'
import { planRollback } from './rollback.ts'
import type { MachinePlan, MachinePlanInput, Step } from './steps.ts'
import { machineWarnings, stayingEmpty } from './warnings.ts'

export function planMachines(input: MachinePlanInput): MachinePlan {
  if (input.rollback) return planRollback(input, input.rollback)
  const { spec, machines } = input
  const pools = poolsOf(spec)
  const warnings: Notice[] = []
  const placement: Placement = {
    home: once(() => homeRegion(input, warnings)),
    withVolumesOf: (pool) => (pool.volume ? regionsWithVolumes(pool, pools, input) : []),
    withNamedVolumesOf: (pool) => regionsOfNamedVolumes(pool, pools, input),
  }
  const contextOf = (pool: Pool, rest: Partial<PoolContext> = {}): PoolContext => {
    const image = input.images.get(pool.image)
    if (!image) throw new Error(`no image was chosen for ${pool.key}`)
    return {
      pool,
      image,
      input,
      members: [],
      kept: [],
      revived: [],
      watched: new Map(),
      differences: new Map(),
      ...rest,
    }
  }

  const match = matchMachines(pools, input, placement, (machine, pool) => distanceOf(machine, contextOf(pool)))
  const steps: Step[] = match.pools.flatMap((each) => {
    const kept = each.kept.map(({ machine }) => machine)
    const context = contextOf(each.pool, {
      members: [...new Set([...kept, ...each.members])],
      kept,
      revived: each.kept.filter(wasTakenOut).map(({ machine }) => machine.id),
      watched: watchedIn(each),
    })
    return [
      ...planKeptMachines(kept, context),
      ...each.missingMachines.map((missingMachine) => planMissingMachine(missingMachine, context)),
    ]
  })
  steps.push(...match.removals)
  const volumeErrors = assignVolumes(steps, match.pools, input)
  makeWay(steps)

  const managed = managedMachines(machines, spec)
  const unmanaged = machines.filter((machine) => !managed.includes(machine) && isSomeoneElses(machine))
  const onAppImage = match.pools.filter(({ pool }) => pool.image === spec.image)
  const ofRollback = rollbackEffect(
    steps,
    onAppImage.flatMap(({ kept }) => kept.map(({ machine }) => machine)),
    input,
  )
  warnings.push(...(ofRollback.warnings ?? []))
  return {
    steps,
    rollback: ofRollback.rollback,
    kept: new Map(match.pools.flatMap(({ pool, kept }) => kept.map(({ machine }) => [machine.id, pool.key] as const))),
    changes: [...changesOf(steps, input), ...pendingPostDeploy(input)],
    errors:
      match.errors.length > 0
        ? match.errors
        : [...volumeErrors, ...machineErrors(steps, input, volumeErrors.length > 0)],
    warnings: [...warnings, ...machineWarnings(steps, managed, pools.length > 0 ? unmanaged : [], input)],
    facts: releaseFacts(steps, input),
    unmanaged: unmanaged.map(({ id, name }) => ({
      unit: spec.name,
      address: `app/${spec.name}/machine/${id}`,
      message: `machine ${name} (${id})`,
    })),
    scaledToZero: input.emptied && stayingEmpty(steps, input).map(({ key }) => titleOf(key)),
    history: historyOf(managed),
    ...costing(sum(steps.map(stepPrice))),
  }
}

const isSomeoneElses = (machine: Machine): boolean =>
  !isGone(machine) && !metadataOf(machine).key && !groupOf(machine)?.startsWith('fly_app_')

/** For standbys: from the id that one watches to the machine that it should watch after this plan, if there is any. */
function watchedIn({ pool, members, kept }: PoolMatch): PoolContext['watched'] {
  const workers = kept.map(({ machine }) => machine).filter((machine) => !isStandby(machine))
  const nearestWorker = ({ region }: Machine) => workers.find((each) => each.region === region) ?? workers[0]
  const watched: PoolContext['watched'] = new Map(members.map((machine) => [machine.id, nearestWorker(machine)?.id]))
  for (const { machine, discarded } of kept) {
    for (const id of [machine.id, roleOf(machine), ...discarded.map((each) => each.id)]) watched.set(id, machine.id)
  }
  // With nothing left to stand by for, a standby is all that the group has.
  if (pool.group !== undefined && workers.length === 0)
    for (const id of kept.flatMap(({ machine }) => machine.config.standbys ?? [])) watched.set(id, undefined)
  return watched
}

/** The first release cordoned and stopped a machine with no note, once its successor was running. */
function wasTakenOut({ machine, original, discarded }: Role): boolean {
  if (machine !== original || metadataOf(machine).pending) return false
  const isOut = isCordoned(machine) || machine.state === 'stopped'
  return isOut && discarded.some((successor) => metadataOf(successor).pending === 'running' && isHealthy(successor))
}

/** A machine that an unfinished run made goes before the rollout, if a new one needs its name or its volume. */
function makeWay(steps: Step[]): void {
  const launches = steps.flatMap((step) => ('launch' in step ? step.launch : []))
  for (const step of steps) {
    if (step.kind !== 'destroy' || !isUnproven(step.machine)) continue
    const { machine } = step
    const isInTheWay = launches.some(
      ({ name, volume }) => name === machine.name || (volume !== undefined && volume === volumeOf(machine)),
    )
    if (isInTheWay) step.first = true
  }
}

function homeRegion({ spec, machines, regions }: MachinePlanInput, warnings: Notice[]): string {
  const declared = spec.groups?.config.toml.primary_region
  if (declared) return declared.toLowerCase()
  const busiest = busiestRegion(managedMachines(machines, spec))
  if (busiest) return busiest
  const nearest = regions?.nearest ?? ''
  const message = `There is no ${spec.groups ? 'primary_region' : 'region'}, so new machines go to ${nearest}, the region nearest to this run. Set one.`
  warnings.push({ unit: spec.name, ...spec.location, message })
  return nearest
}
