/** What a deploy does to a rollback that is in force. No I/O. */
import type { PlannedRollback, UnitPlan } from '../../../../model/unit-plan.ts'
import type { Machine } from '../../api/types.ts'
import { runsImage } from '../../image/choose.ts'
import { rollbackInForce } from '../ledger.ts'
import { metadataOf } from '../metadata.ts'
import { managedMachines } from './pools.ts'
import { sectionsOfRelease, sourceHash } from './release-identity.ts'
import { releasesAppImage } from './release.ts'
import { isSecretField } from './secret-state.ts'
import type { MachinePlanInput, Step, WriteStep } from './steps.ts'

export function rollbackEffect(
  steps: Step[],
  kept: Machine[],
  input: MachinePlanInput,
): Pick<Partial<UnitPlan>, 'rollback' | 'warnings'> {
  const { spec, images, purpose } = input
  const inForce = rollbackInForce(managedMachines(input.machines, spec))
  if (!inForce) return {}
  const { id, to, commit, sources, configs } = inForce

  const writes = steps.filter((step) => step.kind !== 'destroy').filter((step) => releasesAppImage(step, input))
  const image = spec.image && images.get(spec.image)
  const inputs = [...spec.perRunEnv, ...kept.flatMap((machine) => metadataOf(machine).inputs ?? [])]
  const bringsBack = (key: string, undone: Record<string, string>): boolean =>
    writes.some((step) => {
      const wanted = sectionsOfRelease(('launch' in step ? step.launch : step).config, inputs)
      return step.key === key && Object.entries(undone).every(([section, hash]) => (wanted[section] ?? '') === hash)
    })
  const keepsImage = image !== undefined && kept.some((machine) => runsImage(machine, image))
  const isUndoneConfig =
    keepsImage && configs.some((pools) => Object.entries(pools).every(([key, undone]) => bringsBack(key, undone)))
  const isUndoneSource = image !== undefined && sources.includes(sourceHash(image.ref))
  // No pull request can show the values that each deploy is given.
  const isOnlyInputs = ({ fields }: WriteStep): boolean =>
    fields.length > 0 && fields.every((field) => isSecretField(field) || (field.fromInput && field.path !== 'image'))

  let effect: PlannedRollback['effect'] = 'replaces'
  if (writes.length > 0 && (isUndoneSource || isUndoneConfig)) effect = 'redeploys'
  else if (writes.every(isOnlyInputs)) effect = 'matches'

  const what = effect === 'redeploys' ? 'deploys again what was rolled back' : 'takes the place of that version'
  const message = `The app was rolled back to version ${to}. An apply of this ${what}.`
  // A workflow says so first of all, and can name the commits.
  const isWarned = effect !== 'matches' && (purpose === 'ad-hoc' || input.drift)
  return { rollback: { id, to, commit, effect }, warnings: isWarned ? [{ unit: spec.name, message }] : [] }
}
