import type { Risk } from '../../../../model/plan.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { Guest, MachineConfig } from '../../api/machine-config.ts'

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

/** What a pool's machines have now, which decides whether their new config opens anything. */
export interface Exposure {
  configs: MachineConfig[]
  /** The app has no public address, and gets none. */
  isPrivate?: boolean
}

/** `before` is the config that `after` replaces. */
export function risksOf(
  exposure: Exposure,
  after: MachineConfig,
  before?: MachineConfig,
): { risks: Risk[]; notes: string[] } {
  const risks: Risk[] = []
  const notes: string[] = []
  const open = new Set(exposure.configs.flatMap(publicPorts))
  const opened = [...new Set(publicPorts(after))].filter((port) => !open.has(port))
  if (opened.length > 0 && !exposure.isPrivate) {
    risks.push('exposes')
    notes.push(`Opens ${opened.join(', ')}.`)
  }
  const old = before?.guest ?? {}
  const next = after.guest ?? {}
  if (isSmaller(next, old)) {
    risks.push('shrinks')
    notes.push(`Shrinks from ${describeGuest(old)} to ${describeGuest(next)}.`)
  }
  return { risks, notes }
}

const isSmaller = (next: Guest, old: Guest): boolean =>
  (next.memory_mb ?? 0) < (old.memory_mb ?? 0) ||
  (next.cpus ?? 0) < (old.cpus ?? 0) ||
  (old.cpu_kind === 'performance' && next.cpu_kind !== 'performance')

const describeGuest = ({ cpus, cpu_kind, memory_mb }: Guest): string => `${cpus} ${cpu_kind} CPU, ${memory_mb} MB`
