import { CST, Lexer, type LineCounter, Parser } from 'yaml'
import { DEEPEST, MOST_TOKENS, tooDeep, tooManyTokens } from './limits.ts'

/** The lexer's own signals, which stand for nothing in the file. */
const SIGNALS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]

/** As the library's `Parser.parse`, but it stops at a limit and not when the memory runs out. */
export function* tokensWithinLimits(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine)
  lines.addNewLine(0)
  let count = 0
  for (const lexeme of new Lexer().lex(text)) {
    const isCounted = lexeme.trim() !== '' && !SIGNALS.includes(lexeme)
    if (isCounted && ++count > MOST_TOKENS) throw tooManyTokens()
    for (const token of parser.next(lexeme)) {
      yield token
      // Past a token that fits nowhere, every one would be another error.
      if (token.type === 'error') return
    }
    // The exact depth is checked after parsing.
    if (parser.stack.length > 2 * DEEPEST) throw tooDeep()
  }
  yield* parser.end()
}
