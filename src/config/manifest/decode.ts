/** From flyplan.yml's text to typed values, with every problem on its line. */
import * as z from 'zod'
import { nearest, suggest } from '../../base/words.ts'
import type { Diagnostics } from '../diagnostics.ts'
import { child, describeNode, type Node, scalarText, toPlain } from '../document/node.ts'

export type Path = readonly PropertyKey[]

/** What some keys of the manifest decode to. */
export type ValuesOf<Keys extends z.ZodRawShape> = z.output<z.ZodObject<Keys>>

export type RemedyForKey = (key: string, parent: Path) => string | undefined

export function nodeAt(root: Node, path: Path): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, key) => (node?.kind === 'list' ? node.items[Number(key)] : child(node, String(key))),
    root,
  )
}

/** The line of the value, or of the nearest thing around it that exists. */
export const lineAt = (root: Node, path: Path): number => nodeAt(root, path)?.line ?? lineAt(root, path.slice(0, -1))

const dotted = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1) || 'The file'

/** Replaces `${vars.NAME}` in keys and strings. It happens after parsing, so a value can never add structure. `$${vars.` stands for `${vars.` itself. */
export function substitute(node: Node, vars: Record<string, string>, diagnostics: Diagnostics): Node {
  const fill = (text: string, line: number): string =>
    text.replace(/\$\$\{vars\.|\$\{vars\.([^}]{0,500})\}/g, (whole, name: string | undefined) => {
      if (name === undefined) return whole.slice(1)
      if (Object.hasOwn(vars, name)) return vars[name] ?? ''
      const guess = nearest(name, Object.keys(vars))
      diagnostics.error(
        line,
        `vars has no ${name}.`,
        guess ? `Did you mean ${guess}?` : `Pass ${name}=VALUE in \`vars\` (--var).`,
      )
      return whole
    })
  if (node.kind === 'string') return { ...node, value: fill(node.value, node.line) }
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => substitute(item, vars, diagnostics)) }
  if (node.kind !== 'table') return node
  const entries = new Map<string, Node>()
  for (const [key, value] of node.entries) {
    const name = fill(key, value.line)
    if (entries.has(name))
      diagnostics.error(value.line, `With these vars, ${name} appears twice.`, 'Give each its own name.')
    entries.set(name, substitute(value, vars, diagnostics))
  }
  return { ...node, entries }
}

/**
 * A number or boolean where the schema wants text is taken as typed, so `3.10` stays `3.10`. A key with nothing
 * after it is an empty list or map.
 */
function retype(root: Node, data: unknown, issues: readonly z.core.$ZodIssue[], prefix: Path = []): boolean {
  let changed = false
  for (const issue of issues) {
    const path = [...prefix, ...issue.path]
    if (issue.code === 'invalid_union') changed = issue.errors.some((each) => retype(root, data, each, path)) || changed
    const node = nodeAt(root, path)
    const expected = issue.code === 'invalid_type' ? issue.expected : ''
    const empties: Partial<Record<string, object>> = { array: [], object: {}, record: {} }
    const empty = node?.kind === 'null' && issue.path.length > 0 ? empties[expected] : undefined
    const meant = expected === 'string' ? scalarText(node) : empty
    if (meant === undefined || path.length === 0) continue
    const parent = path.slice(0, -1).reduce((value, key) => Reflect.get(value as object, key) as unknown, data)
    changed = Reflect.set(parent as object, path.at(-1) ?? '', meant)
  }
  return changed
}

export function decode<S extends z.ZodType>(
  schema: S,
  root: Node,
  diagnostics: Diagnostics,
  remedyForKey: RemedyForKey,
): z.output<S> | undefined {
  const data = toPlain(root)
  let result = schema.safeParse(data)
  if (!result.success && retype(root, data, result.error.issues)) result = schema.safeParse(data)
  for (const issue of result.error?.issues ?? []) report(issue, [], { root, schema, diagnostics, remedyForKey })
  return result.data
}

interface Reporting {
  root: Node
  schema: z.ZodType
  diagnostics: Diagnostics
  remedyForKey: RemedyForKey
}

const EXPECTED: Partial<Record<string, string>> = {
  object: 'a map',
  record: 'a map',
  array: 'a list',
  string: 'text',
  int: 'a whole number',
}

function report(issue: z.core.$ZodIssue, prefix: Path, reporting: Reporting): void {
  const { root, schema, diagnostics } = reporting
  const path = [...prefix, ...issue.path]
  const line = lineAt(root, path)
  const where = dotted(path)
  const node = nodeAt(root, path)
  // Someone may have written a value where a variable's name belongs.
  const isPrivate = path.includes('secrets') && node?.kind === 'string'
  const described = node ? describeNode(node) : 'missing'
  const found = isPrivate ? 'text that does not fit there' : described
  switch (issue.code) {
    case 'unrecognized_keys':
      for (const key of issue.keys) {
        const remedy = reporting.remedyForKey(key, path) ?? keyRemedy(key, schema, path)
        diagnostics.error(lineAt(root, [...path, key]), `${where} has no key ${key}.`, remedy)
      }
      return
    case 'invalid_union': {
      // The form that has the right type says best what is wrong with it.
      const isMisfit = ({ code, path }: z.core.$ZodIssue): boolean =>
        path.length === 0 && (code === 'invalid_type' || (code === 'invalid_value' && node?.kind === 'table'))
      const forms = issue.errors.filter((each) => !each.some(isMisfit))
      const knowsKeys = (each: z.core.$ZodIssue[]): boolean => each.every(({ code }) => code !== 'unrecognized_keys')
      const fitting = forms.find(knowsKeys) ?? forms[0]
      // Where text is one of the forms, an empty or nested value was most likely meant to be that.
      const [asText] = issue.errors.flat().filter((each) => each.code === 'invalid_type' && each.expected === 'string')
      if (!fitting && asText && path.at(-2) === 'env') return report(asText, path, reporting)
      if (!fitting)
        return diagnostics.error(line, `${where} cannot be ${found}.`, 'See docs/manifest.md for its forms.')
      return fitting.forEach((each) => report(each, path, reporting))
    }
    case 'invalid_key':
      return issue.issues.forEach((each) =>
        diagnostics.error(line, `${where} is not a usable name.`, sentence(each.message)),
      )
    case 'invalid_value':
      return diagnostics.error(line, `${where} is ${found}.`, suggest(scalarText(node) ?? '', issue.values.map(String)))
    case 'invalid_type':
      return diagnostics.error(
        line,
        `${where} is ${found}.`,
        `It must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}.`,
      )
    default:
      return diagnostics.error(line, `${where} is ${found}.`, sentence(issue.message))
  }
}

const sentence = (text: string): string => text.replace(/\.?$/, '.')

/** An unknown key is misspelt, or one level too high. */
function keyRemedy(key: string, schema: z.ZodType, path: Path): string {
  const keys = keysAt(schema, path)
  const homes = keys.flatMap((each) => [[each], [each, 'NAME']])
  const home = homes.find((below) => keysAt(schema, [...path, ...below]).includes(key))
  return home ? `It belongs under ${home.join('.')}.` : suggest(key, keys)
}

/** The keys that a map may have, read off the schema. */
function keysAt(schema: unknown, path: Path): string[] {
  const [key, ...rest] = path
  if (schema instanceof z.ZodObject)
    return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest)
  if (schema instanceof z.ZodRecord) return key === undefined ? [] : keysAt(schema.valueType, rest)
  if (schema instanceof z.ZodArray) return typeof key === 'number' ? keysAt(schema.element, rest) : []
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => keysAt(option, path))
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)]
  const inner: unknown = schema instanceof z.ZodType ? Reflect.get(schema.def, 'innerType') : undefined
  return inner ? keysAt(inner, path) : []
}
