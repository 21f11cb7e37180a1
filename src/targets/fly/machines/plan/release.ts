import { sameData } from '../../../../base/json.ts'
import { shellWord } from '../../../../base/words.ts'
import type { PlannedChange } from '../../../../model/unit-plan.ts'
import { isGone } from '../../api/types.ts'
import { runsImage } from '../../image/choose.ts'
import { latestOf, metadataOf } from '../metadata.ts'
import { addressIn, EFFECTS } from './changes.ts'
import { liveHashes, sectionHashes } from './normalize.ts'
import { managedMachines, poolKeyOf } from './pools.ts'
import { isSecretField } from './secret-state.ts'
import type { CreateStep, MachinePlanInput, Step, WriteStep } from './steps.ts'

/** Whether the step calls for the release command. */
export const isRelease = (step: Step, input: MachinePlanInput): boolean =>
  step.kind !== 'destroy' && step.pool.group !== undefined && bringsNewCode(step, input)

/** Whether the step calls for `post_deploy`. */
export const releasesAppImage = (step: Step, input: MachinePlanInput): boolean =>
  step.kind !== 'destroy' && step.pool.image === input.spec.image && bringsNewCode(step, input)

/** New code or config is a release. Scaling, a changed secret, a rollback and finishing an earlier run's checks are not. */
function bringsNewCode(step: WriteStep, input: MachinePlanInput): boolean {
  if (input.rollback) return false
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
  const { groups, postDeploy } = input.spec
  const command = groups?.config.toml.deploy?.release_command
  const facts: string[] = []
  if (command && steps.some((step) => isRelease(step, input))) facts.push(`First runs the release command: ${command}`)
  if (postDeploy && steps.some((step) => releasesAppImage(step, input)))
    facts.push(`Then runs post_deploy: ${postDeploy.map(shellWord).join(' ')}`)
  return facts
}

/** Names the rollout whose `post_deploy` is still to succeed, if there is one. */
export function duePostDeploy({ spec, machines }: Pick<MachinePlanInput, 'spec' | 'machines'>): string | undefined {
  const reachable = managedMachines(machines, spec).filter((machine) => machine.reachable)
  return spec.postDeploy && latestOf(reachable, 'postDeploy')
}

export function pendingPostDeploy(input: MachinePlanInput): PlannedChange[] {
  if (duePostDeploy(input) === undefined) return []
  const { name } = input.spec
  return [
    {
      unit: name,
      address: addressIn(name, 'post_deploy'),
      title: 'post_deploy command',
      count: 1,
      ...EFFECTS.check,
      fields: [],
      notes: ['It has not succeeded since the last release, and runs again.'],
      needsNoReview: true,
    },
  ]
}
