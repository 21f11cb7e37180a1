import { isPlainObject } from '../../base/json.ts'
import { ok, type Refusal, type Reply } from '../http.ts'
import { type Call, type FlyRoute, numberIn, textIn } from './call.ts'
import { acceptConfig, type SimConfig } from './config.ts'
import { resolveFor } from './image-access.ts'
import { holdList } from './lagging-list.ts'
import { findMachine, grantLease, withLease, writable } from './leases.ts'
import { viewOf } from './machine-view.ts'
import { SimMachine } from './machine.ts'
import { refuse } from './refusal.ts'
import type { ImageRef } from './registry.ts'
import type { SimVolume } from './resources.ts'
import { NEAREST_REGION, OPEN_REGIONS, type SimApp, type World } from './world.ts'

const DONE = ok({ ok: true })
const SETTLED = ['started', 'stopped', 'suspended', 'failed', 'destroyed', 'archived']

function pull(world: World, app: { name: string }, { image }: SimConfig): ImageRef {
  const found = resolveFor(world, undefined, app, image)
  if (found === 'invalid') throw refuse(400, 'config.image: invalid image identifier')
  if (found !== 'missing') return found
  throw refuse(
    400,
    `failed to get manifest ${image}: request failed: not found [http 404]: {"errors":[{"code":"MANIFEST_UNKNOWN"}]}`,
  )
}

function mounted(config: SimConfig, volume: SimVolume | undefined): SimConfig {
  if (!volume) return config
  const { id, name, size_gb, encrypted } = volume
  return {
    ...config,
    mounts: config.mounts?.map((mount) => ({ ...mount, volume: id, name, size_gb, ...(encrypted && { encrypted }) })),
  }
}

function inTransition({ quirks }: World, { state }: SimMachine): Refusal {
  if (quirks.transitionStatus === 422) return refuse(422, 'unable to process the request')
  if (quirks.transitionStatus === 412) return refuse(412, `failed_precondition: machine is ${state}`)
  return refuse(409, 'aborted: machine update failed due to concurrent update')
}

function claimVolume(app: SimApp, config: SimConfig, region: string): SimVolume | undefined {
  const wanted = config.mounts?.[0]
  if (!wanted) return undefined
  const usable = app.volumes.filter(({ state }) => !state.includes('destroy'))
  const volume =
    usable.find(({ id }) => id === wanted.volume) ??
    usable.find(
      (each) => each.name === wanted.volume && !each.attached_machine_id && each.region === (region || each.region),
    )
  if (!volume || (region && volume.region !== region))
    throw refuse(400, 'invalid config.mounts, volume not found in this region')
  if (volume.attached_machine_id)
    throw refuse(412, `failed_precondition: volume already claimed by machine ${volume.attached_machine_id}`)
  if (volume.host_status !== 'ok') throw refuse(408, 'deadline_exceeded: could not reach the host')
  if (!['created', 'hydrating'].includes(volume.state))
    throw refuse(412, `failed_precondition: volume is ${volume.state}`)
  return volume
}

function unusedName(world: World, others: SimMachine[]): string {
  const name = `quiet-field-${world.id(4)}`
  return others.some((other) => other.name === name) ? unusedName(world, others) : name
}

/** Also for tests, to play what `fly deploy` or `fly machine clone` does. */
export function createMachine(world: World, app: SimApp, body: Record<string, unknown>): SimMachine {
  if (app.legacy)
    throw refuse(422, 'Apps for machines must be created via the Machines API. See https://fly.io/docs/machines/')
  const config = acceptConfig(body.config, world.quirks)
  const others = [...app.machines.values()].filter(({ state }) => state !== 'destroyed')
  const name = textIn(body, 'name') || unusedName(world, others)
  const namesake = others.find((other) => other.name === name)
  if (namesake)
    throw refuse(
      409,
      `already_exists: unique machine name violation, machine ID ${namesake.id} already exists with name "${name}"`,
    )
  const group = config.metadata?.fly_process_group
  // The wording of this one is not on record, so it gives nothing away.
  if (
    others.some(
      (other) =>
        other.state === 'destroying' &&
        !other.config.auto_destroy &&
        other.config.metadata?.fly_process_group === group,
    )
  ) {
    throw refuse(422, 'unable to process the request')
  }
  const imageRef = pull(world, app, config)
  const volume = claimVolume(app, config, textIn(body, 'region'))
  const region = textIn(body, 'region') || (volume?.region ?? NEAREST_REGION)
  if (!OPEN_REGIONS.includes(region) && !volume) throw refuse(400, `invalid config, region ${region} is not available`)

  const machine = new SimMachine(world, app, name, region)
  if (volume) {
    holdList(world, app, 'volumes')
    volume.attached_machine_id = machine.id
  }
  machine.cordoned = body.skip_service_registration === true
  machine.launch(mounted(config, volume), imageRef, body.skip_launch !== true)
  return machine
}

export function updateMachine(world: World, machine: SimMachine, body: Record<string, unknown>): void {
  const config = acceptConfig(body.config, world.quirks)
  if (body.current_version && body.current_version !== machine.version) throw refuse(409, 'conflict')
  if (machine.isMoving || machine.isBetweenVersions) throw inTransition(world, machine)
  const volume = machine.app.volumes.find((each) => each.attached_machine_id === machine.id)
  const wanted = config.mounts?.[0]
  if (volume ? ![volume.id, volume.name].includes(wanted?.volume ?? '') : wanted) {
    throw refuse(400, 'invalid config.mounts, a volume is attached only when a machine is created')
  }
  if (machine.hostIsFull && (config.guest?.memory_mb ?? 0) > (machine.config.guest?.memory_mb ?? 0)) {
    throw refuse(
      409,
      'aborted: could not reserve resource for machine: insufficient memory available to fulfill request on the current host',
    )
  }
  machine.update(mounted(config, volume), pull(world, machine.app, config), body.skip_launch === true)
}

function list({ world, app, request: { query } }: Call): Reply {
  const listed = [...app.machines.values()].flatMap((machine) => machine.listed() ?? [])
  const withDestroyed = query.get('include_deleted') === 'true' && !world.quirks.hidesDestroyed
  return ok(listed.filter(({ state }) => state !== 'destroyed' || withDestroyed).map(({ view }) => view))
}

function read(call: Call): Reply {
  const machine = findMachine(call)
  const named = call.world.quirks.olderReplies ? null : call.request.query.get('version')
  const version = named === null ? machine.shown : machine.versionNamed(named)
  if (!version) throw refuse(404, 'machine not found')
  return ok(viewOf(machine, version))
}

function update(call: Call): Reply {
  const machine = withLease(call)
  updateMachine(call.world, machine, call.body)
  return ok(viewOf(machine, machine))
}

function create(call: Call): Reply {
  const machine = createMachine(call.world, call.app, call.body)
  const ttl = numberIn(call.body, 'lease_ttl')
  return ok({ ...machine.view(), nonce: ttl && grantLease(call.world, machine, ttl, '').nonce })
}

function dropsStart(world: World, { writtenAt }: SimMachine): boolean {
  const isJustWritten = world.timeline.now() - writtenAt < world.bootMs / 2
  return isJustWritten && !world.quirks.neverDropsStarts && world.sometimes('dropped start', 3)
}

function start(call: Call): Reply {
  const machine = withLease(call)
  const previous_state = machine.state
  if (machine.shown.state === 'replacing' || machine.isBetweenVersions)
    throw refuse(412, 'failed_precondition: machine getting replaced, refusing to start')
  if (previous_state === 'starting') throw refuse(409, 'aborted: machine still attempting to start')
  if (machine.isMoving)
    throw refuse(412, `failed_precondition: unable to start machine from current state: '${previous_state}'`)
  if (previous_state !== 'started' && !dropsStart(call.world, machine)) machine.start()
  return ok({ previous_state, migrated: false, new_host: '' })
}

function stop(call: Call, to: 'stopped' | 'suspended'): Reply {
  const machine = withLease(call)
  if (machine.isPulling) throw inTransition(call.world, machine)
  if (['started', 'starting'].includes(machine.state)) machine.stop(to)
  return DONE
}

function destroy(call: Call): Reply {
  if (['destroying', 'destroyed'].includes(findMachine(call).state)) return DONE
  const isForced = call.request.query.get('force') === 'true' || call.request.query.get('kill') === 'true'
  const machine = isForced && findMachine(call).hostStatus !== 'ok' ? findMachine(call) : withLease(call)
  if (!isForced && !['stopped', 'suspended', 'failed', 'pending'].includes(machine.state)) {
    throw refuse(
      412,
      'failed_precondition: unable to destroy machine, not currently stopped, suspended, failed, pending, or archived',
    )
  }
  machine.destroy()
  return DONE
}

function cordon(call: Call, cordoned: boolean): Reply {
  const machine = withLease(call)
  machine.cordoned = cordoned
  machine.changed()
  return DONE
}

function patchMetadata(call: Call): Reply {
  const { world } = call
  const machine = writable(call)
  const { metadata, machine_version: version } = call.body
  if (version && version !== machine.version) throw refuse(412, 'stale machine version')
  if (world.timeline.now() - machine.metadataWrittenAt < world.bootMs / 250)
    throw refuse(412, 'metadata was modified concurrently')
  if (world.quirks.refusesEarlyMetadata && machine.isPulling) throw inTransition(world, machine)
  const sent = Object.entries(isPlainObject(metadata) ? metadata : {}).map(
    ([key, value]) => [key.trim(), typeof value === 'string' ? value.trim() : ''] as const,
  )
  const merged = Object.entries({ ...machine.config.metadata, ...Object.fromEntries(sent) }).filter(
    ([, value]) => value !== '',
  )
  machine.setMetadata(Object.fromEntries(merged))
  return { status: 204 }
}

async function wait(call: Call): Promise<Reply> {
  const { timeline } = call.world
  const { query, signal } = call.request
  const machine = findMachine(call)
  const asked = query.has('state') ? query.getAll('state') : ['started']
  const states = asked.flatMap((state) => (state === 'settled' ? SETTLED : state))
  const version = query.get('version') ?? query.get('instance_id')
  const deadline = timeline.now() + Math.min(60, Number(query.get('timeout') ?? 60)) * 1000
  for (;;) {
    if (version && version !== machine.version) throw refuse(409, 'aborted: machine version was replaced')
    if (machine.hostStatus !== 'ok') throw refuse(409, 'aborted: the host is unreachable')
    // With no version named, the one that is being replaced can satisfy the wait.
    const seen = version ? machine : machine.shown
    if (states.includes(seen.state))
      return ok({ ok: true, state: seen.state, version: seen.version, event_id: seen.events[0]?.id })
    if (machine.state === 'destroyed') throw refuse(404, 'machine not found')
    if (timeline.now() >= deadline) {
      throw refuse(
        408,
        `deadline_exceeded: machine failed to reach desired state, ${asked.join()}, currently ${machine.state}`,
      )
    }
    await timeline.tick(signal)
  }
}

const ONE = '/apps/:app/machines/:id'

export const MACHINE_ROUTES: FlyRoute[] = [
  ['GET', '/apps/:app/machines', list],
  ['POST', '/apps/:app/machines', create],
  ['GET', ONE, read],
  ['POST', ONE, update],
  ['DELETE', ONE, destroy],
  ['POST', `${ONE}/start`, start],
  ['POST', `${ONE}/stop`, (call) => stop(call, 'stopped')],
  ['POST', `${ONE}/suspend`, (call) => stop(call, 'suspended')],
  ['POST', `${ONE}/cordon`, (call) => cordon(call, true)],
  ['POST', `${ONE}/uncordon`, (call) => cordon(call, false)],
  ['PATCH', `${ONE}/metadata`, patchMetadata],
  ['GET', `${ONE}/metadata`, (call) => ok(findMachine(call).config.metadata ?? {})],
  [
    'GET',
    `${ONE}/events`,
    (call) => ok(findMachine(call).events.slice(0, Number(call.request.query.get('limit') ?? 20))),
  ],
  ['GET', `${ONE}/versions`, (call) => ok(findMachine(call).versions.slice(0, call.world.quirks.versionsKept ?? 20))],
  ['GET', `${ONE}/wait`, wait],
]
