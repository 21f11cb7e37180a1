/** The order of an app's apply. Every prefix of it leaves a state from which the next run carries on. */
import { inParallel } from '../../../base/async.ts'
import { Cancelled, Failure, StalePlan } from '../../../base/errors.ts'
import type { Run } from '../../../base/run.ts'
import type { Applied } from '../../../plan/outcome.ts'
import type { PlannedChange } from '../../../plan/unit-plan.ts'
import { ApplyFailure } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { faultOf } from '../api/errors.ts'
import { MachinesApi } from '../api/machines.ts'
import type { PlannedApp } from '../app.ts'
import { type Images, prepareImage } from '../image/images.ts'
import { isGone } from '../machine-state.ts'
import { managedMachines, poolsOf } from '../plan/pools.ts'
import { publicPorts } from '../plan/risks.ts'
import type { DestroyStep, FleetInput, Step, WriteStep } from '../plan/steps.ts'
import { recordOf, sequenceOf } from '../record.ts'
import type { ResourceStep } from '../resources/resource.ts'
import { type Deployment, touchedMachines } from './deployment.ts'
import { confirmWritten } from './health.ts'
import { Leases } from './leases.ts'
import { isApproved, look, refuseSurprises, type View } from './look.ts'
import { awaitListed, confirmRest, markVerified, refuseAltered } from './read-back.ts'
import { clearReleaseMachines, runReleaseCommand } from './release-command.ts'
import { openRelease, setReleaseStatus } from './release-record.ts'
import { recover, whereMachinesStand } from './restore.ts'
import { destroyAll, drainPredecessors } from './retire.ts'
import { rollOut } from './strategies.ts'
import { verifyUrls } from './verify-urls.ts'

/** The rollout itself, then passes for machines that appeared meanwhile. */
const MOST_PASSES = 5

export async function applyApp(run: Run, planned: PlannedApp, approved: PlannedChange[]): Promise<Applied> {
  const deployment = begin(run, planned)
  const { spec, leases, handover } = deployment
  const runPhase = async (phase: ResourceStep['phase']): Promise<void> => {
    for (const step of planned.resources) {
      if (step.phase !== phase || (step.change && !approved.includes(step.change))) continue
      if (step.change) deployment.log(`${step.change.action} ${step.change.title}`)
      await step.apply(handover)
    }
  }

  let isSound = false
  try {
    await runPhase('first')
    const input = { ...planned.input, images: await prepareImages(run, planned) }
    await runPhase('before')
    const view = await prepare(deployment, input, planned.fleet.steps, approved)
    const leaving = await converge(deployment, view, approved)
    await runPhase('after')
    await drainPredecessors(deployment, leaving)
    await verifyUrls(deployment)
    isSound = true

    await destroyAll(deployment, leaving)
    // The list may have been too young to show one earlier.
    await clearReleaseMachines(deployment, 'leave')
    await runPhase('last')
    await setReleaseStatus(deployment, 'complete')
    await markVerified(deployment)
    const changed = deployment.touched.size + leaving.length > 0
    if (changed) await awaitListed(deployment)
    await leases.releaseAll()
    await confirmRest(deployment)
    const isWeb = poolsOf(spec).some((pool) => publicPorts(pool.config()).includes('443/tcp'))
    return { changed, notes: handover.notes, url: isWeb ? `https://${spec.name}.fly.dev` : undefined }
  } catch (error) {
    throw await explain(deployment, error, isSound)
  } finally {
    const marking = run.signal.aborted ? setReleaseStatus(deployment, 'interrupted') : undefined
    await Promise.allSettled([leases.releaseAll(), marking])
  }
}

function begin(run: Run, { input: { spec, machines }, fleet }: PlannedApp): Deployment {
  const api = new MachinesApi(flyClient(run), spec.name)
  const managed = managedMachines(machines, spec)
  const history = fleet.history ?? {}
  const isNewCommit = run.commit !== undefined && run.commit !== history.started
  return {
    run,
    spec,
    api,
    history,
    leases: new Leases(run, api),
    handover: { notes: [] },
    sequence: Math.max(0, ...managed.map(sequenceOf)) + (isNewCommit || fleet.steps.length > 0 ? 1 : 0),
    isFirst: managed.map(recordOf).every(({ pending, previous, replaces }) => pending && !previous && !replaces),
    known: new Map(machines.map((machine) => [machine.id, machine])),
    touched: new Map(),
    warmUps: new Map(),
    releaseMetadata: {},
    halted: false,
    log: (message) => run.log(`${spec.name}: ${message}`),
  }
}

async function prepareImages(run: Run, { input: { spec, images }, fleet }: PlannedApp): Promise<Images> {
  const needed = new Set(fleet.steps.flatMap((step) => ('pool' in step ? step.pool.image : [])))
  const prepared = await inParallel([...images], 4, async ([key, image]) => {
    return [key, needed.has(key) ? await prepareImage(run, spec.name, key, image) : image] as const
  })
  return new Map(prepared)
}

/** Runs the release command, then takes every lease. In that order, since a lease keeps a sleeping machine from waking. */
async function prepare(
  deployment: Deployment,
  input: FleetInput,
  planned: Step[],
  approved: PlannedChange[],
): Promise<View> {
  const { spec, leases } = deployment
  const lookAgain = async (versions?: Map<string, string | undefined>): Promise<View> => {
    const view = await look(deployment, input, versions)
    refuseSurprises(deployment, view, approved)
    return view
  }
  const release = async ({ fleet: { steps }, input: now }: View): Promise<void> => {
    const image = spec.groups && now.images.get(spec.groups.image)
    if (image && steps.some((step) => step.kind !== 'destroy' && step.pool.group !== undefined)) {
      await openRelease(deployment, image.ref)
    }
    await runReleaseCommand(deployment, steps, now)
  }

  await clearReleaseMachines(deployment, 'wait')
  const hasCommand = Boolean(spec.groups?.config.toml.deploy?.release_command)
  let view = planned.length === 0 || hasCommand ? await lookAgain() : undefined
  if (view?.fleet.steps.length === 0) return view
  if (view) await release(view)
  for (;;) {
    const versions = await leases.acquire(leasable(deployment))
    view = await lookAgain(versions)
    if (leasable(deployment).every((id) => leases.nonce(id) !== undefined || versions.has(id))) break
  }
  await release(view)
  return view
}

function leasable({ known, spec }: Deployment): string[] {
  const all = [...known.values()].filter((machine) => machine.reachable && !isGone(machine))
  return [...managedMachines(all, spec), ...all.filter((machine) => recordOf(machine).key === 'temporary')].map(
    ({ id }) => id,
  )
}

/** Writes until a fresh read shows nothing left to write. Returns the machines that are then to be destroyed. */
async function converge(deployment: Deployment, first: View, approved: PlannedChange[]): Promise<DestroyStep[]> {
  const { touched, leases } = deployment
  let view = first
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const { steps } = view.fleet
    const writes = steps.filter(
      (step): step is WriteStep => step.kind !== 'destroy' && !(step.kind === 'check' && touched.has(step.machine.id)),
    )
    refuseAltered(deployment, writes)
    if (writes.some((step) => !isApproved(deployment, step, approved))) refuseSurprises(deployment, view, approved)
    if (steps.length > 0) await leases.acquire(leasable(deployment))
    if (writes.length === 0) {
      await inParallel(touchedMachines(deployment), 32, (machine) => confirmWritten(deployment, machine))
      // A machine that an autoscaler added meanwhile is not this plan's to remove.
      return steps.filter(
        (step): step is DestroyStep => step.kind === 'destroy' && isApproved(deployment, step, approved),
      )
    }
    await rollOut(deployment, writes, pass === 1)
    view = await look(deployment, view.input)
  }
  throw new Failure(
    'Machines kept appearing or changing during the rollout.',
    'Pause whatever else manages them, and run again.',
  )
}

/** Restores what a failed rollout touched. Fly being unreachable says nothing about the release, so that restores nothing. */
async function explain(deployment: Deployment, error: unknown, isSound: boolean): Promise<unknown> {
  if (!(error instanceof Failure) || error instanceof Cancelled || error instanceof StalePlan) return error
  const { notes } = deployment.handover
  if (isSound) return new ApplyFailure(error, notes)
  if (faultOf(error) === 'ambiguous' || faultOf(error) === 'throttled') {
    const unseen =
      'flyplan could not observe the app, which does not mean that the release is bad. The next run checks it.'
    return new ApplyFailure(error, [...notes, unseen, ...whereMachinesStand(deployment)])
  }
  await setReleaseStatus(deployment, 'failed')
  const wrote = deployment.touched.size > 0
  const recovery = await recover(deployment)
  if (wrote) await awaitListed(deployment)
  return new ApplyFailure(error, [...notes, ...recovery])
}
