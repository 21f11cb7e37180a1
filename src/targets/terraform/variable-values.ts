/** The values in a variable that is a map or a list, as its text gives them. No I/O. */
import { parseJson } from '../../base/json.ts'
import { tokenize } from './hcl.ts'

export interface Values {
  /** Its strings, without its keys, and its long numbers. A short one, such as a port, is no secret. Each has one or more spellings. */
  texts: string[][]
  /** It holds a template or an operator, so Terraform may make other values of it. */
  isComputed: boolean
}

const NUMBER = /-?\d+(\.\d+)?(e[+-]?\d+)?/iy

export function valuesIn(source: string): Values {
  const values: Values = { texts: [], isComputed: false }
  const tokens = tokenize(source)
  let readUpTo = 0
  for (const [index, { text, start }] of tokens.entries()) {
    const isKey = /^[=:]$/.test(tokens[index + 1]?.text ?? '')
    if (start < readUpTo || isKey || /^([{}[\],=:\n]|true|false|null)$/.test(text)) continue
    NUMBER.lastIndex = start
    const number = NUMBER.exec(source)?.[0]
    readUpTo = start + (number?.length ?? 0)
    const value = number === undefined ? stringIn(text) : longNumber(number)
    if (value) values.texts.push(spellingsOf(value))
    values.isComputed ||= value === undefined || /(?<!\$)\$\{|(?<!%)%\{/.test(text)
  }
  return values
}

/** Terraform composes accents, and turns a string into a number where the type asks for one. */
function spellingsOf(value: string): string[] {
  const asNumber = /^-?\d+(\.\d+)?$/.test(value) ? longNumber(value) : ''
  return [...new Set([value, value.normalize(), asNumber])].filter(Boolean)
}

/** As Terraform prints it, or empty if it is short. */
function longNumber(written: string): string {
  const printed = /^-?\d+$/.test(written) ? BigInt(written).toString() : String(Number(written))
  return printed.replace(/\D/g, '').length >= 6 ? printed : ''
}

function stringIn(token: string): string | undefined {
  const unescaped = token.replace(/([$%])\1\{/g, '$1{')
  const value = token.startsWith('<<') ? heredocText(unescaped) : parseJson(unescaped)
  return typeof value === 'string' ? value : undefined
}

function heredocText(source: string): string {
  const lines = source.split('\n').slice(1, -1)
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0)
  const dropped = source.startsWith('<<-') ? indents.reduce((a, b) => Math.min(a, b), Infinity) : 0
  return lines.map((line) => `${line.slice(dropped)}\n`).join('')
}
