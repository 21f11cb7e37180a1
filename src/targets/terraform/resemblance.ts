/**
 * Recognises a secret in a text whose making is not known, such as an old value or an error. What Terraform's functions
 * leave of a text is pieces of it, perhaps reversed, in another case, with other punctuation, or encoded. No I/O.
 */
import { unescape } from 'node:querystring'
import { constants, gunzipSync } from 'node:zlib'

/** Shorter pieces turn up by chance, and the more so the more of them a secret has. */
const SHORT_PIECE = 6
const LONG_PIECE = 10
const LONG_SECRET = 24
/** Encodings inside encodings. */
const DEEPEST = 3
const LARGEST_UNZIPPED = 1 << 20

const WORD = /[^\s"]+/g
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
const reversed = (text: string): string => [...text].reverse().join('')

function unzipped(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_UNZIPPED })
  } catch {
    return bytes
  }
}

/** UTF-16 has one beside each letter. */
const withoutZeros = (bytes: Buffer): string => bytes.toString().replaceAll('\0', '')

/** What a word may stand for. Base64 can start anywhere in it. */
function decodings(word: string): string[] {
  const encoded = [word, reversed(word)].flatMap((each) => unescape(each).match(/[A-Za-z0-9+/]{8,}/g) ?? [])
  const zipped = encoded.flatMap((each) => /H4sI.*/.exec(each)?.[0] ?? [])
  return [
    ...(word.includes('%') ? [unescape(word)] : []),
    ...encoded.flatMap((each) => [0, 1, 2, 3].map((skip) => Buffer.from(each.slice(skip), 'base64')).map(withoutZeros)),
    ...zipped.map((each) => withoutZeros(unzipped(Buffer.from(each, 'base64')))),
  ]
}

export class Resemblance {
  private readonly pieces = new Set<string>()

  /** A piece that also stands in `publicText` gives nothing away. */
  constructor(secrets: string[], publicText = '') {
    for (const letters of [...secrets, ...secrets.map(reversed)].map(lettersOf)) {
      const length = letters.length < LONG_SECRET ? SHORT_PIECE : LONG_PIECE
      for (let end = length; end <= letters.length; end++) this.pieces.add(letters.slice(end - length, end))
    }
    for (const { piece } of this.piecesIn(lettersOf(publicText))) this.pieces.delete(piece)
  }

  private piecesIn(letters: string): { piece: string; start: number }[] {
    const found = []
    for (const length of this.pieces.size > 0 ? [SHORT_PIECE, LONG_PIECE] : []) {
      for (let start = 0; start + length <= letters.length; start++) {
        const piece = letters.slice(start, start + length)
        if (this.pieces.has(piece)) found.push({ piece, start })
      }
    }
    return found
  }

  isIn(text: string, depth = 0): boolean {
    if (this.pieces.size === 0) return false
    if (this.piecesIn(lettersOf(text)).length > 0) return true
    return depth < DEEPEST && decodings(text).some((inner) => this.isIn(inner, depth + 1))
  }

  /** Blots out each word that holds a piece, or a part of one. */
  redact(text: string): string {
    if (this.pieces.size === 0) return text
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ letters: lettersOf(word), index }))
    const wordOfLetter = words.flatMap(({ letters, index }) => Array<number>(letters.length).fill(index))
    const found = this.piecesIn(words.map(({ letters }) => letters).join(''))
    const blotted = new Set(found.flatMap(({ piece, start }) => wordOfLetter.slice(start, start + piece.length)))
    return text.replace(WORD, (word, index: number) => (blotted.has(index) || this.isIn(word) ? '***' : word))
  }
}
