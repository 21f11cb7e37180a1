/** What becomes of an apply that cannot go on. The first error is the one reported, and later ones are added to it. */
import { Cancelled, Failure, messageOf, StalePlan } from '../../../base/errors.ts'
import { listOf } from '../../../base/words.ts'
import { ApplyFailure } from '../../target.ts'
import { faultOf } from '../api/errors.ts'
import { awaitListed } from './read-back.ts'
import { setReleaseStatus } from './release-record.ts'
import { recover, whereMachinesStand } from './restore.ts'
import type { Deployment } from './state.ts'
import { keepTurnWhileListsLag } from './turn.ts'

const UNSEEN = 'flyplan could not observe the app, which does not mean that the release is bad. The next run checks it.'

export async function explain(deployment: Deployment, thrown: unknown, isSound: boolean): Promise<unknown> {
  const { handover, touched, faults } = deployment
  // A machine that failed says more than a lost host or a cancellation in another group.
  const all = [...new Set([...faults, thrown])]
  const error = all.find((each) => !(each instanceof StalePlan)) ?? thrown
  if (!(error instanceof Failure)) return error

  const wroteMachines = touched.size > 0
  const notes = all.filter((each) => each !== error && !(each instanceof Cancelled)).map(alsoFailed)
  try {
    await windDown(deployment, error, isSound, notes)
  } catch (later) {
    if (!(later instanceof Failure)) throw later
    notes.push(alsoFailed(later))
  }

  const done = handover.done.length > 0 ? [`Before it stopped, this apply ${listOf(handover.done)}.`] : []
  const standing = wroteMachines || handover.done.length > 0 ? whereMachinesStand(deployment) : []
  if (!(error instanceof StalePlan)) return new ApplyFailure(error, [...handover.notes, ...done, ...notes, ...standing])
  return new StalePlan(error.message, error.remedy, { notes: [...handover.notes, ...done], standing })
}

const alsoFailed = (error: unknown): string => `Also: ${messageOf(error)}`

async function windDown(deployment: Deployment, error: Failure, isSound: boolean, notes: string[]): Promise<void> {
  const { run, touched } = deployment
  if (run.signal.aborted) {
    await keepTurnWhileListsLag(deployment)
    // The runner allows only seconds, so neither waits for the other.
    await Promise.all([setReleaseStatus(deployment, 'interrupted'), deployment.leases.close()])
  } else if (error instanceof StalePlan) {
    await setReleaseStatus(deployment, 'interrupted')
    // The next plan starts from the list.
    await awaitListed(deployment)
  } else if (isSound) {
    await setReleaseStatus(deployment, 'complete')
    if (deployment.hasWritten) await awaitListed(deployment)
  } else if (['ambiguous', 'throttled', 'denied'].includes(faultOf(error) ?? '')) {
    // Fly being out of reach, or the token running out, says nothing about the release. So nothing is restored.
    if (touched.size > 0) notes.push(UNSEEN)
    await setReleaseStatus(deployment, 'interrupted')
  } else {
    await setReleaseStatus(deployment, 'failed')
    await recover(deployment, notes)
    if (deployment.hasWritten) await awaitListed(deployment)
  }
  await keepTurnWhileListsLag(deployment)
}
