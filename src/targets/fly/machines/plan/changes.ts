/** Folds steps on single machines into the plan's changes. */
import { canonical, groupBy } from '../../../../base/json.ts'
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedChange } from '../../../../model/unit-plan.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { type NewVolume, titleOf } from './pools.ts'
import { withPortsFlagged } from './risks.ts'
import { isSecretField } from './secret-state.ts'
import type { MachinePlanInput, Step } from './steps.ts'

export const EFFECTS = {
  create: { action: 'create', impact: 'none' },
  update: { action: 'update', impact: 'restart' },
  check: { action: 'update', impact: 'none' },
  replace: { action: 'replace', impact: 'replace' },
  destroy: { action: 'delete', impact: 'destroy' },
} as const

const STARTS_EMPTY: Partial<PlannedChange> = {
  risks: ['starts-empty'],
  notes: ['It starts empty; no data is copied to it.'],
}

export const addressIn = (app: string, key: string): string => `app/${app}/${key}`

export function changesOfStep(step: Step, spec: AppSpec): PlannedChange[] {
  if (step.kind !== 'replace' || !step.alsoChanges) return [changeOf(step, spec)]
  const { pool, machine, launch, alsoChanges } = step
  return [
    changeOf(step, spec),
    changeOf({ ...alsoChanges, kind: 'update', pool, machine, config: launch.config }, spec),
  ]
}

function changeOf(step: Step, { name, rollout }: AppSpec): PlannedChange {
  const isTwinned = step.kind === 'update' && step.pool.group !== undefined && rollout.strategy === 'bluegreen'
  // The plan shows such a restart only for a value that is already set: a staged one, or an earlier run's.
  const onlyRotates = step.fields.length > 0 && step.fields.every(isSecretField)
  const notes = [...(step.notes ?? []), ...(isTwinned ? ['Blue-green: new machines take over, with new ids.'] : [])]
  return {
    unit: name,
    address: addressIn(name, step.key),
    title: titleOf(step.key),
    count: 1,
    ...EFFECTS[step.kind],
    fields: step.risks?.includes('exposes') ? step.fields.map(withPortsFlagged) : step.fields,
    risks: step.risks?.length ? step.risks : undefined,
    sameAs: step.sameAs && {
      fields: step.risks?.includes('exposes') ? step.sameAs.map(withPortsFlagged) : step.sameAs,
    },
    counts: step.kind === 'destroy' && step.isSurplus ? 'machine' : undefined,
    notes: notes.length > 0 ? notes : undefined,
    needsNoReview: step.needsNoReview ?? (onlyRotates || undefined),
  }
}

/** `takesAnothersPlace` when someone could expect the data of another volume on it. */
export function volumeCreation(
  unit: string,
  { name, ...settings }: NewVolume,
  region: string | undefined,
  takesAnothersPlace: boolean,
): PlannedChange {
  return {
    unit,
    address: addressIn(unit, `volume/${name}`),
    title: `volume ${name}`,
    count: 1,
    ...EFFECTS.create,
    fields: diffFields({}, { region, ...settings }),
    ...(takesAnothersPlace && STARTS_EMPTY),
  }
}

function volumeChange(step: Step, { spec, volumes }: MachinePlanInput): PlannedChange[] {
  if (!('launch' in step) || typeof step.launch.volume !== 'object') return []
  const { volume, region } = step.launch
  const displaces = step.kind === 'replace' && Boolean(step.machine.config.mounts?.length)
  const hasNamesake = volumes.some(({ name }) => name === volume.name)
  return [volumeCreation(spec.name, volume, region, displaces || hasNamesake)]
}

/** Machines that change in the same way are one change with a count. */
export function changesOf(steps: Step[], input: MachinePlanInput): PlannedChange[] {
  const all = [
    ...steps.flatMap((step) => volumeChange(step, input)),
    ...steps.flatMap((step) => changesOfStep(step, input.spec)),
  ]
  return [...groupBy(all, canonical).values()].flatMap(([first, ...rest]) =>
    first ? { ...first, count: 1 + rest.length } : [],
  )
}
