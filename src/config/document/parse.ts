import { messageOf } from '../../base/errors.ts'
import type { Diagnostics } from '../diagnostics.ts'
import { type Node, type Table, tableNode } from './node.ts'
import type { Dialect } from './yaml.ts'

export type Format = 'toml' | Dialect

/** Parses a file whose top level is a table. Parsers load on demand, since most runs need only one. */
export async function parseDocument(
  content: Buffer,
  format: Format,
  diagnostics: Diagnostics,
): Promise<Table | undefined> {
  const text = decodeText(content, diagnostics)
  if (text === undefined) return undefined
  const node: Node | undefined =
    format === 'toml'
      ? (await import('./toml.ts')).parseToml(text, diagnostics)
      : (await import('./yaml.ts')).parseYaml(text, format, diagnostics)
  if (!node || (format === 'json' && !isStrictJson(text, diagnostics))) return undefined
  if (node.kind === 'null') return tableNode(1)
  if (node.kind === 'table') return node
  return diagnostics.error(node.line, 'The file holds a single value or a list.', 'Write keys and their values.')
}

/** Drops a byte order mark, and reads the UTF-16 that PowerShell's `>` writes. */
function decodeText(content: Buffer, diagnostics: Diagnostics): string | undefined {
  const byByteOrderMark: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' }
  const encoding = byByteOrderMark[content.toString('hex', 0, 2)] ?? 'utf-8'
  const text = new TextDecoder(encoding).decode(content)
  try {
    new TextDecoder(encoding, { fatal: true }).decode(content)
    return text
  } catch {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length
    return diagnostics.error(line, `The file is not valid ${encoding.toUpperCase()}.`, 'Save it as UTF-8.')
  }
}

/** The YAML parser gives lines, but also lets comments and trailing commas through. */
function isStrictJson(text: string, diagnostics: Diagnostics): boolean {
  try {
    JSON.parse(text)
    return true
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined
    diagnostics.error(line, 'This is not valid JSON.', 'JSON has no comments, trailing commas or single quotes.')
    return false
  }
}
