/** Reads a compose file, and reports at once what Coolify would refuse or quietly get wrong. */
import path from 'node:path'
import { UserError } from '../../../base/errors.ts'
import { suggest } from '../../../base/words.ts'
import type { Diagnostics } from '../../../config/diagnostics.ts'
import { child, describeNode, type Node, scalarText } from '../../../config/document/node.ts'
import { parseDocument } from '../../../config/document/parse.ts'
import type { Files } from '../../../config/files.ts'
import { type Compose, composeOf, type Container, mountsOf } from './compose.ts'

const CONTAINER_NAME = /^[A-Za-z0-9][\w.-]*$/
const SHELL_SYNTAX = /[`;|&<>\n]|\$\(/
/** A guess compares with every name, so a long list of mistakes gets only this many. */
const MOST_GUESSES = 20
const ONLY_THIS_FILE = 'Coolify receives this file and nothing else from the repository.'

export async function loadCompose(
  content: Buffer,
  files: Files,
  diagnostics: Diagnostics,
): Promise<Compose | undefined> {
  const root = await parseDocument(content, 'yaml', diagnostics)
  if (!root) return undefined
  const services = child(root, 'services')
  if (services?.kind !== 'table' || services.entries.size === 0)
    return diagnostics.error(
      services?.line ?? 1,
      'This compose file has no services.',
      'List containers under `services`.',
    )
  if (root.entries.has('include'))
    diagnostics.warn(child(root, 'include')?.line, '`include` is looked up on the server.', ONLY_THIS_FILE)
  const compose = composeOf(root)
  for (const [name, node] of services.entries) {
    checkContainer(name, node, diagnostics)
    await checkMounts(compose.services[name] ?? {}, child(node, 'volumes'), files, diagnostics)
  }
  checkDependencies(services.entries, diagnostics)
  return compose
}

function checkContainer(name: string, node: Node, diagnostics: Diagnostics): void {
  if (!CONTAINER_NAME.test(name))
    diagnostics.error(
      node.line,
      `${name} cannot name a container.`,
      'Use letters, digits, dots, dashes and underscores.',
    )
  if (node.kind !== 'table')
    return diagnostics.error(node.line, `services.${name} is ${describeNode(node)}.`, 'It must be a map.')
  if (!['image', 'build', 'extends'].some((key) => node.entries.has(key)))
    diagnostics.error(node.line, `services.${name} has no image.`, 'Add `image`.')
  for (const key of ['build', 'env_file']) {
    const found = child(node, key)
    if (found) diagnostics.warn(found.line, `services.${name}.${key} is looked up on the server.`, ONLY_THIS_FILE)
  }
}

function namesIn(dependencies: Node | undefined): string[] {
  if (dependencies?.kind === 'table') return [...dependencies.entries.keys()]
  const listed = dependencies?.kind === 'list' ? dependencies.items : []
  return listed.flatMap((item) => (item.kind === 'string' ? item.value : []))
}

/** A restart stops the containers before Docker Compose would find this. */
function checkDependencies(services: Map<string, Node>, diagnostics: Diagnostics): void {
  let guesses = 0
  for (const [name, node] of services) {
    const dependencies = child(node, 'depends_on')
    for (const other of namesIn(dependencies).filter((each) => !services.has(each))) {
      const remedy = guesses++ < MOST_GUESSES ? suggest(other, [...services.keys()]) : 'Correct the name.'
      diagnostics.error(dependencies?.line, `${name} depends on ${other}, which is not in this file.`, remedy)
    }
  }
}

async function checkMounts(container: Container, volumes: Node | undefined, files: Files, diagnostics: Diagnostics) {
  for (const [index, { source, target, content }] of mountsOf(container).entries()) {
    const node = volumes?.kind === 'list' ? volumes.items[index] : undefined
    const given = child(node, 'content')
    if (SHELL_SYNTAX.test(source + target))
      diagnostics.error(node?.line, 'Coolify refuses a volume path with shell syntax in it.', 'Use a plain path.')
    // One of Coolify's own templates has this form.
    else if (!target.includes('${') && /^\$\{\w+:-[^{}]+\}$/.test(source))
      diagnostics.warn(node?.line, "Coolify may fail to deploy a variable in a mount's path.", 'Use a plain path.')
    else if (
      target.includes('${') ||
      (source.includes('${') && (/^[.~/]/.test(source) || scalarText(child(node, 'type')) === 'bind'))
    )
      diagnostics.error(
        node?.line,
        "Coolify cannot deploy a variable in a bind mount's path, or in any mount's target.",
        'Use a plain path.',
      )
    else if (given && given.kind !== 'null' && content === undefined)
      diagnostics.error(
        given.line,
        '`content` must be text, in a mount with `type: bind`.',
        'Quote it, and set the type.',
      )
    else if (content === undefined && source.startsWith('./') && (await isBeside(source, files, diagnostics.file)))
      diagnostics.warn(
        node?.line,
        `${source} is in the repository, but Coolify does not receive it and makes an empty folder of that name.`,
        'Write the mount in long form, with the text under `content`.',
      )
  }
}

async function isBeside(source: string, files: Files, composeFile: string): Promise<boolean> {
  try {
    const file = path.posix.join(path.posix.dirname(composeFile), source)
    return !source.includes('..') && (await files.read(file)) !== undefined
  } catch (error) {
    if (error instanceof UserError) return false
    throw error
  }
}
