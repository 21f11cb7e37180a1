/** Reads the strings that the parser cannot be given as they are: long ones, and those that hold CRLF. */
import { type AST, ParseError, parseTOML } from 'toml-eslint-parser'
import { UserError } from '../../base/errors.ts'

/** Runs of whole characters and escapes, each short enough for the parser. */
const BASIC_PIECES = /(?:\\[ \t]*\r?\n[ \t\r\n]*|\\u\w{4}|\\U\w{8}|\\x\w{2}|\\.|\r\n|[^]){1,5000}/gu
const LITERAL_PIECES = /(?:\r\n|[^]){1,5000}/gu

/** `source` has its quotes. */
export function stringValue(source: string, line: number): string {
  const quotes = /^("""|''')/.exec(source)?.[0] ?? source.charAt(0)
  const body = source.slice(quotes.length, -quotes.length).replace(/^\r?\n/, '')
  const pieces = body.match(quotes.startsWith('"') ? BASIC_PIECES : LITERAL_PIECES) ?? []
  try {
    return pieces.map((piece) => pieceValue(piece, quotes)).join('')
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    throw new UserError(`The string on line ${line} is not valid TOML: ${error.message}.`, 'Correct it.')
  }
}

/** The parser turns CRLF in a multi-line string into LF, and flyctl does not. A noncharacter carries the CR through. */
function pieceValue(piece: string, quotes: string): string {
  const lineEnds = quotes.startsWith('"') ? /\\[ \t]*\r?\n\s*|\\.|\r\n/g : /\r\n/g
  const marked = piece.replace(lineEnds, (match) => (match === '\r\n' ? '\uFDD0\n' : match))
  // A line break straight after the quotes is dropped, so the piece's own must not come first.
  const opening = quotes.length > 1 ? `${quotes}\n` : quotes
  const [pair] = parseTOML(`a = ${opening}${marked}${quotes}`, { tomlVersion: '1.1.0' }).body[0].body
  return ((pair as AST.TOMLKeyValue).value as AST.TOMLStringValue).value.replaceAll('\uFDD0\n', '\r\n')
}
