/** `flyplan build`: builds and pushes an app's image, and touches no machine. */
import { joinPlans } from '../../../model/unit-plan.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { AppReader } from '../api/reader.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { planImage } from '../image/images.ts'
import { buildOnce } from '../image/reuse.ts'
import { onAppImage } from '../machines/plan/pools.ts'

export async function planBuildOf(spec: AppSpec, run: PlanContext): Promise<PlannedUnit> {
  const { name, image: build } = spec
  const nothing = (note: string, image?: string): PlannedUnit => ({
    plan: joinPlans([]),
    apply: () => Promise.resolve({ notes: [note], image }),
  })
  if (spec.imageFrom !== undefined) return nothing(`It takes its image from ${spec.imageFrom}.`)
  if (build?.kind !== 'build') return nothing('It has no source to build.', build?.ref)

  const live = new AppReader(flyClient(run), name)
  const users = live.machines().then((machines) => onAppImage(machines, spec))
  const [app, { image, warnings }] = await Promise.all([live.app(), planImage(run, spec, build, live, users)])
  if (!image.lacks) return nothing('Fly already has an image of this source.', image.ref)
  if (!app) {
    // Creating an app is for a reviewed deploy to do.
    const message = 'It was not built: Fly has no such app yet, and so no registry for it. Its first deploy builds it.'
    return { plan: joinPlans([{ warnings: [{ unit: name, message }] }]), apply: () => Promise.resolve({}) }
  }
  return {
    plan: joinPlans([{ warnings }]),
    apply: async () => ({ changed: true, image: await buildOnce(run, name, build, image, true) }),
  }
}
