/** flyctl's rewrites of older spellings. Like flyctl's, they see only lower-case keys. */
import type { Diagnostics } from '../../../../config/diagnostics.ts'
import {
  child,
  describeNode,
  listNode,
  type Node,
  scalarText,
  stringNode,
  type Table,
  tableNode,
} from '../../../../config/document/node.ts'
import { formatDuration } from '../../../../config/duration.ts'
import { numberIn } from '../../api/go-json.ts'
import { goText } from './go-text.ts'

interface Context {
  diagnostics: Diagnostics
  isYaml: boolean
}

/** Changes `root` in place. What it cannot rewrite it leaves for the typed decode to refuse. */
export function rewriteLegacyForms(root: Table, context: Context): void {
  edit(root, 'env', (env) => mergeEnv(env, context))
  edit(root, 'services', (services) => {
    const all = many(services)
    for (const service of tables(all)) rewriteService(service, context)
    return listNode(
      services.line,
      all.filter((each) => each.kind !== 'table' || each.entries.size > 0),
    )
  })
  edit(root, 'processes', (processes) => namedProcesses(processes, context))
  for (const experimental of tables([child(root, 'experimental')])) hoistExperimental(root, experimental, context)
  edit(root, 'checks', (checks) => namedChecks(checks, context))
  for (const vm of join(root, ['compute', 'computes'], 'vm')) edit(vm, 'memory', asString)
  for (const mount of join(root, ['mount'], 'mounts')) edit(mount, 'initial_size', asString)
  join(root, ['metric'], 'metrics')
  edit(root, 'kill_timeout', (node) => countOf(node, 'kill_timeout', 1_000_000_000n, context))
  for (const build of tables([child(root, 'build')])) {
    const target = take(build, 'build_target')
    if (target) build.entries.set('build-target', target)
  }
}

function edit(table: Table, key: string, change: (node: Node) => Node): void {
  const node = table.entries.get(key)
  if (node) table.entries.set(key, change(node))
}

function take(table: Table, key: string): Node | undefined {
  const node = table.entries.get(key)
  table.entries.delete(key)
  return node
}

function many(node: Node | undefined): Node[] {
  if (!node) return []
  return node.kind === 'list' ? node.items : [node]
}

const tables = (nodes: (Node | undefined)[]): Table[] => nodes.filter((node) => node?.kind === 'table')
const asString = (node: Node): Node => stringNode(node.line, goText(node))

/** The key is written even when empty, which is why `[[VM]]` is lost. */
function join(root: Table, aliases: string[], key: string): Table[] {
  const items = [...aliases, key].flatMap((name) => many(take(root, name)))
  root.entries.set(key, listNode(items[0]?.line ?? root.line, items))
  return tables(items)
}

function stringValues(table: Table, { diagnostics }: Context): [string, Node][] {
  return [...table.entries].map(([key, node]) => {
    const text = goText(node)
    if (node.kind === 'null') {
      const message = `${key} is null, and flyctl turns it into the text "${text}".`
      diagnostics.warn(node.line, message, 'Write "" for an empty value, or remove the key.')
    } else if (text !== scalarText(node)) {
      diagnostics.warn(
        node.line,
        `${key} is not a string, and flyctl turns it into "${text}".`,
        'Put the value in quotes.',
      )
    }
    return [key, stringNode(node.line, text)]
  })
}

function mergeEnv(env: Node, context: Context): Node {
  if (env.kind === 'table') return tableNode(env.line, stringValues(env, context))
  if (env.kind !== 'list') return env
  const parts = env.items.map((item) => mergeEnv(item, context))
  const stray = parts.find((part) => part.kind !== 'table')
  return (
    stray ??
    tableNode(
      env.line,
      tables(parts).flatMap((part) => [...part.entries]),
    )
  )
}

function countOf(node: Node, key: string, unit: bigint, { diagnostics, isYaml }: Context): Node {
  if (node.kind === 'string' && node.value !== '') return node
  const count = numberIn(node)
  if (count === undefined || !Number.isFinite(count) || (isYaml && node.kind === 'integer')) {
    const message = `flyctl ignores ${key} when it is ${describeNode(node)}${isYaml ? ' in YAML' : ''}.`
    diagnostics.warn(node.line, message, 'Write a duration, as in "30s".')
    return { kind: 'null', line: node.line }
  }
  const text = formatDuration(BigInt(Math.trunc(count)) * unit)
  if (!Number.isInteger(count)) {
    diagnostics.warn(node.line, `flyctl cuts ${key} down to ${text}.`, 'Write a duration, as in "1.5s".')
  }
  return stringNode(node.line, text)
}

function asInteger(node: Node): Node {
  const text = node.kind === 'float' ? String(Math.trunc(node.value)) : scalarText(node)
  return text && node.kind !== 'integer' && /^[+-]?\d+$/.test(text)
    ? { kind: 'integer', line: node.line, value: BigInt(text) }
    : node
}

function rewriteService(service: Table, context: Context): void {
  edit(service, 'internal_port', asInteger)
  edit(service, 'concurrency', (node) => {
    const [, soft, hard] = (node.kind === 'string' && /^([+-]?\d+),([+-]?\d+)$/.exec(node.value)) || []
    if (soft === undefined || hard === undefined) return node
    return tableNode(node.line, [
      ['type', stringNode(node.line, 'requests')],
      ['soft_limit', asInteger(stringNode(node.line, soft))],
      ['hard_limit', asInteger(stringNode(node.line, hard))],
    ])
  })
  edit(service, 'ports', (ports) => {
    for (const port of tables(many(ports))) edit(port, 'port', asInteger)
    return listNode(ports.line, many(ports))
  })
  for (const key of ['tcp_checks', 'http_checks']) {
    const checks = many(take(service, key))
    for (const check of tables(checks)) rewriteCheck(check, context)
    if (checks[0]) service.entries.set(key, listNode(checks[0].line, checks))
  }
}

function rewriteCheck(check: Table, context: Context): void {
  for (const key of ['interval', 'timeout', 'grace_period']) {
    edit(check, key, (node) => countOf(node, key, 1_000_000n, context))
  }
  edit(check, 'headers', (headers) => {
    if (headers.kind === 'table') return tableNode(headers.line, stringValues(headers, context))
    if (headers.kind !== 'list') return headers
    const nameless = headers.items.find((header) => !child(header, 'name'))
    if (nameless) context.diagnostics.error(nameless.line, 'This header has no name.', 'Give it a name and a value.')
    return byName(headers, 'value')
  })
}

/** Turns a list of `{name, KEY}` into a table of strings. */
function byName(list: Node, key: string): Table {
  const entries = many(list).flatMap((item): [string, Node][] => {
    const name = child(item, 'name')
    const value = child(item, key)
    return name ? [[goText(name), value ? asString(value) : stringNode(item.line, '')]] : []
  })
  return tableNode(list.line, entries)
}

function namedProcesses(processes: Node, { diagnostics }: Context): Node {
  if (processes.kind !== 'list') return processes
  for (const item of processes.items.filter((each) => !child(each, 'name'))) {
    diagnostics.warn(item.line, 'flyctl skips this entry of processes.', 'Under [processes], write NAME = "command".')
  }
  return byName(processes, 'command')
}

function namedChecks(checks: Node, context: Context): Node {
  const named = checks.kind === 'list' ? tableNode(checks.line) : checks
  if (named.kind !== 'table') return named
  for (const check of checks.kind === 'list' ? checks.items : []) {
    const name = check.kind === 'table' ? take(check, 'name') : undefined
    if (name?.kind !== 'string') {
      context.diagnostics.error(check.line, 'This check has no name.', 'Write it as [checks.NAME].')
      continue
    }
    if (named.entries.has(name.value)) {
      context.diagnostics.warn(check.line, `This check replaces an earlier one named ${name.value}.`, 'Rename one.')
    }
    named.entries.set(name.value, check)
  }
  for (const check of tables([...named.entries.values()])) rewriteCheck(check, context)
  return named
}

function hoistExperimental(root: Table, experimental: Table, { diagnostics }: Context): void {
  for (const key of ['cmd', 'entrypoint', 'exec']) {
    edit(experimental, key, (node) => {
      if (node.kind !== 'string') return node
      if (/\s/.test(node.value)) {
        diagnostics.warn(
          node.line,
          `flyctl passes experimental.${key} as one word, spaces and all.`,
          'Write a list of words.',
        )
      }
      return listNode(node.line, [node])
    })
  }
  const hoist = (key: string, node: Node | undefined): void => {
    if (!node) return
    if (!root.entries.has(key)) root.entries.set(key, node)
    else diagnostics.warn(node.line, `The top-level ${key} overrides this experimental setting.`, 'Remove it.')
  }
  hoist('kill_timeout', take(experimental, 'kill_timeout'))
  const metrics = ['port', 'path'].flatMap((key): [string, Node][] => {
    const node = take(experimental, `metrics_${key}`)
    return node ? [[key, node]] : []
  })
  hoist('metrics', metrics[0] && tableNode(metrics[0][1].line, metrics))
}
