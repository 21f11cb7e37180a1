import type { AppReader } from '../api/reader.ts'
import { addressResource } from './addresses/index.ts'
import { certificateResource } from './certificates.ts'
import type { AppResource } from './kind.ts'
import { secretResource } from './secrets/index.ts'
import { volumeResource } from './volumes/index.ts'

/** In the order of the manifest, `import` and `show`. A certificate's DNS records name the addresses, so those come first. */
export const RESOURCE_KINDS: AppResource[] = [volumeResource, addressResource, certificateResource, secretResource]

/** Everything in an app but its machines. */
export const readResources = (live: AppReader): Promise<{ kind: AppResource; found: unknown[] }[]> =>
  Promise.all(RESOURCE_KINDS.map(async (kind) => ({ kind, found: await kind.read(live) })))
