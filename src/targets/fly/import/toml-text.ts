import { isPlainObject } from '../../../base/json.ts'

const keyText = (key: string): string => (/^[\w-]+$/.test(key) ? key : valueText(key))

/** A JSON string is a TOML string, but for DEL. */
function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`
  if (isPlainObject(value)) return `{ ${pairs(Object.entries(value)).join(', ')} }`
  return JSON.stringify(value).replaceAll('\x7f', '\\u007F')
}

const pairs = (entries: [string, unknown][]): string[] =>
  entries
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => `${keyText(key)} = ${valueText(value)}`)

const isTables = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.every(isPlainObject)

/** Empty tables and lists are left out. */
export function tomlText(table: Record<string, unknown>, path: string[] = []): string {
  const entries = Object.entries(table)
  const sections = entries.flatMap(([key, value]) => {
    const inner = [...path, keyText(key)]
    if (isTables(value)) return value.map((each) => `\n[[${inner.join('.')}]]\n${tomlText(each, inner)}`)
    const body = isPlainObject(value) ? tomlText(value, inner) : ''
    // A table that holds only tables needs no header.
    return body === '' || body.startsWith('\n') ? body : `\n[${inner.join('.')}]\n${body}`
  })
  const own = pairs(entries.filter(([, value]) => !isPlainObject(value) && !isTables(value)))
  return [...own.map((line) => `${line}\n`), ...sections].join('')
}
