import { compareStrings, isPlainObject, sameData, shortHash } from '../base/json.ts'
import type { PlannedField } from './unit-plan.ts'

/** Data as a map from dotted path to leaf value. A list of scalars is one leaf; null and empty are absent. */
export function flatten(value: unknown, path = '', leaves = new Map<string, unknown>()): Map<string, unknown> {
  if (Array.isArray(value) && value.some((item) => typeof item === 'object')) {
    value.forEach((item, index) => flatten(item, `${path}[${index}]`, leaves))
  } else if (isPlainObject(value)) {
    for (const [key, item] of Object.entries(value)) flatten(item, pathTo(path, key), leaves)
  } else if (value !== undefined && value !== null && !(Array.isArray(value) && value.length === 0)) {
    leaves.set(path, value)
  }
  return leaves
}

export function pathTo(parent: string, key: string): string {
  if (!/^[\w-]+$/.test(key)) return `${parent}[${JSON.stringify(key)}]`
  return parent ? `${parent}.${key}` : key
}

export function diffFields(before: unknown, after: unknown): PlannedField[] {
  const old = flatten(before)
  const next = flatten(after)
  return [...new Set([...old.keys(), ...next.keys()])]
    .filter((path) => !sameData(old.get(path), next.get(path)))
    .sort(compareStrings)
    .map((path) => ({ path, before: old.get(path), after: next.get(path) }))
}

/** Takes one value or both out of a field, leaving hashes for the review to compare. */
export function withhold(field: PlannedField, ...sides: ('before' | 'after')[]): PlannedField {
  return sides.reduce<PlannedField>(
    (result, side) =>
      result[side] === undefined
        ? result
        : {
            ...result,
            [side]: undefined,
            hidden: true,
            digests: { ...result.digests, [side]: shortHash(result[side], 16) },
          },
    field,
  )
}

/** Identifies a field's value, whether or not it is withheld. */
export const valueHash = (field: PlannedField, side: 'before' | 'after'): string =>
  field.digests?.[side] ?? shortHash(field[side], 16)

export const isWithheld = (field: PlannedField, side: 'before' | 'after'): boolean =>
  field[side] === undefined && Boolean(field.digests ? field.digests[side] : field.hidden)

/** Whether the live value is withheld because the repository does not hold it, and not for its kind. */
export const isSetOutside = ({ path, digests, variesPerRun }: PlannedField): boolean =>
  Boolean(digests?.before) && !variesPerRun && !/(raw_value|\]\.content|\.configs\..+\.content)$|^secrets\./.test(path)
