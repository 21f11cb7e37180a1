import { planAddresses } from './addresses.ts'
import { planApp } from './app.ts'
import type { ResourceKind } from './resource.ts'

/** Within a phase, steps run in this order. */
export const RESOURCE_KINDS: ResourceKind[] = [planApp, planAddresses]
