/** Decides which image a set of machines should run. No I/O. */
import { shortHash } from '../../../base/json.ts'
import type { Machine } from '../api/types.ts'
import type { ImageBuild, ImageRef } from '../config/app-spec.ts'
import { metadataOf, sequenceOf } from '../machines/metadata.ts'
import { digestIn, hasDigest, isNamed, pinned, runningImage, withoutDigest } from './reference.ts'

export interface Image {
  /** What to write; before a build, what the label will start with. */
  ref: string
  digest?: string
  /** What the apply must still do to learn the digest. */
  lacks?: 'build' | 'digest'
  /** Its value is left out of the review. */
  variesPerRun: boolean
  /** A drift run does not know the image that the last deploy was given, so only a machine's own hash counts. */
  asLastApplied?: boolean
}

export function runsImage(machine: Machine, image: Image): boolean {
  if (image.lacks === 'build') return false
  if (hasDigest(machine, image.digest)) return true
  return (image.digest === undefined || digestIn(image.ref) !== image.digest) && isNamed(machine, image.ref)
}

/** The machine whose image best stands for the rest: the most recently applied, and verified if possible. */
function newest(machines: Machine[]): Machine | undefined {
  const rank = (machine: Machine): number => sequenceOf(machine) * 2 + (metadataOf(machine).pending ? 1 : 0)
  return machines.filter(({ reachable }) => reachable).toSorted((a, b) => rank(b) - rank(a))[0]
}

const imageOn = (machine: Machine, variesPerRun: boolean): Image => ({
  ref: runningImage(machine),
  digest: machine.image_ref?.digest ?? digestIn(machine.config.image),
  variesPerRun,
})

/** A tag that moved is followed only on request, so that someone else's push never restarts an app. */
export function choosePrebuilt(spec: ImageRef, machines: Machine[], digest: string | undefined, follow: boolean) {
  const { ref, variesPerRun } = spec
  const holder = newest(machines.filter((machine) => isNamed(machine, ref)))
  const moved = holder !== undefined && digest !== undefined && !digestIn(ref) && !hasDigest(holder, digest)
  const image: Image =
    holder && (!follow || digestIn(ref))
      ? imageOn(holder, variesPerRun)
      : { ref: pinned(ref, digest), digest, variesPerRun: variesPerRun || moved, lacks: digest ? undefined : 'digest' }
  return { image, moved: moved && !follow }
}

/** Under `watch` the hash does not depend on the context, so the label names that too. */
const contextPart = ({ watch, context }: ImageBuild): string => (watch ? `c${shortHash(context, 8)}-` : '')

export function chooseBuilt(
  app: string,
  build: ImageBuild,
  hash: string,
  machines: Machine[],
  rebuild: boolean,
): Image {
  const withHash = `registry.fly.io/${app}:flyplan-${hash}-`
  const start = withHash + contextPart(build)
  const holds = ({ config }: Machine): boolean => {
    const ref = withoutDigest(config.image ?? '')
    const namesNoContext = ref.startsWith(withHash) && !ref.includes('-', withHash.length)
    return ref.startsWith(start) || namesNoContext
  }
  const holder = newest(machines.filter(holds))
  return holder && !rebuild ? imageOn(holder, true) : { ref: start, lacks: 'build', variesPerRun: true }
}

export function chooseLastApplied(machines: Machine[]): Image | undefined {
  const holder = newest(machines.filter((machine) => metadataOf(machine).sections?.image))
  return holder && { ...imageOn(holder, true), asLastApplied: true }
}
