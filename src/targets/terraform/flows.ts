/** Follows a secret from its variable through the references of a configuration. No I/O. */
import type { Module } from './directory.ts'
import { type Block, type Body, expressionsIn } from './hcl.ts'

/** What is known of a value that was made from a secret. */
export interface Taint {
  /** Terraform does not know that it is sensitive. */
  isUnmarked: boolean
  /** It went through a function, and may no longer look like the secret. */
  isReencoded: boolean
}

/** One attribute of the configuration. */
export interface Flow {
  /** The block's address without keys, as in `module.db.aws_db_instance.main` or `output.url`. */
  owner: string
  /** The nested blocks that lead to the attribute, and its name. */
  path: string[]
  text: string
  references: Reference[]
  /** The full names under which other expressions can read it. */
  names: string[]
}

export type TaintedFlow = Flow & Taint

/** With no attribute it is the whole object. */
export interface Reference {
  object: string
  attribute?: string
}

/** The secret comes out of these whole, or escaped in a way that `KnownSecrets` knows. `if` and `in` are keywords. */
const KEEPS_TEXT = new Set(
  `if in can try coalesce compact concat element flatten join jsonencode keys length lookup merge nonsensitive one
   sensitive tolist tomap toset tostring trimspace values`.split(/\s+/),
)
/** An author who unmarks a hash or a test has decided that it may be seen. */
const UNMARKS = /\bnonsensitive ?\((?! ?(can|md5|bcrypt|(base64)?sha\d+) ?\()/
const REFERENCE =
  /(?<!\w)((?:(?:data|ephemeral)\.)?[A-Za-z_][\w-]*\.[\w-]+)(?=( ?\[[^[\]]*\])?(?:\.([A-Za-z_][\w-]*))?)/g
/** They order or repeat a block, and put no value into it. */
const NO_VALUE = ['depends_on', 'count', 'lifecycle.replace_triggered_by', 'lifecycle.ignore_changes']
const NOT_ATTRIBUTES = ['provisioner', 'connection', 'lifecycle']

function ownerOf(prefix: string, { type, labels }: Block): string {
  return prefix + (type === 'resource' ? labels : [type, ...labels]).join('.')
}

function namesOf(prefix: string, block: Block, attribute: string): string[] {
  const owner = ownerOf(prefix, block)
  if (attribute === 'for_each') return [owner, `${owner}.for_each`]
  switch (block.type) {
    case 'locals':
      return [`${prefix}local.${attribute}`]
    case 'module':
      return [`${owner}.var.${attribute}`]
    case 'output':
      return attribute === 'value' ? [prefix + block.labels.join(), prefix.slice(0, -1)] : []
    default:
      return NOT_ATTRIBUTES.includes(attribute) ? [] : [owner, `${owner}.${attribute}`]
  }
}

/** A dynamic block counts as one attribute, since its iterator can carry a value anywhere in it. */
function attributesIn({ attributes, expressions, blocks }: Body): Pick<Flow, 'path' | 'text'>[] {
  const own = Object.entries(expressions).flatMap(([name, { text }]) => {
    // Only JSON has it as an attribute.
    const generated =
      name === 'dynamic' ? [attributes.dynamic].flat().flatMap((each) => Object.keys(each ?? {})) : [name]
    return generated.map((each) => ({ path: [each], text }))
  })
  const nested = blocks.flatMap((block) => {
    if (block.type !== 'dynamic')
      return attributesIn(block).map(({ path, text }) => ({ path: [block.type, ...path], text }))
    const texts = expressionsIn(block).map(({ text }) => text)
    return [{ path: block.labels, text: texts.join(' , ') }]
  })
  return [...own, ...nested]
}

/** Whether all that comes of the reference is a boolean or a length. */
function isOnlyTested({ 0: name, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - 20), index)
  const after = input.slice(index + name.length, index + name.length + 4)
  return /^ ?[=!] ?=/.test(after) || /([=!] ?=|\b(length|startswith|endswith|strcontains|contains) ?\() ?$/.test(before)
}

export function flowsIn(modules: Module[]): Flow[] {
  const blocks = modules.flatMap(({ prefix, blocks }) => blocks.map((block) => ({ prefix, block })))
  const keyed = new Set(
    blocks.filter(({ block }) => block.expressions.for_each).map(({ prefix, block }) => ownerOf(prefix, block)),
  )
  return blocks.flatMap(({ prefix, block }) => {
    const owner = ownerOf(prefix, block)
    const resolve = ([, name = '', index, attribute]: RegExpExecArray): Reference => {
      const [kind, second] = name.split('.')
      if (kind === 'each') return { object: owner, attribute: 'for_each' }
      if (kind === 'self') return { object: owner, attribute: second }
      const object = prefix + name
      // After a block with `for_each`, a name can be a key.
      const isWhole = kind === 'var' || kind === 'local' || (keyed.has(object) && !index)
      return isWhole ? { object } : { object, attribute }
    }
    const attributes = attributesIn(block).filter(
      ({ path }) => block.type === 'locals' || !NO_VALUE.includes(path.join('.')),
    )
    const flows = attributes.map(({ path, text }): Flow => {
      const references = [...text.replace(/ ?\. ?/g, '.').matchAll(REFERENCE)]
        .filter((each) => !isOnlyTested(each))
        .map(resolve)
      return { owner, path, text, references, names: namesOf(prefix, block, path[0] ?? '') }
    })
    if (block.type !== 'resource' || block.labels[0] !== 'terraform_data') return flows
    // It copies `input` to `output`, and drops the mark.
    const output = { path: ['output'], text: 'nonsensitive ( self.input )', names: namesOf(prefix, block, 'output') }
    const references = [{ object: owner, attribute: 'input' }]
    return [...flows, { ...output, owner, references }]
  })
}

const joined = (taints: Taint[]): Taint => ({
  isUnmarked: taints.some(({ isUnmarked }) => isUnmarked),
  isReencoded: taints.some(({ isReencoded }) => isReencoded),
})

const effectOf = (text: string): Taint => ({
  isUnmarked: UNMARKS.test(text),
  isReencoded: [...text.matchAll(/(?<!\w)(\w+) ?\(/g)].some(([, name = '']) => !KEEPS_TEXT.has(name)),
})

/**
 * The flows that a secret reaches. `variables` are the root module's that hold one. `isCopy` says whether a provider has
 * put a secret into an attribute, which no reference shows.
 */
export function taintedFlows(
  flows: Flow[],
  variables: Map<string, Taint>,
  isCopy: (reference: Reference) => boolean,
): TaintedFlow[] {
  const nameOf = ({ object, attribute }: Reference): string => (attribute ? `${object}.${attribute}` : object)
  const byName = new Map([...variables].map(([name, taint]) => [`var.${name}`, taint]))
  const references = new Map(flows.flatMap((flow) => flow.references.map((each) => [nameOf(each), each])))
  for (const [name, reference] of references)
    if (isCopy(reference)) byName.set(name, { isUnmarked: true, isReencoded: false })

  const found = new Map<Flow, Taint>()
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false
    for (const flow of flows) {
      const sources = flow.references.flatMap((each) => byName.get(nameOf(each)) ?? [])
      if (sources.length === 0) continue
      const taint = joined([...sources, effectOf(flow.text)])
      const known = found.get(flow)
      if (known?.isUnmarked === taint.isUnmarked && known.isReencoded === taint.isReencoded) continue
      found.set(flow, taint)
      for (const name of flow.names) byName.set(name, joined([taint, byName.get(name) ?? taint]))
      hasGrown = true
    }
  }
  return [...found].map(([flow, taint]) => ({ ...flow, ...taint }))
}
