import type { Machine } from '../api/types.ts'

const DOCKER_HUB = /^(docker\.io|index\.docker\.io|registry-1\.docker\.io|docker-hub-mirror\.fly\.io)\//

export const withoutDigest = (ref: string): string => ref.replace(/@.*/, '')
export const digestIn = (ref: string | undefined): string | undefined => ref?.split('@')[1]
export const pinned = (ref: string, digest: string | undefined): string =>
  digest && !digestIn(ref) ? `${ref}@${digest}` : ref

/** One spelling for the many that name the same repository and tag. */
function plainName(ref: string): string {
  const name = withoutDigest(ref)
    .replace(DOCKER_HUB, '')
    .replace(/^library\//, '')
  return /:[^/]+$/.test(name) ? name : `${name}:latest`
}

/** Whether the machine's image is the one that `ref` names, leaving aside whether a tag has moved since. */
export function isNamed({ config: { image = '' }, image_ref }: Machine, ref: string): boolean {
  const digest = digestIn(ref)
  return digest ? [digestIn(image), image_ref?.digest].includes(digest) : plainName(image) === plainName(ref)
}

/** Both are Fly's own digests: the one it resolved at the last write, and the one we pinned then. */
export const hasDigest = ({ config, image_ref }: Machine, digest: string | undefined): boolean =>
  digest !== undefined && [image_ref?.digest, digestIn(config.image)].includes(digest)

/** A reference that gives exactly what the machine runs, even if its tag has moved. */
export const runningImage = ({ config, image_ref }: Machine): string => pinned(config.image ?? '', image_ref?.digest)

/** Going by digests where both have one, and else by name. */
export function sameImage(a: string, b: string): boolean {
  return digestIn(a) && digestIn(b) ? digestIn(a) === digestIn(b) : plainName(a) === plainName(b)
}

/** The app in whose registry the image is. Deleting that app deletes the image. */
export const ownerOf = (ref: string): string | undefined => /^registry\.fly\.io\/([^:@/]+)/.exec(ref)?.[1]

/** For an image that flyplan built: the hash of its source. */
export const sourceIn = (ref: string): string | undefined =>
  /^registry\.fly\.io\/[^:]+:flyplan-([0-9a-f]+)-/.exec(ref)?.[1]
