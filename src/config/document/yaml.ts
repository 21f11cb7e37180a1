import { type Alias, Composer, type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter } from 'yaml'
import { UserError } from '../../base/errors.ts'
import type { Diagnostics } from '../diagnostics.ts'
import { DEEPEST, MOST_ALIASED_CHARACTERS, MOST_ALIASED_VALUES, tooDeep } from './limits.ts'
import { listNode, type Node, scalarText, stringNode, tableNode } from './node.ts'
import { slipIn } from './slips.ts'
import { tokensWithinLimits } from './yaml-tokens.ts'

/** `go-yaml` is flyctl's: YAML 1.2, but with octals, underscores in numbers, and dates. */
export type Dialect = 'yaml' | 'go-yaml' | 'json'

function syntaxRemedy(text: string, dialect: Dialect): string {
  const slip =
    dialect === 'json'
      ? slipIn(text, [/^\s*(\/\/|\/\*)/, 'is a comment, which JSON does not have.'])
      : slipIn(text, [/^ *\t/, 'is indented with a tab. Use spaces.'])
  return slip ? `Correct the syntax. ${slip}` : 'Correct the syntax.'
}

export function parseYaml(source: string, dialect: Dialect, diagnostics: Diagnostics): Node | undefined {
  // A lone CR ends a line in YAML, but not for this parser.
  const text = source.replace(/\r(?!\n)/g, '\n')
  const lines = new LineCounter()
  const lineAt = (offset: number): number => lines.linePos(offset).line
  const name = dialect === 'json' ? 'JSON' : 'YAML'
  try {
    const composer = new Composer({
      intAsBigInt: dialect !== 'json',
      merge: false,
      schema: dialect === 'json' ? 'json' : 'core',
      // Checked in `convert`, where it takes linear time.
      uniqueKeys: false,
    })
    const [document, second] = composer.compose(tokensWithinLimits(text, lines), true, text.length)
    if (!document) return { kind: 'null', line: 1 }
    if (second) {
      const message = `This is not valid ${name}: the file holds multiple documents.`
      return diagnostics.error(lineAt(second.range[0]), message, 'Remove the --- line, or all that follows it.')
    }
    const faults = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')]
    for (const fault of faults.slice(0, 5)) {
      diagnostics.error(
        lineAt(fault.pos[0]),
        `This is not valid ${name}: ${fault.message}.`,
        syntaxRemedy(text, dialect),
      )
    }
    return faults.length > 0 ? undefined : convertDocument(document, dialect, lineAt, diagnostics)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return diagnostics.error(undefined, error.message, error.remedy ?? '')
  }
}

function convertDocument(
  document: Document,
  dialect: Dialect,
  lineAt: (offset: number) => number,
  diagnostics: Diagnostics,
) {
  const anchors = new Map<string, unknown>()
  const targets = new Map<Alias, unknown>()
  const aliased = { values: 0, characters: 0 }
  const countAliased = (value: unknown): void => {
    if (++aliased.values > MOST_ALIASED_VALUES)
      throw new UserError('The aliases in this file expand to too many values.', 'Use fewer aliases of aliases.')
    if (isScalar(value)) aliased.characters += value.source?.length ?? 0
    if (aliased.characters > MOST_ALIASED_CHARACTERS)
      throw new UserError(
        'The aliases in this file expand to more than 10 MB of text.',
        'Repeat long values less often.',
      )
  }

  const convert = (value: unknown, line: number, depth: number, inAlias: boolean): Node => {
    if (depth > DEEPEST) throw tooDeep()
    if (inAlias) countAliased(value)
    if (isAlias(value)) {
      if (!targets.has(value)) targets.set(value, anchors.get(value.source))
      const target = targets.get(value)
      if (!target)
        diagnostics.error(line, `The alias *${value.source} has no anchor.`, `Put &${value.source} before it.`)
      return convert(target, line, depth + 1, true)
    }
    if (!inAlias && isNode(value) && value.anchor) anchors.set(value.anchor, value)
    const lineOf = (item: unknown): number => (isNode(item) && item.range ? lineAt(item.range[0]) : line)
    if (isSeq(value)) {
      return listNode(
        line,
        value.items.map((item) => convert(item, lineOf(item), depth + 1, inAlias)),
      )
    }
    const inGo = dialect === 'go-yaml' && isScalar(value) && value.type === 'PLAIN' && !value.tag
    const special = inGo ? goScalar(value.source ?? '', line) : undefined
    if (special) return special
    if (!isMap(value)) return isScalar(value) ? scalar(value.value, value.source, line) : { kind: 'null', line }

    const own = new Map<string, Node>()
    const merged = new Map<string, Node>()
    const listed: Node[] = []
    for (const pair of value.items) {
      const at = lineOf(pair.key)
      const key = scalarText(convert(pair.key, at, depth + 1, inAlias)) ?? 'null'
      const item = convert(pair.value, at, depth + 1, inAlias)
      if (key === '<<' && dialect !== 'json') {
        const isPlainList = item.kind === 'list' && item.items.some(({ kind }) => kind !== 'table')
        if (isPlainList && dialect === 'yaml') {
          listed.push(...item.items)
          continue
        }
        for (const source of item.kind === 'list' ? item.items : [item]) {
          if (source.kind !== 'table') diagnostics.error(at, 'Only a map can be merged with <<.', 'Name a map.')
          else for (const [name, entry] of source.entries) if (!merged.has(name)) merged.set(name, entry)
        }
        continue
      }
      if (own.has(key)) {
        // In JSON, flyctl lets the last one win.
        const report = dialect === 'json' ? 'warn' : 'error'
        diagnostics[report](at, `The key ${key} appears twice, so the first would be lost.`, 'Keep one of them.')
      }
      own.set(key, item)
    }
    if (listed.length === 0) return tableNode(line, [...merged, ...own])
    // Symfony, which reads Coolify's compose files, lets a map merge a list. Coolify takes its keys for more entries.
    const entries = [...merged, ...own].map(([key, item]) => stringNode(item.line, `${key}=${scalarText(item) ?? ''}`))
    return listNode(line, [...listed, ...entries])
  }
  return convert(document.contents, 1, 0, false)
}

function scalar(value: unknown, source: string | undefined, line: number): Node {
  if (value === null) return { kind: 'null', line }
  if (typeof value === 'bigint') return { kind: 'integer', line, value, source }
  if (typeof value === 'number') return { kind: 'float', line, value, source }
  if (typeof value === 'boolean') return { kind: 'boolean', line, value, source }
  return stringNode(line, typeof value === 'string' ? value : (source ?? ''))
}

function goScalar(source: string, line: number): Node | undefined {
  if (/^\d{4}-\d\d-\d\d$/.test(source)) return { kind: 'date', line, value: `${source}T00:00:00Z` }
  if (/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(source)) return { kind: 'date', line, value: source }
  const digits = /^\d[\d_]*$/.test(source) ? source.replaceAll('_', '') : undefined
  return digits ? { kind: 'integer', line, source, value: BigInt(digits.replace(/^0([0-7]+)$/, '0o$1')) } : undefined
}
