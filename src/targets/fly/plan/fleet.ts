/** Plans an app's machines against what is live. No I/O. */
import { once } from '../../../base/async.ts'
import type { Diagnostic, Place } from '../../../base/errors.ts'
import { listOf } from '../../../base/words.ts'
import { guestProblem } from '../../../config/guest.ts'
import { lineOf } from '../../../config/shape.ts'
import type { Notice } from '../../../plan/types.ts'
import { isGone, volumeOf } from '../machine-state.ts'
import { historyOf, recordOf } from '../record.ts'
import { changesOf } from './changes.ts'
import { costing, stepPrice, sum } from './cost.ts'
import { takeCensus, type Vacancy } from './counts.ts'
import { creationFields } from './fields.ts'
import { newMemberConfig, planMembers, type PoolContext } from './member.ts'
import { sortMembers } from './members.ts'
import { groupOf, managedMachines, type Pool, poolsOf, titleOf } from './pools.ts'
import { regionProblems } from './regions.ts'
import { releaseFacts } from './release.ts'
import { risksOf } from './risks.ts'
import { busiestRegion } from './scale.ts'
import { heldElsewhere, unclearNames } from './single-errors.ts'
import type { CreateStep, FleetInput, FleetPlan, Step } from './steps.ts'
import { VolumeStock } from './volume-stock.ts'

export function planFleet(input: FleetInput): FleetPlan {
  const { spec, machines } = input
  const pools = poolsOf(spec)
  const managed = managedMachines(machines, spec)
  const { byPool, successors, removals } = sortMembers(pools, input)
  const stock = new VolumeStock(input.volumes, machines, spec.remove?.volumes)
  const warnings: Notice[] = []
  const home = once(() => homeRegion(input, warnings))

  const steps: Step[] = []
  const rebuilt: Pool[] = []
  for (const pool of pools) {
    const image = input.images.get(pool.image)
    if (!image) throw new Error(`no image was chosen for ${pool.key}`)
    const members = byPool.get(pool.key) ?? []
    const census = takeCensus(pool, members, { input, home, stock })
    const context: PoolContext = { pool, image, members, input, stock, successors }
    steps.push(...planMembers(census.keep, context))
    steps.push(...census.vacancies.map((vacancy) => fill(vacancy, context)))
    removals.push(...census.removals)
    if (members.length === 0) rebuilt.push(pool)
  }
  steps.push(...removals)

  for (const { id } of managed.filter(
    (machine) => machine.cordoned && !recordOf(machine).pending && !successors.has(machine.id),
  )) {
    warnings.push({
      unit: spec.name,
      message: `Machine ${id} is cordoned, which fails an apply. Run \`fly machine uncordon ${id}\`.`,
    })
  }
  return {
    steps,
    changes: changesOf(steps, spec, stock),
    errors: [
      ...regionErrors(steps, input),
      ...sizeErrors(steps, input),
      ...strandedVolumes(steps, input),
      ...heldElsewhere(steps, input),
      ...unclearNames(steps, input),
      ...unclearVolumes(rebuilt, steps, stock, input),
    ],
    warnings,
    facts: releaseFacts(steps, input),
    unmanaged: machines
      .filter(
        (machine) =>
          !isGone(machine) &&
          !managed.includes(machine) &&
          !recordOf(machine).key &&
          !groupOf(machine)?.startsWith('fly_app_'),
      )
      .map(({ id, name }) => ({
        unit: spec.name,
        address: `app/${spec.name}/machine/${id}`,
        message: `machine ${name} (${id})`,
      })),
    history: historyOf(managed),
    ...costing(sum(steps.map(stepPrice))),
  }
}

function fill({ fields = [], ...vacancy }: Vacancy, context: PoolContext): CreateStep {
  const { pool, image, members, stock, input } = context
  const config = newMemberConfig(context)
  const { risks, notes } = risksOf(
    members.map((machine) => machine.config),
    config,
  )
  return {
    kind: 'create',
    key: pool.key,
    pool,
    launch: { ...vacancy, config, volume: pool.volume && stock.take(pool.volume, vacancy.region) },
    fields: [
      ...fields,
      ...(vacancy.name ? [{ path: 'name', after: vacancy.name }] : []),
      ...creationFields(config, image, vacancy.region, input),
    ],
    risks,
    notes: [...notes, ...(vacancy.standby ? ['A standby: it stays stopped unless the first machine is lost.'] : [])],
  }
}

function homeRegion({ spec, machines, regions }: FleetInput, warnings: Notice[]): string {
  const declared = spec.groups?.config.toml.primary_region
  if (declared) return declared.toLowerCase()
  const busiest = busiestRegion(managedMachines(machines, spec))
  if (busiest) return busiest
  const nearest = regions?.nearest ?? ''
  const message = `There is no ${spec.groups ? 'primary_region' : 'region'}, so new machines go to ${nearest}, the region nearest to this run. Set one.`
  warnings.push({ unit: spec.name, ...spec.place, message })
  return nearest
}

function placeOf({ spec }: FleetInput, key: string): Place {
  const config = spec.groups?.config
  return config ? { file: config.file, line: lineOf(config.toml, key) } : spec.place
}

const errorAt = (input: FleetInput, key: string, message: string, remedy: string, pool?: Pool): Diagnostic => ({
  severity: 'error',
  ...(pool?.single?.place ?? placeOf(input, key)),
  message,
  remedy,
})

function regionErrors(steps: Step[], input: FleetInput): Diagnostic[] {
  const { regions } = input
  const places = new Map<string, Place>()
  for (const step of steps) {
    if (!('launch' in step)) continue
    const { single, scale } = step.pool
    const declared = single?.region ? single.place : typeof scale?.counts === 'object' ? scale.place : undefined
    places.set(step.launch.region, declared ?? placeOf(input, 'primary_region'))
  }
  return regions ? [...places].flatMap(([code, place]) => regionProblems(code, regions, place)) : []
}

/** `machine_config` can set part of a size, so the whole is known only here. A live size is never questioned. */
function sizeErrors(steps: Step[], input: FleetInput): Diagnostic[] {
  const problems = steps.flatMap((step) => {
    if (step.kind === 'destroy' || !step.fields.some(({ path }) => path.startsWith('guest.'))) return []
    return guestProblem(('launch' in step ? step.launch : step).config.guest ?? {}) ?? []
  })
  return problems.slice(0, 1).map(({ message, remedy }) => errorAt(input, 'machine_config', message, remedy))
}

/** A volume cannot leave its host. */
function strandedVolumes(steps: Step[], input: FleetInput): Diagnostic[] {
  return steps.flatMap((step) => {
    if (step.kind !== 'replace') return []
    const { machine } = step
    const volume = volumeOf(machine) ?? input.volumes.find((each) => each.attached_machine_id === machine.id)?.id
    const movesHost = step.destroyFirst && step.fields.some(({ path }) => path === 'guest.host_dedication_id')
    if (!volume || (machine.reachable && !movesHost)) return []
    const why = machine.reachable ? 'must move to another host' : 'is on a host that cannot be reached'
    const remedy = 'Wait for the host, or restore a snapshot to a new volume and destroy the machine by hand.'
    return errorAt(
      input,
      'mounts',
      `Machine ${machine.id} ${why}, and its volume ${volume} cannot follow.`,
      remedy,
      step.pool,
    )
  })
}

/** Guessing which volume holds the data could start the app on an old copy. */
function unclearVolumes(rebuilt: Pool[], steps: Step[], stock: VolumeStock, input: FleetInput): Diagnostic[] {
  return rebuilt.flatMap((pool) => {
    const { key, volume } = pool
    const regions = steps.flatMap((step) => (step.kind === 'create' && step.key === key ? step.launch.region : []))
    const spare = volume && stock.freeNamed(volume.name).find(({ region }) => regions.includes(region))
    if (!spare) return []
    const rivals = input.volumes.filter(
      (each) => each.name === spare.name && each.region === spare.region && !each.attached_machine_id,
    )
    const list = listOf(
      rivals.map(({ id, size_gb, created_at }) => `${id} (${size_gb} GB, made ${created_at?.slice(0, 10)})`),
    )
    const message = `The ${titleOf(key)} has no machine, and it is unclear which volume in ${spare.region} to rebuild it on: ${list}.`
    const remedy = `Put the ids of the ones it should not use under \`remove\`${pool.single ? '' : ', or declare a count under `scale` that uses them all'}.`
    return errorAt(input, 'mounts', message, remedy, pool)
  })
}
