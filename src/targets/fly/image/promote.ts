/** `image-from`: deploys the very image that another app has verified for the same source. */
import { ConfigError, UserError } from '../../../base/errors.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { FlyError } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import { isGone, type Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { liveHashes } from '../machines/plan/normalize.ts'
import { marksOn } from '../machines/preview-mark.ts'
import { hasRun, isGood } from '../machines/releases.ts'
import { chooseRunning, type Image, type ImagePlan, type ImageSource, knownImage, runsImage } from './choose.ts'
import { ownerOf, withoutDigest } from './reference.ts'
import { stillResolves } from './resolve.ts'
import { releasesOf } from './reuse.ts'

/** What is known of the other app. With no image, `why` completes "APP …". */
type Found = { ref: string } | { ref?: undefined; why: string; remedy: string }

export async function findVerified(run: PlanContext, from: string, source: ImageSource): Promise<Found> {
  const live = new AppReader(flyClient(run), from)
  const remedy = `Deploy this commit to ${from} first, with the same build arguments. Or take \`image-from\` out.`
  try {
    if (!(await live.app())) return { why: 'is no app that Fly knows', remedy: 'Check the name under `image-from`.' }
    if (marksOn(from, await live.machines()).length > 0)
      return { why: 'is a preview, whose images are deleted with it', remedy: 'Name an app that stays.' }
    const isVerified = (machine: Machine): boolean => {
      const { pending, sections, inputs } = metadataOf(machine)
      return !isGone(machine) && !pending && sections?.image === liveHashes(machine, inputs).image
    }
    const running = chooseRunning((await live.machines()).filter(isVerified), source.matches)
    if (running) return { ref: running.ref }

    const ofSource = (await releasesOf(live)).releases.filter(({ image }) => source.matches(image))
    const last = ofSource.find(hasRun)
    if (!last) return { why: 'has verified no image of this source', remedy }
    return isGood(last) ? { ref: last.image } : { why: 'has rolled this source back', remedy }
  } catch (error) {
    if (!(error instanceof FlyError) || error.status !== 403) throw error
    return {
      why: 'cannot be read with this token',
      remedy: "Use an organization token, or pass that app's `image` output to the `image` input.",
    }
  }
}

const noImage = (app: string, from: string, why: string): string => `${app} takes its image from ${from}, which ${why}.`

export async function planPromotion(
  run: PlanContext,
  { name, location }: AppSpec,
  from: string,
  { ref, source }: { ref: string; source: ImageSource },
  users: Promise<Machine[]>,
): Promise<ImagePlan> {
  const [found, machines] = await Promise.all([findVerified(run, from, source), users])
  // The other app may have forgotten by now. This one was given the image when it had not.
  const promoted = chooseRunning(machines, (each) => source.matches(each) && ownerOf(each) !== name)
  const wanted = found.ref === undefined ? promoted : knownImage(found.ref)
  const { only = [], rebuild } = run.settings
  const isInThisRun = run.project.units.some((unit) => unit.name === from) && (only.length === 0 || only.includes(from))

  if (wanted && machines.some((machine) => runsImage(machine, wanted)) && !(rebuild && isInThisRun))
    return { image: wanted }
  const lacking: Image = { ref, lacks: 'promotion', source, variesPerRun: true }
  if (isInThisRun) return { image: lacking, facts: [`Takes the image that ${from} verifies first.`] }
  if (found.ref !== undefined)
    return {
      image: { ...knownImage(found.ref), lacks: 'digest', source },
      facts: [`Takes the image that ${from} has verified.`],
    }

  const message = noImage(name, from, found.why)
  if (run.mode !== 'apply') return { image: lacking, facts: [`${message} Until it has one, a deploy fails.`] }
  throw new ConfigError([
    { ...location, severity: 'error', message: `${message} Nothing was written.`, remedy: found.remedy },
  ])
}

/** Comes before any write, so the app itself may not exist yet. Gives the reference with its digest. */
export async function promote(run: PlanContext, app: string, from: string, image: Image): Promise<string> {
  const found =
    image.lacks === 'promotion' && image.source ? await findVerified(run, from, image.source) : { ref: image.ref }
  if (found.ref === undefined)
    throw new UserError(`${noImage(app, from, found.why)} Nothing was written.`, found.remedy)

  const asker = (await new AppReader(flyClient(run), app).app()) ? app : from
  const ref = await stillResolves(run, asker, found.ref)
  if (ref) return ref
  throw new UserError(
    `${app} cannot have ${withoutDigest(found.ref)}, which ${from} verified. Nothing was written.`,
    `Both apps must be in one organization. If they are, Fly has pruned the image: deploy this commit to ${from} again.`,
  )
}
