/**
 * Terraform follows a value through its functions only if the variable is marked sensitive. For a declared secret that is
 * not, this follows the references in the configuration, and hides whatever was computed from it. No I/O.
 */
import { groupBy } from '../../base/json.ts'
import type { Block } from './hcl.ts'
import type { ModuleConfig, PlanJson } from './plan-json.ts'
import { childOf, type KnownSecrets, markedText } from './secrets.ts'

/** A shorter text would blot out ordinary words. */
const SHORTEST = 6

const withoutKeys = (address: string): string => address.replace(/\[("(?:[^"\\]|\\.)*"|[^\]]*)\]/g, '')
const namesIn = (source: string): string[] => withoutKeys(source).match(/\b[a-z][\w-]*(\.[\w-]+)+/g) ?? []

function referencesIn(expression: unknown): string[] {
  if (typeof expression !== 'object' || expression === null) return []
  return Object.entries(expression).flatMap(([key, item]) => {
    if (key === 'references' && Array.isArray(item)) return item.map((each) => withoutKeys(String(each)))
    return key === 'constant_value' ? [] : referencesIn(item)
  })
}

/** The plan says nothing of locals, so they are read from the source. */
function localsIn(blocks: Block[]): [name: string, references: string[]][] {
  return blocks
    .filter(({ type }) => type === 'locals')
    .flatMap(({ source, attributes }) => {
      let name = ''
      return source.split('\n').map((line): [string, string[]] => {
        const [, first = ''] = /^(?:\s*locals\s*\{)?\s*([\w-]+)\s*=/.exec(line) ?? []
        if (Object.hasOwn(attributes, first)) name = first
        return [`local.${name}`, namesIn(line)]
      })
    })
}

/** The variables that hold a declared secret, and are not marked sensitive. */
export function unmarkedSecrets({ variables = {}, configuration }: PlanJson, secrets: KnownSecrets): string[] {
  const isMarked = (name: string): boolean => Boolean(configuration?.root_module?.variables?.[name]?.sensitive)
  return Object.keys(variables).filter((name) => !isMarked(name) && secrets.isDeclared(variables[name]?.value))
}

export function learnDerived(plan: PlanJson, blocks: Block[], secrets: KnownSecrets): void {
  const root = plan.configuration?.root_module ?? {}
  const unmarked = unmarkedSecrets(plan, secrets)
  if (unmarked.length === 0) return

  const written = blocks.map(({ source }) => source).join()
  const hide = (values: unknown[]): void =>
    secrets.add(markedText(values, true).filter((text) => text.length >= SHORTEST && !written.includes(text)))
  const instances = groupBy(plan.resource_changes ?? [], ({ address }) => withoutKeys(address))
  const valuesOf = (resource: string, attribute: string): unknown[] =>
    (instances.get(resource) ?? []).flatMap(({ change }) => [
      childOf(change.before, attribute),
      childOf(change.after, attribute),
    ])

  // Full names, as in `module.db.var.password`.
  const tainted = new Set(unmarked.map((name) => `var.${name}`))
  const follow = (config: ModuleConfig, prefix: string): void => {
    const hasSecretInput = prefix !== '' && [...tainted].some((name) => name.startsWith(`${prefix}var.`))
    const isTainted = (reference: string): boolean => {
      const [kind = '', name = '', attribute = ''] = reference.split('.')
      // A called module's source is not at hand, so any of its locals may hold the secret.
      if (kind === 'local' && hasSecretInput) return true
      if (tainted.has(`${prefix}${kind}.${name}`) || tainted.has(prefix + reference)) return true
      return secrets.areIn(valuesOf(`${prefix}${kind}.${name}`, attribute))
    }
    const uses = (expression: unknown, forEach?: unknown): boolean =>
      referencesIn(expression).some((reference) =>
        reference.startsWith('each.') ? uses(forEach) : isTainted(reference),
      )

    for (const [name, references] of prefix === '' ? localsIn(blocks) : [])
      if (references.some(isTainted)) tainted.add(name)
    for (const { address, expressions = {}, for_each_expression: forEach } of config.resources ?? []) {
      const { blocks: inner = [] } = blocks.find(({ labels }) => prefix === '' && labels.join('.') === address) ?? {}
      // Nor does it say anything of dynamic blocks.
      const dynamic = inner.filter(({ type, source }) => type === 'dynamic' && namesIn(source).some(isTainted))
      const attributes = [
        ...Object.keys(expressions).filter((key) => uses(expressions[key], forEach)),
        ...dynamic.flatMap(({ labels }) => labels),
      ]
      for (const attribute of attributes) {
        tainted.add(`${prefix}${address}.${attribute}`)
        hide(valuesOf(prefix + address, attribute))
      }
    }
    for (const [name, { expressions = {}, module = {}, for_each_expression: forEach }] of Object.entries(
      config.module_calls ?? {},
    )) {
      for (const input of Object.keys(expressions).filter((key) => uses(expressions[key], forEach)))
        tainted.add(`${prefix}module.${name}.var.${input}`)
      follow(module, `${prefix}module.${name}.`)
    }
    for (const [name, { expression }] of Object.entries(config.outputs ?? {})) {
      if (!uses(expression)) continue
      if (prefix === '') hide([plan.output_changes?.[name]?.before, plan.output_changes?.[name]?.after])
      else tainted.add(prefix + name)
    }
  }
  for (let known = -1; known < tainted.size;) {
    known = tainted.size
    follow(root, '')
  }
}
