/** What one live machine needs: nothing, a check, an update in place, or a successor. */
import { filterKeys } from '../../../base/json.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { OWN_IMAGE } from '../../../config/machine-config.ts'
import { diffFields } from '../../../plan/diff.ts'
import type { PlannedField } from '../../../plan/unit-plan.ts'
import type { Machine } from '../api/types.ts'
import type { Image } from '../image/choose.ts'
import { isRecordKey, recordOf } from '../record.ts'
import { abstractConfig, swapOwnImage } from './comparable.ts'
import { updateFields } from './fields.ts'
import type { Pool } from './pools.ts'
import { risksOf } from './risks.ts'
import type { FleetInput, ReplaceStep, UpdateStep } from './steps.ts'
import type { VolumeStock } from './volume-stock.ts'

export interface PoolContext {
  pool: Pool
  image: Image
  members: Machine[]
  input: FleetInput
  stock: VolumeStock
  successors: Map<string, string>
}

export function withImage(config: MachineConfig, image: Image): MachineConfig {
  return { ...swapOwnImage(config, OWN_IMAGE, image.ref), image: image.ref }
}

/** A new member takes after a live one, so that what is not declared, such as its size, matches the rest. */
export function newMemberConfig({ pool, image, members }: PoolContext): MachineConfig {
  const model = members.find(({ reachable, config }) => reachable && !config.standbys?.length)
  return withImage(pool.config(model && abstractConfig(model)), image)
}

/** A group's machines are mostly alike, so the twin of one with nothing to do is not compared again. */
export function planMembers(machines: Machine[], context: PoolContext): (UpdateStep | ReplaceStep)[] {
  const settled = new Set<string>()
  return machines.flatMap((machine) => {
    const likeness = context.pool.single ? machine.id : likenessOf(machine)
    if (settled.has(likeness)) return []
    const step = planMember(machine, context)
    if (!step) settled.add(likeness)
    return step ?? []
  })
}

/** All that planning reads of a group's machine. */
function likenessOf(machine: Machine): string {
  const { reachable, image_ref, config } = machine
  const metadata = filterKeys(config.metadata ?? {}, (key) => !isRecordKey(key))
  return JSON.stringify([
    reachable,
    image_ref?.digest,
    { ...config, metadata },
    { ...recordOf(machine), id: undefined },
  ])
}

function planMember(machine: Machine, context: PoolContext): UpdateStep | ReplaceStep | undefined {
  const { pool, image, members, input, stock, successors } = context
  const { key, single } = pool
  const { name, region = machine.region } = single ?? {}
  const takeVolume = () => pool.volume && stock.take(pool.volume, region)
  const moves = diffFields({ name: name && machine.name, region: machine.region }, { name, region }).map(
    (field): PlannedField => ({ ...field, forces_replacement: true }),
  )
  const keepsName = name === machine.name
  if (!machine.reachable) {
    const launch = { region, name, config: newMemberConfig(context), volume: takeVolume() }
    return {
      kind: 'replace',
      key,
      pool,
      machine,
      launch,
      destroyFirst: keepsName,
      fields: moves,
      notes: ['Its host cannot be reached.'],
      routine: moves.length === 0 || undefined,
    }
  }

  const wanted = withImage(pool.config(abstractConfig(machine)), image)
  const [mounted, mount] = [machine.config.mounts?.[0], wanted.mounts?.[0]]
  const keepsVolume = mounted && mount && region === machine.region && (!mounted.name || mounted.name === mount.name)
  const standbys = wanted.standbys?.map((id) => successors.get(id) ?? id)
  const config: MachineConfig = {
    ...wanted,
    mounts: keepsVolume ? [{ ...mount, name: mounted.name, volume: mounted.volume }] : wanted.mounts,
    ...(standbys?.length && { standbys, env: { ...wanted.env, FLY_STANDBY_FOR: standbys.join() } }),
  }

  const forces = (path: string): boolean =>
    path === 'guest.host_dedication_id' || (!keepsVolume && /^mounts\[0\]\.name$/.test(path))
  const fields = [...moves, ...updateFields(machine, config, image, pool, input), ...secretFields(machine, input)].map(
    (field): PlannedField => (forces(field.path) ? { ...field, forces_replacement: true } : field),
  )
  const described = {
    key,
    pool,
    machine,
    fields,
    ...risksOf(
      members.map((each) => each.config),
      config,
      machine.config,
    ),
  }

  if (fields.some((field) => field.forces_replacement) || (mounted && !mount)) {
    const volume = keepsVolume ? mounted.volume : takeVolume()
    const notes = [
      ...described.notes,
      ...(mounted && !keepsVolume ? [`The volume ${mounted.name} is kept, unattached.`] : []),
    ]
    return {
      ...described,
      notes,
      kind: 'replace',
      launch: { region, name, config, volume },
      destroyFirst: keepsVolume || keepsName,
    }
  }
  if (fields.length > 0) {
    const onlyFollows = fields.every(({ path }) => path === 'standbys') && standbys !== undefined
    return { ...described, kind: 'update', config, ...(onlyFollows && { routine: true }) }
  }
  if (recordOf(machine).restart)
    return { ...described, kind: 'update', config, notes: ['It restarts to see its extended volume.'], routine: true }
  if (!recordOf(machine).pending) return undefined
  return {
    ...described,
    kind: 'check',
    config,
    notes: ['An earlier run wrote it but did not verify it.'],
    routine: true,
  }
}

/** Restarts a machine that booted with another value of a declared secret. */
function secretFields(machine: Machine, { secrets = {} }: FleetInput): PlannedField[] {
  const booted = recordOf(machine).secrets ?? {}
  return Object.entries(secrets)
    .filter(([name, hash]) => booted[name] !== undefined && booted[name] !== hash)
    .map(([name]) => ({ path: `secrets.${name}`, hidden: true, unknown: true, perRun: true }))
}
