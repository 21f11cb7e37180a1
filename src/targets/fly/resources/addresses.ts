import { MINUTE } from '../../../base/clock.ts'
import { ConfigError } from '../../../base/errors.ts'
import type { AppSpec } from '../../../config/app-spec.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { Backoff } from '../../../http/retry.ts'
import type { FlyClient } from '../api/client.ts'
import { faultOf } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import type { IpAssignment } from '../api/types.ts'
import { addressIn } from '../plan/changes.ts'
import { managedMachines, poolsOf } from '../plan/pools.ts'
import { publicPorts } from '../plan/risks.ts'
import { recordOf } from '../record.ts'
import type { ResourceKind, ResourceStep } from './resource.ts'

const DEFAULT_TYPES = ['shared_v4', 'v6']

/** Fly's list has no type, so it is worked out. */
export function typeOf({ ip, shared, egress }: IpAssignment): string {
  const family = ip.includes(':') ? 'v6' : 'v4'
  return egress ? `egress_${family}` : shared ? 'shared_v4' : ip.startsWith('fdaa:') ? 'private_v6' : family
}

/** On a first deploy, an app with public ports and no address gets the two free ones, as with flyctl. */
export const planAddresses: ResourceKind = async (spec, live) => {
  const configs = poolsOf(spec).map((pool) => pool.config())
  if (configs.flatMap(publicPorts).length === 0) return { steps: [] }
  const machines = managedMachines(await live.machines(), spec)
  const intended = machines.map((machine) => recordOf(machine).ips).find(Boolean)
  if (machines.length > 0 && !intended) return { steps: [] }

  const present = (await live.ips()).filter(({ egress }) => !egress).map(typeOf)
  if (present.length > 0 && !intended) return { steps: [] }
  refuseUnservable(spec, configs)
  const missing = DEFAULT_TYPES.filter((type) => !present.includes(type))
  const noteIntent: ResourceStep = {
    phase: 'before',
    apply: (handover) => Promise.resolve(void (handover.ips = missing)),
  }
  const allocations = missing.map((type): ResourceStep => ({
    // After the machines, since only they can record that both addresses are meant.
    phase: 'after',
    change: {
      unit: spec.name,
      address: addressIn(spec.name, `ip/${type}`),
      title: `address ${type}`,
      count: 1,
      action: 'create',
      impact: 'none',
      fields: [{ path: 'type', after: type }],
      risks: ['exposes'],
    },
    apply: () => allocate(live.client, spec.name, type),
  }))
  return { steps: [noteIntent, ...allocations] }
}

function refuseUnservable(spec: AppSpec, configs: MachineConfig[]): void {
  const unservable = configs
    .flatMap(({ services = [] }) => services)
    .flatMap((service) => {
      const isServed = ({ port, handlers }: { port?: number; handlers?: string[] }): boolean =>
        service.protocol !== 'udp' &&
        Boolean((port === 80 && handlers?.includes('http')) || (port === 443 && handlers?.includes('tls')))
      return publicPorts({ services: [{ ...service, ports: service.ports?.filter((port) => !isServed(port)) }] })
    })
  if (unservable.length === 0) return
  throw new ConfigError([
    {
      ...spec.place,
      severity: 'error',
      message: `The free shared address cannot serve ${[...new Set(unservable)].join(', ')}, and a dedicated one costs money.`,
      remedy: `In flyplan.yml, under apps.${spec.name}, add \`ips: [v4, v6]\`; or \`ips: [flycast]\` to keep the app private.`,
    },
  ])
}

/** A repeated request would allocate, and bill, a second address, so a failed one is looked for first. */
async function allocate(client: FlyClient, app: string, type: string): Promise<void> {
  const backoff = new Backoff(client.run, MINUTE)
  const isThere = async (): Promise<boolean> => (await new AppReader(client, app).ips()).map(typeOf).includes(type)
  for (;;) {
    try {
      const doing = `allocate a ${type} address for ${app}`
      await client.call({ doing, method: 'POST', path: `/apps/${app}/ip_assignments`, body: { type }, once: true })
      return
    } catch (error) {
      const mayRepeat = faultOf(error) === 'ambiguous' && (await backoff.pause())
      if (faultOf(error) && (await isThere())) return
      if (!mayRepeat) throw error
    }
  }
}
