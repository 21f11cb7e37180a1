/** Services by the port that they listen on, so that a review knows a port at any place in the list. */
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig, Service } from '../../api/machine-config.ts'
import { normalizeConfig } from './normalize.ts'
import { publicPorts } from './risks.ts'

function listenersOf(config: MachineConfig | undefined): object {
  const services = (config && (normalizeConfig(config).services as Service[] | undefined)) ?? []
  const entries = services.flatMap(({ ports, ...service }) => {
    if (!ports?.length) return [[`internal ${service.internal_port}`, service] as const]
    return ports.map(
      (port) => [publicPorts({ services: [{ ...service, ports: [port] }] }).join(), { ...service, ...port }] as const,
    )
  })
  return { listeners: Object.fromEntries(entries) }
}

/** `fields` in that form, if any is of a service. Drift stays as it was shown. */
export function byListener(
  fields: PlannedField[],
  before: MachineConfig | undefined,
  after: MachineConfig,
): PlannedField[] | undefined {
  const isByPlace = ({ path, drift }: PlannedField): boolean => path.startsWith('services[') && !drift
  if (!fields.some(isByPlace)) return undefined
  const keyed = diffFields(listenersOf(before), listenersOf(after)).map(({ path, after }) => ({ path, after }))
  return [...fields.filter((field) => !isByPlace(field)), ...keyed]
}
