/**
 * Short hashes of what a plan shows, so that a later plan can be compared with it. They are stored in comments: see
 * docs/stored-data.md before changing one. None is made from a withheld value, which could be guessed from it.
 */
import { createHash } from 'node:crypto'
import { canonical } from '../base/json.ts'
import { isSetOutside, isWithheld, valueHash } from '../model/diff.ts'
import type { Risk } from '../model/plan.ts'
import type { PlannedChange, PlannedField, UnitPlan } from '../model/unit-plan.ts'

export const FINGERPRINT_LENGTH = 7

const fingerprint = (...parts: unknown[]): string =>
  createHash('sha256').update(canonical(parts)).digest('base64').slice(0, FINGERPRINT_LENGTH)

/** One thing that a change says. */
export interface ReviewItem {
  /** What a comment's record holds once this has been shown. */
  recorded: string
  /** It counts as reviewed if a record holds any of these. */
  accepts: string[]
  /** `unreviewed: safe` lets it pass only if it was reviewed. */
  isDangerous: boolean
  overwritesDrift?: true
}

const ANY_VALUE = '*'

/** Counts as seen once any merged pull request stands behind the run. No record holds it. */
export const ANY_PULL_REQUEST = 'merged'

/** The words `does`, `risks`, `removes`, `to` and `drift` are part of the stored format. */
export function reviewItemsOf(change: PlannedChange): ReviewItem[] {
  const { action, impact, fields, removal } = change
  const item = (parts: string[], isDangerous: boolean): ReviewItem => {
    const recorded = fingerprintIn(change, ...parts)
    return { recorded, accepts: [recorded], isDangerous }
  }
  const losesSomething = ['delete', 'replace'].includes(action) || ['destroy', 'replace'].includes(impact)
  const isDangerousField = dangerTest(change)
  const reviewable = fields.filter((field) => !field.needsNoReview)
  const does = item(['does', action, impact], losesSomething)
  const onlyInputsChange =
    action === 'update' && reviewable.length > 0 && reviewable.every(({ fromInput }) => fromInput)
  return [
    onlyInputsChange ? orAnyPullRequest(does) : does,
    ...dangerousRisks(change).map((risk) => item(['risks', risk], true)),
    ...(removal?.ids ?? []).map((id) => item(['removes', id], true)),
    ...reviewable.flatMap((field) => {
      const newValue = newValueItem(change, field, isDangerousField(field))
      return [field.fromInput ? orAnyPullRequest(newValue) : newValue, ...driftItems(change, field)]
    }),
  ]
}

const orAnyPullRequest = (item: ReviewItem): ReviewItem => ({ ...item, accepts: [...item.accepts, ANY_PULL_REQUEST] })

/** The change, and the other way to say it if there is one. */
export const formsOf = (change: PlannedChange): PlannedChange[] =>
  change.sameAs ? [change, { ...change, ...change.sameAs }] : [change]

const fingerprintIn = ({ unit, address }: PlannedChange, ...parts: string[]): string =>
  fingerprint(unit, address, ...parts)

const dangerousRisks = ({ risks = [] }: PlannedChange): Risk[] => risks.filter((risk) => risk !== 'shrinks')

/** A harmless field that another pull request changed meanwhile must not hold a reviewed port or replacement. */
function dangerTest(change: PlannedChange): (field: PlannedField) => boolean {
  const risks = dangerousRisks(change)
  const hasOwnFields = risks.every((risk) => risk === 'exposes' || risk === 'overwrites-secret')
  const namesItsCause = change.fields.some(({ causesRisk }) => causesRisk)
  return (field) => {
    if (change.action === 'delete' || field.forces_replacement) return true
    if (risks.length === 0) return false
    if (hasOwnFields && namesItsCause) return Boolean(field.causesRisk)
    return true
  }
}

function newValueItem(change: PlannedChange, field: PlannedField, isDangerous: boolean): ReviewItem {
  const any = fingerprintIn(change, 'to', field.path, ANY_VALUE)
  if (field.unknown || isWithheld(field, 'after')) return { recorded: any, accepts: [any], isDangerous }
  const exact = fingerprintIn(change, 'to', field.path, valueHash(field, 'after'))
  return { recorded: field.variesPerRun ? any : exact, accepts: [exact, any], isDangerous }
}

/** Overwriting drift counts as reviewed only if a plan showed it as drift. The same value shown as an ordinary one does not. */
function driftItems(change: PlannedChange, field: PlannedField): ReviewItem[] {
  if (!field.drift) return []
  const any = fingerprintIn(change, 'drift', field.path, ANY_VALUE)
  const exact = fingerprintIn(change, 'drift', field.path, valueHash(field, 'before'))
  const risk = { isDangerous: true, overwritesDrift: true } as const
  return [
    isWithheld(field, 'before')
      ? { recorded: any, accepts: [exact, any], ...risk }
      : { recorded: exact, accepts: [exact], ...risk },
  ]
}

/** Format 1 recorded live values, drift or not. */
function format1LiveValue(change: PlannedChange, field: PlannedField): string[] {
  if (field.needsNoReview) return []
  if (isWithheld(field, 'before'))
    return field.drift || isSetOutside(field) ? [fingerprintIn(change, 'from', field.path, ANY_VALUE)] : []
  const isRecorded = field.drift || change.action !== 'create'
  return isRecorded ? [fingerprintIn(change, 'from', field.path, valueHash(field, 'before'))] : []
}

/** Says that the pull request itself changes the unit, and so is owed a report. */
export const unitFingerprint = (unit: string): string => fingerprint(unit, 'changes')

/** Says that the plan was made after this rollback, and told its reader that merging would end it. */
export const rollbackShown = (unit: string, { rollback }: UnitPlan): string | undefined =>
  rollback?.effect === 'replaces' ? fingerprint(unit, 'ends rollback', rollback.id) : undefined

export const entryFingerprint = ({ unit, removal }: PlannedChange): string => fingerprint(unit, 'entry', removal?.entry)

const written = (items: ReviewItem[]): string[] => items.map(({ recorded }) => recorded)

/** Stands for exactly these changes, whatever their order and however many machines each covers. */
export const planFingerprint = (changes: PlannedChange[]): string =>
  fingerprint('whole', [...new Set(written(changes.flatMap(reviewItemsOf)))].sort())

/** The same as format 1 wrote it. A record that was cut short has only this to show for a large plan. */
export function format1PlanFingerprint(changes: PlannedChange[]): string {
  const marks = changes.flatMap((change) => [
    ...written(reviewItemsOf(change).filter(({ overwritesDrift }) => !overwritesDrift)),
    ...change.fields.flatMap((field) => format1LiveValue(change, field)),
  ])
  return fingerprint('whole', [...new Set(marks)].sort())
}

/** The changes with each value of `vars` written as its name, since a value such as a commit differs from run to run. */
export function withVarNames(changes: PlannedChange[], vars: Record<string, string> = {}): PlannedChange[] {
  const longestFirst = Object.entries(vars)
    .filter(([, value]) => value !== '')
    .sort(([, a], [, b]) => b.length - a.length)
  const named = (text: string, from: number): string => {
    const index = longestFirst.findIndex(([, value], at) => at >= from && text.includes(value))
    const [name, value] = longestFirst[index] ?? []
    if (value === undefined) return text
    const parts = text.split(value).map((part) => named(part, index + 1))
    return parts.join(`\${vars.${name}}`)
  }
  const inFields = (fields: PlannedField[]): PlannedField[] =>
    fields.map((field) => (typeof field.after === 'string' ? { ...field, after: named(field.after, 0) } : field))
  return changes.map(({ fields, sameAs, ...change }) => ({
    ...change,
    fields: inFields(fields),
    sameAs: sameAs?.fields ? { ...sameAs, fields: inFields(sameAs.fields) } : sameAs,
  }))
}

/** The fingerprints of each unit's changes, the most needed first: a record that is cut short only holds more back. */
export function fingerprintsOf(units: PlannedChange[][]): string[] {
  const changes = units.flat()
  const items = changes.flatMap(formsOf).flatMap(reviewItemsOf)
  return [
    ...new Set([
      ...units.filter((each) => each.length > 0).map(planFingerprint),
      ...changes.filter(({ unreleased }) => !unreleased).map(({ unit }) => unitFingerprint(unit)),
      ...changes.filter(({ removal }) => removal).map(entryFingerprint),
      ...written(items.filter(({ isDangerous }) => isDangerous)),
      ...written(items),
    ]),
  ]
}
