import { UserError } from '../base/errors.ts'

/** A token that can go in a header. `whose` completes "The … token". The error never quotes it. */
export function checkedToken(token: string, whose: string): string {
  const trimmed = token.trim()
  if (/^[\x21-\x7e]+$/.test(trimmed) && !/["'`]/.test(trimmed)) return trimmed
  throw new UserError(
    `The ${whose} token holds a space, a line break, a quote or another stray character.`,
    'Paste the token alone, on one line.',
  )
}
