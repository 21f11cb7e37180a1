/** Keeps users' and servers' text from being read as Markdown, HTML, a mention or a workflow command. */
import { stripVTControlCharacters } from 'node:util'

// eslint-disable-next-line no-control-regex -- removing them is the point
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g

const printable = (text: string): string => stripVTControlCharacters(text.replace(/\r\n?/g, '\n')).replace(CONTROLS, '')
const oneLine = (text: string): string => printable(text).replace(/\s*[\n\u2028\u2029]\s*/g, ' ')
const longestRun = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)

/** The runner reads `::name::` at the start of a line, and `##[name]` anywhere in one. */
export function logText(text: string): string {
  return printable(text)
    .replace(/^(\s*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

export function code(text: string): string {
  const content = oneLine(text) || ' '
  const ticks = '`'.repeat(longestRun(content) + 1)
  const padding = /^`|`$/.test(content) ? ' ' : ''
  return ticks + padding + content + padding + ticks
}

/** Inside a table a pipe ends the cell, even in a code span. */
export const cell = (markdown: string): string => markdown.replaceAll('|', '\\|')

export function fence(text: string, language: string): string {
  const ticks = '`'.repeat(Math.max(3, longestRun(text) + 1))
  return `${ticks}${language}\n${printable(text)}\n${ticks}`
}

/** A sentence that may quote anything. Backticked parts stay code, and what would be a link or a mention becomes code. */
export function prose(text: string): string {
  return oneLine(text)
    .split(/(`[^`]+`|(?<![^\s])[^\s`]*(?:@\w|#\d|:\/\/|www\.)[^\s`]*)/)
    .map((part, index) => (index % 2 === 0 ? html(part) : code(part.replace(/^`|`$/g, ''))))
    .join('')
    .replace(/``+/g, (run) => [...run].join('&#8203;'))
}

/** For text inside an HTML tag, where Markdown's code spans do not work. */
export function html(text: string): string {
  return oneLine(text).replace(
    /[&<>\\`*_[\]|~$#@]/g,
    (char) => `&#${char.charCodeAt(0)};${'#@'.includes(char) ? '&#8203;' : ''}`,
  )
}
