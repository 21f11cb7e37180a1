/** What must be known of a Terraform directory before Terraform can be chosen and started. */
import { readdir, readFile, realpath } from 'node:fs/promises'
import path from 'node:path'
import { ConfigError, messageOf, UserError } from '../../base/errors.ts'
import { compareStrings, isPlainObject } from '../../base/json.ts'
import { locate, toPosix } from '../../config/files.ts'
import { parseRequiredVersion } from '../../tools/constraint.ts'
import type { Requirement } from '../../tools/pins.ts'
import { type Block, type HclValue, parseHcl, parseHclJson } from './hcl.ts'
import { providerKey, type TerraformSpec } from './spec.ts'

export interface Directory {
  /** The repository's root, with links resolved. The other paths are relative to it. */
  root: string
  folder: string
  /** The `required_version` settings of the root module, and of the local modules that it calls. */
  requirements: Requirement[]
  /** The root module's `required_providers`. */
  providers: { name: string; key: string; source: string; version?: string }[]
  /** Its type is `cloud` for a `cloud` block, and `local` when none is declared. */
  backend: { type: string; isDeclared: boolean; settings: Record<string, HclValue> }
  sensitiveVariables: string[]
  /** A saved plan lacks some variables: ephemeral ones, and those that OpenTofu's encryption uses. */
  needsVariablesToApply: boolean
  /** It or a local module has a resource, a data source or a provider that is not built in. */
  usesProviders: boolean
  /** It or a local module calls a module that `init` downloads. */
  downloadsModules: boolean
  /** The root module's blocks. */
  blocks: FileBlock[]
}

export type FileBlock = Block & { file: string; isOverride: boolean }

/** One call of a module. A file's path starts from the repository's root, as if `init` had run by hand. */
export interface Module {
  /** What its addresses start with, as in `module.db.`. The root module's is empty. */
  prefix: string
  isDownloaded: boolean
  blocks: FileBlock[]
}

/** Override files come last, as Terraform reads them. */
export async function blocksIn(root: string, folder: string, tool: TerraformSpec['tool']): Promise<FileBlock[]> {
  const all = (await readdir(path.join(root, folder))).filter((name) => !name.startsWith('.')).sort(compareStrings)
  const isRead = (name: string): boolean =>
    tool === 'opentofu'
      ? /\.tofu(\.json)?$/.test(name) ||
        (/\.tf(\.json)?$/.test(name) && !all.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1')))
      : /\.tf(\.json)?$/.test(name)
  const blocks: FileBlock[] = []
  for (const name of all.filter(isRead)) {
    const file = path.posix.join(folder, name)
    const text = new TextDecoder().decode(await readFile(path.join(root, file)))
    const isOverride = /(^|_)override\.(tf|tofu)(\.json)?$/.test(name)
    const body = name.endsWith('.json') ? parseHclJson(text) : parseHcl(text)
    blocks.push(...body.blocks.map((block) => ({ ...block, file, isOverride })))
  }
  if (!all.some(isRead)) throw new UserError(`${folder} holds no .tf files.`, 'Name the folder of a module.')
  return blocks.sort((a, b) => Number(a.isOverride) - Number(b.isOverride))
}

export const ofType = <B extends Block>(blocks: B[], ...types: string[]): B[] =>
  blocks.filter(({ type }) => types.includes(type))

function requirementsIn(blocks: FileBlock[], tool: TerraformSpec['tool']): Requirement[] {
  const having = ofType(blocks, 'terraform').filter(({ attributes }) => attributes.required_version !== undefined)
  const override = having.findLast(({ isOverride }) => isOverride)
  const required = (override ? [override] : having).map(({ attributes, file }) => ({
    text: attributes.required_version,
    origin: `required_version in ${file}`,
    // From 1.12, OpenTofu takes what a .tf file asks to be meant for Terraform.
    ...(tool === 'opentofu' && /\.tf(\.json)?$/.test(file) && { ignoredFrom: '1.12.0' }),
  }))
  const compatible = ofType(tool === 'opentofu' ? blocks : [], 'language').flatMap(({ blocks: inner, file }) =>
    ofType(inner, 'compatible_with').map(({ attributes }) => ({
      text: attributes.opentofu,
      origin: `compatible_with in ${file}`,
    })),
  )
  return [...required, ...compatible].flatMap(({ text, ...rest }) => {
    if (typeof text !== 'string') return []
    try {
      return { constraint: parseRequiredVersion(text), text, ...rest }
    } catch {
      // Terraform checks the setting too, and says best what is wrong with it.
      return []
    }
  })
}

function providersIn(settings: Block[]): Directory['providers'] {
  const entries = new Map(
    ofType(settings, 'required_providers').flatMap(({ attributes }) => Object.entries(attributes)),
  )
  return [...entries].map(([name, value]) => {
    const { source, version } = isPlainObject(value) ? value : { source: undefined, version: value }
    const address = typeof source === 'string' ? source : `hashicorp/${name}`
    return {
      name,
      key: providerKey(address),
      source: address,
      version: typeof version === 'string' ? version : undefined,
    }
  })
}

async function read(root: string, { dir, tool }: TerraformSpec): Promise<Directory> {
  const realFolder = (folder: string): string | undefined => {
    const real = locate(root, folder)
    return real && (toPosix(path.relative(root, real)) || '.')
  }
  const folder = realFolder(dir)
  if (folder === undefined) throw new UserError(`There is no folder ${dir}.`, 'Correct `dir`.')
  const own = await blocksIn(root, folder, tool)
  const modules = new Map([[folder, own]])
  // A map's iterator also visits what is added on the way.
  for (const [caller, blocks] of modules) {
    for (const { source } of ofType(blocks, 'module').map(({ attributes }) => attributes)) {
      const isLocal = typeof source === 'string' && /^\.\.?[/\\]/.test(source)
      const called = isLocal ? realFolder(path.posix.join(caller, source.replaceAll('\\', '/'))) : undefined
      if (called && !modules.has(called)) modules.set(called, await blocksIn(root, called, tool).catch(() => []))
    }
  }
  const everywhere = [...modules.values()].flat()
  const isDownloaded = ({ attributes: { source } }: Block): boolean =>
    typeof source === 'string' && !/^\.\.?[/\\]|\$\{/.test(source)
  const settings = ofType(own, 'terraform').flatMap(({ blocks }) => blocks)
  const backend = ofType(settings, 'backend', 'cloud').at(-1)
  return {
    root,
    folder,
    requirements: [...modules.values()].flatMap((blocks) => requirementsIn(blocks, tool)),
    providers: providersIn(settings),
    backend: {
      type: backend ? (backend.labels[0] ?? 'cloud') : 'local',
      isDeclared: backend !== undefined,
      settings: backend?.attributes ?? {},
    },
    needsVariablesToApply:
      ofType(own, 'variable').some(({ attributes }) => attributes.ephemeral) ||
      ofType(settings, 'encryption').length > 0,
    usesProviders: ofType(everywhere, 'resource', 'data', 'ephemeral', 'provider').some(
      ({ labels: [type = ''] }) => !/^terraform(_|$)/.test(type),
    ),
    downloadsModules: ofType(everywhere, 'module').some(isDownloaded),
    blocks: own,
    sensitiveVariables: ofType(own, 'variable').flatMap(({ attributes, labels }) =>
      attributes.sensitive || attributes.ephemeral ? labels : [],
    ),
  }
}

export async function readDirectory(root: string, spec: TerraformSpec): Promise<Directory> {
  try {
    return await read(await realpath(root), spec)
  } catch (error) {
    const { message, remedy } =
      error instanceof UserError ? error : new UserError(`Cannot read ${spec.dir}: ${messageOf(error)}.`)
    throw new ConfigError([{ ...spec.location, severity: 'error', message, remedy }])
  }
}
