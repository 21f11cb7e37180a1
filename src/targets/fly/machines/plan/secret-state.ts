/** What the declared secrets' digests say, against the hashes that machines hold of the ones they booted with. */
import { shortHash } from '../../../../base/json.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { Machine, Secret } from '../../api/types.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { metadataOf } from '../metadata.ts'
import { managedMachines } from './pools.ts'

/** In place of a hash: there is no value, or a machine booted with one that we do not know. */
export const NO_VALUE = 'none'

export function secretHashes({ secrets = {} }: AppSpec, live: Secret[]): Record<string, string> {
  const digests = new Map(live.map(({ name, digest }) => [name, digest]))
  return Object.fromEntries(
    Object.keys(secrets).map((name) => [name, digests.has(name) ? shortHash(digests.get(name)) : NO_VALUE]),
  )
}

/** The declared secrets that someone set or unset since flyplan last did. */
export function setByHand(spec: AppSpec, live: Secret[], machines: Machine[]): string[] {
  const allStored = managedMachines(machines, spec).map(metadataOf)
  if (allStored.some(({ rotating }) => rotating)) return []
  return Object.entries(secretHashes(spec, live)).flatMap(([name, hash]) => {
    const booted = allStored.flatMap(({ secrets }) => secrets?.[name] ?? [])
    const isOurs = allStored.some(({ written }) => written?.[name] === hash)
    return booted.length > 0 && !booted.includes(hash) && !isOurs ? name : []
  })
}

/** The hashes that an interrupted run left machines behind on. Missing and hand-set secrets are changes of their own. */
export function writtenHashes(spec: AppSpec, live: Secret[], machines: Machine[]): Record<string, string> {
  const drifted = setByHand(spec, live, machines)
  const hashes = Object.entries(secretHashes(spec, live))
  return Object.fromEntries(hashes.filter(([name, hash]) => hash !== NO_VALUE && !drifted.includes(name)))
}

/** The reason for a restart that gives a machine a secret's new value. */
export const secretField = (name: string): PlannedField => ({
  path: `secrets.${name}`,
  hidden: true,
  unknown: true,
  variesPerRun: true,
})

export const isSecretField = ({ path }: PlannedField): boolean => path.startsWith('secrets.')
