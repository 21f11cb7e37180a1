/**
 * Reads the outline of an HCL file: blocks, and attributes whose values are literal. That is all that is needed
 * before Terraform runs, and a whole parser would be megabytes of WebAssembly. Terraform reports any syntax errors.
 */
import { isPlainObject, mapValues, parseJson } from '../../base/json.ts'

/** `null` stands for an expression that only Terraform can evaluate. */
export type HclValue = string | boolean | null | { [key: string]: HclValue }

/** Its text has no comments, and one space between any two tokens. */
export interface Expression {
  text: string
  line: number
}

export interface Body {
  attributes: Record<string, HclValue>
  /** The same attributes, unevaluated. */
  expressions: Record<string, Expression>
  blocks: Block[]
}

export interface Block extends Body {
  type: string
  labels: string[]
  /** As it was written, from its type to its closing brace. */
  source: string
}

interface Token {
  line: number
  text: string
  start: number
}

const TOKEN = /[^\S\n]+|(?:#|\/\/).*|\/\*[^]*?\*\/|(<<-?([\w-]+)\r?\n[^]*?^[^\S\n]*\2[^\S\n]*$|[\w-]+|[^])/my
const DEEPEST = 64

function tokenAt(text: string, start: number, depth: number): { end: number; isBlank: boolean } {
  if (text[start] === '"') return { end: endOfString(text, start + 1, depth), isBlank: false }
  TOKEN.lastIndex = start
  const match = TOKEN.exec(text)
  return { end: match ? TOKEN.lastIndex : text.length, isBlank: match?.[1] === undefined }
}

/** A string can hold templates, and those can hold strings. */
function endOfString(text: string, from: number, depth: number): number {
  let at = from
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') {
    const ahead = text.slice(at, at + 3)
    if (ahead === '$${' || ahead === '%%{') at += 3
    else if (/^[$%]\{/.test(ahead) && depth < DEEPEST) at = endOfTemplate(text, at + 2, depth + 1)
    else at += ahead.startsWith('\\') ? 2 : 1
  }
  return at + 1
}

function endOfTemplate(text: string, from: number, depth: number): number {
  let at = from
  for (let open = 1; open > 0 && at < text.length; at = tokenAt(text, at, depth).end) {
    if (text[at] === '{') open++
    if (text[at] === '}') open--
  }
  return at
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = []
  for (let start = 0, line = 1; start < text.length;) {
    const { end, isBlank } = tokenAt(text, start, 0)
    const token = text.slice(start, end)
    if (!isBlank) tokens.push({ text: token, start, line })
    start = end
    line += token.split('\n').length - 1
  }
  return tokens
}

/** Splits at line ends and commas that are inside no bracket. */
function statementsIn(tokens: Token[]): Token[][] {
  const statements: Token[][] = [[]]
  let depth = 0
  for (const token of tokens) {
    if (/^[{[(]$/.test(token.text)) depth++
    if (/^[}\])]$/.test(token.text)) depth = Math.max(0, depth - 1)
    if (depth === 0 && /^[\n,]$/.test(token.text)) statements.push([])
    else statements.at(-1)?.push(token)
  }
  return statements
}

function literal(text: string): string | null {
  const value = text.startsWith('"') && !/[$%]\{/.test(text) ? parseJson(text) : undefined
  return typeof value === 'string' ? value : null
}

const nameOf = ({ text }: Token): string => literal(text) ?? text

function bodyOf(tokens: Token[], text: string, depth: number): Body {
  const attributes = new Map<string, HclValue>()
  const expressions = new Map<string, Expression>()
  const blocks: Block[] = []
  for (const [first, ...rest] of depth < DEEPEST ? statementsIn(tokens) : []) {
    const opening = rest.findIndex((token) => token.text === '{')
    const last = rest.at(-1)
    if (!first || !last) continue
    const inner = (): Body => bodyOf(rest.slice(opening + 1, -1), text, depth + 1)
    const isBraced = opening >= 0 && last.text === '}'
    if (/^[=:]$/.test(rest[0]?.text ?? '')) {
      const scalar = /^(true|false)$/.test(last.text) ? last.text === 'true' : literal(last.text)
      const isObject = isBraced && opening === 1
      if (rest.length === 2) attributes.set(nameOf(first), scalar)
      else attributes.set(nameOf(first), isObject ? inner().attributes : null)
      const words = rest.slice(1).flatMap((token) => (token.text === '\n' ? [] : token.text))
      expressions.set(nameOf(first), { text: words.join(' '), line: first.line })
    } else if (isBraced) {
      const source = text.slice(first.start, last.start + 1)
      blocks.push({ type: first.text, labels: rest.slice(0, opening).map(nameOf), source, ...inner() })
    }
  }
  return { attributes: Object.fromEntries(attributes), expressions: Object.fromEntries(expressions), blocks }
}

export const parseHcl = (text: string): Body => bodyOf(tokenize(text), text, 0)

/** In JSON only a schema tells blocks from attributes. These are the blocks that flyplan reads, with their labels. */
const LABELS = new Map(
  Object.entries({
    terraform: 0,
    required_providers: 0,
    cloud: 0,
    backend: 1,
    module: 1,
    variable: 1,
    language: 0,
    compatible_with: 0,
    encryption: 0,
    resource: 2,
    data: 2,
    ephemeral: 2,
    provider: 1,
    locals: 0,
    output: 1,
    check: 1,
    import: 0,
  }),
)

export function parseHclJson(text: string): Body {
  const objectsIn = (value: unknown) => [value].flat().filter(isPlainObject)
  const blocksOf = (type: string, labels: string[], value: unknown, depth: number): Block[] =>
    objectsIn(value).flatMap((object) =>
      labels.length < (LABELS.get(type) ?? 0)
        ? Object.entries(object).flatMap(([label, inner]) => blocksOf(type, [...labels, label], inner, depth))
        : { type, labels, source: '', ...jsonBody(object, depth + 1) },
    )
  const jsonBody = (object: Record<string, unknown>, depth: number): Body => ({
    attributes: object as Body['attributes'],
    expressions: mapValues(object, (value) => ({ text: JSON.stringify(value), line: 1 })),
    blocks: Object.entries(depth < 2 ? object : {}).flatMap(([type, value]) =>
      LABELS.has(type) ? blocksOf(type, [], value, depth) : [],
    ),
  })
  return jsonBody(objectsIn(parseJson(text))[0] ?? {}, 0)
}

/** Every expression of a block, with those of the blocks in it. */
export const expressionsIn = ({ expressions, blocks }: Body): Expression[] => [
  ...Object.values(expressions),
  ...blocks.flatMap(expressionsIn),
]
