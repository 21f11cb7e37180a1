/**
 * Says which parts of an outcome are free text, and takes secrets out of those alone. Statuses, names and ids decide
 * what a run does and are public anyway, so a secret that happens to equal one leaves it as it is.
 */
import type { Diagnostic } from '../base/errors.ts'
import { isPlainObject, mapValues } from '../base/json.ts'
import type { Outcome, UnitOutcome } from './outcome.ts'
import type { Notice } from './plan.ts'
import type { PlannedChange, PlannedField, UnitPlan } from './unit-plan.ts'

type Redact = (text: string) => string
type Rule<T> = (value: T, redact: Redact) => T

/** Every key needs a rule, optional or not, so a new field does not compile until someone has chosen one for it. */
type Rules<T> = { [K in keyof T & string]: Rule<Exclude<T[K], undefined>> }

const kept = <T>(value: T): T => value
const text: Rule<string> = (value, redact) => redact(value)

/** The quoted key in a name such as `aws_iam_user.each["…"]` is a value, and can be anything. */
const keyedName: Rule<string> = (name, redact) => name.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => redact(key))

/** Data of any shape, such as a field's value. */
function data(value: unknown, redact: Redact): unknown {
  if (typeof value === 'string') return redact(value)
  if (Array.isArray(value)) return value.map((item) => data(item, redact))
  if (!isPlainObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), data(item, redact)]))
}

const each =
  <T>(rule: Rule<T>): Rule<T[]> =>
  (items, redact) =>
    items.map((item) => rule(item, redact))

/** A key that the type does not declare has no rule, and counts as free text. */
function object<T extends object>(rules: Rules<T>): Rule<T> {
  const byKey = rules as Partial<Record<string, Rule<unknown>>>
  return (value, redact) => {
    const present = Object.entries(value).filter(([, item]) => item !== undefined)
    return Object.fromEntries(present.map(([key, item]) => [key, (byKey[key] ?? data)(item, redact)])) as T
  }
}

export const redactDiagnostic = object<Diagnostic>({
  severity: kept,
  file: kept,
  line: kept,
  message: text,
  remedy: text,
})

const notice = object<Notice>({ unit: kept, address: keyedName, file: kept, line: kept, message: text })

const field = object<PlannedField>({
  path: keyedName,
  before: data,
  after: data,
  keepSnippet: text,
  unknown: kept,
  hidden: kept,
  drift: kept,
  forces_replacement: kept,
  digests: kept,
  withheld: kept,
  causesRisk: kept,
  variesPerRun: kept,
  fromInput: kept,
  byRollback: kept,
  unreleased: kept,
  needsNoReview: kept,
})

const change = object<PlannedChange>({
  unit: kept,
  address: keyedName,
  title: keyedName,
  count: kept,
  action: kept,
  impact: kept,
  risks: kept,
  needsNoReview: kept,
  removal: kept,
  needsAllUnits: kept,
  counts: kept,
  unreleased: kept,
  sameAs: object<NonNullable<PlannedChange['sameAs']>>({
    action: kept,
    impact: kept,
    risks: kept,
    fields: each(field),
  }),
  fields: each(field),
  notes: each(text),
})

const plan = object<UnitPlan>({
  changes: each(change),
  unmanaged: each(notice),
  unknown: each(notice),
  warnings: each(notice),
  facts: each(text),
  tools: kept,
  mayRestart: kept,
  leftAlone: each(keyedName),
  scaledToZero: kept,
  isPartial: kept,
  standingCost: kept,
  isDeferred: kept,
  history: kept,
  rollback: kept,
  cost: kept,
})

const unit = object<UnitOutcome>({
  name: kept,
  needs: kept,
  status: kept,
  changed: kept,
  isOnlyUnwell: kept,
  url: kept,
  image: kept,
  exitCode: kept,
  plan,
  held: object<NonNullable<UnitOutcome['held']>>({ id: kept, changes: each(change) }),
  outputs: (outputs, redact) => mapValues(outputs, (value) => data(value, redact)),
  errors: each(redactDiagnostic),
  notes: each(text),
})

export const redactOutcome = object<Outcome>({
  mode: kept,
  operation: kept,
  preview: kept,
  config: kept,
  fingerprints: kept,
  leads: kept,
  oldLines: kept,
  isHypothetical: kept,
  dispatchCommand: kept,
  units: each(unit),
  diagnostics: each(redactDiagnostic),
})
