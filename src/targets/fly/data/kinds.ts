import { bucket } from './bucket.ts'
import type { ServiceKind } from './kind.ts'
import { postgres } from './postgres.ts'
import { redis } from './redis.ts'
import type { ServiceKindName } from '../config/service-spec.ts'

export const KINDS: Record<ServiceKindName, ServiceKind> = { postgres, redis, buckets: bucket }
