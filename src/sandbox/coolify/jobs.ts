/** The queued jobs that start, stop and delete a service, and the stored status that trails them. */
import { shortHash } from '../../base/json.ts'
import { wholeUrls } from './domains.ts'
import { containerEnv } from './generated-files.ts'
import { definitionsIn, mountsIn, parseService } from './parser.ts'
import { parseLikeSymfony } from './symfony.ts'
import type { Container, CoolifyWorld, Part, SimService } from './world.ts'

export function statusOf({ activity, parts }: SimService): string {
  if (activity !== undefined) return 'starting:unhealthy'
  const counted = parts.filter(({ excluded }) => !excluded).map(({ status }) => status)
  if (counted.length === 0) return 'unknown:unknown:excluded'
  if (counted.every((status) => status === 'exited')) return 'exited'
  if (counted.some((status) => !status.startsWith('running'))) return 'degraded:unhealthy'
  return ['running:unhealthy', 'running:unknown'].find((status) => counted.includes(status)) ?? 'running:healthy'
}

/** The check runs once a minute, which is twelve boots at the real pace. */
function checkLater(world: CoolifyWorld, service: SimService): void {
  const period = Math.max(1, world.bootMs * 12)
  world.timeline.after(period - (world.timeline.now() % period), () => {
    const now = world.timeline.now()
    const seen = (part: Part): string => {
      const { status = 'exited', checkedAt = 0 } = service.containers.get(part.name) ?? {}
      return status === 'running:unhealthy' && now < checkedAt ? 'running:healthy' : status
    }
    const statuses = service.parts.map(seen).join()
    // From 4.1.1 until a start refreshes it, a report that says nothing new is dropped for five minutes.
    const isIgnored =
      world.isAtLeast(1, 1) &&
      !world.isAtLeast(4) &&
      service.reported?.statuses === statuses &&
      now < service.reported.at + 5 * period
    if (!isIgnored) {
      service.reported = { statuses, at: now }
      for (const part of service.parts) part.status = seen(part)
    }
    const isUnchecked = [...service.containers.values()].some(({ checkedAt = 0 }) => now < checkedAt)
    if (isIgnored || isUnchecked) checkLater(world, service)
  })
}

export function stop(world: CoolifyWorld, service: SimService): void {
  service.activity = undefined
  service.containers.clear()
  if (world.staleStatus) checkLater(world, service)
  else for (const part of service.parts) part.status = 'exited'
}

function containerFor(
  world: CoolifyWorld,
  service: SimService,
  part: Part,
  definition: Record<string, unknown>,
): Container | undefined {
  const env = containerEnv(service, definition)
  if (!env) return undefined
  const waits = definitionsIn(parseLikeSymfony(service.raw)).map(
    ([, { depends_on }]) => JSON.stringify(depends_on) ?? '',
  )
  const isJob = waits.some((text) => text.includes(`"${part.name}":{"condition":"service_completed_successfully"`))
  const health = part.image.includes('broken') ? 'unhealthy' : 'healthy'
  const plain = health === 'healthy' ? 'running:unknown' : 'restarting:unknown'
  const running = definition.healthcheck ? `running:${health}` : plain
  const mounted = part.files.filter((file) => mountsIn(definition).some(({ target }) => target === file.mount_path))
  return {
    status: definition.restart === 'no' || isJob ? 'exited' : running,
    // By default Docker tries three times, half a minute apart.
    checkedAt: running === 'running:unhealthy' ? world.timeline.now() + 19 * world.bootMs : undefined,
    definition,
    env,
    files: Object.fromEntries(mounted.map((file) => [file.mount_path, service.server.disk.get(file.fs_path) ?? null])),
    fqdn: wholeUrls(part),
  }
}

export function queueStart(world: CoolifyWorld, service: SimService, { stopFirst = false } = {}): void {
  world.timeline.after(world.queueMs, () => {
    if (!service.server.isReachable || !world.services.includes(service)) return
    parseService(world, service)
    if (stopFirst) stop(world, service)
    const { parts, variables, server } = service
    service.configHash = shortHash([parts.map((part) => [part.image, part.fqdn]), variables.map((v) => v.value)], 32)
    const definitions = new Map(definitionsIn(parseLikeSymfony(service.raw)))
    const wanted = parts.filter(({ name }) => definitions.has(name))
    const containers = wanted.flatMap((part) => {
      const container = containerFor(world, service, part, definitions.get(part.name) ?? {})
      return container ? [[part.name, container] as const] : []
    })
    const start = ++service.starts
    if (!world.staleStatus) service.activity = start
    world.timeline.after(world.bootMs, () => {
      if (service.starts !== start) return
      service.activity = undefined
      // A failed pull leaves whatever was running, and nothing reports it.
      if (containers.length === wanted.length && !wanted.some(({ image }) => image.includes('missing'))) {
        service.containers = new Map(containers)
        for (const volume of wanted.flatMap(({ volumes }) => [...volumes])) server.volumes.add(volume)
      }
      checkLater(world, service)
    })
  })
}

export function queueDelete(world: CoolifyWorld, service: SimService, wants: (flag: string) => boolean): void {
  const { server, uuid } = service
  world.timeline.after(world.queueMs + 2 * world.bootMs, () => {
    if (!world.services.includes(service)) return
    world.services.splice(world.services.indexOf(service), 1)
    if (!server.isReachable) return
    stop(world, service)
    const isOwn = (name: string): boolean => name.includes(uuid)
    if (wants('delete_volumes')) for (const name of [...server.volumes].filter(isOwn)) server.volumes.delete(name)
    if (wants('delete_configurations'))
      for (const path of [...server.disk.keys()].filter(isOwn)) server.disk.delete(path)
    if (wants('docker_cleanup')) server.prunes++
  })
}
