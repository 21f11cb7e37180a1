/** Terraform's plan as flyplan's changes. No I/O. */
import { UserError } from '../../base/errors.ts'
import { childOf, mapValues } from '../../base/json.ts'
import { withhold } from '../../model/diff.ts'
import type { Action, Impact } from '../../model/plan.ts'
import type { PlannedChange, PlannedField } from '../../model/unit-plan.ts'
import type { KnownValue, Outputs, PlannedOutputs, Value } from '../../model/value.ts'
import { changedFields, hasMark, overlaps, type RawField, stepTo } from './fields.ts'
import type { PlanJson, ResourceChange } from './plan-json.ts'
import { textsIn } from './secret-forms.ts'
import type { KnownSecrets } from './secrets.ts'

const ACTIONS: Partial<Record<string, { action: Action; impact: Impact; note?: string }>> = {
  'no-op': { action: 'update', impact: 'none' },
  create: { action: 'create', impact: 'none' },
  update: { action: 'update', impact: 'none' },
  delete: { action: 'delete', impact: 'destroy' },
  forget: { action: 'forget', impact: 'none', note: 'It leaves the state, and is not destroyed.' },
  'delete,create': { action: 'replace', impact: 'replace' },
  'create,delete': { action: 'replace', impact: 'replace', note: 'The new one is created first.' },
  'create,forget': {
    action: 'replace',
    impact: 'replace',
    note: 'The old one leaves the state, and is not destroyed.',
  },
  'forget,create': {
    action: 'replace',
    impact: 'replace',
    note: 'The old one leaves the state, and is not destroyed.',
  },
}

const REASONS: Partial<Record<string, string>> = {
  replace_because_tainted: 'It is tainted, as after a create that failed halfway.',
  replace_by_triggers: 'Its replace_triggered_by asks for this.',
}

/** Terraform also lists what is unchanged, and data sources that it will read. */
export const resourceWork = (plan: PlanJson): ResourceChange[] =>
  (plan.resource_changes ?? []).filter(
    ({ mode, change, previous_address: from }) =>
      mode === 'managed' && (change.actions.join() !== 'no-op' || change.importing || from),
  )

export const resourceTitle = ({ address, deposed }: ResourceChange): string =>
  deposed ? `${address} (deposed)` : address

/**
 * A secret is left out of the review as well: a hash of a weak password can be guessed, and a pull request's run
 * may be given other credentials than the apply.
 */
function shown({ isSensitive, ...field }: RawField, secrets: KnownSecrets): PlannedField {
  const { resemblance } = secrets
  const path = secrets.redact(field.path)
  // No expression is left to say what a removed key or an old value was made of.
  const isRemoved = field.after === undefined && !field.unknown
  const safe = { ...field, path: isRemoved ? resemblance.redact(path) : path }
  if (isSensitive || secrets.areIn([field.before, field.after]))
    return { ...withhold(safe, 'secret'), hidden: true, variesPerRun: true }
  if (textsIn(field.before).some((text) => resemblance.isIn(text))) return withhold(safe, 'old-secret')
  // Text that someone set by hand was never in the repository, and may be anything.
  return field.drift && !['number', 'boolean'].includes(typeof field.before) ? withhold(safe, 'set-outside') : safe
}

function fieldsOf({ address, change, previous_address: from }: ResourceChange, outside?: ResourceChange): RawField[] {
  const plain = (field: PlannedField): RawField => ({ ...field, isSensitive: false })
  const origin = [
    ...(change.importing ? [plain({ path: '(import id)', after: change.importing.id })] : []),
    ...(from ? [plain({ path: '(address)', before: from, after: address })] : []),
  ]
  const fields = changedFields(change)
  if (!change.actions.some((action) => action === 'create' || action === 'update'))
    return [...origin, ...fields.filter(({ path }) => path === 'id' || path === 'name')]
  const forcing = (change.replace_paths ?? []).map((steps) => steps.reduce(stepTo, ''))
  const drifted = outside?.change.actions.join() === 'update' ? changedFields(outside.change) : []
  return [
    ...origin,
    ...fields.map((field): RawField => ({
      ...field,
      ...(forcing.some((path) => overlaps(path, field.path)) && { forces_replacement: true }),
      // An attribute that the provider computes, such as a time stamp, moves without anyone's hand.
      ...(!field.unknown && drifted.some(({ path }) => overlaps(path, field.path)) && { drift: true }),
    })),
  ]
}

function kindOfUpdate({ change, previous_address: from }: ResourceChange): Action {
  if (change.importing) return 'import'
  return from ? 'move' : 'update'
}

export function changesIn(unit: string, plan: PlanJson, secrets: KnownSecrets): PlannedChange[] {
  const drift = new Map(plan.resource_drift?.map((each) => [each.address, each]))
  const resources = resourceWork(plan).map((resource): PlannedChange => {
    const { address, change, deposed, action_reason: reason = '' } = resource
    const known = ACTIONS[change.actions.join()]
    if (!known) {
      const message = `The plan would ${change.actions.join(' and ')} ${address}, which flyplan cannot show.`
      throw new UserError(message, 'Upgrade flyplan, or apply this change by hand.')
    }
    const outside = deposed ? undefined : drift.get(address)
    const isMissing = outside?.change.actions.join() === 'delete'
    const notes = [known.note, REASONS[reason], isMissing ? 'It was deleted outside Terraform.' : undefined].filter(
      (note) => note !== undefined,
    )
    return {
      unit,
      address: `terraform/${unit}/${resourceTitle(resource)}`,
      title: resourceTitle(resource),
      count: 1,
      action: known.action === 'update' ? kindOfUpdate(resource) : known.action,
      impact: known.impact,
      fields: fieldsOf(resource, outside).map((field) => shown(field, secrets)),
      ...(notes.length > 0 && { notes }),
    }
  })
  return [...resources, ...outputChanges(unit, plan, secrets)]
}

/** One update for all outputs, since adding or dropping one creates and destroys nothing. */
function outputChanges(unit: string, plan: PlanJson, secrets: KnownSecrets): PlannedChange[] {
  const changed = Object.entries(plan.output_changes ?? {}).filter(([, { actions }]) => actions.join() !== 'no-op')
  if (changed.length === 0) return []
  const fields = changed.flatMap(([name, change]) => changedFields(change, name).map((field) => shown(field, secrets)))
  const address = `terraform/${unit}/outputs`
  return [{ unit, address, title: 'outputs', count: 1, action: 'update', impact: 'none', fields }]
}

/**
 * The outputs that the state held when the plan was made. `withheld` names those that are sensitive though Terraform
 * does not mark them so.
 */
export function outputsIn(plan: PlanJson, secrets: KnownSecrets): { outputs: Outputs; withheld: string[] } {
  const outputs = new Map<string, KnownValue<unknown>>()
  const withheld: string[] = []
  for (const [name, change] of Object.entries(plan.output_changes ?? {})) {
    if (change.actions.join() === 'create') continue
    const value = childOf(change, 'before') ?? null
    const isMarked = hasMark(change.before_sensitive) || hasMark(change.after_sensitive)
    const holdsSecret = change.isDerived === true || (!isMarked && secrets.areIn(value))
    if (holdsSecret) withheld.push(name)
    outputs.set(name, { known: true, value, sensitive: isMarked || holdsSecret })
  }
  return { outputs: Object.fromEntries(outputs), withheld }
}

/** The outputs as the plan will leave them. */
export function plannedOutputs(plan: PlanJson, secrets: KnownSecrets): PlannedOutputs {
  const kept = Object.entries(plan.output_changes ?? {}).filter(([, { actions }]) => actions.join() !== 'delete')
  return mapValues(Object.fromEntries(kept), (change): Value<unknown> => {
    const about = {
      sensitive: hasMark(change.after_sensitive) || secrets.areIn(change.after),
      changes: change.actions.join() !== 'no-op',
    }
    return hasMark(change.after_unknown) ? { known: false, ...about } : { known: true, value: change.after, ...about }
  })
}
