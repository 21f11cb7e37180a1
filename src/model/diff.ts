import { compareStrings, isPlainObject, sameData, shortHash } from '../base/json.ts'
import type { Purpose } from './outcome.ts'
import type { History, PlannedField, WithheldReason } from './unit-plan.ts'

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

/** Leaves hashes in place of a field's values. Of text that was set outside, or once was a secret, only the live value goes. */
export function withhold(field: PlannedField, reason: WithheldReason): PlannedField {
  const sides = ['set-outside', 'old-secret'].includes(reason) ? (['before'] as const) : (['before', 'after'] as const)
  const result = { ...field }
  for (const side of sides) {
    if (field[side] === undefined) continue
    result[side] = undefined
    result.hidden = true
    result.digests = { ...result.digests, [side]: shortHash(field[side], 16) }
  }
  return result.digests ? { ...result, withheld: reason } : result
}

/** Identifies a field's value, whether or not it is withheld. */
export const valueHash = (field: PlannedField, side: 'before' | 'after'): string =>
  field.digests?.[side] ?? shortHash(field[side], 16)

export const isWithheld = (field: PlannedField, side: 'before' | 'after'): boolean =>
  field[side] === undefined && Boolean(field.digests ? field.digests[side] : field.hidden)

export const isSetOutside = ({ withheld }: PlannedField): boolean => withheld === 'set-outside'

/** Each is `undefined` where it cannot be known. */
export interface DriftEvidence {
  /** The live value is the one that flyplan last wrote. */
  isAsApplied: boolean | undefined
  /** The live value is the one that the base commit declares. */
  isAsBase: boolean | undefined
}

/** Whether a live value was set outside flyplan. Without evidence, it is taken not to be. */
export function isDrift({ isAsApplied, isAsBase }: DriftEvidence): boolean {
  if (isAsApplied === true || isAsBase === true) return false
  return isAsApplied === false || isAsBase === false
}

/**
 * Whether a value that an ad-hoc apply wrote, as from a laptop, counts as applied. Once a commit has been deployed it
 * is drift. Before that a workflow cannot tell, and the next ad-hoc run builds on it.
 */
export function trustInAdHoc(purpose: Purpose, history: History | undefined): boolean | undefined {
  if (history?.verified !== undefined) return false
  return purpose === 'ad-hoc' ? true : undefined
}
