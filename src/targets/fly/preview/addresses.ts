/** Which addresses a preview gets. It is never more public than production, and gets none that costs money. */
import type { RunServices } from '../../../model/services.ts'
import { flyClient } from '../api/client.ts'
import { FlyError } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { poolsOf } from '../machines/plan/pools.ts'
import { publicPorts } from '../machines/plan/risks.ts'
import { declaredTypes, DEFAULT_TYPES, PUBLIC_TYPES, typeOf } from '../resources/addresses/types.ts'

/** What the token can see of the app that is previewed. */
export interface Production {
  org?: string
  /** Absent if it has not been deployed, or cannot be read. */
  addressTypes?: string[]
  /** It exists, and this token may not read it. */
  isHidden?: boolean
}

export async function readProduction(run: RunServices, name: string): Promise<Production> {
  const live = new AppReader(flyClient(run), name)
  try {
    const [app, ips] = await Promise.all([live.app(), live.ips()])
    const isDeployed = ips.length > 0 || Boolean(app?.machine_count)
    return { org: app?.organization?.slug, addressTypes: isDeployed ? ips.map(typeOf) : undefined }
  } catch (error) {
    if (!(error instanceof FlyError) || error.status !== 403) throw error
    return { isHidden: true }
  }
}

export function previewAddresses(spec: AppSpec, production: Production, isNamedByFlycast: boolean): string[] {
  const ports = poolsOf(spec).flatMap((pool) => publicPorts(pool.config()))
  if (ports.length === 0) return []
  const known = declaredTypes(spec) ?? production.addressTypes
  const types = known ?? (looksPublic(spec, production, isNamedByFlycast) ? DEFAULT_TYPES : ['flycast'])
  const free = types
    .flatMap((type) => (type === 'v4' ? 'shared_v4' : type))
    .filter((type) => !type.startsWith('egress:'))
  return [...new Set([...free, ...(isNamedByFlycast ? ['flycast'] : [])])]
}

function looksPublic(spec: AppSpec, production: Production, isNamedByFlycast: boolean): boolean {
  const configs = poolsOf(spec).map((pool) => pool.config())
  const ports = configs.flatMap(({ services }) => services ?? []).flatMap((service) => service.ports ?? [])
  // Flycast has no certificate, so an app that forces HTTPS cannot be used through it.
  if (spec.resources.certificates || ports.some(({ force_https }) => force_https)) return true
  // A live app that cannot be read may have been made private by hand.
  if (production.isHidden || isNamedByFlycast) return false
  return configs.flatMap(publicPorts).every((port) => port === '80/tcp' || port === '443/tcp')
}

export const isPublicApp = (types: string[]): boolean => types.some((type) => PUBLIC_TYPES.includes(type))
