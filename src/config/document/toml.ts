import { type AST, ParseError, parseTOML } from 'toml-eslint-parser'
import { UserError } from '../../base/errors.ts'
import type { Diagnostics } from '../diagnostics.ts'
import { DEEPEST, tooDeep } from './limits.ts'
import { listNode, type Node, stringNode, type Table, tableNode } from './node.ts'
import { slipIn } from './slips.ts'
import { type Scanned, scanToml } from './toml-scan.ts'
import { stringValue } from './toml-string.ts'

export function parseToml(text: string, diagnostics: Diagnostics): Node | undefined {
  try {
    const scanned = scanToml(text)
    const root = tableNode(1)
    for (const item of parseTOML(scanned.text, { tomlVersion: '1.1.0' }).body[0].body) {
      if (item.type === 'TOMLKeyValue') assign(root, item, scanned, 0)
      else {
        refuseLongKey(item.key, scanned)
        const table = open(root, item.resolvedKey, item.loc.start.line, 0)
        for (const pair of item.body) assign(table, pair, scanned, item.resolvedKey.length)
      }
    }
    return root
  } catch (error) {
    if (error instanceof UserError) return diagnostics.error(undefined, error.message, error.remedy ?? '')
    // The scan has dealt with all else that can overflow the parser's stack.
    if (error instanceof RangeError)
      return diagnostics.error(undefined, 'The file holds a number with too many digits.', 'Put it in quotes.')
    if (!(error instanceof ParseError)) throw error
    const remedy = /multiple times/.test(error.message)
      ? 'Merge the two definitions; TOML allows only one.'
      : (slipIn(text) ?? 'Correct the syntax: strings need quotes, and each key or [header] has a line to itself.')
    return diagnostics.error(
      error.lineNumber,
      `This is not valid TOML: ${error.message} (column ${error.column + 1}).`,
      remedy,
    )
  }
}

/** Walks to the table at `keys`, making what is missing. The parser has already refused conflicts. */
function open(from: Table, keys: (string | number)[], line: number, depth: number): Table {
  if (depth + keys.length > DEEPEST) throw tooDeep()
  let node: Node = from
  for (const [index, key] of keys.entries()) {
    const fresh = typeof keys[index + 1] === 'number' ? listNode(line, []) : tableNode(line)
    if (node.kind === 'list') {
      const items: Node[] = node.items
      node = items[Number(key)] ??= fresh
    } else if (node.kind === 'table') {
      const next: Node = node.entries.get(String(key)) ?? fresh
      node.entries.set(String(key), next)
      node = next
    }
  }
  return node as Table
}

function assign(table: Table, pair: AST.TOMLKeyValue, scanned: Scanned, depth: number): void {
  refuseLongKey(pair.key, scanned)
  const keys = pair.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))
  const parent = open(table, keys.slice(0, -1), pair.loc.start.line, depth)
  parent.entries.set(keys.at(-1) ?? '', convert(pair.value, scanned, depth + keys.length))
}

function convert(value: AST.TOMLContentNode, scanned: Scanned, depth: number): Node {
  if (depth > DEEPEST) throw tooDeep()
  const { line } = value.loc.start
  if (value.type === 'TOMLArray') {
    return listNode(
      line,
      value.elements.map((item) => convert(item, scanned, depth + 1)),
    )
  }
  if (value.type === 'TOMLInlineTable') {
    const table = tableNode(line)
    for (const pair of value.body) assign(table, pair, scanned, depth)
    return table
  }
  const long = scanned.longStrings.get(value.range[0])
  const source = long ?? scanned.text.slice(...value.range)
  switch (value.kind) {
    case 'string':
      return stringNode(line, long || source.includes('\r\n') ? stringValue(source, line) : value.value)
    case 'integer':
      return { kind: 'integer', line, value: value.bigint, source }
    case 'float':
      return { kind: 'float', line, value: value.value, source }
    case 'boolean':
      return { kind: 'boolean', line, value: value.value }
    default:
      return { kind: 'date', line, value: source }
  }
}

function refuseLongKey({ keys, loc }: AST.TOMLKey, { longStrings }: Scanned): void {
  if (keys.some(({ range }) => longStrings.has(range[0])))
    throw new UserError(`The key on line ${loc.start.line} is too long.`, 'Look for a missing quote or =.')
}
