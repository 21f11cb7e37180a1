import { Failure } from '../../base/errors.ts'
import type { CoolifySpec } from '../../config/coolify-spec.ts'
import type { Target } from '../target.ts'

export const coolifyTarget: Target<CoolifySpec> = {
  plan: () => Promise.reject(new Failure('This kind of unit is not built yet.')),
  compare: () => [],
}
