/** Reads the text of inputs and flags, which mirror each other. */
import { type Diagnostic, UserError } from '../base/errors.ts'
import { durationMs } from './duration.ts'

/** No name holds a `#` or a quote, so comments and quotes can be dropped wherever they are. */
export const namesIn = (texts: string[]): string[] =>
  texts.flatMap((text) => text.replace(/(?<![^\s,])#.*/g, '').split(/[\s,"'`]+/)).filter(Boolean)

/** The value of `only`. An empty list stands for every unit, which commenting out the last name must not lead to. */
export function unitsIn(texts: string[]): string[] {
  const names = namesIn(texts)
  if (names.length > 0 || !/[^\s,]/.test(texts.join(''))) return names
  throw new UserError('`only` holds comments or quotes, but no name.', 'Name a unit, or remove it to handle them all.')
}

const NAME = /^[\p{L}\p{N}_][^\s\p{C}"'`“”‘’]*$/u
const QUOTED = /^(".*"|'.*'|“.*”|‘.*’)$/s

/** `undefined` for a blank or a comment. The entry itself is never quoted in an error, since it may be a secret. */
function pairIn(entry: string, place: string): [name: string, value: string] | undefined {
  if (/^\s*(#|$)/.test(entry)) return undefined
  const equals = entry.indexOf('=')
  const left = entry.slice(0, equals)
  const right = entry.slice(equals + 1)
  if (equals < 0 || !NAME.test(left.trim())) {
    throw new UserError(
      `${place} is not NAME=VALUE.`,
      'Write each as NAME=VALUE on one line, with no quote or other mark before the name. A comment starts with #.',
    )
  }
  const isSpacedOut = /\s$/.test(left)
  return [left.trim(), isSpacedOut ? right.trimStart() : right]
}

/** For flags. The shell has dealt with quotes, so each value is meant as it is. */
export function pairsIn(entries: string[], source: string): Record<string, string> {
  const pairs = entries.map((entry, index) => pairIn(entry, `Entry ${index + 1} of ${source}`))
  return Object.fromEntries(pairs.filter((pair) => pair !== undefined))
}

/** For an input. Quotes or a `#` in a value may be meant, so they are kept, with a warning. */
export function pairsInLines(text: string, source: string, warnings: Diagnostic[]): Record<string, string> {
  const pairs = new Map<string, string>()
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const place = `Line ${index + 1} of ${source}`
    const pair = pairIn(line.trimEnd(), place)
    if (!pair) continue
    const [name, value] = pair
    const warn = (message: string, remedy: string) => warnings.push({ severity: 'warning', message, remedy })
    if (QUOTED.test(value)) warn(`${place} has quotes, which become part of the value.`, 'No value needs them.')
    else if (/\s#/.test(value))
      warn(`${place} has a #, which becomes part of the value.`, 'Give a comment a line of its own.')
    pairs.set(name, value)
  }
  return Object.fromEntries(pairs)
}

/** Also takes a list as YAML would write it, which reaches an Action as text. `[0-9]*` is no list. */
export const itemsIn = (text: string): string[] =>
  namesIn([text.replace(/^\s*\[(?![\w.-]*-[\w.-]*\])(.*)\]\s*$/s, '$1').replace(/^\s*- /gm, '')])

/** Names of variables. Anything else may be a value that someone pasted, so it is never quoted. */
export function secretNamesIn(entries: string[], entry: string, source: string): string[] {
  return entries.flatMap((text, index) => {
    const names = itemsIn(text)
    if (names.every((name) => /^[A-Za-z_]\w*$/.test(name))) return names
    throw new UserError(
      `${entry} ${index + 1} of ${source} is not the name of a variable.`,
      "Give only names, not NAME=VALUE, and put each value in the environment: in a workflow, under the step's `env`.",
    )
  })
}

/** Separated by spaces or lines. A comma separates only where the next URL begins, since a query can hold one. */
export const urlsIn = (texts: string[]): string[] =>
  texts
    .flatMap((text) =>
      text
        .replace(/(?<!\S)#.*/g, '')
        .replace(/^\s*- /gm, '')
        .split(/,?\s+|,(?=["']?https?:)/),
    )
    .map((url) => url.replace(/^(["'])(.*)\1$/, '$2'))
    .filter(Boolean)

export function durationIn(text: string | undefined, source: string): number | undefined {
  const ms = durationMs(text)
  if (text !== undefined && (ms === undefined || ms < 0))
    throw new UserError(`${source} is "${text}".`, 'Give a duration, as in 10s.')
  return ms
}

/** As `flyplan releases` prints it, or as flyctl does. */
export function versionIn(text: string | undefined, source: string): number | undefined {
  if (text === undefined) return undefined
  const digits = /^v?(\d{1,9}(?:\.\d{1,3})?)$/i.exec(text.trim())?.[1]
  if (digits === undefined)
    throw new UserError(`${source} is "${text}".`, "Give a release's version, as in 41. `flyplan releases` lists them.")
  return Number(digits)
}
