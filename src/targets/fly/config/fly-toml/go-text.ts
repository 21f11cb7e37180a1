import { compareStrings } from '../../../../base/json.ts'
import type { Node } from '../../../../config/document/node.ts'

/** A value as Go's `%v` prints it, which is how flyctl turns a non-string into a string. */
export function goText(node: Node): string {
  switch (node.kind) {
    case 'list':
      return `[${node.items.map(goText).join(' ')}]`
    case 'table': {
      const entries = [...node.entries].sort(([a], [b]) => compareStrings(a, b))
      return `map[${entries.map(([key, value]) => `${key}:${goText(value)}`).join(' ')}]`
    }
    case 'null':
      return '<nil>'
    case 'float':
      return floatText(node.value)
    case 'date':
      return dateText(node.value)
    default:
      return String(node.value)
  }
}

function floatText(value: number): string {
  if (Number.isNaN(value)) return 'NaN'
  if (!Number.isFinite(value)) return value > 0 ? '+Inf' : '-Inf'
  if (Object.is(value, -0)) return '-0'
  const size = Math.abs(value)
  const plain = size === 0 || (size >= 1e-4 && size < 1e6)
  return plain ? String(value) : value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2')
}

function dateText(source: string): string {
  const text = source
    .toUpperCase()
    .replace(' ', 'T')
    .replace(/(^|T)(\d\d:\d\d)(?![:\d])/, '$1$2:00')
  const [, day, time = '', zone] = /^(.+)T([\d:.]+)(Z|[+-]\d\d:\d\d)$/.exec(text) ?? []
  if (zone === undefined) return text
  const offset = zone === 'Z' ? '+0000' : zone.replace(':', '')
  const name = offset.endsWith('0000') ? 'UTC' : offset
  return `${day} ${time.includes('.') ? time.replace(/\.?0*$/, '') : time} ${offset} ${name}`
}
