/** A first pass over TOML, for what the parser cannot take: too much, too deep, or a very long string. */
import { DEEPEST, MOST_TOKENS, tooDeep, tooManyTokens } from './limits.ts'

/** The parser passes each character of a string as an argument of one call, so a longer one could overflow the stack. */
export const LONGEST_STRING = 10_000

/** By what opens a string or a comment: what ends it, or an escape to step over. */
const CLOSERS = new Map([
  ['"""', /\\[^]|"{3,5}/g],
  ["'''", /'{3,5}/g],
  ['"', /\\.|["\n]/g],
  ["'", /['\n]/g],
  ['#', /\n/g],
])

interface Token {
  /** For a string or a comment, only what opens it. */
  text: string
  start: number
  end: number
  isClosedString: boolean
}

function* tokensIn(toml: string): Generator<Token> {
  const opener = /"""|'''|["'#[\]{}.,=]|[^\s"'#[\]{}.,=]+/g
  for (let match = opener.exec(toml); match; match = opener.exec(toml)) {
    const { 0: text, index: start } = match
    const closer = CLOSERS.get(text)
    let closing: RegExpExecArray | null = null
    if (closer) {
      closer.lastIndex = opener.lastIndex
      do closing = closer.exec(toml)
      while (closing?.[0].startsWith('\\'))
      opener.lastIndex = closing ? closer.lastIndex : toml.length
    }
    yield { text, start, end: opener.lastIndex, isClosedString: closing !== null && closing[0] !== '\n' }
  }
}

/** An empty string that ends on the same line. A backslash at the end of a line drops the white space after it. */
function emptied(source: string): string {
  const breaks = source.replace(/[^\n]+/g, '')
  return breaks ? `"""\\${breaks}"""` : '"" '
}

export interface Scanned {
  /** The file with each long string emptied, and every line where it was. */
  text: string
  /** The source of each long string, by its offset in `text`. */
  longStrings: Map<number, string>
}

export function scanToml(toml: string): Scanned {
  const scanned: Scanned = { text: '', longStrings: new Map() }
  let copied = 0
  let count = 0
  let brackets = 0
  let dots = 0
  for (const { text, start, end, isClosedString } of tokensIn(toml)) {
    if (++count > MOST_TOKENS) throw tooManyTokens()
    if (text === '[' || text === '{') brackets++
    if (text === ']' || text === '}') brackets = Math.max(0, brackets - 1)
    if (text === '.') dots++
    if (text === '=' || text === ',' || text === ']') dots = 0
    // The exact depth is checked after parsing.
    if (Math.max(brackets, dots) > 2 * DEEPEST) throw tooDeep()
    if (!isClosedString || end - start <= LONGEST_STRING) continue

    const source = toml.slice(start, end)
    scanned.text += toml.slice(copied, start)
    scanned.longStrings.set(scanned.text.length, source)
    scanned.text += emptied(source)
    copied = end
  }
  scanned.text += toml.slice(copied)
  return scanned
}
