/** What a config file may hold. Past these a parser would take minutes or gigabytes, so each is checked as it is read. */
import { UserError } from '../../base/errors.ts'

export const DEEPEST = 64
/** Keys, values and punctuation marks. Each costs a parser up to a kilobyte. */
export const MOST_TOKENS = 500_000
/** Aliases may repeat values, but not so often that a small file fills the memory. */
export const MOST_ALIASED_VALUES = 200_000
export const MOST_ALIASED_CHARACTERS = 10_000_000

export const tooDeep = (): UserError => new UserError(`The file is nested more than ${DEEPEST} deep.`, 'Flatten it.')

export const tooManyTokens = (): UserError =>
  new UserError(
    `The file holds more than ${MOST_TOKENS.toLocaleString('en')} keys, values and punctuation marks.`,
    'Make it smaller.',
  )
