import type { Risk } from '../../../../model/plan.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import type { MachinePlanInput } from './steps.ts'

/** The ports that Fly's proxy serves, as in `443/tcp`. */
export function publicPorts({ services = [] }: MachineConfig): string[] {
  return services.flatMap(({ protocol = 'tcp', ports }) =>
    (ports ?? []).flatMap(({ port, start_port, end_port }) => {
      const range = port ?? (start_port === undefined ? undefined : `${start_port}-${end_port}`)
      return range === undefined ? [] : [`${range}/${protocol}`]
    }),
  )
}

export const withPortsFlagged = (field: PlannedField): PlannedField =>
  /\b(ports?|protocol)\b/.test(field.path) ? { ...field, causesRisk: true } : field

/** `machine` is the config that `after` replaces. */
export function risksOf(
  { members, input }: { members: Machine[]; input: MachinePlanInput },
  after: MachineConfig,
  machine?: MachineConfig,
): { risks: Risk[]; notes: string[] } {
  const open = new Set(members.flatMap(({ config }) => publicPorts(config)))
  const opened = input.isPrivate ? [] : [...new Set(publicPorts(after))].filter((port) => !open.has(port))
  const old = machine?.guest ?? {}
  const next = after.guest ?? {}
  const shrinks =
    (next.memory_mb ?? 0) < (old.memory_mb ?? 0) ||
    (next.cpus ?? 0) < (old.cpus ?? 0) ||
    (old.cpu_kind === 'performance' && next.cpu_kind !== 'performance')
  const size = ({ cpus, cpu_kind, memory_mb }: typeof old): string => `${cpus} ${cpu_kind} CPU, ${memory_mb} MB`
  return {
    risks: [...(opened.length > 0 ? ['exposes' as const] : []), ...(shrinks ? ['shrinks' as const] : [])],
    notes: [
      ...(opened.length > 0 ? [`Opens ${opened.join(', ')}.`] : []),
      ...(shrinks ? [`Shrinks from ${size(old)} to ${size(next)}.`] : []),
    ],
  }
}
