/** Folds steps on single machines into the plan's changes. */
import { canonical, groupBy } from '../../../base/json.ts'
import type { AppSpec } from '../../../config/app-spec.ts'
import { diffFields } from '../../../plan/diff.ts'
import type { PlannedChange } from '../../../plan/unit-plan.ts'
import { titleOf } from './pools.ts'
import type { Step } from './steps.ts'
import type { VolumeStock } from './volume-stock.ts'

const EFFECTS = {
  create: { action: 'create', impact: 'none' },
  update: { action: 'update', impact: 'restart' },
  check: { action: 'update', impact: 'none' },
  replace: { action: 'replace', impact: 'replace' },
  destroy: { action: 'delete', impact: 'destroy' },
} as const

export const STARTS_EMPTY: Partial<PlannedChange> = {
  risks: ['starts-empty'],
  notes: ['It starts empty; no data is copied to it.'],
}

export const addressIn = (app: string, key: string): string => `app/${app}/${key}`

export function changeOf(step: Step, { name, rollout }: AppSpec): PlannedChange {
  const isTwinned = step.kind === 'update' && step.pool.group !== undefined && rollout.strategy === 'bluegreen'
  // The plan shows such a restart only when an earlier run wrote the value and did not get to it.
  const onlyRotates = step.fields.length > 0 && step.fields.every(({ path }) => path.startsWith('secrets.'))
  const notes = [...(step.notes ?? []), ...(isTwinned ? ['Blue-green: new machines take over, with new ids.'] : [])]
  return {
    unit: name,
    address: addressIn(name, step.key),
    title: titleOf(step.key),
    count: 1,
    ...EFFECTS[step.kind],
    fields: step.fields,
    risks: step.risks?.length ? step.risks : undefined,
    notes: notes.length > 0 ? notes : undefined,
    routine: step.routine ?? (onlyRotates || undefined),
  }
}

function volumeChange(step: Step, { name: unit }: AppSpec, stock: VolumeStock): PlannedChange[] {
  if (!('launch' in step) || typeof step.launch.volume !== 'object') return []
  const { name, ...settings } = step.launch.volume
  const displaces = step.kind === 'replace' && Boolean(step.machine.config.mounts?.length)
  return [
    {
      unit,
      address: addressIn(unit, `volume/${name}`),
      title: `volume ${name}`,
      count: 1,
      ...EFFECTS.create,
      fields: diffFields({}, { region: step.launch.region, ...settings }),
      ...((displaces || stock.hasNamed(name)) && STARTS_EMPTY),
    },
  ]
}

/** Machines that change in the same way are one change with a count. */
export function changesOf(steps: Step[], spec: AppSpec, stock: VolumeStock): PlannedChange[] {
  const all = [
    ...steps.flatMap((step) => volumeChange(step, spec, stock)),
    ...steps.map((step) => changeOf(step, spec)),
  ]
  return [...groupBy(all, canonical).values()].flatMap(([first, ...rest]) =>
    first ? { ...first, count: 1 + rest.length } : [],
  )
}
