/** Turns one app's spec into its preview's. The config is loaded for this alone, so its parts are changed in place. */
import type { Service } from '../api/machine-config.ts'
import type { AppSpec, Scale } from '../config/app-spec.ts'
import { groupNames } from '../config/fly-toml/groups.ts'
import { SIZE_PRESETS } from '../config/guest.ts'
import { machinePrice, MONTHLY, sum } from '../machines/plan/cost.ts'
import { newVolume, poolsOf } from '../machines/plan/pools.ts'
import type { HostRewriter } from './hosts.ts'

/** Rewrites every host name that the app's config holds, and lays `env` over its own. */
export function pointAtPreviews(spec: AppSpec, env: Record<string, string>, hosts: HostRewriter): void {
  const { groups, machines = [], image, postDeploy } = spec
  if (groups) {
    const { toml, files, base, containers } = groups.config
    toml.env = { ...toml.env, ...env }
    // What the build is given is in `image`, and what a file holds is in `files`.
    for (const [key, part] of Object.entries(toml))
      if (typeof part === 'object' && key !== 'build' && key !== 'files') hosts.inPlace(part, key)
    hosts.inPlace({ base, containers }, '')
    for (const each of [{ files }, base, ...(base?.containers ?? []), ...(containers ?? [])]) hosts.inFiles(each?.files)
  }
  for (const { key, config } of machines) {
    config.env = { ...config.env, ...env }
    hosts.inPlace(config, `machines.${key}`)
    for (const each of [config, ...(config.containers ?? [])]) hosts.inFiles(each.files)
  }
  if (image?.kind === 'build') hosts.inPlace(image.args, 'build.args')
  hosts.inPlace(postDeploy, 'post_deploy')
}

export function addEnv({ groups, machines = [] }: AppSpec, env: Record<string, string>): void {
  for (const holder of [groups?.config.toml, ...machines.map(({ config }) => config)])
    if (holder) holder.env = { ...env, ...holder.env }
}

const servesHttp = ({ ports = [] }: Pick<Service, 'ports'>): boolean =>
  ports?.some(({ handlers }) => handlers?.includes('http')) ?? false

export function sleepWhenIdle({ groups, machines = [] }: AppSpec): void {
  const { http_service: http, services = [] } = groups?.config.toml ?? {}
  for (const service of [...(http ? [http] : []), ...services.filter(servesHttp)]) {
    const stop = service.auto_stop_machines || true
    Object.assign(service, { auto_stop_machines: stop, auto_start_machines: true, min_machines_running: 0 })
  }
  for (const service of machines.flatMap(({ config }) => config.services ?? []).filter(servesHttp))
    Object.assign(service, { autostop: service.autostop || true, autostart: true, min_machines_running: 0 })
}

/** One machine for each group, on no dedicated host, and of `size` if that is given. */
export function shrink(spec: AppSpec, size: string | undefined): void {
  const { groups, machines = [], location } = spec
  if (groups) {
    const { toml } = groups.config
    toml.host_dedication_id = undefined
    toml.vm = size ? [{ size }] : toml.vm?.map((vm) => Object.assign(vm, { host_dedication_id: undefined }))
    const regionOf = ({ counts }: Scale): string[] => (typeof counts === 'number' ? [] : Object.keys(counts))
    toml.primary_region ||= Object.values(spec.scale ?? {})
      .flatMap(regionOf)
      .find((region) => region !== 'all')
    spec.scale = Object.fromEntries(groupNames(toml).map((group) => [group, { counts: 1, location }]))
  }
  for (const { config } of machines) {
    const guest = SIZE_PRESETS.get(size ?? '') ?? config.guest
    config.guest = guest && { ...guest, host_dedication_id: undefined }
    config.standbys = undefined
  }
}

/** In US dollars a month, if no machine slept. */
export function monthlyPrice(spec: AppSpec): number {
  const home = spec.groups?.config.toml.primary_region?.toLowerCase() ?? ''
  const pools = poolsOf(spec)
  const mounted = pools.flatMap(({ volume }) => volume ?? [])
  const unmounted = (spec.volumes ?? []).filter(({ name }) => !mounted.some((volume) => volume.name === name))
  return sum([
    ...pools.map((pool) => machinePrice({ config: pool.config(), region: pool.single?.region ?? home })),
    ...[...mounted, ...unmounted.map(({ name }) => newVolume(spec, name))].map(
      ({ size_gb }) => size_gb * MONTHLY.volumeGb,
    ),
  ])
}
