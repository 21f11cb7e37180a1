/** Gives a unit the values that it takes from other units. */
import { memoize } from '../base/async.ts'
import { ConfigError, type Diagnostic } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import { noSuchOutput, tooSensitive } from '../config/manifest/inputs.ts'
import { oncePerRun } from '../model/services.ts'
import type { PlannedField, UnitPlan } from '../model/unit-plan.ts'
import type { Input, UnitSpec } from '../model/unit-spec.ts'
import { describeSource, placeholderOf, sourceInPlaceholder } from '../model/value.ts'
import { targetOf } from '../targets/index.ts'
import type { RunContext } from './open-run.ts'

/** Reads the outputs of a unit that this run does not apply, once. */
export const outputReader = oncePerRun((run: RunContext) =>
  memoize(async (name: string): Promise<void> => {
    const spec = run.project.units.find((unit) => unit.name === name)
    const outputs = spec && (await (await targetOf(spec).planner()).readOutputs?.(spec, run))
    if (outputs) run.values.set(name, outputs)
  }),
)

/** Reads what `only` leaves out, and checks what only a supplier's plan could tell. */
export async function checkInputs(run: RunContext, { inputs = [] }: UnitSpec): Promise<void> {
  const { only = [] } = run.settings
  const isLeftOut = ({ source }: Input): boolean => only.length > 0 && !only.includes(source.unit)
  await Promise.all(inputs.filter(isLeftOut).map(({ source }) => outputReader(run)(source.unit)))

  const problemWith = (input: Input) => {
    const { name, source, isShown } = input
    const names = run.values.namesOf(source.unit)
    if (names && !names.includes(source.output)) {
      if (!isLeftOut(input)) return noSuchOutput(source, names)
      // Another step may be about to apply it.
      if (run.mode !== 'apply') return undefined
      return { ...noSuchOutput(source, names), remedy: `\`only\` leaves ${source.unit} out. Apply it first.` }
    }
    const value = run.resolve(source)
    if (value.sensitive && isShown) return tooSensitive(input)
    if (value.known && value.value === '' && value.sensitive)
      return { message: `${describeSource(source)} is empty, and would overwrite ${name}.`, remedy: 'Give it a value.' }
    return undefined
  }
  const errors = inputs.flatMap((input): Diagnostic[] => {
    const problem = problemWith(input)
    return problem ? [{ ...input.location, severity: 'error', ...problem }] : []
  })
  if (errors.length > 0) throw new ConfigError(errors)
}

/** Puts each value that is known in the place of its placeholder. */
export function filling(run: RunContext, { inputs = [] }: UnitSpec) {
  const known = new Map<string, string>()
  for (const { source, isShown } of inputs) {
    const value = run.resolve(source)
    if (isShown && value.known) known.set(placeholderOf(source), value.value)
  }
  return (settings: Record<string, string>) => mapValues(settings, (text) => known.get(text) ?? text)
}

/** A placeholder that is left is a value that only the apply will know. */
export function withUnknownFields(plan: UnitPlan): UnitPlan {
  const hasPlaceholder = ({ before, after }: PlannedField): boolean =>
    (sourceInPlaceholder(before) ?? sourceInPlaceholder(after)) !== undefined
  const shown = (field: PlannedField): PlannedField => {
    const earlier = sourceInPlaceholder(field.before)
    return {
      ...field,
      ...(earlier !== undefined && { before: `(from ${earlier})` }),
      ...(sourceInPlaceholder(field.after) !== undefined && { after: undefined, unknown: true }),
    }
  }
  if (!plan.changes.some(({ fields }) => fields.some(hasPlaceholder))) return plan
  const changes = plan.changes.map(({ sameAs, ...change }) => ({
    ...change,
    fields: change.fields.map(shown),
    sameAs: sameAs?.fields ? { ...sameAs, fields: sameAs.fields.map(shown) } : sameAs,
  }))
  return { ...plan, changes }
}
