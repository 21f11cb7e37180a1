import { mapConcurrent } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { Backoff } from '../../../http/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { flyClient } from '../api/client.ts'
import { FlyError } from '../api/errors.ts'
import * as replies from '../api/replies.ts'
import type { Snapshot } from '../api/types.ts'
import { persist } from '../api/write-once.ts'
import { digestIn, hasDigest } from '../image/reference.ts'
import type { Step } from '../machines/plan/steps.ts'
import { volumeOf } from '../machines/state.ts'
import type { RolloutState } from './state.ts'

const PATIENCE = 30 * MINUTE
/** How far Fly's clock may be behind ours. */
const CLOCK_SKEW = MINUTE

/** The volumes that are about to be run with another image, and that this run has not snapshotted. */
export function dueSnapshots({ spec, progress }: RolloutState, steps: Step[]): string[] {
  if (!spec.rollout.snapshot) return []
  return steps.flatMap((step) => {
    const volume = volumeMeetingNewImage(step)
    return volume === undefined || progress.snapshots.has(volume) ? [] : volume
  })
}

function volumeMeetingNewImage(step: Step): string | undefined {
  if (step.kind === 'destroy' || step.kind === 'check') return undefined
  const { config, volume, needsSnapshot } =
    'launch' in step ? step.launch : { ...step, volume: volumeOf(step.machine), needsSnapshot: false }
  if (typeof volume !== 'string') return undefined
  const staysMounted = 'machine' in step && volumeOf(step.machine) === volume
  const isNew = staysMounted ? !hasDigest(step.machine, digestIn(config.image)) : needsSnapshot
  return isNew ? volume : undefined
}

export async function takeSnapshots({ run, spec, progress, handover }: RolloutState, volumes: string[]): Promise<void> {
  const remedy = 'No machine has the new image. Run again, or set `rollout.snapshot: false` in flyplan.yml.'
  await mapConcurrent(volumes, 16, async (volume) => {
    const snapshot = await snapshotVolume(run, spec.name, volume, remedy)
    progress.snapshots.add(volume)
    handover.notes.push(`Snapshot ${snapshot} holds the volume ${volume} as it was before the new image.`)
  })
}

/** Gives the id of a snapshot that began no earlier than about now, once it is complete. */
export async function snapshotVolume(run: RunServices, app: string, id: string, remedy: string): Promise<string> {
  const client = flyClient(run)
  const log = (message: string): void => run.log(`${app}: ${message}`)
  const path = `/apps/${app}/volumes/${id}/snapshots`
  const list = () => client.call({ doing: `list the snapshots of ${id}`, method: 'GET', path }, replies.snapshots)
  const began = run.clock.now()
  const isRecent = ({ created_at }: Snapshot): boolean => !(Date.parse(created_at ?? '') < began - CLOCK_SKEW)
  /** Whether Fly began one. It takes one at a time, and the one under way may lack the latest writes. */
  const ask = async (): Promise<boolean> => {
    const send = () => client.call({ doing: `snapshot the volume ${id}`, method: 'POST', path, once: true })
    try {
      await persist({ run, log }, send, () => Promise.resolve({}), isAlreadyScheduled)
      return true
    } catch (error) {
      if (!isAlreadyScheduled(error)) throw error
      return false
    }
  }

  const earlier = new Set((await list()).filter(({ status }) => isOver(status)).map((each) => each.id))
  log(`taking a snapshot of the volume ${id}`)
  let wasAccepted = await ask()
  const seenUnfinished = new Set<string>()
  const backoff = new Backoff(run, PATIENCE, 5 * SECOND)
  do {
    const snapshots = (await list()).filter((each) => !earlier.has(each.id))
    for (const each of snapshots) if (wasAccepted && !isOver(each.status)) seenUnfinished.add(each.id)
    // The first list can be empty by accident, so not having been in it proves nothing.
    const ours = snapshots.filter((each) => isRecent(each) || seenUnfinished.has(each.id))
    const done = ours.find(({ status }) => status === 'created')
    if (done) return done.id
    if (ours.length > 0 && ours.every(({ status }) => isOver(status)))
      throw new UserError(`Fly could not take a snapshot of the volume ${id}.`, remedy)
    if (!wasAccepted && ours.length === 0) wasAccepted = await ask()
  } while (await backoff.pause())
  throw new UserError(`The snapshot of the volume ${id} was not complete after 30 minutes.`, remedy)
}

const isOver = (status: string): boolean => status === 'created' || status === 'failed'
const isAlreadyScheduled = (error: unknown): boolean =>
  error instanceof FlyError && /already scheduled/.test(error.text)
