/** Rule 5: a new machine gets its role's own volume. Where that cannot be told, the plan stops and asks. */
import type { Diagnostic } from '../../../../../base/errors.ts'
import { compareStrings, groupBy } from '../../../../../base/json.ts'
import { listOf, plural } from '../../../../../base/words.ts'
import { isGone, isHostOk, type Machine, type Volume } from '../../../api/types.ts'
import { digestIn, hasDigest } from '../../../image/reference.ts'
import { isAdded, isUnproven, metadataOf } from '../../metadata.ts'
import { lastActive, lastEventAt, volumeOf } from '../../state.ts'
import { locationOfPool, managedMachines, type Pool, titleOf } from '../pools.ts'
import type { CreateStep, DestroyStep, MachinePlanInput, ReplaceStep, Step } from '../steps.ts'
import type { PoolMatch } from './index.ts'
import { askForOwners } from './ownership.ts'
import { declaredPool } from './pools.ts'

/** A volume that no machine will need after this plan, unless it is given to one. */
interface FreeVolume extends Volume {
  /** The pool that the manifest or its last machine says that it belongs to. */
  owner?: string
  isDeclared: boolean
  /** The last machine that had it, if Fly still remembers one. */
  lastHolder?: Machine
  /** No machine has ever written to it, so it is nobody's yet. */
  isBlank: boolean
}

type LaunchStep = CreateStep | ReplaceStep

/** `leaving` are machines that can give their volume up: those that an unfinished run made and this one discards. */
function freeVolumes(pools: Pool[], input: MachinePlanInput, leaving: Machine[] = []): FreeVolume[] {
  const { spec, machines } = input
  const formerHolders = [...machines.filter(isGone), ...(input.destroyed ?? []), ...leaving]
  const formerIds = new Set(formerHolders.map(({ id }) => id))
  const mounted = new Set(machines.filter(({ id }) => !formerIds.has(id)).map(volumeOf))
  // Either list can lag, so a volume is free only if both say so.
  const isFree = ({ id, attached_machine_id: holder }: Volume): boolean =>
    !mounted.has(id) && (!holder || formerIds.has(holder))

  return input.volumes
    .filter((volume) => isFree(volume) && volume.state !== 'failed' && !spec.remove.volumes?.includes(volume.id))
    .map((volume) => {
      const holders = formerHolders.filter((machine) => volumeOf(machine) === volume.id)
      const lastHolder = lastActive(holders)
      const formerPool = lastHolder && declaredPool({ ...lastHolder, state: 'stopped' }, pools, input)
      const owners = [spec.volumeOwners?.[volume.id], formerPool?.key].map((key) =>
        pools.find((pool) => pool.key === key && pool.volume?.name === volume.name),
      )
      return {
        ...volume,
        owner: owners.find(Boolean)?.key,
        isDeclared: owners[0] !== undefined,
        lastHolder,
        isBlank: !lastHolder && isNewerThanAllData(volume, input),
      }
    })
}

function isNewerThanAllData(volume: Volume, { spec, machines, volumes, neverRan }: MachinePlanInput): boolean {
  const managed = managedMachines(machines, spec)
  if (managed.length === 0) return Boolean(neverRan)
  if (managed.every(isAdded)) return true
  const allStored = managed.map(metadataOf).filter(({ newestVolume }) => newestVolume !== undefined)
  const [latest] = allStored.sort((a, b) => compareStrings(b.newestVolume ?? '', a.newestVolume ?? ''))
  if (!latest) return false
  const isNewer = ({ created_at }: Volume): boolean =>
    Date.parse(created_at ?? '') > Date.parse(latest.newestVolume ?? '')
  // When Fly moves a volume to another host, it comes back as a new one. So none of the old ones may be missing.
  const areAllThere = volumes.filter((each) => !isNewer(each)).length === Number(latest.volumeCount)
  return areAllThere && isNewer(volume)
}

const mayBeOf = (pool: Pool) => (volume: FreeVolume) =>
  volume.name === pool.volume?.name && (volume.owner ?? pool.key) === pool.key

/** Where a pool with no machines has left its data. A volume that the manifest names outranks the rest. */
export function regionsWithVolumes(pool: Pool, pools: Pool[], input: MachinePlanInput): string[] {
  const isShared = pools.some((other) => other !== pool && other.volume?.name === pool.volume?.name)
  const free = freeVolumes(pools, input).filter(mayBeOf(pool))
  const own = free.filter(({ isBlank }) => !(isShared && isBlank)).sort(bestVolumeFirst)
  return [...new Set(own.map(({ region }) => region))]
}

export function regionsOfNamedVolumes(pool: Pool, pools: Pool[], input: MachinePlanInput): string[] {
  if (!Object.values(input.spec.volumeOwners ?? {}).includes(pool.key)) return []
  const named = freeVolumes(pools, input).filter(({ isDeclared, owner }) => isDeclared && owner === pool.key)
  return named.map(({ region }) => region)
}

/** flyplan destroyed its verified machine, so it is the role's own beyond doubt. */
const wasRetired = ({ lastHolder }: FreeVolume): boolean =>
  lastHolder !== undefined && metadataOf(lastHolder).retiring !== undefined && !isAdded(lastHolder)

/** After what the manifest names comes data that was verified, the last in use first, and then the oldest. */
function bestVolumeFirst(a: FreeVolume, b: FreeVolume): number {
  const verifiedUntil = ({ lastHolder }: FreeVolume): number =>
    lastHolder && !isAdded(lastHolder) ? lastEventAt(lastHolder) : 0
  return (
    Number(b.isDeclared) - Number(a.isDeclared) ||
    verifiedUntil(b) - verifiedUntil(a) ||
    compareStrings(a.created_at ?? '', b.created_at ?? '')
  )
}

/** Gives each launch that needs a volume a free one, where its role has one. The others create theirs. */
export function assignVolumes(steps: Step[], matches: PoolMatch[], input: MachinePlanInput): Diagnostic[] {
  const needy = steps.filter((step): step is LaunchStep => 'launch' in step && typeof step.launch.volume === 'object')
  if (needy.length === 0) return []
  const discards = steps.filter((step): step is DestroyStep => step.kind === 'destroy' && isUnproven(step.machine))
  const pools = matches.map(({ pool }) => pool)
  let free = freeVolumes(
    pools,
    input,
    discards.map(({ machine }) => machine),
  )

  const errors: Diagnostic[] = []
  for (const launches of groupBy(needy, ({ key, launch }) => `${key} ${launch.region}`).values()) {
    const match = matches.find(({ pool }) => pool === launches[0]?.pool)
    const region = launches[0]?.launch.region
    if (!match || region === undefined) continue
    const here = free.filter((volume) => volume.region === region).filter(mayBeOf(match.pool))
    const choice = choose(here.sort(bestVolumeFirst), { match, region, count: launches.length }, matches, input)
    if (!Array.isArray(choice)) {
      errors.push(choice)
      continue
    }
    free = free.filter((volume) => !choice.includes(volume))
    for (const [index, step] of launches.entries()) {
      const volume = choice[index]
      if (!volume) continue
      step.launch.volume = volume.id
      const hasMetImage = volume.lastHolder && hasDigest(volume.lastHolder, digestIn(step.launch.config.image))
      step.launch.needsSnapshot = !volume.isBlank && !hasMetImage
      step.notes = [...(step.notes ?? []), `It mounts the existing volume ${volume.id}.`]
    }
  }
  return errors
}

interface Need {
  match: PoolMatch
  region: string
  count: number
}

/** `candidates` are best first. */
function choose(candidates: FreeVolume[], need: Need, matches: PoolMatch[], input: MachinePlanInput) {
  const { match, region, count } = need
  const { pool } = match
  const name = pool.volume?.name
  const hasDataHere = match.kept.some(
    (role) => role.isEstablished && role.volume === name && role.machine.region === region,
  )
  // Adding to a group that has its data can do without a volume that cannot be reached.
  const usable = hasDataHere ? candidates.filter(isHostOk) : candidates
  const chosen = usable.slice(0, count)
  const passedOver = usable.slice(count)

  // A single machine has one volume, so one that has its own lays no claim to another.
  const rivals = matches.filter(
    (other) =>
      other !== match &&
      other.pool.volume?.name === name &&
      (other.pool.group !== undefined || mayNeedVolumeIn(region, other)),
  )
  const unowned = chosen.filter((volume) => !volume.owner && !volume.isBlank)
  if (rivals.length > 0 && unowned.length > 0) {
    const claimants = listOf([pool, ...rivals.map((other) => other.pool)].map(({ key }) => titleOf(key)))
    const disputed = usable.filter((volume) => !volume.owner)
    const message = `The ${claimants} all mount ${name}, and it is unclear whose these are in ${region}: ${describe(disputed)}.`
    return askForOwners(message, unowned[0]?.id, pool, input)
  }

  // A group that is left with some of its volumes would lose sight of the data on the rest.
  const leavesData = pool.group !== undefined && !pool.scale && !hasDataHere && passedOver.some(wasRetired)
  const isCertain = (volume: FreeVolume): boolean => volume.isDeclared || (wasRetired(volume) && !leavesData)
  // For a group that has its data, one volume that never held any is as good as another.
  const mayHoldData = ({ isBlank, lastHolder }: FreeVolume): boolean => !isBlank && !(lastHolder && isAdded(lastHolder))
  const areAlike = hasDataHere ? !usable.some(mayHoldData) : usable.every(({ isBlank }) => isBlank)
  const isAChoice = passedOver.length > 0 && !areAlike
  const doubtful = chosen.find((volume) => !isCertain(volume))
  if (isAChoice && doubtful) {
    const message = `The ${titleOf(pool.key)} needs ${plural(count, 'volume')} in ${region}, and it is unclear which volume to give it: ${describe(usable)}.`
    const asked = askForOwners(message, doubtful.id, pool, input)
    return pool.single
      ? asked
      : { ...asked, remedy: `${asked.remedy} Or declare a count under \`scale\` that uses them all.` }
  }

  const lost = chosen.find((volume) => !isHostOk(volume))
  if (!lost) return chosen
  return {
    severity: 'error',
    ...locationOfPool(input.spec, pool, 'mounts'),
    message: `The volume ${describe([lost])} of the ${titleOf(pool.key)} is on a host that cannot be reached.`,
    remedy: 'Wait for the host. Or restore a snapshot to a new volume, and name that one under `volume_owners`.',
  } satisfies Diagnostic
}

function mayNeedVolumeIn(region: string, { pool, kept }: PoolMatch): boolean {
  const isHere = (pool.single?.region ?? region) === region
  const hasOwn = kept.some(({ machine, volume }) => volume === pool.volume?.name && machine.region === region)
  return isHere && !hasOwn
}

const describe = (volumes: Volume[]): string =>
  listOf(volumes.map(({ id, size_gb, created_at }) => `${id} (${size_gb} GB, made ${created_at?.slice(0, 10)})`))
