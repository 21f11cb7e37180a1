/** What in a change deserves a second look. */
import { canonical, sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { Risk } from '../../../model/plan.ts'
import { allMounts, asksForDomain, type Compose, mountsOf } from '../config/compose.ts'
import type { ServiceSettings, ServiceSpec } from '../config/spec.ts'

export type Reach = Pick<ServiceSettings, 'compose' | 'domains'>

export interface FoundRisk {
  risk: Risk
  note: string
}

const isLocal = (port: string): boolean => /^(127\.|\[::1\])|"host_ip":"(127\.|::1)/.test(port)

/** A sentence for each way in from outside, and for each container that controls the server. */
function openings({ compose, domains }: Reach): FoundRisk[] {
  return Object.entries(compose.services).flatMap(([name, container]) => {
    const ports = (Array.isArray(container.ports) ? container.ports : [])
      .map((port) => (typeof port === 'string' ? port : canonical(port)))
      .filter((port) => !isLocal(port))
    const urls = domains[name] ?? (asksForDomain(container) ? ['a domain that Coolify generates'] : [])
    const exposing = [
      ...urls.map((url) => `${name} is served at ${url}.`),
      ...ports.map((port) => `${name} publishes the port ${port}.`),
      ...(container.network_mode === 'host' ? [`${name} listens on the server's own network.`] : []),
    ]
    const hasSocket = mountsOf(container).some(({ source }) => source.endsWith('/docker.sock'))
    const granting = [
      ...(hasSocket ? [`${name} controls the server's Docker.`] : []),
      ...(container.privileged === true ? [`${name} is privileged.`] : []),
    ]
    return [
      ...exposing.map((note): FoundRisk => ({ risk: 'exposes', note })),
      ...granting.map((note): FoundRisk => ({ risk: 'grants-access', note })),
    ]
  })
}

export function newOpenings(before: Reach | undefined, after: Reach): FoundRisk[] {
  const known = new Set(before && openings(before).map(({ note }) => note))
  return openings(after).filter(({ note }) => !known.has(note))
}

export const namedVolumes = (compose: Compose): string[] => [
  ...new Set(allMounts(compose).flatMap(({ isNamedVolume, source }) => (isNamedVolume ? source : []))),
]

/** A volume that takes the place of another mount leaves that one's data behind. */
export function swappedVolumes(before: Compose, after: Compose): FoundRisk[] {
  const old = allMounts(before)
  const next = allMounts(after)
  const oldSources = new Set(old.map(({ source }) => source))
  const nextSources = new Set(next.map(({ source }) => source))
  const leftTargets = new Set(old.filter(({ source }) => !nextSources.has(source)).map(({ target }) => target))
  return next
    .filter(({ isNamedVolume, source }) => isNamedVolume && !oldSources.has(source))
    .filter(({ target }) => leftTargets.has(target))
    .map(({ source, target }) => ({
      risk: 'starts-empty',
      note: `The volume ${source} starts empty. What was at ${target} stays on the server.`,
    }))
}

export function freshStart(compose: Compose): FoundRisk {
  const volumes = namedVolumes(compose)
  const which = volumes.length > 0 ? `Its volumes (${listOf(volumes)}) and` : 'Its'
  return {
    risk: 'starts-empty',
    note:
      `${which} bind mounts start empty, generated passwords and domains are new, and variables set by hand are lost. ` +
      "The old service's data stays on its server.",
  }
}

export const isRepointed = (base: ServiceSpec | undefined, head: ServiceSpec, key: string): boolean =>
  base?.secrets[key] !== undefined && !sameData(base.secrets[key], head.secrets[key])

export const overwritten = (key: string): FoundRisk => ({
  risk: 'overwrites-secret',
  note: `The value of ${key} is replaced by one from another source.`,
})
