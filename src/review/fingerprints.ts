/**
 * Short hashes of what a plan shows, so that a later plan can be compared with it. They are stored in comments: see
 * docs/review-and-drift.md before changing one. None is made from a withheld value, which could be guessed from it.
 */
import { createHash } from 'node:crypto'
import { canonical } from '../base/json.ts'
import { isSetOutside, isWithheld, valueHash } from '../model/diff.ts'
import type { PlannedChange, PlannedField } from '../model/unit-plan.ts'

export const FINGERPRINT_LENGTH = 7

const fingerprint = (...parts: unknown[]): string =>
  createHash('sha256').update(canonical(parts)).digest('base64').slice(0, FINGERPRINT_LENGTH)

/** One thing that a change says. */
export interface ReviewItem {
  /** What a record holds once this has been shown. */
  mark?: string
  /** It counts as reviewed if a record holds any of these. Absent if it needs no review. */
  accepts?: string[]
  /** `unreviewed: safe` lets it pass only if it was reviewed. */
  isDangerous: boolean
}

const PORT = /\b(ports?|protocol)\b/
const ANY_VALUE = '*'

const plain = (mark: string, isDangerous: boolean): ReviewItem => ({ mark, accepts: [mark], isDangerous })

export function reviewItemsOf(change: PlannedChange): ReviewItem[] {
  const { unit, address, action, impact, fields, risks = [] } = change
  const at = (...parts: string[]): string => fingerprint(unit, address, ...parts)
  const dangers = risks.filter((risk) => risk !== 'shrinks')
  const hasPorts = fields.some(({ path }) => PORT.test(path))
  // A harmless field that another pull request changed meanwhile must not hold a reviewed port or replacement.
  const decides = (field: PlannedField): boolean =>
    action === 'delete' ||
    Boolean(field.forces_replacement) ||
    dangers.some((risk) => risk !== 'exposes' || PORT.test(field.path) || !hasPorts)

  const newValue = (field: PlannedField): ReviewItem => {
    const any = at('to', field.path, ANY_VALUE)
    const exact = at('to', field.path, valueHash(field, 'after'))
    const isShown = !field.unknown && !isWithheld(field, 'after')
    const accepts = isShown ? [exact, any] : [any]
    return { mark: isShown && !field.variesPerRun ? exact : any, accepts, isDangerous: decides(field) }
  }
  // Whether a field is marked as drift depends on what could be read, so only the live value is compared.
  const oldValue = (field: PlannedField): ReviewItem => {
    const any = at('from', field.path, ANY_VALUE)
    const exact = at('from', field.path, valueHash(field, 'before'))
    const isShown = !isWithheld(field, 'before')
    const isTold = field.drift || (isShown ? action !== 'create' : isSetOutside(field))
    return {
      mark: isTold ? (isShown ? exact : any) : undefined,
      accepts: field.drift && (isShown ? [exact] : [exact, any]),
      isDangerous: Boolean(field.drift),
    }
  }
  return [
    plain(at('does', action, impact), action === 'delete' || action === 'replace' || /destroy|replace/.test(impact)),
    ...dangers.map((risk) => plain(at('risks', risk), true)),
    ...(change.removal?.ids ?? []).map((id) => plain(at('removes', id), true)),
    ...fields.flatMap((field) => (field.needsNoReview ? [] : [newValue(field), oldValue(field)])),
  ]
}

export const entryFingerprint = ({ unit, removal }: PlannedChange): string => fingerprint(unit, 'entry', removal?.entry)

const written = (claims: ReviewItem[]): string[] => claims.flatMap(({ mark }) => mark ?? [])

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

/** The marks of each unit's changes, the most needed first: a record that is cut short only holds more back. */
export function fingerprintsOf(units: PlannedChange[][]): string[] {
  const changes = units.flat()
  const claims = changes.flatMap(reviewItemsOf)
  return [
    ...new Set([
      ...units.filter((each) => each.length > 0).map(planFingerprint),
      ...changes.filter(({ removal }) => removal).map(entryFingerprint),
      ...written(claims.filter(({ isDangerous }) => isDangerous)),
      ...written(claims),
    ]),
  ]
}
