/** Reads the app again in mid-apply and plans its machines afresh, so that no write rests on an old read. */
import { mapConcurrent, together } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { StalePlan } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { Backoff } from '../../../base/retry.ts'
import { isCompatible } from '../../../model/compatible.ts'
import { tolerate } from '../api/errors.ts'
import { unlistedHolders } from '../api/holders.ts'
import { LIST_LAG } from '../api/lag.ts'
import { AppReader, readRegions } from '../api/reader.ts'
import { isGone, isOutgoing, type Machine, type Secret, type Volume } from '../api/types.ts'
import { rollbackInForce } from '../machines/ledger.ts'
import { metadataOf } from '../machines/metadata.ts'
import { changesOfStep } from '../machines/plan/changes.ts'
import { planMachines } from '../machines/plan/index.ts'
import { managedMachines, poolKeyOf, poolsOf, titleOf } from '../machines/plan/pools.ts'
import { isSecretField, secretHashes } from '../machines/plan/secret-state.ts'
import { secretHash } from '../machines/plan/staged-secrets.ts'
import type { MachinePlan, MachinePlanInput, Step } from '../machines/plan/steps.ts'
import { isHealthy } from '../machines/state.ts'
import { reread } from '../machines/writer.ts'
import { currentSecretsVersion } from '../resources/secrets/writes.ts'
import type { RolloutState } from './state.ts'

export interface FreshPlan {
  input: MachinePlanInput
  machinePlan: MachinePlan
}

/** By machine: the version that its lease reported. */
type Versions = Map<string, string | undefined>

/** Reads the secrets, and each machine by itself, since the list can be seconds behind another run's writes. */
export async function replanMachinesClosely(
  rollout: RolloutState,
  planned: MachinePlanInput,
  versions: Versions,
): Promise<FreshPlan> {
  const [liveSecrets, volumes] = await together([readSecrets(rollout, planned), readMachines(rollout, versions)])
  return planFromKnown(rollout, { ...planned, liveSecrets, volumes })
}

/** A machine that this apply has not written is read only if the list shows it differently. */
export async function replanMachines(rollout: RolloutState, planned: MachinePlanInput): Promise<FreshPlan> {
  return planFromKnown(rollout, { ...planned, volumes: await readMachines(rollout) })
}

async function readSecrets(rollout: RolloutState, planned: MachinePlanInput): Promise<Secret[] | undefined> {
  const { spec, api } = rollout
  const live = new AppReader(api.client, spec.name)
  // A workflow may have staged a value a moment ago. Declared secrets get a version from their own write.
  if (!rollout.rollback && planned.liveSecrets?.length && Object.keys(spec.secrets ?? {}).length === 0)
    rollout.secretsVersion ??= await currentSecretsVersion(live)
  const liveSecrets = await live.secretsSince(rollout.secretsVersion).catch(tolerate('denied'))
  if (rollout.secretHashes && liveSecrets && !sameData(secretHashes(spec, liveSecrets), rollout.secretHashes))
    throw new StalePlan(`A secret of ${spec.name} was set by another run or by hand during this apply.`, 'Run again.')
  rollout.booted = liveSecrets?.map(secretHash)
  return liveSecrets
}

/** Brings the known machines up to date, and gives the app's volumes. */
async function readMachines(rollout: RolloutState, versions?: Versions): Promise<Volume[]> {
  const { spec, api, known, touched } = rollout
  const live = new AppReader(api.client, spec.name)
  const read = (machines: Machine[]) =>
    mapConcurrent(machines, 32, (each) => readCurrent(rollout, each, versions?.get(each.id)))
  const isAlwaysRead = (machine: Machine): boolean => {
    const isOurs = poolKeyOf(machine, spec) !== undefined || metadataOf(machine).key !== undefined
    return touched.has(machine.id) || (isOurs && versions !== undefined)
  }
  const present = [...known.values()].filter((machine) => !isGone(machine))
  const others = present.filter((machine) => !isAlwaysRead(machine))
  const [list, volumes] = await together([
    live.listedMachines(),
    poolsOf(spec).some((pool) => pool.volume) ? live.volumes() : ([] as Volume[]),
    read(present.filter(isAlwaysRead)),
  ])

  const listed = new Map(list.map((machine) => [machine.id, machine]))
  const doubted = others.filter((machine) => !sameData(outline(machine), outline(listed.get(machine.id))))
  await read([...doubted, ...list.filter(({ id }) => !known.has(id))])
  for (const holder of await unlistedHolders(api, [...known.values()], volumes)) known.set(holder.id, holder)
  return volumes
}

async function planFromKnown(rollout: RolloutState, planned: MachinePlanInput): Promise<FreshPlan> {
  const { run, known } = rollout
  const secrets = rollout.secretHashes ?? planned.secrets
  const input: MachinePlanInput = { ...planned, machines: [...known.values()], secrets }
  let machinePlan = planMachines(input)
  if (!input.regions && machinePlan.steps.some((step) => 'launch' in step))
    machinePlan = planMachines({ ...input, regions: await readRegions(run) })
  // The first plan had no errors, so the app has changed. That is no fault of the release, and restores nothing.
  const [error] = machinePlan.errors
  if (error) throw new StalePlan(error.message, error.remedy)
  return { input, machinePlan }
}

const outline = (machine: Machine | undefined) =>
  machine && [machine.version, machine.state, machine.reachable, machine.cordoned, isHealthy(machine)]

/** Waits out an update that another run began, during which Fly shows the version before it. */
async function readCurrent(rollout: RolloutState, machine: Machine, leased: string | undefined): Promise<void> {
  const { run, spec } = rollout
  const whileUpdating = new Backoff(run, { timeoutMs: 10 * MINUTE, maxDelayMs: 2 * SECOND })
  let whileBehind = new Backoff(run, { timeoutMs: LIST_LAG, maxDelayMs: SECOND })
  for (let wasUpdating = false; ;) {
    const now = await reread(rollout, machine)
    if (!now.reachable || isGone(now) || poolKeyOf(now, spec) === undefined) return
    // Until the new version has its image, nothing shows whether it is meant to run.
    const isUpdating = isOutgoing(now) || (wasUpdating && now.state === 'created')
    // Versions sort by their time.
    const isBehind = leased !== undefined && leased > now.version
    if (!isUpdating && !isBehind) return
    if (!wasUpdating) rollout.log(`waiting while machine ${now.id} is being updated`)
    wasUpdating = true
    if (isUpdating) whileBehind = new Backoff(run, { timeoutMs: LIST_LAG, maxDelayMs: SECOND })
    if (!(await (isUpdating ? whileUpdating : whileBehind).pause())) return
  }
}

/** A restart for a changed secret is part of every plan. */
export function isApproved({ spec, approved }: RolloutState, step: Step): boolean {
  return changesOfStep(step, spec).every((change) => {
    const fields = change.fields.filter((field) => !isSecretField(field))
    return isCompatible({ ...change, fields }, approved.changes)
  })
}

export function assertPlanIsCurrent(rollout: RolloutState, { input, machinePlan }: FreshPlan): void {
  const started = machinePlan.history?.started
  if (started !== undefined && started !== rollout.history.started && started !== rollout.run.commit) {
    throw new StalePlan(
      `Another run deployed ${started.slice(0, 7)} to ${rollout.spec.name} after this one planned.`,
      'Run again.',
    )
  }
  const rolledBack = rollbackInForce(managedMachines(input.machines, input.spec))?.id
  const known = [undefined, rollbackInForce(rollout.found)?.id, rollout.rollback?.record.id]
  if (!known.includes(rolledBack))
    throw new StalePlan(`${rollout.spec.name} was rolled back after this run planned.`, 'Run again.')
  const surprise = machinePlan.steps.find((step) => !isApproved(rollout, step))
  if (surprise) throw new StalePlan(`The ${titleOf(surprise.key)} changed after it was planned.`, 'Run again.')
}
