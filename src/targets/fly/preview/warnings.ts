/** The ways in which a preview could reach production, or differ from it unexpectedly. No I/O. */
import type { Diagnostic } from '../../../base/errors.ts'
import { groupBy } from '../../../base/json.ts'
import type { AppSpec } from '../config/app-spec.ts'
import type { PreviewsEntry } from '../config/preview-spec.ts'
import type { Production } from './addresses.ts'
import type { HostRewriter } from './hosts.ts'

/** Unmerged migrations must not reach production's database. */
export function outsiders(
  spec: AppSpec,
  hosts: HostRewriter,
  names: Map<string, string>,
  apps: AppSpec[],
  { shared = [] }: PreviewsEntry,
) {
  const outside = hosts.mentions.filter(({ app }) => !names.has(app) && !shared.includes(app))
  return [...groupBy(outside, ({ app }) => app).values()].flatMap(([mention]): Diagnostic[] => {
    if (!mention) return []
    const { app, suffix, where, isInSecret } = mention
    if (apps.some(({ name }) => name === app)) {
      const message = `In ${spec.name}, ${where} names ${app}, which has no preview. Nothing was written.`
      const remedy = `Let it have one, or give the preview another value under \`previews.apps.${spec.name}\`. To let unmerged code use the live ${app}, list it under \`previews.shared\`.`
      return [{ ...spec.location, severity: 'error', message, remedy }]
    }
    if (suffix === 'fly.dev') return []
    const message = `In ${spec.name}, ${where} names ${isInSecret ? 'a private host' : `${app}.${suffix}`}, which is not part of the preview.`
    return [
      {
        ...spec.location,
        severity: 'warning',
        message,
        remedy: 'If unmerged code may use it, list its app under `previews.shared`.',
      },
    ]
  })
}

export const productionDomains = ({ name, location }: AppSpec, { domainsMet }: HostRewriter): Diagnostic[] =>
  [...domainsMet].map(([domain, where]) => ({
    ...location,
    severity: 'warning',
    message: `In ${name}, ${where} names ${domain}, which leads to production.`,
    remedy: `Give the preview another value under \`previews.apps.${name}\`.`,
  }))

export const keptPrivate = ({ name, location }: AppSpec): Diagnostic => ({
  ...location,
  severity: 'warning',
  message: `The preview of ${name} is private, since this token cannot see whether ${name} is.`,
  remedy: 'If it is public, set `force_https = true` in its fly.toml, or declare its `ips` in flyplan.yml.',
})

export function sharedNetwork(org: string, productions: Production[], [first]: AppSpec[]): Diagnostic[] {
  const isShared = productions.some(
    (production) => !production.isHidden && (production.org ?? first?.org ?? org) === org,
  )
  if (!isShared) return []
  return [
    {
      severity: 'warning',
      message: `Previews are in production's organization, ${org}, so unmerged code can reach its private network.`,
      remedy:
        'To keep them apart, name another under `previews.org` in flyplan.yml, and give this step a token for that one.',
    },
  ]
}

export const sleepsThroughInternal = ({ name, location }: AppSpec): Diagnostic => ({
  ...location,
  severity: 'warning',
  message: `The preview of ${name} sleeps when idle, and a call to ${name}.internal does not wake it.`,
  remedy: `Call it as ${name}.flycast.`,
})
