import { type AST, ParseError, parseTOML } from 'toml-eslint-parser'
import type { Problems } from '../problems.ts'
import { DEEPEST, listNode, type Node, stringNode, type Table, tableNode } from './node.ts'
import { slipIn } from './slips.ts'

export function parseToml(text: string, problems: Problems): Node | undefined {
  try {
    const root = tableNode(1)
    for (const item of parseTOML(text, { tomlVersion: '1.1.0' }).body[0].body) {
      if (item.type === 'TOMLKeyValue') assign(root, item, text, 0)
      else {
        const table = open(root, item.resolvedKey, item.loc.start.line, 0)
        for (const pair of item.body) assign(table, pair, text, item.resolvedKey.length)
      }
    }
    return root
  } catch (error) {
    if (error instanceof RangeError) {
      return problems.error(undefined, `The file is nested more than ${DEEPEST} deep.`, 'Flatten it.')
    }
    if (!(error instanceof ParseError)) throw error
    const remedy = /multiple times/.test(error.message)
      ? 'Merge the two definitions; TOML allows only one.'
      : (slipIn(text) ?? 'Correct the syntax: strings need quotes, and each key or [header] has a line to itself.')
    return problems.error(
      error.lineNumber,
      `This is not valid TOML: ${error.message} (column ${error.column + 1}).`,
      remedy,
    )
  }
}

/** Walks to the table at `keys`, making what is missing. The parser has already refused conflicts. */
function open(from: Table, keys: (string | number)[], line: number, depth: number): Table {
  if (depth + keys.length > DEEPEST) throw new RangeError()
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

function assign(table: Table, pair: AST.TOMLKeyValue, text: string, depth: number): void {
  const keys = pair.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))
  const parent = open(table, keys.slice(0, -1), pair.loc.start.line, depth)
  parent.entries.set(keys.at(-1) ?? '', convert(pair.value, text, depth + keys.length))
}

function convert(value: AST.TOMLContentNode, text: string, depth: number): Node {
  if (depth > DEEPEST) throw new RangeError()
  const { line } = value.loc.start
  if (value.type === 'TOMLArray') {
    return listNode(
      line,
      value.elements.map((item) => convert(item, text, depth + 1)),
    )
  }
  if (value.type === 'TOMLInlineTable') {
    const table = tableNode(line)
    for (const pair of value.body) assign(table, pair, text, depth)
    return table
  }
  const source = text.slice(...value.range)
  switch (value.kind) {
    case 'string':
      return stringNode(line, source.includes('\r\n') ? withCarriageReturns(source) : value.value)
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

/** The parser turns CRLF in a multi-line string into LF, and flyctl does not. A noncharacter carries the CR through. */
function withCarriageReturns(source: string): string {
  const skipped = source.startsWith('"') ? /^"""\r\n|\\[ \t]*\r?\n\s*|\\.|\r\n/g : /^'''\r\n|\r\n/g
  const marked = source.replace(skipped, (match) => (match === '\r\n' ? '\uFDD0\n' : match))
  const [pair] = parseTOML(`a = ${marked}`, { tomlVersion: '1.1.0' }).body[0].body as [AST.TOMLKeyValue]
  return (pair.value as AST.TOMLStringValue).value.replaceAll('\uFDD0\n', '\r\n')
}
