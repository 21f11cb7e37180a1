/**
 * Recognises a secret in a text whose making is not known, such as an old value or an error. What Terraform's functions
 * leave of a text is pieces of it, perhaps reversed, in another case, with other punctuation, or encoded. No I/O.
 */
import { unescape } from 'node:querystring'
import { constants, gunzipSync } from 'node:zlib'

/** A shorter piece turns up by chance. */
const PIECE = 6
/** Encodings inside encodings. */
const DEEPEST = 3
const LARGEST_UNZIPPED = 1 << 20

const LETTER = /[\p{L}\p{N}]/gu
const lettersOf = (text: string): string[] => (text.match(LETTER) ?? []).map((letter) => letter.toLowerCase())
const reversed = (text: string): string => [...text].reverse().join('')

/** Each run of letters and digits of a piece's length, by where it starts. */
const piecesOf = (letters: string[]): string[] =>
  letters.slice(PIECE - 1).map((_, start) => letters.slice(start, start + PIECE).join(''))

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
  private readonly pieces: Set<string>

  /** A piece that also stands in `publicText` gives nothing away. */
  constructor(secrets: string[], publicText = '') {
    this.pieces = new Set([...secrets, ...secrets.map(reversed)].flatMap((form) => piecesOf(lettersOf(form))))
    if (this.pieces.size > 0) for (const piece of piecesOf(lettersOf(publicText))) this.pieces.delete(piece)
  }

  isIn(text: string, depth = 0): boolean {
    if (this.pieces.size === 0) return false
    if (piecesOf(lettersOf(text)).some((piece) => this.pieces.has(piece))) return true
    return depth < DEEPEST && decodings(text).some((inner) => this.isIn(inner, depth + 1))
  }

  /** Blots out each word that holds a piece, or a part of one. */
  redact(text: string): string {
    if (this.pieces.size === 0) return text
    const words = [...text.matchAll(/[^\s"]+/g)]
    const letters = words.flatMap(({ 0: word, index }) => lettersOf(word).map((letter) => ({ letter, index })))
    const blotted = new Set<number>()
    for (const [start, piece] of piecesOf(letters.map(({ letter }) => letter)).entries())
      if (this.pieces.has(piece)) for (const { index } of letters.slice(start, start + PIECE)) blotted.add(index)
    return text.replace(/[^\s"]+/g, (word, index: number) => (blotted.has(index) || this.isIn(word) ? '***' : word))
  }
}
