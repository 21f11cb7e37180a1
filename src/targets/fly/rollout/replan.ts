/** Reads the app again in mid-apply and plans its machines afresh, so that no write rests on an old read. */
import { inParallel } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { StalePlan } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { Backoff } from '../../../http/retry.ts'
import { isCovered } from '../../../model/compatible.ts'
import { tolerate } from '../api/errors.ts'
import { unlistedHolders } from '../api/holders.ts'
import { AppReader, LIST_LAG, readRegions } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { recordOf } from '../machines/metadata.ts'
import { changesOfStep } from '../machines/plan/changes.ts'
import { planFleet } from '../machines/plan/index.ts'
import { poolKeyOf, poolsOf, titleOf } from '../machines/plan/pools.ts'
import { secretHashes } from '../machines/plan/secret-state.ts'
import { secretPrint } from '../machines/plan/staged-secrets.ts'
import type { FleetInput, FleetPlan, Step } from '../machines/plan/steps.ts'
import { isGone, isHealthy, isOutgoing } from '../machines/state.ts'
import { currentSecretsVersion } from '../resources/secrets.ts'
import { type Deployment, reread } from './state.ts'

export interface View {
  input: FleetInput
  fleet: FleetPlan
}

/** By machine: the version that its lease reported. */
type Versions = Map<string, string | undefined>

/** Reads the secrets, and each machine by itself, since the list can be seconds behind another run's writes. */
export async function lookClosely(deployment: Deployment, planned: FleetInput, versions: Versions): Promise<View> {
  const { spec, api, handover } = deployment
  const live = new AppReader(api.client, spec.name)
  // A workflow may have staged a value a moment ago. Declared secrets get a version from their own write.
  if (planned.liveSecrets?.length && Object.keys(spec.secrets ?? {}).length === 0)
    handover.secretsVersion ??= await currentSecretsVersion(live)
  const liveSecrets = await live.secretsSince(handover.secretsVersion).catch(tolerate('denied'))
  if (handover.secrets && liveSecrets && !sameData(secretHashes(spec, liveSecrets), handover.secrets))
    throw new StalePlan(`A secret of ${spec.name} was set by another run or by hand during this apply.`, 'Run again.')
  deployment.booted = liveSecrets?.map(secretPrint)
  return look(deployment, { ...planned, liveSecrets }, versions)
}

/** Without `versions`, a machine that this apply has not written is read only if the list shows it differently. */
export async function look(deployment: Deployment, planned: FleetInput, versions?: Versions): Promise<View> {
  const { run, spec, api, known, touched, handover } = deployment
  const live = new AppReader(api.client, spec.name)
  const [list, volumes] = await Promise.all([
    live.machines(),
    poolsOf(spec).some((pool) => pool.volume) ? live.volumes() : [],
  ])
  const listed = new Map(list.map((machine) => [machine.id, machine]))
  const isInDoubt = (machine: Machine): boolean => {
    const isOurs = poolKeyOf(machine, spec) !== undefined || recordOf(machine).key !== undefined
    if (touched.has(machine.id) || (isOurs && versions)) return true
    return !sameData(outline(machine), outline(listed.get(machine.id)))
  }
  const newcomers = list.filter(({ id }) => !known.has(id))
  const doubted = [...known.values()].filter((machine) => !isGone(machine) && isInDoubt(machine))
  await inParallel([...doubted, ...newcomers], 32, (each) => readCurrent(deployment, each, versions?.get(each.id)))
  for (const holder of await unlistedHolders(api, [...known.values()], volumes)) known.set(holder.id, holder)

  const secrets = handover.secrets ?? planned.secrets
  const input: FleetInput = { ...planned, machines: [...known.values()], volumes, secrets }
  let fleet = planFleet(input)
  if (!input.regions && fleet.steps.some((step) => 'launch' in step))
    fleet = planFleet({ ...input, regions: await readRegions(run) })
  // The first plan had no errors, so the app has changed. That is no fault of the release, and restores nothing.
  const [error] = fleet.errors
  if (error) throw new StalePlan(error.message, error.remedy)
  return { input, fleet }
}

const outline = (machine: Machine | undefined) =>
  machine && [machine.version, machine.state, machine.reachable, machine.cordoned, isHealthy(machine)]

/** Waits out an update that another run began, during which Fly shows the version before it. */
async function readCurrent(deployment: Deployment, machine: Machine, leased: string | undefined): Promise<void> {
  const { run, spec } = deployment
  const whileUpdating = new Backoff(run, 10 * MINUTE, 2 * SECOND)
  let whileBehind = new Backoff(run, LIST_LAG, SECOND)
  for (let wasUpdating = false; ;) {
    const now = await reread(deployment, machine)
    if (!now.reachable || isGone(now) || poolKeyOf(now, spec) === undefined) return
    // Until the new version has its image, nothing shows whether it is meant to run.
    const isUpdating = isOutgoing(now) || (wasUpdating && now.state === 'created')
    // Versions sort by their time.
    const isBehind = leased !== undefined && leased > now.version
    if (!isUpdating && !isBehind) return
    if (!wasUpdating) deployment.log(`waiting while machine ${now.id} is being updated`)
    wasUpdating = true
    if (isUpdating) whileBehind = new Backoff(run, LIST_LAG, SECOND)
    if (!(await (isUpdating ? whileUpdating : whileBehind).pause())) return
  }
}

/** A restart for a changed secret is part of every plan. */
export function isApproved({ spec, approved }: Deployment, step: Step): boolean {
  return changesOfStep(step, spec).every((change) => {
    const fields = change.fields.filter(({ path }) => !path.startsWith('secrets.'))
    return (change.fields.length > 0 && fields.length === 0) || isCovered({ ...change, fields }, approved)
  })
}

export function refuseSurprises(deployment: Deployment, { fleet }: View): void {
  const started = fleet.history?.started
  if (started !== undefined && started !== deployment.history.started && started !== deployment.run.commit) {
    throw new StalePlan(
      `Another run deployed ${started.slice(0, 7)} to ${deployment.spec.name} after this one planned.`,
      'Run again.',
    )
  }
  const surprise = fleet.steps.find((step) => !isApproved(deployment, step))
  if (surprise) throw new StalePlan(`The ${titleOf(surprise.key)} changed after it was planned.`, 'Run again.')
}
