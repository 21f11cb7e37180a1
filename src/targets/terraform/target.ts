import { Failure } from '../../base/errors.ts'
import type { TerraformSpec } from '../../config/terraform-spec.ts'
import type { Target } from '../target.ts'

export const terraformTarget: Target<TerraformSpec> = {
  plan: () => Promise.reject(new Failure('This kind of unit is not built yet.')),
  compare: () => [],
}
