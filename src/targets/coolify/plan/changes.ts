/** The changes that a plan shows, and those that follow from two declarations alone. */
import { diffFields, pathTo } from '../../../model/diff.ts'
import type { Impact } from '../../../model/plan.ts'
import type { PlannedChange, PlannedField } from '../../../model/unit-plan.ts'
import {
  type CoolifySpec,
  type RemovalSpec,
  secretEntry,
  serviceEntry,
  type ServicePath,
  type ServiceSpec,
} from '../config/spec.ts'
import { declaredFields } from './fields.ts'
import { type FoundRisk, freshStart, isRepointed, newOpenings, overwritten, swappedVolumes } from './risks.ts'

type Kind = 'create' | 'update' | 'replace'

/** Whether the containers must be made again for this field to take effect. */
export const needsRestart = (path: string): boolean => !/^(name|project|environment|description)$/.test(path)

export const changeOn = ({ name, at }: CoolifySpec) => ({
  unit: name,
  address: `coolify/${name}`,
  title: `service ${at.name}`,
  count: 1,
})

const withPortsFlagged = (field: PlannedField): PlannedField =>
  /\bports?\b|^domains\b|\.network_mode$|SERVICE_(FQDN|URL)_/.test(field.path) ? { ...field, causesRisk: true } : field

/** Each port or domain that a list gains, by itself, so that two pull requests can each add one. */
function byEntry(field: PlannedField): PlannedField[] {
  const { path, before = [], after } = field
  if (!field.causesRisk || field.drift || field.hidden || !Array.isArray(after) || !Array.isArray(before))
    return [field]
  const changed = (from: unknown[], others: unknown[]) => from.filter((entry) => !others.includes(entry)).map(String)
  return [
    ...changed(after, before).map((entry) => ({
      path: pathTo(path, entry),
      after: entry,
      causesRisk: field.causesRisk,
    })),
    ...changed(before, after).map((entry) => ({ path: pathTo(path, entry) })),
  ]
}

export function serviceChange(
  spec: ServiceSpec,
  action: Kind,
  fields: PlannedField[],
  found: FoundRisk[],
): PlannedChange {
  const restarts = action === 'update' && fields.some(({ path }) => needsRestart(path))
  const concerns = action === 'replace' ? [freshStart(spec.compose), ...found] : found
  const isHeldBack = !spec.deploy && (restarts || action !== 'update')
  const notes = [...concerns.map(({ note }) => note), ...(isHeldBack ? ['It is saved, and not deployed.'] : [])]
  let impact: Impact = restarts && spec.deploy ? 'restart' : 'none'
  if (action === 'replace') impact = 'replace'
  const exposes = concerns.some(({ risk }) => risk === 'exposes')
  const flagged = exposes ? fields.map(withPortsFlagged) : fields
  return {
    ...changeOn(spec),
    action,
    impact,
    fields: flagged,
    ...(exposes && { sameAs: { fields: flagged.flatMap(byEntry) } }),
    ...(concerns.length > 0 && { risks: [...new Set(concerns.map(({ risk }) => risk))] }),
    ...(notes.length > 0 && { notes }),
  }
}

export const pathFields = (before: Partial<ServicePath>, after: ServicePath): PlannedField[] =>
  diffFields(before, after)

function placementFields(before: Partial<ServiceSpec>, { server, destination }: ServiceSpec): PlannedField[] {
  // A destination that is declared for the first time may be where the service already is.
  const isComparable = before.destination !== undefined && destination !== undefined
  return diffFields(
    { server: before.server, destination: isComparable ? before.destination : undefined },
    { server, destination: isComparable ? destination : undefined },
  ).map((field) => ({ ...field, forces_replacement: true }))
}

export function creation(spec: ServiceSpec, concerns: FoundRisk[] = []): PlannedChange {
  const { at, server, destination } = spec
  const fields = [...diffFields({}, { ...at, server, destination }), ...declaredFields(undefined, spec)]
  return serviceChange(spec, 'create', fields, [...concerns, ...newOpenings(undefined, spec)])
}

export function deletion(spec: RemovalSpec, ids: string[]): PlannedChange {
  const { volumes, files } = spec.remove
  const fate = (isDeleted: boolean): string => (isDeleted ? 'deleted' : 'kept on the server')
  return {
    ...changeOn(spec),
    address: serviceEntry(spec.at),
    action: 'delete',
    impact: 'destroy',
    fields: diffFields({}, { delete_volumes: volumes, delete_files: files }),
    notes: [`Its volumes are ${fate(volumes)}, its bind mounts are ${fate(files)}, and its variables are deleted.`],
    removal: { entry: serviceEntry(spec.at), ids },
  }
}

export function secretDeletion(spec: ServiceSpec, key: string, ids: string[]): PlannedChange {
  const address = secretEntry(spec.name, key)
  const impact = spec.deploy ? 'restart' : 'none'
  const removal = { entry: address, ids }
  return { ...changeOn(spec), address, title: `secret ${key}`, action: 'delete', impact, fields: [], removal }
}

export const asService = (spec: CoolifySpec | undefined): ServiceSpec | undefined =>
  spec && !('remove' in spec) ? spec : undefined

export function compareServices(base: ServiceSpec | undefined, head: ServiceSpec): PlannedChange | undefined {
  if (!base) return creation(head)
  const forced = placementFields(base, head)
  const fields = [...forced, ...pathFields(base.at, head.at), ...declaredFields(base, head)]
  const repointed = Object.keys(head.secrets).filter((key) => isRepointed(base, head, key))
  const concerns = [
    ...newOpenings(base, head),
    ...swappedVolumes(base.compose, head.compose),
    ...repointed.map(overwritten),
  ]
  return fields.length > 0 ? serviceChange(head, forced.length > 0 ? 'replace' : 'update', fields, concerns) : undefined
}

export function compareDeclarations(earlier: CoolifySpec | undefined, head: CoolifySpec): PlannedChange[] {
  if ('remove' in head) {
    const isKnown =
      earlier && 'remove' in earlier && diffFields([earlier.at, earlier.remove], [head.at, head.remove]).length === 0
    return isKnown ? [] : [deletion(head, [])]
  }
  const base = asService(earlier)
  const removed = head.removeSecrets.filter((key) => !base?.removeSecrets.includes(key))
  return [compareServices(base, head) ?? [], ...removed.map((key) => secretDeletion(head, key, []))].flat()
}
