/** From where an app can be reached. */
import { tolerate } from '../../api/errors.ts'
import type { AppReader } from '../../api/reader.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { poolsOf } from '../../machines/plan/pools.ts'
import { publicPorts } from '../../machines/plan/risks.ts'
import { declaredTypes, isPublic, PUBLIC_TYPES, typeOf } from './types.ts'

/** Whether nothing outside the private network reaches the app, now or after the apply. */
export async function isPrivate(spec: AppSpec, live: AppReader): Promise<boolean> {
  const declared = declaredTypes(spec)
  const present = await live.ips().catch(tolerate('denied'))
  if (!present || present.some(isPublic)) return false
  if (declared) return !declared.some((type) => PUBLIC_TYPES.includes(type))
  return present.some((each) => typeOf(each) === 'flycast')
}

/** As `isPrivate`, going by the two commits alone. Leaving an address out does not release it, so both count. */
export function isDeclaredPrivate(base: AppSpec | undefined, head: AppSpec): boolean {
  const hasPublicAddress = (spec: AppSpec): boolean => {
    const declared = declaredTypes(spec) ?? declaredTypes(base)
    if (declared) return declared.some((type) => PUBLIC_TYPES.includes(type))
    return poolsOf(spec).some((pool) => publicPorts(pool.config()).length > 0)
  }
  return !hasPublicAddress(head) && !(base && hasPublicAddress(base))
}

/** Where the app answers. Flycast has no certificates, so that is plain HTTP. */
export async function urlOf(spec: AppSpec, live: AppReader): Promise<string | undefined> {
  const ports = poolsOf(spec).flatMap((pool) => publicPorts(pool.config()))
  if (!ports.includes('443/tcp') && !ports.includes('80/tcp')) return undefined
  // The deploy is done, so not being able to read them is no reason to fail it.
  const present = await live.ips().catch(tolerate('denied', 'ambiguous', 'throttled'))
  if (present?.some(isPublic) ?? true) return ports.includes('443/tcp') ? `https://${spec.name}.fly.dev` : undefined
  const hasFlycast = present?.some((each) => typeOf(each) === 'flycast')
  return hasFlycast && ports.includes('80/tcp') ? `http://${spec.name}.flycast` : undefined
}
