/** The syntax of .dockerignore, as Docker's moby/patternmatcher reads it. No I/O. */
import path from 'node:path'
import { RE2JS } from 're2js'
import { UserError } from '../../../base/errors.ts'

export interface IgnoreLine {
  /** Without its `!`. */
  pattern: string
  /** It began with `!`, so it brings back what an earlier line ignored. */
  isException: boolean
  line: number
}

export interface IgnoreRule extends IgnoreLine {
  /** Takes a path from the context's root. */
  matches(file: string): boolean
}

/** Docker fails the build over a longer line. */
const LONGEST_LINE = 64 * 1024

/** Go's idea of white space, which unlike JavaScript's has no byte order mark. */
const trim = (text: string): string => text.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, '')
const clean = (pattern: string): string => path.posix.normalize(pattern).replace(/(.)\/$/s, '$1')
const fromContext = (pattern: string): string => clean(pattern).replace(/^\/(.)/s, '$1')

export function ignoreLines(content: Buffer): IgnoreLine[] {
  const lines = new TextDecoder().decode(content).split('\n')
  return lines.flatMap((raw, index) => {
    const text = trim(raw)
    if (raw.startsWith('#') || text === '') return []
    // Docker tidies a line twice: as it reads the file, and as it makes the matcher.
    const read = text.startsWith('!') ? `!${fromContext(trim(text.slice(1)) || '/')}` : fromContext(text)
    const tidy = clean(trim(read))
    const isException = tidy.startsWith('!')
    // Bytes that are not UTF-8 all read alike, so such a line could hide a file that it does not name.
    if (!isException && tidy.includes('\uFFFD')) return []
    return { pattern: isException ? tidy.slice(1) : tidy, isException, line: index + 1 }
  })
}

/** Throws a `UserError` for a line that Docker would refuse. */
export function ignoreRules(lines: IgnoreLine[], file: string): IgnoreRule[] {
  return lines.map((each) => {
    const matches = matcherOf(each.pattern)
    if (matches) return { ...each, matches }
    throw new UserError(
      `Line ${each.line} of ${file} is not a pattern that Docker accepts.`,
      /\\\w/.test(each.pattern)
        ? 'Write / between folders. Outside Windows, Docker takes a \\ for an escape.'
        : 'Correct or remove it. Write a plain [ as \\[, and put a path after a !.',
    )
  })
}

const isLiteral = (text: string): boolean => !/[*?[\]\\]/.test(text)

/** `undefined` for a pattern that is not valid. */
export function matcherOf(pattern: string): ((file: string) => boolean) | undefined {
  if (pattern === '' || pattern.length > LONGEST_LINE) return undefined
  if (isLiteral(pattern)) return (file) => file === pattern
  // Docker treats these two shapes as plain text, so that their `**` can also stand for part of a name.
  const head = pattern.slice(0, -2)
  const tail = pattern.slice(2)
  if (pattern.startsWith('**') && isLiteral(tail)) return (file) => `/${file}`.endsWith(tail)
  if (pattern.endsWith('**') && isLiteral(head)) return (file) => file.startsWith(head)
  try {
    // Brackets, braces, `|` and escapes reach Go's regular expressions as they are, so this needs the same dialect.
    const expression = RE2JS.compile(`^${expressionOf(pattern)}$`)
    return (file) => expression.test(file)
  } catch {
    return undefined
  }
}

const WILDCARDS: Partial<Record<string, string>> = { '**/': '(.*/)?', '**': '(.*/)?', '*': '[^/]*', '?': '[^/]' }

function expressionOf(pattern: string): string {
  return pattern.replace(/\\.|\*\*\/?|[*?.+()$]/gsu, (token, at: number) => {
    if (token === '**' && at === pattern.length - 2) return '.*'
    if (token.startsWith('\\')) return token
    return WILDCARDS[token] ?? `\\${token}`
  })
}

/**
 * flyctl hands the lines to buildpacks, which read them as a .gitignore. These lines keep at least what that keeps:
 * there an exception applies at any depth, and some characters have another meaning.
 */
export function forBuildpacks(lines: IgnoreLine[]): IgnoreLine[] {
  return lines.flatMap((each) => {
    const readsAlike = !/[?+()|{}$\\]|[^/]\*\*[^/]/.test(each.pattern)
    if (!each.isException) return readsAlike ? each : []
    const anywhere = `**/${each.pattern.replace(/\/\*\*$/, '')}`
    const patterns = readsAlike ? [anywhere, `${anywhere}/**`] : ['**']
    return patterns.map((pattern) => ({ ...each, pattern }))
  })
}
