/** Plans an app's machines against what is live. No I/O. */
import { once } from '../../../base/async.ts'
import type { Diagnostic } from '../../../base/errors.ts'
import { groupBy } from '../../../base/json.ts'
import { listOf, suggest } from '../../../base/words.ts'
import { guestProblem } from '../../../config/guest.ts'
import { lineOf } from '../../../config/shape.ts'
import type { Notice } from '../../../plan/types.ts'
import { isGone, volumeOf } from '../machine-state.ts'
import { historyOf, recordOf } from '../record.ts'
import { changesOf } from './changes.ts'
import { takeCensus, type Vacancy } from './counts.ts'
import { creationFields } from './fields.ts'
import { newMemberConfig, planMember, type PoolContext } from './member.ts'
import { sortMembers } from './members.ts'
import { groupOf, managedMachines, type Pool, poolsOf, titleOf } from './pools.ts'
import { releaseFacts } from './release.ts'
import { risksOf } from './risks.ts'
import type { CreateStep, FleetInput, FleetPlan, Step } from './steps.ts'
import { VolumeStock } from './volume-stock.ts'

export function planFleet(input: FleetInput): FleetPlan {
  const { spec, machines } = input
  const pools = poolsOf(spec)
  const managed = managedMachines(machines, spec)
  const { byPool, successors, removals } = sortMembers(pools, input)
  const stock = new VolumeStock(input.volumes, machines)
  const warnings: Notice[] = []
  const home = once(() => homeRegion(input, warnings))

  const steps: Step[] = []
  const rebuilt: Pool[] = []
  for (const pool of pools) {
    const image = input.images.get(pool.image)
    if (!image) throw new Error(`no image was chosen for ${pool.key}`)
    const members = byPool.get(pool.key) ?? []
    const census = takeCensus(pool, members, home, stock)
    const context: PoolContext = { pool, image, members, input, stock, successors }
    steps.push(...census.keep.flatMap((machine) => planMember(machine, context) ?? []))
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
  }
}

function fill(vacancy: Vacancy, context: PoolContext): CreateStep {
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
    fields: creationFields(config, image, vacancy.region, input),
    risks,
    notes: [...notes, ...(vacancy.standby ? ['A standby: it stays stopped unless the first machine is lost.'] : [])],
  }
}

function homeRegion({ spec, machines, regions }: FleetInput, warnings: Notice[]): string {
  const declared = spec.groups?.config.toml.primary_region
  if (declared) return declared.toLowerCase()
  const [busiest] = [...groupBy(managedMachines(machines, spec), ({ region }) => region)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  if (busiest) return busiest[0]
  const nearest = regions?.nearest ?? ''
  const message = `There is no primary_region, so new machines go to ${nearest}, the region nearest to this run. Set one.`
  warnings.push({ unit: spec.name, ...spec.place, message })
  return nearest
}

const errorAt = ({ spec }: FleetInput, key: string, message: string, remedy: string): Diagnostic => {
  const config = spec.groups?.config
  const place = config ? { file: config.file, line: lineOf(config.toml, key) } : spec.place
  return { severity: 'error', ...place, message, remedy }
}

/** A retired region is fine for the machines already in it. */
function regionErrors(steps: Step[], input: FleetInput): Diagnostic[] {
  if (!input.regions) return []
  const { regions } = input.regions
  const open = regions.filter(({ deprecated }) => !deprecated).map(({ code }) => code)
  const wanted = new Set(steps.flatMap((step) => ('launch' in step ? step.launch.region : [])))
  return [...wanted]
    .filter((code) => !open.includes(code))
    .map((code) =>
      regions.some((region) => region.code === code)
        ? errorAt(
            input,
            'primary_region',
            `Fly has retired the region ${code}, so nothing can be created there.`,
            `Use ${listOf(open, 'or')}.`,
          )
        : errorAt(input, 'primary_region', `Fly has no region "${code}".`, suggest(code, open)),
    )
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
    return errorAt(input, 'mounts', `Machine ${machine.id} ${why}, and its volume ${volume} cannot follow.`, remedy)
  })
}

/** Guessing which volume holds the data could start the app on an old copy. */
function unclearVolumes(rebuilt: Pool[], steps: Step[], stock: VolumeStock, input: FleetInput): Diagnostic[] {
  return rebuilt.flatMap(({ key, volume }) => {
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
    return errorAt(
      input,
      'mounts',
      message,
      'Delete the ones it should not use, or declare a count under `scale` that uses them all.',
    )
  })
}
