import { sameData } from '../../../../base/json.ts'
import { isGone } from '../../api/types.ts'
import { runsImage } from '../../image/choose.ts'
import { metadataOf } from '../metadata.ts'
import { liveHashes, sectionHashes } from './normalize.ts'
import { poolKeyOf } from './pools.ts'
import { isSecretField } from './secret-state.ts'
import type { CreateStep, MachinePlanInput, Step } from './steps.ts'

/** New code or config is a release. Scaling, a changed secret and finishing an earlier run's checks are not. */
export function isRelease(step: Step, input: MachinePlanInput): boolean {
  if (step.kind === 'destroy' || step.pool.group === undefined) return false
  if (step.kind === 'create') return !isAlreadyRun(step, input)
  if (step.kind === 'replace' && step.alsoChanges) return true
  return !step.needsNoReview && !step.fields.every(isSecretField)
}

/** Whether a machine of the group has the image and config that a new one is to get, which makes it only scaling. */
function isAlreadyRun({ key, pool, launch }: CreateStep, { machines, images, spec }: MachinePlanInput): boolean {
  const image = images.get(pool.image)
  return machines.some((machine) => {
    if (!image || isGone(machine) || poolKeyOf(machine, spec) !== key || !runsImage(machine, image)) return false
    const { sections, inputs } = metadataOf(machine)
    const live = machine.reachable ? liveHashes(machine, inputs) : sections
    return !live || sameData({ ...live, image: undefined }, sectionHashes(launch.config, undefined, inputs))
  })
}

export function releaseFacts(steps: Step[], input: MachinePlanInput): string[] {
  const command = input.spec.groups?.config.toml.deploy?.release_command
  return command && steps.some((step) => isRelease(step, input)) ? [`First runs the release command: ${command}`] : []
}
