import type { Diagnostic } from '../../../base/errors.ts'
import { tolerate } from '../api/errors.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import type { AppReader } from '../api/reader.ts'
import type { IpAssignment } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { costing, MONTHLY, sum } from '../machines/plan/cost.ts'
import { managedMachines, type Pool, poolsOf } from '../machines/plan/pools.ts'
import { publicPorts } from '../machines/plan/risks.ts'
import {
  changeTo,
  createOnce,
  listed,
  readBack,
  removing,
  type ResourceKind,
  type ResourceStep,
  unmanagedIn,
} from './resource.ts'

const DEFAULT_TYPES = ['shared_v4', 'v6']
const PUBLIC_TYPES = ['shared_v4', 'v4', 'v6']

const familyOf = ({ ip }: IpAssignment): string => (ip.includes(':') ? 'v6' : 'v4')

/** As the manifest spells it. Fly's list has no type, so it is worked out. */
export function typeOf(address: IpAssignment): string {
  const { ip, shared, egress, region } = address
  return egress ? `egress:${region}` : shared ? 'shared_v4' : ip.startsWith('fdaa:') ? 'flycast' : familyOf(address)
}

export const isPublic = (address: IpAssignment): boolean => PUBLIC_TYPES.includes(typeOf(address))

/** The API's type for what is still to allocate. An egress entry stands for a pair. */
export function lacking(type: string, present: IpAssignment[]): string | undefined {
  const families = new Set(present.filter((each) => typeOf(each) === type).map(familyOf))
  if (!type.startsWith('egress:')) return families.size > 0 ? undefined : type === 'flycast' ? 'private_v6' : type
  return families.size === 2 ? undefined : `egress_${families.size === 0 ? 'pair' : families.has('v4') ? 'v6' : 'v4'}`
}

const priceOfType = (type: string): number => (type === 'v4' ? MONTHLY.v4 : type.includes(':') ? MONTHLY.egress : 0)
export const addressPrice = (each: IpAssignment): number => (familyOf(each) === 'v4' ? priceOfType(typeOf(each)) : 0)

const hasNoMachines = ({ scale }: Pool): boolean =>
  scale !== undefined && sum(typeof scale.counts === 'number' ? [scale.counts] : Object.values(scale.counts)) === 0

/** Whether nothing outside the private network reaches the app, now or after the apply. */
export async function isPrivate({ ips: declared }: AppSpec, live: AppReader): Promise<boolean> {
  const present = await live.ips().catch(tolerate('denied'))
  if (!present || present.some(isPublic)) return false
  if (declared) return !declared.some((type) => PUBLIC_TYPES.includes(type))
  return present.some((each) => typeOf(each) === 'flycast')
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

export const planAddresses: ResourceKind = async ({ spec, live }) => {
  const entries = spec.remove?.ips ?? []
  const configs = poolsOf(spec).flatMap((pool) => (hasNoMachines(pool) ? [] : pool.config()))
  const hasPorts = configs.flatMap(publicPorts).length > 0
  const defaults = hasPorts && !spec.ips && entries.length === 0 ? await firstAddresses(spec, live) : undefined
  if (!spec.remove && !defaults) return { steps: [] }

  const all = await listed(live.ips(), Boolean(spec.ips?.length) || entries.length > 0)
  const entryFor = (each: IpAssignment) => entries.find((entry) => entry === each.ip || entry === typeOf(each))
  const leaving = all.filter(entryFor)
  const staying = all.filter((each) => !entryFor(each))
  const missing = (spec.ips ?? defaults ?? []).filter((type) => lacking(type, staying))
  const expected = spec.ips ?? (hasPorts ? DEFAULT_TYPES : [])
  const writeDesiredState: ResourceStep = {
    phase: 'before',
    apply: (handover) => Promise.resolve(void (handover.ips = missing)),
  }
  return {
    steps: [
      ...(defaults ? [writeDesiredState] : []),
      ...missing.map((type) => allocation(spec, live, type, staying)),
      ...leaving.map((each) => release(spec, live, each, entryFor(each) ?? '')),
    ],
    errors: [...(defaults ? unservable(spec, configs) : []), ...sharedBothWays(spec, leaving)],
    unmanaged: staying
      .filter((each) => spec.remove && !expected.includes(typeOf(each)))
      .map((each) => unmanagedIn(spec, `ip/${each.ip}`, `address ${each.ip} (${typeOf(each)})`)),
    ...costing(sum(missing.map(priceOfType)) - sum(leaving.map(addressPrice))),
  }
}

/** On a first deploy, an app with public ports and no address gets the two free ones, as with flyctl. */
async function firstAddresses(spec: AppSpec, live: AppReader): Promise<string[] | undefined> {
  const machines = managedMachines(await live.machines(), spec)
  if (machines.some((machine) => metadataOf(machine).ips)) return DEFAULT_TYPES
  return machines.length === 0 && (await live.ips()).every(({ egress }) => egress) ? DEFAULT_TYPES : undefined
}

function allocation(spec: AppSpec, live: AppReader, type: string, present: IpAssignment[]): ResourceStep {
  const { client, name } = live
  const region = type.split(':')[1]
  const exposes = PUBLIC_TYPES.includes(type)
  const fresh = async (): Promise<IpAssignment[]> => {
    const planned = new Set((await live.ips()).map(({ ip }) => ip))
    return (await live.again().ips()).filter((each) => !planned.has(each.ip) && typeOf(each) === type)
  }
  const isThere = async (): Promise<boolean> => !lacking(type, [...present, ...(await fresh())])
  return {
    // An incoming address waits for the rollout, so that it never exposes the old version.
    phase: region ? 'before' : 'after',
    change: changeTo(spec, 'ip', type, {
      fields: [{ path: 'type', after: type }],
      risks: exposes ? ['exposes'] : undefined,
    }),
    async apply({ notes }) {
      // Without it, Flycast goes to the organization's default network and not the app's.
      const network = type === 'flycast' ? (await live.app())?.network?.replace(/^default$/, '') : undefined
      const body = { type: lacking(type, present), region, network: network || undefined }
      const doing = `allocate a ${type} address for ${name}`
      const send = () => client.call({ doing, method: 'POST', path: `/apps/${name}/ip_assignments`, body, once: true })
      if (!(await isThere())) await createOnce(client.run, send, isThere)
      await readBack(client.run, `${name} has a ${type} address`, isThere)
      if (spec.ips) notes.push(`New ${type} address: ${(await fresh()).map(({ ip }) => ip).join(', ')}.`)
    },
  }
}

function release(spec: AppSpec, live: AppReader, address: IpAssignment, entry: string): ResourceStep {
  const { client, name } = live
  const { ip } = address
  return {
    phase: 'last',
    change: changeTo(spec, 'ip', ip, {
      ...removing('ips', entry, ip),
      fields: [{ path: 'type', before: typeOf(address) }],
    }),
    async apply() {
      const call = { doing: `release the address ${ip}`, path: `/apps/${name}/ip_assignments/${ip}` }
      await client.call({ ...call, method: 'DELETE' }).catch(tolerate('not-found'))
      await readBack(client.run, `${ip} is released`, async () =>
        (await live.again().ips()).every((each) => each.ip !== ip),
      )
    },
  }
}

/** An app has one shared address, so it cannot be swapped for another. */
function sharedBothWays({ ips, remove }: AppSpec, leaving: IpAssignment[]): Diagnostic[] {
  const shared = ips?.includes('shared_v4') ? leaving.find((each) => each.shared) : undefined
  if (!shared) return []
  const message = `${shared.ip} is the shared address, so it is both declared and removed.`
  return [{ severity: 'error', ...remove?.location, message, remedy: 'Keep one of the two.' }]
}

function unservable(spec: AppSpec, configs: MachineConfig[]): Diagnostic[] {
  const ports = configs
    .flatMap(({ services = [] }) => services)
    .flatMap((service) => {
      const isServed = ({ port, handlers }: { port?: number; handlers?: string[] }): boolean =>
        service.protocol !== 'udp' &&
        Boolean((port === 80 && handlers?.includes('http')) || (port === 443 && handlers?.includes('tls')))
      return publicPorts({ services: [{ ...service, ports: service.ports?.filter((port) => !isServed(port)) }] })
    })
  if (ports.length === 0) return []
  return [
    {
      ...spec.location,
      severity: 'error',
      message: `The free shared address cannot serve ${[...new Set(ports)].join(', ')}, and a dedicated one costs money.`,
      remedy: `In flyplan.yml, under apps.${spec.name}, add \`ips: [v4, v6]\`; or \`ips: [flycast]\` to keep the app private.`,
    },
  ]
}
