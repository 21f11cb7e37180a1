/** The images of one app: chosen at plan time, then built or resolved at apply. */
import { Cancelled, ConfigError, UserError } from '../../../base/errors.ts'
import type { UnitPlan } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import { errorKindOf } from '../api/errors.ts'
import type { AppReader } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec, ImageBuild, ImageRef, ImageSpec } from '../config/app-spec.ts'
import { chooseBuilt, chooseLastApplied, choosePrebuilt, type Image } from './choose.ts'
import { digestIn, isNamed, pinned } from './reference.ts'
import { awaitDigest, lookUpDigest, remedyForImage } from './resolve.ts'

export type Images = ReadonlyMap<ImageSpec, Image>

export interface ImagePlan extends Partial<UnitPlan> {
  image: Image
}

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
  return spec.kind === 'ref' ? planPrebuilt(run, spec, live, users) : planBuilt(run, app, spec, users)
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

async function planBuilt(
  run: PlanContext,
  app: AppSpec,
  build: ImageBuild,
  users: Promise<Machine[]>,
): Promise<ImagePlan> {
  const hashing = import('./context-hash.ts')
    .then(({ hashBuild }) => hashBuild(run.root, build))
    .catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error
      throw new ConfigError([{ ...app.location, severity: 'error', message: error.message, remedy: error.remedy }])
    })
  const [{ hash, dockerfile, warnings }, machines] = await Promise.all([hashing, users])
  const image = chooseBuilt(app.name, build, hash, machines, Boolean(run.settings.rebuild))
  if (!image.lacks) return { image }

  const from = `context ${build.context}, config ${build.config}${dockerfile ? `, Dockerfile ${dockerfile.file}` : ''}`
  const builder = await planBuilder(run, app.name, `Builds the image from ${from}`)
  const { wrongContext } = await import('./wrong-context.ts')
  const ofSource = [...wrongContext(run.root, app, build, dockerfile), ...warnings]
  return {
    image,
    ...builder,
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
export async function prepareImage(run: PlanContext, app: string, spec: ImageSpec, image: Image): Promise<Image> {
  if (!image.lacks) return image
  const ref =
    spec.kind === 'build' ? await (await import('./build.ts')).buildImage(run, app, spec, image.ref) : image.ref
  const digest = await awaitDigest(run, app, ref)
  return { ref: pinned(ref, digest), digest, variesPerRun: image.variesPerRun }
}
