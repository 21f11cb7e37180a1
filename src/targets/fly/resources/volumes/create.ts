import pLimit from 'p-limit'
import { memoize } from '../../../../base/async.ts'
import { MINUTE, SECOND } from '../../../../base/clock.ts'
import { UserError } from '../../../../base/errors.ts'
import { pollUntil } from '../../../../base/retry.ts'
import { oncePerRun, type RunServices } from '../../../../model/services.ts'
import type { ErrorKind } from '../../api/classify.ts'
import { flyClient } from '../../api/client.ts'
import { FlyError } from '../../api/errors.ts'
import { WHILE_LISTS_LAG } from '../../api/lag.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import { AppReader } from '../../api/reader.ts'
import * as replies from '../../api/replies.ts'
import type { Volume } from '../../api/types.ts'
import { type Finding, writeToFly } from '../../api/write-once.ts'
import type { NewVolume } from '../../machines/plan/pools.ts'
import { noteCreate, progressOf } from '../../machines/progress.ts'

export interface VolumeOrder {
  app: string
  volume: NewVolume
  region: string
  /** The machine that is to mount it, so that Fly picks a host with room for that too. */
  machine?: MachineConfig
}

const queues = oncePerRun(() => memoize((_app: string) => pLimit(1)))

/** One at a time in an app, so that a volume whose reply was lost is the only new one in the list. */
export async function createVolume(run: RunServices, order: VolumeOrder): Promise<Volume> {
  const inTurn = queues(run)(order.app)
  return awaitVolume(run, order.app, await inTurn(() => create(run, order)))
}

async function create(run: RunServices, { app, volume, region, machine }: VolumeOrder): Promise<Volume> {
  const client = flyClient(run)
  const made = progressOf(run, app).volumes
  const log = (message: string): void => run.log(`${app}: ${message}`)
  const isNamesake = (other: Volume): boolean => other.name === volume.name && other.region === region
  const namesakes = async (): Promise<Volume[]> => (await new AppReader(client, app).volumes()).filter(isNamesake)
  const before = new Set([...(await namesakes()), ...made.filter(isNamesake)].map(({ id }) => id))

  const findOurs = async () => (await namesakes()).find(({ id }) => !before.has(id))
  const lookForIt = async (errorKind: ErrorKind): Promise<Finding<Volume>> => {
    if (errorKind !== 'ambiguous') return {}
    const ours = await pollUntil(run, findOurs, { ...WHILE_LISTS_LAG, waitsFirst: true })
    return ours ? { done: ours } : {}
  }
  const ask = (require_unique_zone: boolean): Promise<Volume> => {
    const body = { ...volume, region, require_unique_zone, compute: machine?.guest, compute_image: machine?.image }
    const call = { doing: `create the volume ${volume.name} in ${region}`, path: `/apps/${app}/volumes`, body }
    const send = () => noteCreate(run, app, client.call({ ...call, method: 'POST', noRetry: true }, replies.volume))
    return writeToFly(run, { subject: app, write: send, lookForIt })
  }

  log(`creating the volume ${volume.name} (${volume.size_gb} GB, ${region})`)
  const created = await ask(true).catch((error: unknown) => {
    // The wording of this refusal is not on record, only its status.
    const mayLackHosts = error instanceof FlyError && error.status === 400 && before.size > 0
    if (!mayLackHosts) throw error
    log(`asking again for a volume that may share a host with another ${volume.name} (Fly said: ${error.text})`)
    return ask(false)
  })
  made.push(created)
  return created
}

const isReady = ({ state }: Volume): boolean => state === 'created' || state === 'hydrating'

export async function awaitVolume(run: RunServices, app: string, volume: Volume): Promise<Volume> {
  const live = new AppReader(flyClient(run), app)
  let now = volume
  const hasSettled = (): boolean => isReady(now) || now.state === 'failed'
  const readAgain = async (): Promise<boolean> => {
    // As with a machine, one that was just made may not be found yet.
    now = (await live.volumeInAnyState(volume.id)) ?? now
    return hasSettled()
  }
  if (!hasSettled())
    await pollUntil(run, readAgain, { timeoutMs: 5 * MINUTE, maxDelayMs: 3 * SECOND, waitsFirst: true })
  if (!isReady(now)) throw new UserError(`The volume ${now.id} is ${now.state}, and should be ready.`, 'Run again.')
  return now
}
