import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Failure } from '../../../base/errors.ts'
import type { Run } from '../../../base/run.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { Backoff } from '../../../http/retry.ts'
import { type FlyClient, flyClient } from '../api/client.ts'
import { FlyError } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import * as replies from '../api/replies.ts'
import type { Volume } from '../api/types.ts'
import type { NewVolume } from '../plan/pools.ts'
import { type Finding, persist } from './persist.ts'

const queues = (): Map<string, Promise<unknown>> => new Map()
const logging = (run: Run, app: string) => ({ run, log: (message: string) => run.log(`${app}: ${message}`) })

/** One at a time in an app, so that a volume whose reply was lost is the only new one in the list. */
export function createVolume(
  run: Run,
  app: string,
  volume: NewVolume,
  region: string,
  machine?: MachineConfig,
): Promise<Volume> {
  const created = (run.shared(queues).get(app) ?? Promise.resolve()).then(() =>
    create(run, app, volume, region, machine),
  )
  run.shared(queues).set(
    app,
    created.catch(() => undefined),
  )
  return created
}

async function create(
  run: Run,
  app: string,
  volume: NewVolume,
  region: string,
  machine?: MachineConfig,
): Promise<Volume> {
  const client = flyClient(run)
  const list = (): Promise<Volume[]> => new AppReader(client, app).volumes()
  const before = new Set((await list()).map(({ id }) => id))
  const path = `/apps/${app}/volumes`
  const doing = `create the volume ${volume.name} in ${region}`
  const body = { ...volume, region, require_unique_zone: true, compute: machine?.guest, compute_image: machine?.image }
  run.log(`${app}: creating the volume ${volume.name} (${volume.size_gb} GB, ${region})`)
  const send = () => client.call({ doing, method: 'POST', path, body, once: true }, replies.volume)
  const made = await persist(logging(run, app), send, async (fault): Promise<Finding<Volume>> => {
    if (fault !== 'ambiguous') return {}
    await run.clock.sleep(3 * SECOND, run.signal)
    const ours = (await list()).find(
      (each) => !before.has(each.id) && each.name === volume.name && each.region === region,
    )
    return ours ? { done: ours } : {}
  })
  return awaitVolume(client, app, made)
}

export async function awaitVolume(client: FlyClient, app: string, volume: Volume): Promise<Volume> {
  const backoff = new Backoff(client.run, 5 * MINUTE, 3 * SECOND)
  let now = volume
  while (!['created', 'hydrating'].includes(now.state)) {
    if (now.state === 'failed' || !(await backoff.pause())) {
      throw new Failure(`The volume ${now.id} is ${now.state}, and should be ready.`, 'Run again.')
    }
    const path = `/apps/${app}/volumes/${now.id}`
    now = await client.call({ doing: `read the volume ${now.id}`, method: 'GET', path }, replies.volume)
  }
  return now
}

/** Returns the snapshot's id once it is complete. */
export async function snapshotVolume(run: Run, app: string, id: string): Promise<string> {
  const client = flyClient(run)
  const path = `/apps/${app}/volumes/${id}/snapshots`
  const list = () => client.call({ doing: `list the snapshots of ${id}`, method: 'GET', path }, replies.snapshots)
  const old = new Set((await list()).flatMap((each) => (each.status === 'created' ? each.id : [])))
  const fresh = async () => (await list()).filter((each) => !old.has(each.id))
  run.log(`${app}: taking a snapshot of the volume ${id}`)
  const send = (): Promise<unknown> =>
    client.call({ doing: `snapshot the volume ${id}`, method: 'POST', path, once: true }).catch((error: unknown) => {
      if (!(error instanceof FlyError && /already scheduled/.test(error.text))) throw error
    })
  await persist(logging(run, app), send, async (fault): Promise<Finding<unknown>> =>
    fault === 'ambiguous' && (await fresh()).length > 0 ? { done: undefined } : {},
  )
  const backoff = new Backoff(run, 30 * MINUTE, 5 * SECOND)
  do {
    const done = (await fresh()).find(({ status }) => status === 'created')
    if (done) return done.id
  } while (await backoff.pause())
  throw new Failure(
    `The snapshot of the volume ${id} was not complete after 30 minutes.`,
    'The volume was not touched. Run again.',
  )
}
