/** What one role needs: nothing, a check, an update in place, a successor, or a first machine. */
import { getOrAdd, once } from '../../../../base/async.ts'
import { filterKeys } from '../../../../base/json.ts'
import { listOf } from '../../../../base/words.ts'
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import { type MachineConfig, OWN_IMAGE } from '../../api/machine-config.ts'
import { isGone, type Machine } from '../../api/types.ts'
import type { Image } from '../../image/choose.ts'
import { isFlyplanKey, metadataOf } from '../metadata.ts'
import { isStandby, lastActive } from '../state.ts'
import { creationFields, updateFields, withReplacementFlagged } from './fields.ts'
import { byListener } from './listeners.ts'
import { changeOnLostHost } from './lost-host.ts'
import type { MissingMachine } from './match/counts.ts'
import type { Distance } from './match/roles.ts'
import { abstractConfig, normalizeConfig, swapOwnImage } from './normalize.ts'
import { exposureOf, type PoolContext } from './pool-context.ts'
import { mountedName, type Pool, poolsOf } from './pools.ts'
import { risksOf } from './risks.ts'
import { secretField } from './secret-state.ts'
import { undeclaredSecrets } from './staged-secrets.ts'
import type { CreateStep, MachinePlanInput, ReplaceStep, UpdateStep } from './steps.ts'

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
  const last = lastActive(former)
  return last?.reachable && metadataOf(last).retiring === 'replaced' ? last : undefined
}

export function planMissingMachine({ fields, ...missingMachine }: MissingMachine, context: PoolContext): CreateStep {
  const { pool, image, input } = context
  const config = newMemberConfig(context)
  const { risks, notes } = risksOf(exposureOf(context), config)
  const shown = [
    ...fields,
    ...(missingMachine.name ? [{ path: 'name', after: missingMachine.name }] : []),
    ...creationFields(config, image, missingMachine.region, input),
  ]
  return {
    kind: 'create',
    key: pool.key,
    pool,
    launch: { ...missingMachine, config, volume: pool.volume },
    fields: shown,
    sameAs: byListener(shown, undefined, config),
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

export function planKeptMachines(machines: Machine[], context: PoolContext): (UpdateStep | ReplaceStep)[] {
  return machines.flatMap((machine) => planMachine(machine, context) ?? [])
}

function planMachine(machine: Machine, context: PoolContext): UpdateStep | ReplaceStep | undefined {
  return machine.reachable ? planReachable(machine, context) : planOnLostHost(machine, context)
}

/** Where a single machine should be, and what it should be called. A group's machine stays where it is. */
function identityOf(machine: Machine, { single }: Pool): { name?: string; region: string; moves: PlannedField[] } {
  if (!single) return { region: machine.region, moves: [] }
  const { name, region = machine.region } = single
  const moves = diffFields({ name: name && machine.name, region: machine.region }, { name, region })
  return { name, region, moves: moves.map(withReplacementFlagged) }
}

function planOnLostHost(machine: Machine, context: PoolContext): ReplaceStep {
  const { pool } = context
  const { name, region, moves } = identityOf(machine, pool)
  const standby = isStandby(machine) && pool.group !== undefined && !pool.config().services?.length
  const config = newMemberConfig(context)
  const isShownElsewhere = context.kept.some(({ reachable }) => reachable)
  return {
    key: pool.key,
    pool,
    machine,
    kind: 'replace',
    alsoChanges: isShownElsewhere ? undefined : changeOnLostHost(machine, config, context),
    launch: { region, name, config, volume: pool.volume, standby },
    destroyFirst: name === machine.name,
    fields: moves,
    notes: ['Its host cannot be reached.'],
    needsNoReview: moves.length === 0 || undefined,
  }
}

/** The machine's config as it should be. It keeps its volume if that stays in the region and keeps its name. */
function wantedFor(machine: Machine, region: string, context: PoolContext) {
  const wanted = followWatched(withImage(context.pool.config(abstractConfig(machine)), context.image), context)
  const mounted = machine.config.mounts?.[0]
  const mount = wanted.mounts?.[0]
  const keepsVolume = mounted && mount && region === machine.region && (!mounted.name || mounted.name === mount.name)
  if (!keepsVolume) return { config: wanted }
  return { config: { ...wanted, mounts: [{ ...mount, name: mounted.name, volume: mounted.volume }] }, kept: mounted }
}

/** Most of a group's machines have one config, apart from flyplan's own record, so that is compared once. */
function differencesOf(machine: Machine, wanted: () => MachineConfig, { differences }: PoolContext): PlannedField[] {
  const { region, config } = machine
  const metadata = filterKeys(config.metadata ?? {}, (key) => !isFlyplanKey(key))
  return getOrAdd(differences, JSON.stringify([region, { ...config, metadata }]), () =>
    diffFields(normalizeConfig(config), normalizeConfig(wanted())),
  )
}

function planReachable(machine: Machine, context: PoolContext): UpdateStep | ReplaceStep | undefined {
  const { pool, image, input } = context
  const { name, region, moves } = identityOf(machine, pool)
  const target = once(() => wantedFor(machine, region, context))
  const wanted = (): MachineConfig => target().config
  const differences = differencesOf(machine, wanted, context)

  const staged = input.drift ? [] : undeclaredSecrets(machine, input).staged
  const fields = [
    ...moves,
    ...updateFields(machine, { wanted, differences }, image, pool, input).map(withReplacementFlagged),
    ...rotatedSecrets(machine, input).map(secretField),
    ...staged.map((secret): PlannedField => ({ ...secretField(secret), needsNoReview: true })),
  ]
  const { restart, pending, retiring } = metadataOf(machine)
  const revives = context.revived.includes(machine.id)
  if (fields.length === 0 && !restart && !pending && !revives) return undefined

  const { config, kept } = target()
  const mounted = machine.config.mounts?.[0]
  const { risks, notes } = risksOf(exposureOf(context), config, machine.config)
  if (staged.length > 0) notes.push(`Staged, and live after the restart: ${listOf(staged)}.`)
  const sameAs = byListener(fields, machine.config, config)
  const described = { key: pool.key, pool, machine, fields, sameAs, risks, notes, revives }

  if (fields.some((field) => field.forces_replacement) || (mounted && !config.mounts?.[0])) {
    if (mounted && !kept) notes.push(`The volume ${mounted.name} is kept, unattached.`)
    const launch = { region, name, config, volume: kept ? kept.volume : pool.volume }
    return { ...described, kind: 'replace', launch, destroyFirst: kept !== undefined || name === machine.name }
  }
  if (fields.length > 0) {
    const onlyFollows = pool.group !== undefined && fields.every(({ path }) => path === 'standbys') && !config.services
    return { ...described, kind: 'update', config, ...(onlyFollows && { needsNoReview: true }) }
  }

  // Its config is right. What is left is an earlier run's unfinished work.
  const unfinished = { ...described, config, needsNoReview: true } as const
  if (restart) return { ...unfinished, kind: 'update', notes: ['It restarts to see its extended volume.'] }
  const why =
    retiring || revives ? 'An earlier run began to take it away.' : 'An earlier run wrote it but did not verify it.'
  return { ...unfinished, kind: 'check', notes: [why] }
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
