/** A parsed TOML, JSON or YAML value that remembers its line, and whether a number was written as an integer. */
export type Node = { line: number } & (
  | { kind: 'table'; entries: Map<string, Node> }
  | { kind: 'list'; items: Node[] }
  | { kind: 'string'; value: string }
  | { kind: 'integer'; value: bigint; source?: string }
  | { kind: 'float'; value: number; source?: string }
  | { kind: 'boolean'; value: boolean; source?: string }
  | { kind: 'date'; value: string }
  | { kind: 'null' }
)

export type Table = Extract<Node, { kind: 'table' }>

export const tableNode = (line: number, entries: Iterable<[string, Node]> = []): Table => ({
  kind: 'table',
  line,
  entries: new Map(entries),
})
export const listNode = (line: number, items: Node[]): Node => ({ kind: 'list', line, items })
export const stringNode = (line: number, value: string): Node => ({ kind: 'string', line, value })

export const child = (node: Node | undefined, key: string): Node | undefined =>
  node?.kind === 'table' ? node.entries.get(key) : undefined

export function toPlain(node: Node): unknown {
  switch (node.kind) {
    case 'table':
      return Object.fromEntries([...node.entries].map(([key, value]) => [key, toPlain(value)]))
    case 'list':
      return node.items.map(toPlain)
    case 'integer':
      return Number(node.value)
    case 'null':
      return null
    default:
      return node.value
  }
}

/** A scalar as its author typed it, so that `3.10` stays `3.10`. */
export function scalarText(node: Node | undefined): string | undefined {
  if (!node || node.kind === 'table' || node.kind === 'list' || node.kind === 'null') return undefined
  return ('source' in node ? node.source : undefined) ?? String(node.value)
}

export function describeNode(node: Node): string {
  switch (node.kind) {
    case 'table':
    case 'list':
      return `a ${node.kind}`
    case 'string':
      return `the string ${JSON.stringify(node.value.slice(0, 40))}`
    case 'null':
      return 'null'
    default:
      return `the ${node.kind === 'integer' || node.kind === 'float' ? 'number' : node.kind} ${node.value}`
  }
}
