/** The patterns of a workflow's `branches:` and `tags:` filters. */
import { UserError } from './errors.ts'

/** `*` stops at a slash and `**` does not. `?` and `+` repeat what comes before them, and `[0-9]` is a range. */
function expressionOf(pattern: string, where: string): RegExp {
  const source = pattern.replace(/\\(.)|\*\*|\*|\[[\w.-]+\]|[^\w?+]/gu, (token, escaped?: string) => {
    if (token === '**') return '.*'
    if (token === '*') return '[^/]*'
    if (token.length > 2 && token.startsWith('[')) return token
    return `\\u{${(escaped ?? token).codePointAt(0)?.toString(16)}}`
  })
  try {
    return new RegExp(`^${source}$`, 'u')
  } catch {
    throw new UserError(`"${pattern}" in ${where} is not a pattern.`, 'Write it as in `on.push.tags`, such as v*.')
  }
}

/** The last pattern that matches decides, and one that starts with `!` leaves the name out. */
export function refMatcher(patterns: string[], where = "a workflow's filter"): (name: string) => boolean {
  const rules = patterns.map((pattern) => ({
    includes: !pattern.startsWith('!'),
    expression: expressionOf(pattern.replace(/^!/, ''), where),
  }))
  return (name) => rules.findLast(({ expression }) => expression.test(name))?.includes ?? false
}
