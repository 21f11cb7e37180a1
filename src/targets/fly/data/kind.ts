/** What differs between the kinds of data service. To add one, write a `ServiceKind` and list it in kinds.ts. */
import type { ZodType } from 'zod'
import { sameData } from '../../../base/json.ts'
import { flatten, isDrift } from '../../../model/diff.ts'
import type { RunServices } from '../../../model/services.ts'
import type { PlannedChange, PlannedField } from '../../../model/unit-plan.ts'
import type { DeclaredOutput } from '../../../model/unit-spec.ts'
import type { Outputs } from '../../../model/value.ts'
import type { PlanContext } from '../../target.ts'
import type { Organization } from '../api/organization.ts'
import type { Row } from '../resources/kind.ts'
import type { PartPlan } from '../resources/part-plan.ts'
import { serviceAddress, type ServiceKindName, type ServiceSpec } from '../config/service-spec.ts'

export interface LiveService {
  id: string
  name: string
  /** The app that it was made for, if Fly says. */
  app?: { name: string }
}

export interface User {
  name: string
  /** The way to end that use. */
  remedy: string
}

export interface Place {
  run: RunServices
  org: Organization
}

export interface ServiceContext<Settings> extends Place {
  run: PlanContext
  spec: ServiceSpec<Settings>
  settings: Settings
  /** What an earlier commit declared. */
  base(): Promise<Settings | undefined>
}

export interface ServiceStep {
  changes: PlannedChange[]
  /** Adds sentences for the report to `notes`. */
  apply(notes: string[]): Promise<unknown>
}

export interface ServiceKind<Settings = unknown, Live extends LiveService = LiveService> {
  key: ServiceKindName
  /** As in "Postgres cluster". */
  noun: string
  nameSchema: ZodType<string>
  schema: ZodType<Settings>
  /** What a preview's own may have in place of production's settings. */
  previewSchema: ZodType<Partial<Settings>>
  description: string
  outputsOf(settings: Settings): Record<string, DeclaredOutput>

  /** Leaves out what is deleted, or being deleted. */
  list(place: Place): Promise<Live[]>
  /** It must never replace `live`. */
  plan(context: ServiceContext<Settings>, live: Live | undefined): Promise<PartPlan<ServiceStep>>
  /** Waits until it can be used. */
  awaitReady(place: Place, live: Live): Promise<void>
  /** The only place where a password is read. */
  readOutputs(context: ServiceContext<Settings>, live: Live): Promise<Outputs>

  /** The apps that Fly has down as attached to it. */
  attachedTo(live: Live): User[]
  monthlyPrice(place: Place, live: Live): Promise<number>
  delete(place: Place, live: Live): Promise<void>

  /** For `flyplan import`. */
  toEntry(place: Place, live: Live): Promise<Record<string, unknown>>
  /** For `flyplan show`. */
  toRow(live: Live): Row
}

/** A change that by default creates the thing. `part` is for something in the service, such as a database. */
export function serviceChange(
  spec: ServiceSpec,
  title: string,
  rest: Partial<PlannedChange>,
  part?: string,
): PlannedChange {
  const address = [serviceAddress(spec), part].filter(Boolean).join('/')
  return { unit: spec.name, address, title, count: 1, action: 'create', impact: 'none', fields: [], ...rest }
}

export const located = ({ location }: ServiceSpec, message: string, remedy: string) =>
  ({ ...location, severity: 'error', message, remedy }) as const

/** A live value that the earlier commit did not declare was set by hand. */
export function withDrift(fields: PlannedField[], live: object, base: object | undefined): PlannedField[] {
  const [now, earlier] = [flatten(live), flatten(base)]
  return fields.map((field) => {
    const isAsBase = earlier.has(field.path) ? sameData(earlier.get(field.path), now.get(field.path)) : undefined
    return isDrift({ isAsApplied: undefined, isAsBase }) ? { ...field, drift: true } : field
  })
}
