/** Keeps users' and servers' text from being read as Markdown, HTML, a mention or a workflow command. */
import { stripVTControlCharacters } from 'node:util'

// eslint-disable-next-line no-control-regex -- removing them is the point
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g

/** A space of no width. GitHub makes links and mentions after it has decoded entities, so escaping is not enough. */
const BREAK = '&#8203;'

const entity = (char: string): string => `&#${char.charCodeAt(0)};`
const printable = (text: string): string => stripVTControlCharacters(text.replace(/\r\n?/g, '\n')).replace(CONTROLS, '')
const oneLine = (text: string): string =>
  printable(text).replace(/\s+/g, (space) => (/[\n\u2028\u2029]/.test(space) ? ' ' : space))
const longestRun = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)

/** The runner reads `::name::` at the start of a line, and `##[name]` anywhere in one. */
export function logText(text: string): string {
  return printable(text)
    .replace(/^([^\S\n\u2028\u2029]*):(?=:)/gm, '$1: ')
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
  const content = printable(text)
  const ticks = '`'.repeat(Math.max(3, longestRun(content) + 1))
  return `${ticks}${language}\n${content}\n${ticks}`
}

/** A sentence that may quote anything. Backticked parts stay code, and what would be a link or a mention becomes code. */
export function prose(text: string): string {
  const parts = oneLine(text)
    .trim()
    .split(/(`[^`]+`|(?<![^\s])(?=[^\s`]{0,200}?(?:@\w|#\d|GH-\d|:\/\/|www\.))[^\s`]+)/i)
    .map((part, index) => (index % 2 === 0 ? html(part) : code(part.replace(/^`|`$/g, ''))))
  return (
    parts
      .join('')
      .replace(/``+/g, (run) => [...run].join(BREAK))
      // At the start of a line these would open a list, or underline a heading.
      .replace(/^[-+=]|(?<=^\d+)[.)]/, entity)
  )
}

/** For text inside an HTML tag, where Markdown's code spans do not work. */
export function html(text: string): string {
  return oneLine(text).replace(/[&<>\\`*_[\]|~$]|([#@]|:(?=\/\/)|(?<=www)\.|(?<=GH)-)/gi, (char, links?: string) =>
    links ? entity(char) + BREAK : entity(char),
  )
}
