/** The order of an app's apply. Every prefix of it leaves a state from which the next run carries on. */
import { mapConcurrent } from '../../../base/async.ts'
import { StalePlan, UserError } from '../../../base/errors.ts'
import type { Approval } from '../../../model/approval.ts'
import type { Applied } from '../../../model/outcome.ts'
import { urlOutput } from '../../../model/value.ts'
import type { PlanContext } from '../../target.ts'
import { AppReader } from '../api/reader.ts'
import type { ImageSpec } from '../config/app-spec.ts'
import { type Images, prepareImage } from '../image/images.ts'
import { runningImage } from '../image/reference.ts'
import { isUnproven } from '../machines/metadata.ts'
import { onAppImage } from '../machines/plan/pools.ts'
import type { DestroyStep, WriteStep } from '../machines/plan/steps.ts'
import { clearIdleTasks } from '../machines/task.ts'
import { urlOf } from '../resources/addresses/reach.ts'
import type { ResourceStep } from '../resources/kind.ts'
import { windDownAfter } from './failure.ts'
import { confirmWritten } from './health.ts'
import { runPostDeploy } from './post-deploy.ts'
import { prepare } from './prepare.ts'
import { awaitListed, confirmRest, markVerified, refuseAltered } from './read-back.ts'
import { clearReleaseMachines } from './release-command.ts'
import { setReleaseStatus } from './release-record.ts'
import { assertPlanIsCurrent, type FreshPlan, isApproved, replanMachines } from './replan.ts'
import { approvedIn, runSteps } from './resource-steps.ts'
import { destroyAll, drainPredecessors, lastServing, noteRetiring } from './retire.ts'
import { type RolloutPlan, type RolloutState, startRollout, touchedMachines } from './state.ts'
import { rollOut } from './strategies.ts'
import { leasable, refuseRival, takeTurn } from './turn.ts'
import { verifyUrls } from './verify-urls.ts'

/** The rollout itself, then passes for machines that appeared meanwhile. */
const MOST_PASSES = 5

export async function applyApp(run: PlanContext, planned: RolloutPlan, approved: Approval): Promise<Applied> {
  const rollout = startRollout(run, planned, approved)
  const { spec, api, leases, report, touched } = rollout
  const stepsOf = (phase: ResourceStep['phase']) => approvedIn(phase, planned.resources, approved)

  // Once the new machines have proved themselves, no later fault undoes them.
  let isSound = false
  try {
    // Another app's image must be there before anything is written. A build needs the app.
    if (spec.imageFrom !== undefined) await prepareImages(rollout, planned, spec.image)
    await runSteps(rollout, stepsOf('first'))
    const input = { ...planned.input, images: await prepareImages(rollout, planned) }
    const fresh = await converge(rollout, await prepare(rollout, { ...planned, input }))
    const leaving = departures(rollout, fresh)
    const changed = touched.size + leaving.length > 0
    await runSteps(rollout, stepsOf('after'))
    if (!changed) await leases.releaseHeld()

    const refusal = lastServing(rollout, fresh, leaving)
    if (!refusal) await drainPredecessors(rollout, leaving)
    if (spec.verify?.length) await leases.releaseSome(sleepersIn(rollout, fresh))
    await verifyUrls(rollout)
    isSound = true
    if (refusal) throw refusal

    await noteRetiring(rollout, leaving, 'removed')
    await destroyAll(rollout, leaving)
    // The list may have been too young to show one earlier.
    await clearReleaseMachines(rollout, 'leave')
    await clearIdleTasks(rollout)
    await setReleaseStatus(rollout, 'complete')
    const deletions = stepsOf('last')
    await markVerified(rollout, fresh, deletions.length === 0)
    if (rollout.hasWritten || approved.changes.length > 0) await awaitListed(rollout)
    await leases.releaseHeld()

    // Nothing is deleted from an app that is unwell.
    await confirmRest(rollout)
    await runPostDeploy(rollout, fresh)
    if (deletions.length > 0) await finishDeletions(rollout, fresh, deletions)
    const url = await urlOf(spec, new AppReader(api.client, spec.name))
    const running = onAppImage([...rollout.known.values()], spec).find(({ reachable }) => reachable)
    return { changed, notes: report.notes, outputs: urlOutput(url), image: running && runningImage(running) }
  } catch (error) {
    throw await windDownAfter(rollout, error, isSound)
  } finally {
    await leases.close()
  }
}

async function prepareImages(
  { run, spec, progress }: RolloutState,
  { input, machinePlan }: RolloutPlan,
  only?: ImageSpec,
): Promise<Images> {
  const needed = new Set(machinePlan.steps.flatMap((step) => ('pool' in step ? step.pool.image : [])))
  const prepared = await mapConcurrent([...input.images], 4, async ([key, image]) => {
    if (!needed.has(key) || !image.lacks || key !== (only ?? key)) return [key, image] as const
    const ready = progress.images.get(key) ?? (await prepareImage(run, spec, key, image))
    progress.images.set(key, ready)
    return [key, ready] as const
  })
  return new Map(prepared)
}

/** Writes until a fresh read shows nothing left to write, and gives that read. */
async function converge(rollout: RolloutState, first: FreshPlan): Promise<FreshPlan> {
  const { touched, leases } = rollout
  let fresh = first
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const { steps, kept } = fresh.machinePlan
    const writes = steps.filter(
      (step): step is WriteStep => step.kind !== 'destroy' && !(step.kind === 'check' && touched.has(step.machine.id)),
    )
    refuseAltered(rollout, writes)
    if (writes.some((step) => !isApproved(rollout, step))) assertPlanIsCurrent(rollout, fresh)
    if (steps.length > 0 && pass > 1) refuseRival(rollout)
    if (steps.length > 0) await leases.acquire(leasable(rollout))
    if (writes.length === 0) {
      const staying = touchedMachines(rollout).filter(({ id }) => kept.has(id))
      await mapConcurrent(staying, 32, (machine) => confirmWritten(rollout, machine))
      return fresh
    }
    const inTheWay = steps.filter((step): step is DestroyStep => step.kind === 'destroy' && Boolean(step.first))
    await destroyAll(
      rollout,
      inTheWay.filter((step) => isApproved(rollout, step)),
    )
    await rollOut(rollout, writes, pass === 1)
    fresh = await replanMachines(rollout, fresh.input)
  }
  throw new UserError(
    'Machines kept appearing or changing during the rollout.',
    'Pause whatever else manages them, and run again.',
  )
}

/** The machines that stay and are not running. The proxy cannot wake one for a request while it is leased. */
const sleepersIn = ({ known }: RolloutState, { machinePlan }: FreshPlan): string[] =>
  [...machinePlan.kept.keys()].filter((id) => known.get(id)?.state !== 'started')

/** A machine that an autoscaler added meanwhile is not this plan's to remove. */
function departures(rollout: RolloutState, { machinePlan }: FreshPlan): DestroyStep[] {
  const all = machinePlan.steps.filter((step) => step.kind === 'destroy')
  for (const { machine } of all.filter((step) => !isApproved(rollout, step))) {
    if (isUnproven(machine))
      throw new StalePlan(`Another run left machine ${machine.id}, which the plan did not show.`, 'Run again.')
    rollout.report.notes.push(
      `Machine ${machine.id} appeared during the rollout, beyond the config's count. It is left as it is, and may take traffic on the previous version.`,
    )
  }
  return all.filter((step) => isApproved(rollout, step))
}

/**
 * A volume's last snapshot can take minutes, so deletions hold no lease. The commit is recorded only after them: an
 * entry under `remove` counts as having had its turn once its commit is verified.
 */
async function finishDeletions(rollout: RolloutState, fresh: FreshPlan, deletions: ResourceStep[]): Promise<void> {
  await runSteps(rollout, deletions)
  try {
    await markVerified(rollout, await takeTurn(rollout, fresh.input, 'one'), true)
  } catch (error) {
    // Another apply has begun on the app meanwhile, and what it records is newer.
    if (!(error instanceof StalePlan)) throw error
    rollout.log(`the commit is not recorded. ${error.message}`)
  }
  await rollout.leases.releaseHeld()
}
