import { planAddresses } from './addresses.ts'
import { planApp } from './app.ts'
import { planCertificates } from './certificates.ts'
import type { ResourceKind } from './resource.ts'
import { planSecrets } from './secrets.ts'
import { planVolumes } from './volumes/index.ts'

/** Within a phase, steps run in this order. A certificate's DNS records name the addresses, so those come first. */
export const RESOURCE_KINDS: ResourceKind[] = [planApp, planAddresses, planCertificates, planVolumes, planSecrets]
