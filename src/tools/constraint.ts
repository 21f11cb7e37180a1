/** Version constraints in Terraform's grammar. npm's semver reads the same text differently: `1.2` is a range there. */
import { UserError } from '../base/errors.ts'

interface Version {
  /** As many as were written. Missing ones count as zero. */
  parts: number[]
  prerelease?: string
}

const OPERATORS = {
  '=': (order: number) => order === 0,
  '!=': (order: number) => order !== 0,
  '>': (order: number) => order > 0,
  '>=': (order: number) => order >= 0,
  '<': (order: number) => order < 0,
  '<=': (order: number) => order <= 0,
  '~>': (order: number) => order >= 0,
}

export interface Clause {
  operator: keyof typeof OPERATORS
  version: Version
}

/** All clauses must hold. With none, any release will do. */
export type Constraint = Clause[]

function parseVersion(text: string): Version | undefined {
  const [, numbers, prerelease] = /^(\d+(?:\.\d+){0,2})(?:-([0-9A-Za-z.-]+))?$/.exec(text) ?? []
  return numbers === undefined ? undefined : { parts: numbers.split('.').map(Number), prerelease }
}

const padded = ({ parts: [major = 0, minor = 0, patch = 0] }: Version): number[] => [major, minor, patch]
const textOf = (version: Version): string => [padded(version).join('.'), version.prerelease].filter(Boolean).join('-')

export function isVersion(text: string): boolean {
  const version = parseVersion(text)
  return version !== undefined && textOf(version) === text
}

function compare(a: Version, b: Version): number {
  const difference = padded(a)
    .map((part, index) => part - (b.parts[index] ?? 0))
    .find(Boolean)
  if (difference !== undefined) return difference
  if (!a.prerelease || !b.prerelease) return Number(!a.prerelease) - Number(!b.prerelease)
  return a.prerelease.localeCompare(b.prerelease, 'en', { numeric: true })
}

/** Also takes `latest`. */
export function parseConstraint(text: string): Constraint {
  if (text.trim() === 'latest') return []
  return text.split(',').map((clause) => {
    const [, operator = '=', rest = ''] = /^\s*(~>|[<>!]=|[<>=])?\s*(.*?)\s*$/.exec(clause) ?? []
    const version = parseVersion(rest)
    if (version) return { operator: operator as Clause['operator'], version }
    throw new UserError(
      `"${text}" is not a version constraint.`,
      'Write it as Terraform does: 1.2.3, "~> 1.2", ">= 1.0, < 2.0", or latest.',
    )
  })
}

/** `required_version` also takes a leading `v`, and its `~> 1` has no upper bound. */
export function parseRequiredVersion(text: string): Constraint {
  return parseConstraint(text.replace(/v(?=\d)/g, '')).map((clause) =>
    clause.operator === '~>' && clause.version.parts.length === 1 ? { ...clause, operator: '>=' } : clause,
  )
}

function holds({ operator, version: bound }: Clause, version: Version): boolean {
  const fixed = operator === '~>' ? bound.parts.slice(0, Math.max(1, bound.parts.length - 1)) : []
  return OPERATORS[operator](compare(version, bound)) && fixed.every((part, index) => part === padded(version)[index])
}

/** The one version that the constraint names, if it names one. */
export function exactVersion(constraint: Constraint): string | undefined {
  const clause = constraint.find(({ operator }) => operator === '=')
  return clause && textOf(clause.version)
}

/** Whether a version that was already chosen is within bounds. */
export function allows(constraint: Constraint, text: string): boolean {
  const version = parseVersion(text)
  return version !== undefined && constraint.every((clause) => holds(clause, version))
}

/** The releases to choose from, newest first. A prerelease is among them only if the constraint names it. */
export function matching(constraint: Constraint, releases: string[]): string[] {
  return releases
    .filter((text) => isVersion(text) && allows(constraint, text))
    .flatMap((text) => parseVersion(text) ?? [])
    .filter(({ prerelease }) => !prerelease || exactVersion(constraint))
    .sort((a, b) => compare(b, a))
    .map(textOf)
}

export const formatConstraint = (constraint: Constraint): string =>
  constraint
    .map(({ operator, version }) => `${operator} ${version.prerelease ? textOf(version) : version.parts.join('.')}`)
    .join(', ') || '>= 0.0.0'
