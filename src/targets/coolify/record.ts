/**
 * What flyplan remembers about a service, in one of its variables. This is stored data. Coolify calls a service
 * out of date when a value changes, so what is written after a restart goes into the variable's comment.
 */
import * as z from 'zod'
import { UserError } from '../../base/errors.ts'
import { canonical, parseJson, shortHash } from '../../base/json.ts'
import type { Variable } from './api/replies.ts'
import { RECORD_VARIABLE } from './config/spec.ts'

export const RECORD_FORMAT = 2

/** A service's description from its creation until it is fully saved, since nothing else can be set that early. */
export const BEING_CREATED = 'Being created by flyplan'

const hashes = z.record(z.string(), z.string())

const recordShape = z.object({
  /** It is raised only by a save, since any change of the value has Coolify call the service out of date. */
  format: z.number(),
  /** Each section's hash as last saved, and as it is being saved now. */
  saved: hashes,
  saving: hashes.optional(),
  /** Coolify does not show this, so it is noted at creation. */
  destination: z.string().optional(),
  /** Coolify's `config_hash` when the save ended. The next start changes it. */
  configHash: z.string().nullish(),
  /** What is saved has not been seen running. */
  pending: z.boolean().optional(),
  /** An ad-hoc apply has saved something, and no deployed commit has been applied since. */
  uncommitted: z.boolean().optional(),
  started: z.string().optional(),
  verified: z.string().optional(),
})

export type ServiceRecord = z.output<typeof recordShape>

/** Salted, since some sections are secrets. */
export const sectionHash = (uuid: string, data: unknown): string => shortHash([uuid, data], 12)

export function recordIn(variables: Variable[]): ServiceRecord | undefined {
  const { value, comment } = variables.find(({ key }) => key === RECORD_VARIABLE) ?? {}
  const stored = z
    .looseObject({ format: z.number() })
    .safeParse(parseJson(Buffer.from(value ?? '', 'base64url').toString())).data
  if (stored && stored.format > RECORD_FORMAT) {
    const message = `${RECORD_VARIABLE} on this service has format ${stored.format}, which is newer than this flyplan.`
    throw new UserError(message, 'Upgrade flyplan.')
  }
  const progress = z.looseObject({}).safeParse(parseJson(comment ?? '')).data
  // With its comment lost, nothing says that the last save was deployed.
  return stored && recordShape.safeParse({ ...(progress ?? { pending: true }), ...stored }).data
}

export function recordVariable({ pending, uncommitted, started, verified, ...rest }: ServiceRecord) {
  return {
    key: RECORD_VARIABLE,
    // Encoded, because it becomes a line of the service's `.env`.
    value: Buffer.from(canonical(rest)).toString('base64url'),
    comment: canonical({ pending, uncommitted, started, verified }),
  }
}
