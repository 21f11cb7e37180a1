import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { Source } from '../../../model/value.ts'
import type { Compose } from './compose.ts'

/** The variable in which flyplan keeps its own record of a service. */
export const RECORD_VARIABLE = 'FLYPLAN_RECORD'

/** Where a service is found. The project and environment are each a name or a UUID. */
export interface ServicePath {
  name: string
  project: string
  environment: string
}

/** What is `undefined` or not listed here is left as it is live. */
export interface ServiceSettings {
  compose: Compose
  description?: string
  connectToNetwork?: boolean
  /** URLs by container. */
  domains: Record<string, string[]>
  env: Record<string, string>
}

export interface ServiceSpec extends UnitSpec, ServiceSettings {
  kind: 'coolify'
  at: ServicePath
  movedFrom?: ServicePath
  server: string
  destination?: string
  secrets: Record<string, Source>
  removeSecrets: string[]
  deploy: boolean
  timeoutMs: number
}

export interface RemovalSpec extends UnitSpec {
  kind: 'coolify'
  at: ServicePath
  remove: { volumes: boolean; files: boolean }
}

export type CoolifySpec = ServiceSpec | RemovalSpec

export const isCoolify = (unit: UnitSpec): unit is CoolifySpec => unit.kind === 'coolify'

export const formatServicePath = ({ name, project, environment }: ServicePath): string =>
  `${project}/${environment}/${name}`

/** The address of a deletion, which also names its `remove` entry. */
export const serviceEntry = (at: ServicePath): string => `coolify/${formatServicePath(at)}`
export const secretEntry = (unit: string, key: string): string => `coolify/${unit}/secret/${key}`
