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
  const lines = joined.split('\n').map(splitCommand)
  const hasSeveralLines = lines.every(Boolean) && lines.filter((line) => line?.length).length > 1
  if (hasSeveralLines || words.some((word) => ['&&', '||', '|'].includes(word)))
    throw new UserError('That is several commands, and no shell runs them.', "Write `sh -c 'FIRST && SECOND'`.")
  return words
}
