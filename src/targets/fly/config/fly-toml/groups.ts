import { compareStrings } from '../../../../base/json.ts'
import type { FlyToml } from './schema.ts'

export function groupNames(toml: FlyToml): string[] {
  const names = Object.keys(toml.processes ?? {}).sort(compareStrings)
  return names.length > 0 ? names : ['app']
}

/** Every group asks which is the default, so the names are sorted only once. */
const firstGroups = new WeakMap<object, string>()

export function defaultGroup(toml: FlyToml): string {
  const { processes } = toml
  if (!processes || Object.hasOwn(processes, 'app')) return 'app'
  const first = firstGroups.get(processes) ?? groupNames(toml)[0] ?? 'app'
  firstGroups.set(processes, first)
  return first
}

/** The parts of the file that apply to one process group. */
export function sectionsOf(toml: FlyToml, group: string) {
  const isDefault = group === defaultGroup(toml)
  const applies = ({ processes }: { processes?: string[] }): boolean =>
    processes?.length ? processes.includes(group) || (isDefault && processes.includes('')) : isDefault
  const vms = toml.vm ?? []
  return {
    httpService: toml.http_service && applies(toml.http_service) ? toml.http_service : undefined,
    services: (toml.services ?? []).filter(applies),
    checks: Object.entries(toml.checks ?? {}).filter(([, check]) => applies(check)),
    mounts: (toml.mounts ?? []).filter(applies),
    metrics: toml.metrics?.find(applies),
    restart: toml.restart?.findLast(applies),
    vm:
      vms.findLast(({ processes }) => processes?.includes(group)) ??
      vms.find(({ processes }) => !processes?.length || processes.includes('')),
  }
}
