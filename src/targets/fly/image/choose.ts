/** Decides which image a set of machines should run. No I/O. */
import { canonical, shortHash } from '../../../base/json.ts'
import type { UnitPlan } from '../../../model/unit-plan.ts'
import type { Machine } from '../api/types.ts'
import type { ImageBuild, ImageRef } from '../config/app-spec.ts'
import { metadataOf, sequenceOf } from '../machines/metadata.ts'
import { digestIn, hasDigest, isNamed, pinned, runningImage, sourceIn, withoutDigest } from './reference.ts'

export interface Image {
  /** What to write; before a build, what the label will start with. */
  ref: string
  digest?: string
  /** What the apply must still do to learn the digest. */
  lacks?: 'build' | 'digest' | 'promotion'
  /** For a build or a promotion: what it is to be made from. */
  source?: ImageSource
  /** Its value is left out of the review. */
  variesPerRun: boolean
  /** A drift run does not know the image that the last deploy was given, so only a machine's own hash counts. */
  asLastApplied?: boolean
}

export interface ImagePlan extends Partial<UnitPlan> {
  image: Image
}

/** What an app's config says that its image is made from. */
export interface ImageSource {
  /** Whether an image was made from it, whichever app's registry holds that. */
  matches(ref: string): boolean
  /** Equal for apps that can share one build. */
  key?: string
}

/** Not even its name is known yet. */
export const isUnknown = ({ lacks }: Image): boolean => lacks === 'build' || lacks === 'promotion'

export const knownImage = (ref: string): Image => ({ ref, digest: digestIn(ref), variesPerRun: true })

export function runsImage(machine: Machine, image: Image): boolean {
  if (isUnknown(image)) return false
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

/** A build's label is this and a suffix. */
export const labelStart = (app: string, build: ImageBuild, hash: string): string =>
  `registry.fly.io/${app}:flyplan-${hash}-${contextPart(build)}`

export function builtSource(build: ImageBuild, hash: string): ImageSource {
  const matches = (ref: string): boolean => {
    if (sourceIn(ref) !== hash) return false
    const rest = withoutDigest(ref).replace(/^.*:flyplan-\w+-/, '')
    const namesNoContext = !rest.includes('-')
    return rest.startsWith(contextPart(build)) || namesNoContext
  }
  return { matches, key: canonical([hash, contextPart(build), build.secrets, build.local]) }
}

/** The image that the machines already run, if it is one that will do. */
export function chooseRunning(machines: Machine[], willDo: (ref: string) => boolean): Image | undefined {
  const holder = newest(machines.filter(({ config }) => willDo(config.image ?? '')))
  return holder && imageOn(holder, true)
}

export function chooseLastApplied(machines: Machine[]): Image | undefined {
  const holder = newest(machines.filter((machine) => metadataOf(machine).sections?.image))
  return holder && { ...imageOn(holder, true), asLastApplied: true }
}
