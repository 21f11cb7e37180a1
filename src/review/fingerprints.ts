/**
 * Short hashes of what a plan shows, so that a later plan can be compared with it. They are stored in comments: see
 * docs/review-and-drift.md before changing one. None is made from a withheld value, which could be guessed from it.
 */
import { createHash } from 'node:crypto'
import { canonical } from '../base/json.ts'
import { isSetOutside, isWithheld, valuePrint } from '../model/diff.ts'
import type { PlannedChange, PlannedField } from '../model/unit-plan.ts'

export const MARK_LENGTH = 7

const markOf = (...parts: unknown[]): string =>
  createHash('sha256').update(canonical(parts)).digest('base64').slice(0, MARK_LENGTH)

/** One thing that a change says. */
export interface Claim {
  /** What a record holds once this has been shown. */
  mark?: string
  /** It counts as reviewed if a record holds any of these. Absent if it needs no review. */
  accepts?: string[]
  /** `unreviewed: safe` lets it pass only if it was reviewed. */
  isGrave: boolean
}

const PORT = /\b(ports?|protocol)\b/
const ANY_VALUE = '*'

const plain = (mark: string, isGrave: boolean): Claim => ({ mark, accepts: [mark], isGrave })

export function claimsOf(change: PlannedChange): Claim[] {
  const { unit, address, action, impact, fields, risks = [] } = change
  const at = (...parts: string[]): string => markOf(unit, address, ...parts)
  const dangers = risks.filter((risk) => risk !== 'shrinks')
  const hasPorts = fields.some(({ path }) => PORT.test(path))
  // A harmless field that another pull request changed meanwhile must not hold a reviewed port or replacement.
  const decides = (field: PlannedField): boolean =>
    action === 'delete' ||
    Boolean(field.forces_replacement) ||
    dangers.some((risk) => risk !== 'exposes' || PORT.test(field.path) || !hasPorts)

  const newValue = (field: PlannedField): Claim => {
    const [any, exact] = [at('to', field.path, ANY_VALUE), at('to', field.path, valuePrint(field, 'after'))]
    const isShown = !field.unknown && !isWithheld(field, 'after')
    const accepts = isShown ? [exact, any] : [any]
    return { mark: isShown && !field.perRun ? exact : any, accepts, isGrave: decides(field) }
  }
  // Whether a field is marked as drift depends on what could be read, so only the live value is compared.
  const oldValue = (field: PlannedField): Claim => {
    const [any, exact] = [at('from', field.path, ANY_VALUE), at('from', field.path, valuePrint(field, 'before'))]
    const isShown = !isWithheld(field, 'before')
    const isTold = field.drift || (isShown ? action !== 'create' : isSetOutside(field))
    return {
      mark: isTold ? (isShown ? exact : any) : undefined,
      accepts: field.drift && (isShown ? [exact] : [exact, any]),
      isGrave: Boolean(field.drift),
    }
  }
  return [
    plain(at('does', action, impact), action === 'delete' || action === 'replace' || /destroy|replace/.test(impact)),
    ...dangers.map((risk) => plain(at('risks', risk), true)),
    ...(change.removal?.ids ?? []).map((id) => plain(at('removes', id), true)),
    ...fields.flatMap((field) => (field.routine ? [] : [newValue(field), oldValue(field)])),
  ]
}

export const entryMark = ({ unit, removal }: PlannedChange): string => markOf(unit, 'entry', removal?.entry)

const written = (claims: Claim[]): string[] => claims.flatMap(({ mark }) => mark ?? [])

/** Stands for exactly these changes, whatever their order and however many machines each covers. */
export const wholeMark = (changes: PlannedChange[]): string =>
  markOf('whole', [...new Set(written(changes.flatMap(claimsOf)))].sort())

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
export function marksOf(units: PlannedChange[][]): string[] {
  const changes = units.flat()
  const claims = changes.flatMap(claimsOf)
  return [
    ...new Set([
      ...units.filter((each) => each.length > 0).map(wholeMark),
      ...changes.filter(({ removal }) => removal).map(entryMark),
      ...written(claims.filter(({ isGrave }) => isGrave)),
      ...written(claims),
    ]),
  ]
}
