import { messageOf } from '../../base/errors.ts'
import type { Problems } from '../diagnostics.ts'
import { type Node, type Table, tableNode } from './node.ts'
import type { Dialect } from './yaml.ts'

export type Format = 'toml' | Dialect

/** Parses a file whose top level is a table. Parsers load on demand, since most runs need only one. */
export async function parseDocument(content: Buffer, format: Format, problems: Problems): Promise<Table | undefined> {
  const text = decodeText(content, problems)
  if (text === undefined) return undefined
  const node: Node | undefined =
    format === 'toml'
      ? (await import('./toml.ts')).parseToml(text, problems)
      : (await import('./yaml.ts')).parseYaml(text, format, problems)
  if (!node || (format === 'json' && !isStrictJson(text, problems))) return undefined
  if (node.kind === 'null') return tableNode(1)
  if (node.kind === 'table') return node
  return problems.error(node.line, 'The file holds a single value or a list.', 'Write keys and their values.')
}

/** Drops a byte order mark, and reads the UTF-16 that PowerShell's `>` writes. */
function decodeText(content: Buffer, problems: Problems): string | undefined {
  const mark = content.toString('hex', 0, 2)
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8'
  const text = new TextDecoder(encoding).decode(content)
  try {
    new TextDecoder(encoding, { fatal: true }).decode(content)
    return text
  } catch {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length
    return problems.error(line, `The file is not valid ${encoding.toUpperCase()}.`, 'Save it as UTF-8.')
  }
}

/** The YAML parser gives lines, but also lets comments and trailing commas through. */
function isStrictJson(text: string, problems: Problems): boolean {
  try {
    JSON.parse(text)
    return true
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined
    problems.error(line, 'This is not valid JSON.', 'JSON has no comments, trailing commas or single quotes.')
    return false
  }
}
