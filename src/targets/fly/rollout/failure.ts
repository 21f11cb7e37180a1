/** What becomes of an apply that cannot go on. The first error is the one reported, and later ones are added to it. */
import { together } from '../../../base/async.ts'
import { ApplyError, Cancelled, messageOf, StalePlan, UserError } from '../../../base/errors.ts'
import { listOf } from '../../../base/words.ts'
import { errorKindOf } from '../api/errors.ts'
import { LogTail } from '../machines/log-tail.ts'
import { exitsOf, lastUpdateAt } from '../machines/state.ts'
import { latest, Unhealthy } from '../machines/writer.ts'
import { awaitListed } from './read-back.ts'
import { setReleaseStatus } from './release-record.ts'
import { recover, whereMachinesStand } from './restore.ts'
import type { RolloutState } from './state.ts'
import { keepTurnWhileListsLag } from './turn.ts'

const UNSEEN = 'flyplan could not observe the app, which does not mean that the release is bad. The next run checks it.'

export async function windDownAfter(rollout: RolloutState, thrown: unknown, isSound: boolean): Promise<unknown> {
  const { report, touched, errors } = rollout
  // A machine that failed says more than a lost host or a cancellation in another group.
  const all = [...new Set([...errors, thrown])]
  const error = all.find((each) => !(each instanceof StalePlan)) ?? thrown
  if (!(error instanceof UserError)) return error

  const wroteMachines = touched.size > 0
  const notes = all.filter((each) => each !== error && !(each instanceof Cancelled)).map(alsoFailed)
  try {
    await windDown(rollout, error, isSound, notes)
  } catch (later) {
    if (!(later instanceof UserError)) throw later
    notes.push(alsoFailed(later))
  }

  const done = report.done.length > 0 ? [`Before it stopped, this apply ${listOf(report.done)}.`] : []
  const machineVersions = wroteMachines || report.done.length > 0 ? whereMachinesStand(rollout) : []
  if (!(error instanceof StalePlan))
    return new ApplyError(error, [...report.notes, ...done, ...notes, ...machineVersions])
  return new StalePlan(error.message, error.remedy, { notes: [...report.notes, ...done], machineVersions })
}

const alsoFailed = (error: unknown): string => `Also: ${messageOf(error)}`

async function windDown(rollout: RolloutState, error: UserError, isSound: boolean, notes: string[]): Promise<void> {
  const { run, touched } = rollout
  if (run.signal.aborted) {
    await keepTurnWhileListsLag(rollout)
    // The runner allows only seconds, so neither waits for the other.
    await Promise.all([setReleaseStatus(rollout, 'interrupted'), rollout.leases.close()])
  } else if (error instanceof StalePlan) {
    await setReleaseStatus(rollout, 'interrupted')
    // The next plan starts from the list.
    await awaitListed(rollout)
  } else if (isSound) {
    await setReleaseStatus(rollout, 'complete')
    if (rollout.hasWritten) await awaitListed(rollout)
  } else if (['ambiguous', 'throttled', 'denied'].includes(errorKindOf(error) ?? '')) {
    // Fly being out of reach, or the token running out, says nothing about the release. So nothing is restored.
    if (touched.size > 0) notes.push(UNSEEN)
    await setReleaseStatus(rollout, 'interrupted')
  } else {
    // Trouble with Fly's record of releases must not keep a bad release live.
    await together([withLastLines(rollout, error, () => recover(rollout, notes)), setReleaseStatus(rollout, 'failed')])
    if (rollout.hasWritten) await awaitListed(rollout)
  }
  await keepTurnWhileListsLag(rollout)
}

/** Prints what the failed machine last said. Its very last lines are waited for only once the app has been restored. */
async function withLastLines(rollout: RolloutState, error: UserError, restore: () => Promise<void>): Promise<void> {
  const failed = error instanceof Unhealthy ? error.machine : undefined
  if (!failed) return restore()
  const tail = new LogTail(rollout, failed.id, { since: lastUpdateAt(failed) })
  await tail.printLatest()
  await restore()
  const now = latest(rollout, failed)
  if (now.version !== failed.version) tail.until = lastUpdateAt(now) ?? Infinity
  if (exitsOf(failed).length > 0) await tail.printRest()
}
