/** Matches tags as a workflow's own `tags:` filter does, so that the same patterns can be written in both places. */
import { UserError } from '../base/errors.ts'

/** `*` stops at a slash and `**` does not. `?` and `+` repeat what comes before them, and `[0-9]` is a range. */
function expressionOf(pattern: string): RegExp {
  const source = pattern.replace(/\\(.)|\*\*|\*|\[[\w.-]+\]|[^\w?+]/gu, (token, escaped?: string) => {
    if (token === '**') return '.*'
    if (token === '*') return '[^/]*'
    if (token.length > 2 && token.startsWith('[')) return token
    return `\\u{${(escaped ?? token).codePointAt(0)?.toString(16)}}`
  })
  try {
    return new RegExp(`^${source}$`, 'u')
  } catch {
    throw new UserError(
      `"${pattern}" in the \`tags\` input is not a pattern.`,
      'Write it as in `on.push.tags`, such as v*.',
    )
  }
}

/** The last pattern that matches decides, and one that starts with `!` leaves the tag out. */
export function tagFilter(patterns: string[]): (tag: string) => boolean {
  const rules = patterns.map((pattern) => ({
    includes: !pattern.startsWith('!'),
    expression: expressionOf(pattern.replace(/^!/, '').replace(/^refs\/tags\//, '')),
  }))
  if (!rules.some(({ includes }) => includes))
    throw new UserError(
      'The `tags` input has no pattern that a tag could match.',
      'Add one such as v*, or remove the input.',
    )
  return (tag) => rules.findLast(({ expression }) => expression.test(tag))?.includes ?? false
}
