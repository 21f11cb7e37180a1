import { Failure } from '../../base/errors.ts'
import type { OrgSpec } from '../../config/org-spec.ts'
import type { Target } from '../target.ts'

export const orgTarget: Target<OrgSpec> = {
  plan: () => Promise.reject(new Failure('This kind of unit is not built yet.')),
  compare: () => [],
}
