/** Matches tags as a workflow's own `tags:` filter does, so that the same patterns can be written in both places. */
import { UserError } from '../base/errors.ts'
import { refMatcher } from '../base/ref-patterns.ts'

export function tagFilter(patterns: string[]): (tag: string) => boolean {
  const names = patterns.map((pattern) => pattern.replace(/^(!?)refs\/tags\//, '$1'))
  const matches = refMatcher(names, 'the `tags` input')
  if (patterns.every((pattern) => pattern.startsWith('!')))
    throw new UserError(
      'The `tags` input has no pattern that a tag could match.',
      'Add one such as v*, or remove the input.',
    )
  return matches
}
