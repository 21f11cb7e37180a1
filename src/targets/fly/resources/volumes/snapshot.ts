import { MINUTE, SECOND } from '../../../../base/clock.ts'
import { UserError } from '../../../../base/errors.ts'
import { pollUntil } from '../../../../base/retry.ts'
import type { RunServices } from '../../../../model/services.ts'
import { flyClient } from '../../api/client.ts'
import { FlyError } from '../../api/errors.ts'
import * as replies from '../../api/replies.ts'
import type { Snapshot } from '../../api/types.ts'
import { writeToFly } from '../../api/write-once.ts'

const PATIENCE = 30 * MINUTE
/** How far Fly's clock may be behind ours. */
const CLOCK_SKEW = MINUTE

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
    const send = () => client.call({ doing: `snapshot the volume ${id}`, method: 'POST', path, noRetry: true })
    try {
      await writeToFly(run, { subject: app, write: send, isFinal: isAlreadyScheduled })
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
  const findFinished = async (): Promise<string | undefined> => {
    const snapshots = (await list()).filter((each) => !earlier.has(each.id))
    for (const each of snapshots) if (wasAccepted && !isOver(each.status)) seenUnfinished.add(each.id)
    // The first list can be empty by accident, so not having been in it proves nothing.
    const ours = snapshots.filter((each) => isRecent(each) || seenUnfinished.has(each.id))
    const done = ours.find(({ status }) => status === 'created')
    if (done) return done.id
    if (ours.length > 0 && ours.every(({ status }) => isOver(status)))
      throw new UserError(`Fly could not take a snapshot of the volume ${id}.`, remedy)
    if (!wasAccepted && ours.length === 0) wasAccepted = await ask()
    return undefined
  }
  const finished = await pollUntil(run, findFinished, { timeoutMs: PATIENCE, maxDelayMs: 5 * SECOND })
  if (finished) return finished
  throw new UserError(`The snapshot of the volume ${id} was not complete after 30 minutes.`, remedy)
}

const isOver = (status: string): boolean => status === 'created' || status === 'failed'
const isAlreadyScheduled = (error: unknown): boolean =>
  error instanceof FlyError && /already scheduled/.test(error.text)
