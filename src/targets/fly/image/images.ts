/** The images of one app: chosen at plan time, then built or resolved at apply. */
import { Cancelled, ConfigError, UserError } from '../../../base/errors.ts'
import type { UnitPlan } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import { errorKindOf } from '../api/errors.ts'
import type { AppReader } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec, ImageBuild, ImageRef, ImageSpec } from '../config/app-spec.ts'
import {
  builtSource,
  chooseLastApplied,
  choosePrebuilt,
  chooseRunning,
  type Image,
  type ImagePlan,
  knownImage,
  labelStart,
} from './choose.ts'
import type { BuildInputs } from './context-hash.ts'
import { digestIn, isNamed, ownerOf, pinned, sameImage } from './reference.ts'
import { awaitDigest, lookUpDigest, remedyForImage } from './resolve.ts'
import { buildOnce, findEarlierBuild, mayKeepImage, offerImage } from './reuse.ts'

export type Images = ReadonlyMap<ImageSpec, Image>

/** `users` is a promise so that the look-up can share a round trip with the list of machines. */
export async function planImage(
  run: PlanContext,
  app: AppSpec,
  spec: ImageSpec,
  live: AppReader,
  users: Promise<Machine[]>,
): Promise<ImagePlan> {
  const lastApplied = run.mode === 'drift' ? chooseLastApplied(await users) : undefined
  if (lastApplied) return { image: lastApplied }
  if (app.imageFrom !== undefined && spec === app.image) {
    const { planPromotion } = await import('./promote.ts')
    return planPromotion(run, app, app.imageFrom, await declaredSource(run, app, spec), users)
  }
  return spec.kind === 'ref' ? planPrebuilt(run, spec, live, users) : planBuilt(run, app, spec, live, users)
}

async function planPrebuilt(
  run: PlanContext,
  spec: ImageRef,
  live: AppReader,
  users: Promise<Machine[]>,
): Promise<ImagePlan> {
  const { ref } = spec
  const unit = live.name
  let denied = false
  const lookUp = lookUpDigest(run, unit, ref).catch((error: unknown) => {
    if (errorKindOf(error) !== 'denied') throw error
    denied = true
    return undefined
  })
  const [digest, machines, exists] = await Promise.all([lookUp, users, live.app()])
  const follow = spec.variesPerRun || Boolean(run.settings.rebuild)
  const { image, moved } = choosePrebuilt(spec, machines, digest, follow)
  if (moved) {
    const message = `The tag ${ref} has moved since it was deployed. The app keeps its image; run with \`rebuild\` to follow the tag.`
    return { image, warnings: [{ unit, message }] }
  }
  if (denied && follow && !digestIn(ref) && machines.some((machine) => isNamed(machine, ref))) {
    return {
      image,
      unknown: [{ unit, message: `This token cannot look up ${ref}, so its tag may have moved. A deploy token can.` }],
    }
  }
  if (exists && !digest && !denied) {
    const message = `Fly cannot find the image ${ref}. Writing a machine with it will fail until it is pushed. ${remedyForImage(unit, ref)}`
    return { image, warnings: [{ unit, message }] }
  }
  return { image }
}

async function hashSource(run: PlanContext, app: AppSpec, build: ImageBuild): Promise<BuildInputs> {
  try {
    return await (await import('./context-hash.ts')).hashBuild(run.root, build)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    throw new ConfigError([{ ...app.location, severity: 'error', message: error.message, remedy: error.remedy }])
  }
}

async function declaredSource(run: PlanContext, app: AppSpec, spec: ImageSpec) {
  if (spec.kind === 'ref') return { ref: spec.ref, source: { matches: (ref: string) => sameImage(ref, spec.ref) } }
  const { hash } = await hashSource(run, app, spec)
  return { ref: labelStart(app.name, spec, hash), source: builtSource(spec, hash) }
}

async function planBuilt(
  run: PlanContext,
  app: AppSpec,
  build: ImageBuild,
  live: AppReader,
  users: Promise<Machine[]>,
): Promise<ImagePlan> {
  const [inputs, machines] = await Promise.all([hashSource(run, app, build), users])
  const { hash, dockerfile, warnings } = inputs
  const source = builtSource(build, hash)
  const image: Image = { ref: labelStart(app.name, build, hash), lacks: 'build', source, variesPerRun: true }
  // A preview is disposable, so it may run production's images.
  const isBorrowed = (ref: string): boolean => app.preview?.lenders.includes(ownerOf(ref) ?? '') ?? false
  const mayKeep = (ref: string): boolean => isBorrowed(ref) || mayKeepImage(run, app.name, ref)
  if (!run.settings.rebuild) {
    const running = chooseRunning(machines, (ref) => source.matches(ref) && mayKeep(ref))
    const earlier = running?.ref ?? (await findEarlierBuild(run, live, image))
    if (earlier) offerImage(run, source, earlier)
    if (running) return { image: running }
    if (earlier)
      return { image: knownImage(earlier), facts: ['Builds nothing: Fly still has an image of this source.'] }

    // Whether the preview can have it is known only once its app exists.
    const ofLive = app.preview && (await (await import('./promote.ts')).findVerified(run, app.preview.mark.of, source))
    if (ofLive?.ref !== undefined) {
      offerImage(run, source, ofLive.ref)
      return { image }
    }
  }

  const from = `context ${build.context}, config ${build.config}${dockerfile ? `, Dockerfile ${dockerfile.file}` : ''}`
  const builder = await planBuilder(run, app.name, `Builds the image from ${from}`)
  const { wrongContext } = await import('./wrong-context.ts')
  const ofSource = [...wrongContext(run.root, app, build, dockerfile), ...warnings]
  const why = await (await import('./why-built.ts')).whyBuilt(run, app, build, inputs, machines)
  return {
    image,
    ...builder,
    facts: [...(why ? [why] : []), ...(builder.facts ?? [])],
    warnings: [...ofSource.map((warning) => ({ unit: app.name, ...warning })), ...(builder.warnings ?? [])],
  }
}

/** Names the flyctl that the apply will use. A look-up that is down should not hide the rest of the plan. */
async function planBuilder(run: PlanContext, unit: string, fact: string): Promise<Partial<UnitPlan>> {
  const { chooseVersion } = await import('../../../tools/choose.ts')
  try {
    const { version, label } = await chooseVersion(run, 'flyctl')
    return { facts: [`${fact}, with ${label}.`], tools: { flyctl: version } }
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof Cancelled || run.mode === 'apply') throw error
    const message = `The build needs flyctl. ${[error.message, error.remedy].join(' ')}`
    return { facts: [`${fact}.`], warnings: [{ unit, message }] }
  }
}

/** Builds or resolves the image, so that it can be written with its digest. */
export async function prepareImage(run: PlanContext, app: AppSpec, spec: ImageSpec, image: Image): Promise<Image> {
  if (!image.lacks) return image
  if (app.imageFrom !== undefined && spec === app.image)
    return knownImage(await (await import('./promote.ts')).promote(run, app.name, app.imageFrom, image))
  if (spec.kind === 'build') return knownImage(await buildOnce(run, app.name, spec, image))
  const digest = await awaitDigest(run, app.name, image.ref)
  return { ref: pinned(image.ref, digest), digest, variesPerRun: image.variesPerRun }
}
