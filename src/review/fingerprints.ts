/**
 * Short hashes of what a plan shows, so that a later plan can be compared with it. They are stored in comments: see
 * docs/review-and-drift.md before changing one. None is made from a withheld value, which could be guessed from it.
 */
import { createHash } from 'node:crypto'
import { canonical } from '../base/json.ts'
import { isSetOutside, isWithheld, valueHash } from '../model/diff.ts'
import type { Risk } from '../model/plan.ts'
import type { PlannedChange, PlannedField } from '../model/unit-plan.ts'

export const FINGERPRINT_LENGTH = 7

const fingerprint = (...parts: unknown[]): string =>
  createHash('sha256').update(canonical(parts)).digest('base64').slice(0, FINGERPRINT_LENGTH)

/** One thing that a change says. */
export interface ReviewItem {
  /** What a comment's record holds once this has been shown. */
  recorded?: string
  /** It counts as reviewed if a record holds any of these. Absent if it needs no review. */
  accepts?: string[]
  /** `unreviewed: safe` lets it pass only if it was reviewed. */
  isDangerous: boolean
}

const ANY_VALUE = '*'

/** The words `does`, `risks`, `removes`, `to` and `from` are part of the stored format. */
export function reviewItemsOf(change: PlannedChange): ReviewItem[] {
  const { action, impact, fields, removal } = change
  const item = (parts: string[], isDangerous: boolean): ReviewItem => {
    const recorded = fingerprintIn(change, ...parts)
    return { recorded, accepts: [recorded], isDangerous }
  }
  const losesSomething = ['delete', 'replace'].includes(action) || ['destroy', 'replace'].includes(impact)
  const isDangerousField = dangerTest(change)
  return [
    item(['does', action, impact], losesSomething),
    ...dangerousRisks(change).map((risk) => item(['risks', risk], true)),
    ...(removal?.ids ?? []).map((id) => item(['removes', id], true)),
    ...fields
      .filter((field) => !field.needsNoReview)
      .flatMap((field) => [newValueItem(change, field, isDangerousField(field)), oldValueItem(change, field)]),
  ]
}

const fingerprintIn = ({ unit, address }: PlannedChange, ...parts: string[]): string =>
  fingerprint(unit, address, ...parts)

const dangerousRisks = ({ risks = [] }: PlannedChange): Risk[] => risks.filter((risk) => risk !== 'shrinks')

/** A harmless field that another pull request changed meanwhile must not hold a reviewed port or replacement. */
function dangerTest(change: PlannedChange): (field: PlannedField) => boolean {
  const risks = dangerousRisks(change)
  const onlyExposes = risks.every((risk) => risk === 'exposes')
  const namesItsCause = change.fields.some(({ causesRisk }) => causesRisk)
  return (field) => {
    if (change.action === 'delete' || field.forces_replacement) return true
    if (risks.length === 0) return false
    if (onlyExposes && namesItsCause) return Boolean(field.causesRisk)
    return true
  }
}

function newValueItem(change: PlannedChange, field: PlannedField, isDangerous: boolean): ReviewItem {
  const any = fingerprintIn(change, 'to', field.path, ANY_VALUE)
  if (field.unknown || isWithheld(field, 'after')) return { recorded: any, accepts: [any], isDangerous }
  const exact = fingerprintIn(change, 'to', field.path, valueHash(field, 'after'))
  return { recorded: field.variesPerRun ? any : exact, accepts: [exact, any], isDangerous }
}

/**
 * Overwriting a live value needs review only if it is drift. Whether a plan can tell that depends on what it could
 * read, so a live value that was shown is recorded either way.
 */
function oldValueItem(change: PlannedChange, field: PlannedField): ReviewItem {
  const any = fingerprintIn(change, 'from', field.path, ANY_VALUE)
  const exact = fingerprintIn(change, 'from', field.path, valueHash(field, 'before'))
  if (isWithheld(field, 'before')) {
    if (field.drift) return { recorded: any, accepts: [exact, any], isDangerous: true }
    return { recorded: isSetOutside(field) ? any : undefined, isDangerous: false }
  }
  if (field.drift) return { recorded: exact, accepts: [exact], isDangerous: true }
  return { recorded: change.action === 'create' ? undefined : exact, isDangerous: false }
}

export const entryFingerprint = ({ unit, removal }: PlannedChange): string => fingerprint(unit, 'entry', removal?.entry)

const written = (items: ReviewItem[]): string[] => items.flatMap(({ recorded }) => recorded ?? [])

/** Stands for exactly these changes, whatever their order and however many machines each covers. */
export const planFingerprint = (changes: PlannedChange[]): string =>
  fingerprint('whole', [...new Set(written(changes.flatMap(reviewItemsOf)))].sort())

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
  return changes.map((change) => ({
    ...change,
    fields: change.fields.map((field) =>
      typeof field.after === 'string' ? { ...field, after: named(field.after, 0) } : field,
    ),
  }))
}

/** The fingerprints of each unit's changes, the most needed first: a record that is cut short only holds more back. */
export function fingerprintsOf(units: PlannedChange[][]): string[] {
  const changes = units.flat()
  const items = changes.flatMap(reviewItemsOf)
  return [
    ...new Set([
      ...units.filter((each) => each.length > 0).map(planFingerprint),
      ...changes.filter(({ removal }) => removal).map(entryFingerprint),
      ...written(items.filter(({ isDangerous }) => isDangerous)),
      ...written(items),
    ]),
  ]
}
