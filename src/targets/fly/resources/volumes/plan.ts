/** Volumes, other than the ones that a new machine brings with it. The writes are in writes.ts. */
import type { Diagnostic } from '../../../../base/errors.ts'
import { diffFields, isDrift } from '../../../../model/diff.ts'
import type { PlannedChange, PlannedField } from '../../../../model/unit-plan.ts'
import { type AppReader, readRegions } from '../../api/reader.ts'
import { isGone, type Volume } from '../../api/types.ts'
import type { AppSpec, DeclaredVolume } from '../../config/app-spec.ts'
import { volumeCreation } from '../../machines/plan/changes.ts'
import { costing, MONTHLY } from '../../machines/plan/cost.ts'
import { keepInManifest } from '../../machines/plan/keep-snippet.ts'
import { mountedName, newVolume, poolKeyOf, poolsOf } from '../../machines/plan/pools.ts'
import { regionProblems } from '../../machines/plan/regions.ts'
import type { MachinePlanInput, Step } from '../../machines/plan/steps.ts'
import { volumeOf } from '../../machines/state.ts'
import {
  type AppContext,
  changeTo,
  listed,
  type ResourceNames,
  type ResourcePlan,
  type ResourceStep,
  unmanagedIn,
} from '../kind.ts'
import { joinParts, removing } from '../part-plan.ts'

export const VOLUME_NAMES: ResourceNames = { key: 'volumes', type: 'volume', noun: { one: 'volume', many: 'volumes' } }

const writes = () => import('./writes.ts')

export const describeVolume = ({ name, id, size_gb, region }: Volume): string =>
  `${name} (${id}, ${size_gb} GB, ${region})`

/** Who has a volume once the rollout is over. */
interface Holder {
  /** Absent for a machine that is yet to be created. */
  id?: string
  isManaged: boolean
}

function holderAfter({ id }: Volume, { machines, spec }: MachinePlanInput, steps: Step[]): Holder | undefined {
  if (steps.some((step) => 'launch' in step && step.launch.volume === id)) return { isManaged: true }
  const holder = machines.find((machine) => !isGone(machine) && volumeOf(machine) === id)
  if (!holder) return undefined
  const leaves = steps.some(
    (step) => (step.kind === 'destroy' || step.kind === 'replace') && step.machine.id === holder.id,
  )
  return leaves ? undefined : { id: holder.id, isManaged: poolKeyOf(holder, spec) !== undefined }
}

export async function planVolumes(remove: string[], app: AppContext): Promise<ResourcePlan> {
  const { spec, live } = app
  const { volumes: declared = [] } = spec
  const mounts = poolsOf(spec).flatMap((pool) => (pool.volume ? (pool.config().mounts ?? []) : []))
  const isNeeded = declared.length + mounts.length + remove.length > 0
  if (!isNeeded && !(await live.app())?.volume_count) return { steps: [] }
  const [volumes, { input, machinePlan }] = await Promise.all([listed(live.volumes(), isNeeded), app.machines])

  const unmounted = declared.filter(({ name }) => !mounts.some((mount) => mount.name === name))
  const covers = ({ name, region }: DeclaredVolume, volume: Volume): boolean =>
    name === volume.name && (region ?? volume.region) === volume.region && volume.state !== 'failed'
  const entryFor = ({ name, id }: Volume) => remove.find((entry) => entry === name || entry === id)

  const parts: ResourcePlan[] = []
  const unusedVolumes: string[] = []
  for (const volume of volumes) {
    const holder = holderAfter(volume, input, machinePlan.steps)
    const entry = entryFor(volume)
    const wanted = declared.find((each) => covers(each, volume))
    if (entry) parts.push(deletion(spec, live, volume, entry, holder))
    else if (wanted && (holder?.isManaged || unmounted.includes(wanted))) {
      const extendsItself = mounts.some((mount) => mount.name === volume.name && mount.extend_threshold_percent)
      parts.push(await adjustment(app, wanted, volume, extendsItself))
    } else if (!holder?.isManaged) {
      if (!holder) unusedVolumes.push(volume.id)
      const message = `${describeVolume(volume)}${holder ? '' : ', unattached'}`
      parts.push({ steps: [], unmanaged: [unmanagedIn(spec, VOLUME_NAMES, volume.id, message)] })
    }
  }
  for (const wanted of unmounted) {
    if (volumes.some((volume) => covers(wanted, volume) && !entryFor(volume))) continue
    parts.push(
      await creation(
        app,
        wanted,
        volumes.some(({ name }) => name === wanted.name),
      ),
    )
  }
  return { ...joinParts(parts), unusedVolumes }
}

async function creation(
  { spec, run, live }: AppContext,
  wanted: DeclaredVolume,
  hasNamesake: boolean,
): Promise<ResourcePlan> {
  const { region = '', location } = wanted
  const volume = newVolume(spec, wanted.name)
  const step: ResourceStep = {
    phase: 'before',
    makesVolume: true,
    changes: [volumeCreation(spec.name, volume, region, hasNamesake)],
    apply: async () => (await writes()).create(live, volume, region),
  }
  const errors = regionProblems(region, await readRegions(run), location)
  return { steps: [step], errors, ...costing(volume.size_gb * MONTHLY.volumeGb) }
}

async function adjustment(
  { spec, live, base }: AppContext,
  { name, settings, location }: DeclaredVolume,
  volume: Volume,
  extendsItself: boolean,
): Promise<ResourcePlan> {
  const { size_gb: size = volume.size_gb, encrypted } = settings
  const refuse = (message: string, keepSnippet: string): ResourcePlan => {
    const remedy = `Write \`${keepSnippet}\`. Or declare a volume of another name, copy the data to it, and put this one under \`remove\`.`
    const error: Diagnostic = {
      severity: 'error',
      ...location,
      message: `The volume ${describeVolume(volume)} ${message}`,
      remedy,
    }
    return { steps: [], errors: [error] }
  }
  if (size < volume.size_gb && !extendsItself && !spec.preview)
    return refuse(`cannot shrink to ${size} GB.`, `size_gb: ${volume.size_gb}`)
  if (encrypted !== undefined && encrypted !== Boolean(volume.encrypted))
    return refuse(`is ${encrypted ? 'not ' : ''}encrypted, and that cannot be changed.`, `encrypted: ${!encrypted}`)

  const wanted = { ...settings, size_gb: Math.max(size, volume.size_gb) }
  const keys = (['size_gb', 'snapshot_retention', 'auto_backup_enabled'] as const).filter(
    (key) => wanted[key] !== undefined && wanted[key] !== (volume[key] ?? false),
  )
  if (keys.length === 0) return { steps: [] }
  const earlier = (await base())?.volumes?.find((each) => each.name === name)?.settings
  const fields = keys.map((key): PlannedField => {
    const before = volume[key] ?? false
    // A volume can grow by itself, so its size is never drift.
    const inBase = key === 'size_gb' ? undefined : earlier?.[key]
    const drift = isDrift({ isAsApplied: undefined, isAsBase: inBase === undefined ? undefined : inBase === before })
    const keepSnippet = keepInManifest(spec, ['volumes', name, key], String(before))
    return { path: key, before, after: wanted[key], ...(drift && { drift: true, keepSnippet }) }
  })
  const mayRestart = keys.includes('size_gb') && Boolean(volume.attached_machine_id)
  const step: ResourceStep = {
    phase: 'before',
    changes: [
      changeTo(spec, VOLUME_NAMES, name, {
        action: 'update',
        fields,
        ...(mayRestart && { impact: 'restart', notes: ['Its machine restarts only if Fly says that it must.'] }),
      }),
    ],
    apply: async ({ notes }) => (await writes()).adjust(spec, live, volume, wanted, notes),
  }
  return { steps: [step], ...costing((wanted.size_gb - volume.size_gb) * MONTHLY.volumeGb) }
}

function deletion(spec: AppSpec, live: AppReader, volume: Volume, entry: string, holder?: Holder): ResourcePlan {
  if (holder) {
    const message = `The volume ${describeVolume(volume)} is under \`remove\`, but ${holder.id ? `machine ${holder.id}` : 'a machine'} would still have it.`
    const remedy = 'Take it off the machine, or remove the machine, in the same change or an earlier one.'
    return { steps: [], errors: [{ severity: 'error', ...spec.removeLocation, message, remedy }] }
  }
  const { name, id, region, size_gb } = volume
  const step: ResourceStep = {
    phase: 'last',
    changes: [
      changeTo(spec, VOLUME_NAMES, name, {
        ...removing('volumes', entry, [id], size_gb * MONTHLY.volumeGb),
        fields: diffFields({ id, region, size_gb }, {}),
        notes: ['A snapshot is taken first.'],
      }),
    ],
    apply: async ({ notes }) => (await writes()).destroy(live, volume, notes),
  }
  return { steps: [step], ...costing(-size_gb * MONTHLY.volumeGb) }
}

/** For the volumes that nothing mounts, and for settings. A volume that comes with a machine is in the machines' plan. */
export function planVolumesOffline(base: AppSpec | undefined, head: AppSpec): PlannedChange[] {
  const mounted = poolsOf(head).map(({ volume }) => volume?.name)
  const mountedBefore = base ? poolsOf(base).map(({ volume }) => volume?.name) : []
  return (head.volumes ?? []).flatMap(({ name, region, settings }) => {
    const old = base?.volumes?.find((each) => each.name === name)
    const hasNamesake = old !== undefined || mountedBefore.includes(name)
    const oldRegion = base?.machines?.find((machine) => mountedName(machine) === name)?.region ?? old?.region
    const hasMoved = oldRegion !== undefined && oldRegion !== region
    if (!mounted.includes(name) && (!hasNamesake || hasMoved))
      return volumeCreation(head.name, newVolume(head, name), region, hasNamesake)

    // A setting that is left out stays as it is live.
    const fields = diffFields(old?.settings, settings).filter(({ after }) => after !== undefined)
    if (!hasNamesake || fields.length === 0) return []
    const mayRestart = mounted.includes(name) && fields.some(({ path }) => path === 'size_gb')
    return changeTo(head, VOLUME_NAMES, name, { action: 'update', impact: mayRestart ? 'restart' : 'none', fields })
  })
}
