/** Applies an ignore file's rules to a tree, as BuildKit does while it walks the context. No I/O. */
import type { IgnoreRule } from './ignore-patterns.ts'

/** Its paths start from the context's root. */
export interface IgnoreFilter {
  ignores(file: string): boolean
  /** Whether an exception could bring back something under an ignored folder. */
  mayKeepUnder(folder: string): boolean
}

interface Verdict {
  isIgnored: boolean
  /** The rules that matched this path or a folder above it. */
  matched: IgnoreRule[]
}

export function ignoreFilter(rules: IgnoreRule[]): IgnoreFilter {
  const folders = new Map<string, Verdict>()
  const inherited = (file: string): IgnoreRule[] => {
    if (!file.includes('/')) return []
    const folder = file.slice(0, file.lastIndexOf('/'))
    const verdict = folders.get(folder) ?? classifyChanges(rules, folder, inherited(folder))
    folders.set(folder, verdict)
    return verdict.matched
  }
  const exceptions = rules.filter(({ isException }) => isException)
  return {
    ignores: (file) => classifyChanges(rules, file, inherited(file)).isIgnored,
    mayKeepUnder: (folder) => exceptions.some(({ pattern }) => mayReachInto(pattern, folder)),
  }
}

/**
 * The last rule that matches decides. Docker does not try a rule that could not change the verdict so far, so such a
 * rule is not handed down to a folder's files either.
 */
function classifyChanges(rules: IgnoreRule[], file: string, inherited: IgnoreRule[]): Verdict {
  const verdict: Verdict = { isIgnored: false, matched: [] }
  for (const rule of rules) {
    const couldChange = rule.isException === verdict.isIgnored
    if (inherited.includes(rule) || (couldChange && rule.matches(file))) {
      verdict.isIgnored = !rule.isException
      verdict.matched.push(rule)
    }
  }
  return verdict
}

function mayReachInto(pattern: string, folder: string): boolean {
  if (pattern.includes('|')) return true
  const parts = pattern.split('/')
  const names = folder.split('/')
  for (const [index, part] of parts.entries()) {
    const name = names[index]
    // Like `**`, the syntax of a regular expression can match a slash.
    if (name === undefined || /\*\*|[[\\^{]/.test(part)) return true
    if (part !== name && !/[*?]/.test(part)) return false
  }
  return false
}

/** For when any of several ignore files may be the one in force: it leaves out only what all of them do. */
export function commonFilter(filters: IgnoreFilter[]): IgnoreFilter {
  return {
    ignores: (file) => filters.every((filter) => filter.ignores(file)),
    mayKeepUnder: (folder) => filters.some((filter) => filter.mayKeepUnder(folder)),
  }
}
