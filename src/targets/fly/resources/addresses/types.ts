/** The types of address that the manifest names, and what Fly's addresses are in those terms. */
import { isIP } from 'node:net'
import * as z from 'zod'
import type { IpAssignment } from '../../api/types.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { region } from '../../config/names.ts'
import { MONTHLY } from '../../machines/plan/cost.ts'
import { wantedOf } from '../kind.ts'

const ADDRESS_TYPES = ['shared_v4', 'v4', 'v6', 'flycast'] as const
export const DEFAULT_TYPES = ['shared_v4', 'v6']
export const PUBLIC_TYPES = ['shared_v4', 'v4', 'v6']

const familyOf = ({ ip }: IpAssignment): string => (ip.includes(':') ? 'v6' : 'v4')

/** As the manifest spells it. Fly's list has no type, so it is worked out. */
export function typeOf(address: IpAssignment): string {
  const { ip, shared, egress, region } = address
  if (egress) return `egress:${region}`
  if (shared) return 'shared_v4'
  return ip.startsWith('fdaa:') ? 'flycast' : familyOf(address)
}

export const isPublic = (address: IpAssignment): boolean => PUBLIC_TYPES.includes(typeOf(address))

/** The API's type for what is still to allocate. An egress entry stands for a pair. */
export function lacking(type: string, present: IpAssignment[]): string | undefined {
  const families = new Set(present.filter((each) => typeOf(each) === type).map(familyOf))
  if (!type.startsWith('egress:')) {
    if (families.size > 0) return undefined
    return type === 'flycast' ? 'private_v6' : type
  }
  if (families.size === 2) return undefined
  if (families.size === 0) return 'egress_pair'
  return families.has('v4') ? 'egress_v6' : 'egress_v4'
}

export function priceOfType(type: string): number {
  if (type.startsWith('egress:')) return MONTHLY.egress
  return type === 'v4' ? MONTHLY.v4 : 0
}

export const addressPrice = (each: IpAssignment): number => (familyOf(each) === 'v4' ? priceOfType(typeOf(each)) : 0)

const egress = z
  .strictObject({ egress: region.describe('The region that gets a fixed pair of outgoing addresses.') })
  .transform((entry) => `egress:${entry.egress}`)

const typeOrAddress = z
  .string()
  .refine(
    (text) => isIP(text) !== 0 || ADDRESS_TYPES.some((type) => type === text),
    `Give an address, or one of ${ADDRESS_TYPES.join(', ')}`,
  )
  .transform((text) => (isIP(text) === 6 ? new URL(`http://[${text.replace(/%.*/, '')}]`).hostname.slice(1, -1) : text))

export const ADDRESS_KEYS = {
  key: 'ips',
  type: 'ip',
  noun: { one: 'address', many: 'addresses' },
  schema: z
    .array(z.union([z.enum(ADDRESS_TYPES), egress]))
    .describe('Addresses; `[]` for none. Unset, a new app with public ports gets `shared_v4` and `v6`.'),
  removeSchema: z.array(z.union([typeOrAddress, egress])).describe('Addresses, or types as under `ips`.'),
}

/** `undefined` if the app leaves its addresses to the defaults. */
export function declaredTypes(spec: AppSpec | undefined): string[] | undefined {
  const { entry } = wantedOf(ADDRESS_KEYS, spec)
  return entry && [...new Set(entry)]
}
