import type { PreviewSupport } from '../../previews.ts'
import type { PlanContext } from '../../target.ts'
import { previewsOf } from '../config/preview-spec.ts'
import { findPreviews, findUnmarked } from './find.ts'
import { removePreview, removeServices, removeUnmarked } from './remove.ts'
import { stackOf } from './stack.ts'

const USUAL_LIMIT = 10

export const previewSupport: PreviewSupport<PlanContext> = {
  rulesOf(project) {
    const { label, expire, limit = USUAL_LIMIT } = previewsOf(project)
    return { label, expireMs: expire, limit }
  },
  stackOf,
  find: findPreviews,
  remove: removePreview,
  removeServices: (run, org, services) => removeServices(run, org, services, false),
  findServices: async (run, repository) => (await import('./services.ts')).findServices(run, repository),
  findUnmarked,
  removeUnmarked,
}
