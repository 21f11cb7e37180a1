/** An app's IP addresses. */
import type { Diagnostic } from '../../../../base/errors.ts'
import type { Risk } from '../../../../model/plan.ts'
import type { PlannedChange } from '../../../../model/unit-plan.ts'
import { tolerate } from '../../api/errors.ts'
import { awaitShown } from '../../api/lag.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { AppReader } from '../../api/reader.ts'
import type { IpAssignment } from '../../api/types.ts'
import { createAtFly } from '../../api/write-once.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { metadataOf } from '../../machines/metadata.ts'
import { costing, sum } from '../../machines/plan/cost.ts'
import { managedMachines, type Pool, poolsOf } from '../../machines/plan/pools.ts'
import { publicPorts } from '../../machines/plan/risks.ts'
import {
  type AppContext,
  type AppResource,
  changeTo,
  listed,
  type ResourcePlan,
  type ResourceStep,
  unmanagedIn,
  type Wanted,
} from '../kind.ts'
import { removing } from '../part-plan.ts'
import {
  ADDRESS_KEYS,
  addressPrice,
  declaredTypes,
  DEFAULT_TYPES,
  lacking,
  priceOfType,
  PUBLIC_TYPES,
  typeOf,
} from './types.ts'

export const addressResource: AppResource<string[], IpAssignment> = {
  ...ADDRESS_KEYS,
  isUsedByMachines: false,
  declaredNames: (entry = []) => entry,
  read: (live) => live.ips(),
  plan: planAddresses,
  planOffline(base, head) {
    const isFirstDeploy = !base || (runningConfigs(base).length === 0 && !declaredTypes(base)?.length)
    const known = declaredTypes(base) ?? (base && hasPublicPorts(base) ? DEFAULT_TYPES : [])
    const wanted = declaredTypes(head) ?? (isFirstDeploy && hasPublicPorts(head) ? DEFAULT_TYPES : [])
    return wanted.filter((type) => !known.includes(type)).map((type) => addition(head, type))
  },
  toEntry(live) {
    const whole = [...new Set(live.map(typeOf))].filter((type) => !lacking(type, live))
    return { value: whole.map((type) => (type.includes(':') ? { egress: type.split(':')[1] } : type)) }
  },
  toRows: (live) => live.map((each) => ({ ip: each.ip, type: typeOf(each) })),
}

const hasNoMachines = ({ scale }: Pool): boolean =>
  scale !== undefined && sum(typeof scale.counts === 'number' ? [scale.counts] : Object.values(scale.counts)) === 0

const runningConfigs = (spec: AppSpec): MachineConfig[] =>
  poolsOf(spec).flatMap((pool) => (hasNoMachines(pool) ? [] : pool.config()))

const hasPublicPorts = (spec: AppSpec): boolean => runningConfigs(spec).flatMap(publicPorts).length > 0

async function planAddresses({ remove }: Wanted<string[]>, { spec, live }: AppContext): Promise<ResourcePlan> {
  const declared = declaredTypes(spec)
  const hasPorts = hasPublicPorts(spec)
  // Asked for now, to share a round trip with the list of machines. A failure is met below.
  if (spec.fromManifest) live.ips().catch(() => undefined)
  const defaults = hasPorts && !declared && remove.length === 0 ? await firstAddresses(spec, live) : undefined
  if (!spec.fromManifest && !defaults) return { steps: [] }

  const all = await listed(live.ips(), Boolean(declared?.length) || remove.length > 0)
  const entryFor = (each: IpAssignment) => remove.find((entry) => entry === each.ip || entry === typeOf(each))
  const leaving = all.filter(entryFor)
  const staying = all.filter((each) => !entryFor(each))
  const missing = (declared ?? defaults ?? []).filter((type) => lacking(type, staying))
  const expected = declared ?? (hasPorts ? DEFAULT_TYPES : [])
  return {
    steps: [
      ...missing.map((type) => allocation(spec, live, type, staying)),
      ...leaving.map((each) => deallocation(spec, live, each, entryFor(each) ?? '')),
    ],
    forRollout: defaults && { firstAddresses: missing },
    errors: [...(defaults ? unservable(spec, runningConfigs(spec)) : []), ...sharedBothWays(spec, leaving)],
    unmanaged: staying
      .filter((each) => spec.fromManifest && !expected.includes(typeOf(each)))
      .map((each) => unmanagedIn(spec, addressResource, each.ip, `${each.ip} (${typeOf(each)})`)),
    ...costing(sum(missing.map(priceOfType)) - sum(leaving.map(addressPrice))),
  }
}

/** On a first deploy, an app with public ports and no address gets the two free ones, as with flyctl. */
async function firstAddresses(spec: AppSpec, live: AppReader): Promise<string[] | undefined> {
  const machines = managedMachines(await live.machines(), spec)
  if (machines.some((machine) => metadataOf(machine).ips)) return DEFAULT_TYPES
  return machines.length === 0 && (await live.ips()).every(({ egress }) => egress) ? DEFAULT_TYPES : undefined
}

function addition(spec: AppSpec, type: string): PlannedChange {
  const risks: Risk[] | undefined = PUBLIC_TYPES.includes(type) ? ['exposes'] : undefined
  return changeTo(spec, addressResource, type, { fields: [{ path: 'type', after: type }], risks })
}

function allocation(spec: AppSpec, live: AppReader, type: string, present: IpAssignment[]): ResourceStep {
  const { client, name } = live
  const region = type.split(':')[1]
  const fresh = async (): Promise<IpAssignment[]> => {
    const planned = new Set((await live.ips()).map(({ ip }) => ip))
    return (await live.again().ips()).filter((each) => !planned.has(each.ip) && typeOf(each) === type)
  }
  const isThere = async (): Promise<boolean> => !lacking(type, [...present, ...(await fresh())])
  return {
    // An incoming address waits for the rollout, so that it never exposes the old version.
    phase: region ? 'before' : 'after',
    changes: [addition(spec, type)],
    async apply({ notes }) {
      // Without it, Flycast goes to the organization's default network and not the app's.
      const network = type === 'flycast' ? (await live.app())?.network?.replace(/^default$/, '') : undefined
      const body = { type: lacking(type, present), region, network: network || undefined }
      const doing = `allocate a ${type} address for ${name}`
      const send = () =>
        client.call({ doing, method: 'POST', path: `/apps/${name}/ip_assignments`, body, noRetry: true })
      if (!(await isThere())) await createAtFly(client.run, name, send, isThere)
      await awaitShown(client.run, `${name} has a ${type} address`, isThere)
      if (declaredTypes(spec)) notes.push(`New ${type} address: ${(await fresh()).map(({ ip }) => ip).join(', ')}.`)
    },
  }
}

function deallocation(spec: AppSpec, live: AppReader, address: IpAssignment, entry: string): ResourceStep {
  const { client, name } = live
  const { ip } = address
  return {
    phase: 'last',
    changes: [
      changeTo(spec, addressResource, ip, {
        ...removing('ips', entry, [ip], addressPrice(address)),
        fields: [{ path: 'type', before: typeOf(address) }],
      }),
    ],
    async apply() {
      const call = { doing: `release the address ${ip}`, path: `/apps/${name}/ip_assignments/${ip}` }
      await client.call({ ...call, method: 'DELETE' }).catch(tolerate('not-found'))
      await awaitShown(client.run, `${ip} is released`, async () =>
        (await live.again().ips()).every((each) => each.ip !== ip),
      )
    },
  }
}

/** An app has one shared address, so it cannot be swapped for another. */
function sharedBothWays(spec: AppSpec, leaving: IpAssignment[]): Diagnostic[] {
  const shared = declaredTypes(spec)?.includes('shared_v4') ? leaving.find((each) => each.shared) : undefined
  if (!shared) return []
  const message = `${shared.ip} is the shared address, so it is both declared and removed.`
  return [{ severity: 'error', ...spec.removeLocation, message, remedy: 'Keep one of the two.' }]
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
