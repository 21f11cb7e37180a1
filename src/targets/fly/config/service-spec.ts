/** Fly's data services as units: Managed Postgres clusters, Upstash Redis and Tigris buckets. */
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { AppSpec } from './app-spec.ts'

/** Each is also its key in the manifest, under `remove` and under `previews`. */
export const SERVICE_KINDS = ['postgres', 'redis', 'buckets'] as const
export type ServiceKindName = (typeof SERVICE_KINDS)[number]

export interface ServiceSpec<Settings = unknown> extends UnitSpec {
  kind: ServiceKindName
  org?: string
  /** Its name at Fly. */
  service: string
  /** Absent for a unit that removes it. */
  settings?: Settings
  /** It is a pull request's own. `owner` is the app whose mark records it. */
  preview?: { owner: AppSpec; isRecorded: boolean; hadBucket: boolean }
}

export const isService = (unit: UnitSpec): unit is ServiceSpec => SERVICE_KINDS.some((kind) => kind === unit.kind)

/** As in `postgres/shop-db`. Comments store hashes of it, and previews' marks store it. */
export const serviceAddress = ({ kind, service }: Pick<ServiceSpec, 'kind' | 'service'>): string => `${kind}/${service}`

/** The secrets that a bucket's app gets. The first two are its keys. */
export const BUCKET_SECRETS = [
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_ENDPOINT_URL_S3',
  'AWS_REGION',
  'BUCKET_NAME',
]
