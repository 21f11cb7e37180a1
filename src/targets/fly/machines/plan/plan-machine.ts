/** What one role needs: nothing, a check, an update in place, a successor, or a first machine. */
import { filterKeys } from '../../../../base/json.ts'
import { listOf } from '../../../../base/words.ts'
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import { type MachineConfig, OWN_IMAGE } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import type { Image } from '../../image/choose.ts'
import { isFlyplanKey, metadataOf } from '../metadata.ts'
import { isGone, isStandby, lastEventAt } from '../state.ts'
import { creationFields, updateFields } from './fields.ts'
import { changeOnLostHost } from './lost-host.ts'
import type { MissingMachine } from './match/index.ts'
import type { Distance } from './match/roles.ts'
import { abstractConfig, swapOwnImage } from './normalize.ts'
import { mountedName, type Pool, poolsOf } from './pools.ts'
import { risksOf } from './risks.ts'
import { secretField } from './secret-state.ts'
import { undeclaredSecrets } from './staged-secrets.ts'
import type { CreateStep, MachinePlanInput, ReplaceStep, UpdateStep } from './steps.ts'

export interface PoolContext {
  pool: Pool
  image: Image
  /** Those that stay come first. */
  members: Machine[]
  kept: Machine[]
  /** The ids of kept machines that an interrupted run of an earlier release took out of service. */
  revived: string[]
  input: MachinePlanInput
  /** From the id that a standby watches to the one that it should; `undefined` if it is to take over. */
  watched: Map<string, string | undefined>
}

function withImage(config: MachineConfig, image: Image): MachineConfig {
  return { ...swapOwnImage(config, OWN_IMAGE, image.ref), image: image.ref }
}

/** A new member takes after a live one, so that what is not declared, such as its size, matches the rest. */
function newMemberConfig({ pool, image, members, input }: PoolContext): MachineConfig {
  const model = members.find((machine) => machine.reachable && !isStandby(machine)) ?? lostToAKill(pool, input)
  // Of a machine on a lost host, Fly still gives the size.
  const guest = members.map(({ config }) => config.guest).find(Boolean)
  return withImage(pool.config(model ? abstractConfig(model) : { guest }), image)
}

/** The machine that an interrupted run destroyed to make way for a successor that never came. */
function lostToAKill(
  { key, single, volume }: Pool,
  { spec, machines, destroyed = [] }: MachinePlanInput,
): Machine | undefined {
  const hadTheRole = (machine: Machine): boolean => {
    const formerKey = metadataOf(machine).key
    if (formerKey === key) return true
    // The same run may have been renaming its entry.
    const hasLeft = !poolsOf(spec).some((pool) => pool.key === formerKey)
    return hasLeft && single !== undefined && volume !== undefined && mountedName(machine) === volume.name
  }
  const former = [...machines.filter(isGone), ...destroyed].filter(hadTheRole)
  const [last] = former.sort((a, b) => lastEventAt(b) - lastEventAt(a))
  return last?.reachable && metadataOf(last).retiring === 'replaced' ? last : undefined
}

export function planMissingMachine({ fields, ...missingMachine }: MissingMachine, context: PoolContext): CreateStep {
  const { pool, image, input } = context
  const config = newMemberConfig(context)
  const { risks, notes } = risksOf(context, config)
  return {
    kind: 'create',
    key: pool.key,
    pool,
    launch: { ...missingMachine, config, volume: pool.volume },
    fields: [
      ...fields,
      ...(missingMachine.name ? [{ path: 'name', after: missingMachine.name }] : []),
      ...creationFields(config, image, missingMachine.region, input),
    ],
    risks,
    notes: [
      ...notes,
      ...(missingMachine.standby ? ['A standby: it stays stopped unless the first machine is lost.'] : []),
    ],
  }
}

export function distanceOf(machine: Machine, context: PoolContext): Distance {
  const { kind = 'check' } = planMachine(machine, context) ?? {}
  return kind === 'check' ? 'nothing' : kind
}

/** A group's machines are mostly alike, so the twin of one with nothing to do is not compared again. */
export function planKeptMachines(machines: Machine[], context: PoolContext): (UpdateStep | ReplaceStep)[] {
  const settled = new Set<string>()
  return machines.flatMap((machine) => {
    const likeness = context.pool.single || context.revived.length > 0 ? machine.id : likenessOf(machine, context.input)
    if (settled.has(likeness)) return []
    const step = planMachine(machine, context)
    if (!step) settled.add(likeness)
    return step ?? []
  })
}

/** All that planning reads of a group's machine. */
function likenessOf(machine: Machine, input: MachinePlanInput): string {
  const { reachable, image_ref, config } = machine
  const metadata = filterKeys(config.metadata ?? {}, (key) => !isFlyplanKey(key))
  return JSON.stringify([
    reachable,
    image_ref?.digest,
    { ...config, metadata },
    { ...metadataOf(machine), id: undefined, version: undefined },
    undeclaredSecrets(machine, input).staged,
  ])
}

function planMachine(machine: Machine, context: PoolContext): UpdateStep | ReplaceStep | undefined {
  const { pool, image, input } = context
  const { name, region = machine.region } = pool.single ?? {}
  const moves = diffFields({ name: name && machine.name, region: machine.region }, { name, region }).map(
    (field): PlannedField => ({ ...field, forces_replacement: true }),
  )
  const keepsName = name === machine.name
  const subject = { key: pool.key, pool, machine }
  if (!machine.reachable) {
    const standby = isStandby(machine) && pool.group !== undefined && !pool.config().services?.length
    const config = newMemberConfig(context)
    const isShownElsewhere = context.kept.some(({ reachable }) => reachable)
    return {
      ...subject,
      kind: 'replace',
      alsoChanges: isShownElsewhere ? undefined : changeOnLostHost(machine, config, context),
      launch: { region, name, config, volume: pool.volume, standby },
      destroyFirst: keepsName,
      fields: moves,
      notes: ['Its host cannot be reached.'],
      needsNoReview: moves.length === 0 || undefined,
    }
  }

  const wanted = followWatched(withImage(pool.config(abstractConfig(machine)), image), context)
  const mounted = machine.config.mounts?.[0]
  const mount = wanted.mounts?.[0]
  const keepsVolume = mounted && mount && region === machine.region && (!mounted.name || mounted.name === mount.name)
  const config = keepsVolume
    ? { ...wanted, mounts: [{ ...mount, name: mounted.name, volume: mounted.volume }] }
    : wanted

  const forces = (path: string): boolean =>
    path === 'guest.host_dedication_id' || (!keepsVolume && path === 'mounts[0].name')
  const staged = input.drift ? [] : undeclaredSecrets(machine, input).staged
  const fields = [
    ...moves,
    ...updateFields(machine, config, image, pool, input),
    ...rotatedSecrets(machine, input).map(secretField),
    ...staged.map((secret): PlannedField => ({ ...secretField(secret), needsNoReview: true })),
  ].map((field): PlannedField => (forces(field.path) ? { ...field, forces_replacement: true } : field))
  const { risks, notes } = risksOf(context, config, machine.config)
  if (staged.length > 0) notes.push(`Staged, and live after the restart: ${listOf(staged)}.`)
  const revives = context.revived.includes(machine.id)
  const described = { ...subject, fields, risks, notes, revives }

  if (fields.some((field) => field.forces_replacement) || (mounted && !mount)) {
    if (mounted && !keepsVolume) notes.push(`The volume ${mounted.name} is kept, unattached.`)
    const launch = { region, name, config, volume: keepsVolume ? mounted.volume : pool.volume }
    return { ...described, kind: 'replace', launch, destroyFirst: keepsVolume || keepsName }
  }
  if (fields.length > 0) {
    const onlyFollows = pool.group !== undefined && fields.every(({ path }) => path === 'standbys') && !config.services
    return { ...described, kind: 'update', config, ...(onlyFollows && { needsNoReview: true }) }
  }
  const { restart, pending, retiring } = metadataOf(machine)
  if (restart)
    return {
      ...described,
      kind: 'update',
      config,
      notes: ['It restarts to see its extended volume.'],
      needsNoReview: true,
    }
  if (!pending && !revives) return undefined
  const why =
    retiring || revives ? 'An earlier run began to take it away.' : 'An earlier run wrote it but did not verify it.'
  return { ...described, kind: 'check', config, notes: [why], needsNoReview: true }
}

/** A standby watches whichever machine has the role that it watched. If no worker is left, it takes over. */
function followWatched(config: MachineConfig, { watched }: PoolContext): MachineConfig {
  if (!config.standbys?.length) return config
  const standbys = config.standbys.flatMap((id) => (watched.has(id) ? (watched.get(id) ?? []) : id))
  if (standbys.length === 0) return { ...config, standbys: undefined }
  return { ...config, standbys, env: { ...config.env, FLY_STANDBY_FOR: standbys.join() } }
}

/** The declared secrets that the machine booted with another value of. */
function rotatedSecrets(machine: Machine, { secrets = {} }: MachinePlanInput): string[] {
  const booted = metadataOf(machine).secrets ?? {}
  return Object.keys(secrets).filter((name) => booted[name] !== undefined && booted[name] !== secrets[name])
}
