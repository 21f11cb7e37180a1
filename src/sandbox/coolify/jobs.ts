/** The queued jobs that start, stop and delete a service, and the stored status that trails them. */
import { shortHash } from '../../base/json.ts'
import { definitionsIn, mountsIn, parseService } from './parser.ts'
import { parseLikeSymfony } from './symfony.ts'
import { realValue } from './variables.ts'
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
    for (const part of service.parts) part.status = service.containers.get(part.name)?.status ?? 'exited'
  })
}

export function stop(world: CoolifyWorld, service: SimService): void {
  service.activity = undefined
  service.containers.clear()
  if (world.staleStatus) checkLater(world, service)
  else for (const part of service.parts) part.status = 'exited'
}

/** Docker Compose takes a quoted value as it is, and expands `$NAME` in any other. */
const fromDotEnv = (text: string): string => /^'(.*)'$/s.exec(text)?.[1] ?? text.replace(/\$\w+/g, '')

function containerFor(service: SimService, part: Part, definition: Record<string, unknown>): Container {
  const health = part.image.includes('broken') ? 'unhealthy' : 'healthy'
  const plain = health === 'healthy' ? 'running:unknown' : 'restarting:unknown'
  const running = definition.healthcheck ? `running:${health}` : plain
  const mounted = part.files.filter((file) => mountsIn(definition).some(({ target }) => target === file.mount_path))
  return {
    status: definition.restart === 'no' ? 'exited' : running,
    definition,
    env: Object.fromEntries(service.variables.map((each) => [each.key, fromDotEnv(realValue(each))])),
    files: Object.fromEntries(mounted.map((file) => [file.mount_path, service.server.disk.get(file.fs_path) ?? null])),
    fqdn: part.fqdn,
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
    const containers = wanted.map(
      (part) => [part.name, containerFor(service, part, definitions.get(part.name) ?? {})] as const,
    )
    const start = ++service.starts
    if (!world.staleStatus) service.activity = start
    world.timeline.after(world.bootMs, () => {
      if (service.starts !== start) return
      service.activity = undefined
      // A failed pull leaves whatever was running, and nothing reports it.
      if (!wanted.some(({ image }) => image.includes('missing'))) {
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
