import { UserError } from '../../../../base/errors.ts'

/**
 * Splits a command into words as flyctl does, or gives `undefined` for an open quote or a final backslash.
 * Shell-quoting libraries differ from it: here a backslash escapes anything, even inside double quotes.
 */
export function splitCommand(command: string): string[] | undefined {
  const words: string[] = []
  let word: string | undefined
  let quote: string | undefined
  for (let index = 0; index < command.length; index++) {
    const char = command.charAt(index)
    if (char === '\\' && quote !== "'") {
      if (++index === command.length) return undefined
      word = (word ?? '') + command.charAt(index)
    } else if (quote) {
      if (char === quote) quote = undefined
      else word += char
    } else if (char === '"' || char === "'") {
      quote = char
      word ??= ''
    } else if (' \t\r\n'.includes(char)) {
      if (word !== undefined) words.push(word)
      word = undefined
    } else if (char === '#' && word === undefined) {
      const end = command.indexOf('\n', index)
      index = end < 0 ? command.length : end
    } else word = (word ?? '') + char
  }
  if (quote) return undefined
  return word === undefined ? words : [...words, word]
}

/** For a command that flyplan itself is given. No shell runs it, so what only a shell would understand is refused. */
export function commandWords(text: string): string[] {
  const joined = text.trim().replace(/\\\r?\n/g, ' ')
  const words = splitCommand(joined)
  if (!words) throw new UserError('The command has an open quote, or ends with a backslash.', 'Close it.')
  if (words.length === 0) throw new UserError('The command is empty.', 'Give one, as in `bin/rails db:seed`.')
  const unquoted = joined.replace(/\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*"|(?<!\S)#.*/g, '').trim()
  if (/[\n;&|<>]/.test(unquoted))
    throw new UserError(
      'That is several commands, or a redirection, and no shell runs it.',
      "Write `sh -c 'FIRST && SECOND'`.",
    )
  return words
}
