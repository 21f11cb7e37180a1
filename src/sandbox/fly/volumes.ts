import { ok, type Reply } from '../http.ts'
import { type Call, type FlyRoute, numberIn, textIn } from './call.ts'
import { holdList, laggingList } from './lagging-list.ts'
import { refuse } from './refusal.ts'
import type { SimVolume } from './resources.ts'
import { OPEN_REGIONS, type SimApp, type World } from './world.ts'

const HOSTS_IN_A_REGION = 5
/** As a share of the boot time: two minutes, with a boot of five seconds. */
const SLOW_SNAPSHOT = 24

/** Also for tests, to play `fly volumes create`. */
export function createVolume(world: World, app: SimApp, body: Record<string, unknown>): SimVolume {
  const name = textIn(body, 'name')
  const region = textIn(body, 'region')
  const size = numberIn(body, 'size_gb') ?? 0
  if (!/^[a-z0-9_]{1,30}$/.test(name)) {
    throw refuse(400, 'name only allows lowercase alphanumeric characters and underscores with at most 30 characters')
  }
  if (!OPEN_REGIONS.includes(region)) throw refuse(400, `region ${region} is not available`)
  if (size < 1 || size > 500) throw refuse(400, 'size_gb must be between 1 and 500')
  const namesakes = app.volumes.filter(
    (each) => each.name === name && each.region === region && !each.state.includes('destroy'),
  )
  if (body.require_unique_zone !== false && namesakes.length >= HOSTS_IN_A_REGION && !world.quirks.endlessHosts)
    throw refuse(400, 'failed to create volume: no unique zone is available')
  holdList(world, app, 'volumes')
  const volume: SimVolume = {
    id: `vol_${world.id(16)}`,
    name,
    state: 'creating',
    size_gb: size,
    region,
    zone: world.id(4),
    encrypted: body.encrypted !== false,
    fstype: textIn(body, 'fstype') || 'ext4',
    attached_machine_id: null,
    attached_alloc_id: null,
    created_at: world.timeline.iso(),
    snapshot_retention: numberIn(body, 'snapshot_retention') ?? 5,
    auto_backup_enabled: body.auto_backup_enabled !== false,
    host_status: 'ok',
  }
  app.volumes.push(volume)
  world.timeline.after(world.bootMs / 4, () => volume.state === 'creating' && (volume.state = 'created'))
  return volume
}

function findVolume({ app, params }: Call): SimVolume {
  const volume = app.volumes.find(({ id }) => id === params.id)
  if (!volume) throw refuse(404, 'volume not found')
  return volume
}

function read(call: Call): Reply {
  const { world, app, params } = call
  if (!world.quirks.volumeReadsLag) return ok({ ...findVolume(call) })
  const volume = laggingList(world, app, 'volumes').find(({ id }) => id === params.id)
  if (!volume) throw refuse(404, 'volume not found')
  return ok(volume)
}

function snapshot(call: Call): Reply {
  const { world, app } = call
  const { id: volume } = findVolume(call)
  const running = app.snapshots.find((each) => each.volume === volume && each.status !== 'created')
  if (running) throw refuse(412, `failed_precondition: snapshot is already scheduled at ${running.created_at}`)
  const made = { id: `vs_${world.id(16)}`, volume, status: 'waiting', created_at: world.timeline.iso() }
  app.snapshots.push(made)
  const ms = world.bootMs * (world.quirks.promptSnapshots ? 0.5 : SLOW_SNAPSHOT)
  world.timeline.after(ms / 10, () => (made.status = 'running'))
  world.timeline.after(ms, () => (made.status = 'created'))
  return { status: 200 }
}

function listSnapshots(call: Call): Reply {
  const { id } = findVolume(call)
  if (!call.world.quirks.promptSnapshots && call.world.sometimes('empty snapshot list', 3)) return ok([])
  return ok(call.app.snapshots.filter(({ volume }) => volume === id).map(({ volume: _, ...each }) => each))
}

/** Deletion is soft, and the volume stays in the list. */
function destroy(call: Call): Reply {
  const volume = findVolume(call)
  if (volume.attached_machine_id)
    throw refuse(412, `failed_precondition: volume is currently bound to machine: ${volume.attached_machine_id}`)
  holdList(call.world, call.app, 'volumes')
  volume.state = 'pending_destroy'
  return ok({ ...volume, state: 'scheduling_destroy' })
}

function extend(call: Call): Reply {
  const { world, app, body } = call
  const volume = findVolume(call)
  const size = numberIn(body, 'size_gb') ?? 0
  if (size <= volume.size_gb || size > 500)
    throw refuse(400, `size_gb must be larger than the current size of ${volume.size_gb}, and at most 500`)
  if (volume.state !== 'created') throw refuse(412, `failed_precondition: volume is ${volume.state}`)
  holdList(world, app, 'volumes')
  Object.assign(volume, { size_gb: size, state: 'extending' })
  world.timeline.after(world.bootMs / 4, () => volume.state === 'extending' && (volume.state = 'created'))
  const holder = app.machines.get(volume.attached_machine_id ?? '')
  if (holder) {
    holder.config = { ...holder.config, mounts: holder.config.mounts?.map((mount) => ({ ...mount, size_gb: size })) }
    holder.changed()
  }
  return ok({ volume: { ...volume }, needs_restart: holder?.state === 'started' && !!world.quirks.extendNeedsRestart })
}

function update(call: Call): Reply {
  const volume = findVolume(call)
  const days = numberIn(call.body, 'snapshot_retention') ?? volume.snapshot_retention
  if (days < 1 || days > 60) throw refuse(400, 'snapshot_retention must be between 1 and 60')
  holdList(call.world, call.app, 'volumes')
  volume.snapshot_retention = days
  if (typeof call.body.auto_backup_enabled === 'boolean') volume.auto_backup_enabled = call.body.auto_backup_enabled
  return ok({ ...volume })
}

const ALL = '/apps/:app/volumes'

export const VOLUME_ROUTES: FlyRoute[] = [
  ['GET', ALL, ({ world, app }) => ok(laggingList(world, app, 'volumes'))],
  ['POST', ALL, ({ world, app, body }) => ok({ ...createVolume(world, app, body) })],
  ['GET', `${ALL}/:id`, read],
  ['PUT', `${ALL}/:id`, update],
  ['PUT', `${ALL}/:id/extend`, extend],
  ['DELETE', `${ALL}/:id`, destroy],
  ['POST', `${ALL}/:id/snapshots`, snapshot],
  ['GET', `${ALL}/:id/snapshots`, listSnapshots],
]
