/** The registry: the one way from the engine to a target. */
import type { UnitSpec } from '../model/unit-spec.ts'
import { coolifyTarget } from './coolify/target.ts'
import { appTarget, orgTarget, serviceTargets } from './fly/target.ts'
import type { Target } from './target.ts'
import { terraformTarget } from './terraform/target.ts'

/** Units are listed in this order. The organization comes last, since it can need every other unit. */
export const TARGETS: Target[] = [appTarget, ...serviceTargets, coolifyTarget, terraformTarget, orgTarget]

/** The target of any config that is not a manifest. */
export const DEFAULT_TARGET: Target = appTarget

export function targetOf({ kind }: UnitSpec): Target {
  const target = TARGETS.find((each) => each.kind === kind)
  if (!target) throw new Error(`no target has the kind ${kind}`)
  return target
}
