import { UserError } from '../../../../base/errors.ts'
import { pollUntil } from '../../../../base/retry.ts'
import type { Call } from '../../api/client.ts'
import { errorKindOf, tolerate } from '../../api/errors.ts'
import { awaitShown, LIST_LAG, WHILE_LISTS_LAG } from '../../api/lag.ts'
import type { AppReader } from '../../api/reader.ts'
import { extendedVolume } from '../../api/replies.ts'
import { type Schema, unread } from '../../api/schema.ts'
import { isGone, type Volume } from '../../api/types.ts'
import { type Finding, writeToFly } from '../../api/write-once.ts'
import type { AppSpec, DeclaredVolume } from '../../config/app-spec.ts'
import { metadataOf } from '../../machines/metadata.ts'
import { patchMetadata } from '../../machines/patch-metadata.ts'
import { type NewVolume, poolKeyOf } from '../../machines/plan/pools.ts'
import { volumeOf } from '../../machines/state.ts'
import { awaitVolume, createVolume } from './create.ts'
import { snapshotVolume } from './snapshot.ts'

/** Another apply may have had its turn since the plan, so the volume is looked for first. */
export async function create(live: AppReader, volume: NewVolume, region: string): Promise<void> {
  const { client, name: app } = live
  const planned = new Set((await live.volumes()).map(({ id }) => id))
  const isThere = async (): Promise<boolean> =>
    (await live.again().volumes()).some(
      (each) => each.name === volume.name && each.region === region && !planned.has(each.id),
    )
  if (await isThere()) return
  await createVolume(client.run, { app, volume, region })
  await awaitShown(client.run, `the volume ${volume.name} exists`, isThere)
}

const listed = async (live: AppReader, id: string): Promise<Volume | undefined> =>
  (await live.again().volumes()).find((each) => each.id === id)

/** Repeats a write while the volume is in transition. `isDone` tells whether a failed one happened after all. */
function write<T>(
  live: AppReader,
  id: string,
  call: Omit<Call, 'path'>,
  tail: string,
  isDone: (now?: Volume) => boolean,
  schema: Schema<T>,
) {
  const { client, name } = live
  const send = () => client.call({ ...call, path: `/apps/${name}/volumes/${id}${tail}` }, schema)
  const lookForIt = async (): Promise<Finding<T | undefined>> => {
    const now = await live.volume(id)
    if (isDone(now)) return { done: undefined }
    if (now && now.state !== 'created') return { moving: `the volume ${id} is ${now.state}` }
    const holder = (await live.again().machines()).find((machine) => machine.id === now?.attached_machine_id)
    return call.method === 'DELETE' && (!holder || isGone(holder))
      ? { moving: `the volume ${id} is being detached` }
      : {}
  }
  return writeToFly(client.run, { subject: name, write: send, lookForIt })
}

export async function adjust(
  spec: AppSpec,
  live: AppReader,
  volume: Volume,
  { size_gb: size = 0, snapshot_retention, auto_backup_enabled }: DeclaredVolume['settings'],
  notes: string[],
): Promise<void> {
  const { id } = volume
  const hasSettings = (now?: Volume): boolean =>
    (snapshot_retention ?? now?.snapshot_retention) === now?.snapshot_retention &&
    (auto_backup_enabled ?? Boolean(now?.auto_backup_enabled)) === Boolean(now?.auto_backup_enabled)
  if (!hasSettings(volume)) {
    const body = { snapshot_retention, auto_backup_enabled }
    await write(
      live,
      id,
      { doing: `change the snapshot settings of ${id}`, method: 'PUT', body },
      '',
      hasSettings,
      unread,
    )
  }
  if (size > ((await live.volume(id)) ?? volume).size_gb) await extend(spec, live, id, size, notes)
  await awaitShown(live.client.run, `the volume ${id} has its new settings`, async () => {
    const now = await listed(live, id)
    return now !== undefined && now.size_gb >= size && hasSettings(now)
  })
}

/** The restart is noted on the machine first, and withdrawn if Fly refuses or does not ask for it. A lost reply leaves it standing. */
async function extend(spec: AppSpec, live: AppReader, id: string, size_gb: number, notes: string[]): Promise<void> {
  const holders = (await live.again().machines()).filter((machine) => volumeOf(machine) === id && !isGone(machine))
  const ours = holders.filter((machine) => poolKeyOf(machine, spec) && machine.state === 'started')
  await patchMetadata(live, ours, () => ({ restart: id }))
  const call = {
    doing: `extend the volume ${id} to ${size_gb} GB`,
    method: 'PUT',
    body: { size_gb },
    noRetry: true,
  } as const
  const isExtended = (now?: Volume): boolean => (now?.size_gb ?? 0) >= size_gb
  const reply = await write(live, id, call, '/extend', isExtended, extendedVolume).catch(async (error: unknown) => {
    // Fly refuses the size that a volume already has, and its reads may not show an earlier extension yet.
    if (errorKindOf(error) !== 'permanent' && errorKindOf(error) !== 'unexplained') throw error
    const showsExtended = async (): Promise<boolean> => isExtended(await live.volume(id))
    if (await pollUntil(live.client.run, showsExtended, { ...WHILE_LISTS_LAG, waitsFirst: true })) return undefined
    const newlyNoted = ours.filter((machine) => metadataOf(machine).restart !== id)
    await patchMetadata(live, newlyNoted, () => ({ restart: undefined }))
    // The next plan reads the list.
    await live.client.run.clock.sleep(LIST_LAG, live.client.run.signal)
    throw error
  })
  if (reply && !reply.needs_restart) await patchMetadata(live, ours, () => ({ restart: undefined }))
  else if (ours.length === 0 && holders[0])
    notes.push(`Machine ${holders[0].id} sees the larger volume ${id} after its next restart.`)
  const now = await live.volume(id)
  if (now) await awaitVolume(live.client.run, live.name, now)
}

/** Gives a sentence for the report, or nothing if the volume has gone meanwhile. */
export async function lastSnapshot({ client, name }: AppReader, { id }: Volume): Promise<string[]> {
  const snapshot = await snapshotVolume(client.run, name, id, 'The volume was not touched. Run again.').catch(
    tolerate('not-found'),
  )
  return snapshot ? [`Snapshot ${snapshot} holds the volume ${id} as it was before its deletion.`] : []
}

export async function destroy(live: AppReader, volume: Volume, notes: string[]): Promise<void> {
  const { id } = volume
  const now = await listed(live, id)
  if (!now) return
  const holder = (await live.again().machines()).find((machine) => machine.id === now.attached_machine_id)
  if (holder && !isGone(holder))
    throw new UserError(`Machine ${holder.id} has the volume ${id}, so it was not deleted.`, 'Plan again.')
  // A volume that never came to be has nothing to snapshot.
  if (now.state !== 'failed') notes.push(...(await lastSnapshot(live, volume)))
  await write(live, id, { doing: `delete the volume ${id}`, method: 'DELETE' }, '', (left) => !left, unread).catch(
    tolerate('not-found'),
  )
  await awaitShown(live.client.run, `the volume ${id} is gone`, async () => !(await listed(live, id)))
}
