/** The little of a compose file that flyctl turns into containers. */
import path from 'node:path'
import { UserError } from '../../../../base/errors.ts'
import { compareStrings } from '../../../../base/json.ts'
import type { Diagnostics } from '../../../../config/diagnostics.ts'
import { child, type Node, scalarText } from '../../../../config/document/node.ts'
import { parseDocument } from '../../../../config/document/parse.ts'
import type { Reader } from '../../../../config/files.ts'
import { lineOf, mismatch, numberIn } from '../../api/go-json.ts'
import { type Container, type MachineFile, OWN_IMAGE } from '../../api/machine-config.ts'

const USUAL_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml']
const READ_KEYS = [
  'build',
  'image',
  'environment',
  'user',
  'command',
  'entrypoint',
  'volumes',
  'healthcheck',
  'depends_on',
]
const CONDITIONS = new Map([
  ['service_healthy', 'healthy'],
  ['service_completed_successfully', 'exited_successfully'],
])

export async function loadComposeContainers(compose: { file?: string }, reader: Reader, inToml: Diagnostics) {
  const found = compose.file
    ? await reader.read(compose.file, lineOf(compose, 'file'), inToml)
    : await findUsual(reader)
  if (!found) {
    if (compose.file) return undefined
    return inToml.warn(lineOf(compose), 'There is no compose file, so flyctl ignores [build.compose].', 'Set file.')
  }
  const diagnostics = inToml.in(found.path)
  const before = diagnostics.all.length
  const root = await parseDocument(found.content, 'yaml', diagnostics)
  const containers = root && (await containersOf(root, reader.from(path.posix.dirname(found.path)), diagnostics))
  if (diagnostics.all.slice(before).some(({ severity }) => severity === 'error')) {
    inToml.error(lineOf(compose, 'file'), `flyctl cannot use the compose file ${found.path}.`, 'Correct it.')
  }
  return containers
}

async function findUsual(reader: Reader) {
  for (const name of USUAL_NAMES) {
    const found = await reader.tryRead(name)
    if (!(found instanceof UserError)) return found
  }
  return undefined
}

const entriesOf = (node: Node | undefined): [string, Node][] => (node?.kind === 'table' ? [...node.entries] : [])
const itemsOf = (node: Node | undefined): Node[] => (node?.kind === 'list' ? node.items : [])

async function containersOf(root: Node, reader: Reader, diagnostics: Diagnostics): Promise<Container[]> {
  const services = entriesOf(child(root, 'services')).sort(([a], [b]) => compareStrings(a, b))
  if (services.length === 0) diagnostics.error(root.line, 'The compose file has no services.', 'Add one.')
  const containers: Container[] = []
  for (const [name, service] of services) {
    const builds = (child(service, 'build')?.kind ?? 'null') !== 'null'
    const image = builds ? OWN_IMAGE : scalarText(child(service, 'image'))
    if (!image) diagnostics.error(service.line, `The service ${name} has neither image nor build.`, 'Add one.')
    if (builds && containers.some((other) => other.image === OWN_IMAGE)) {
      diagnostics.error(service.line, 'Only one service may have build.', `Give ${name} an image instead.`)
    }
    for (const [key, node] of entriesOf(service).filter(([key]) => !READ_KEYS.includes(key))) {
      diagnostics.warn(node.line, `flyctl ignores ${key} in a compose service.`, 'If it matters, say it in fly.toml.')
    }
    containers.push({
      name,
      image,
      user: scalarText(child(service, 'user')),
      env: environment(child(service, 'environment'), diagnostics),
      cmd: words(child(service, 'command'), diagnostics),
      entrypoint: words(child(service, 'entrypoint'), diagnostics),
      files: await volumeFiles(child(service, 'volumes'), reader, diagnostics),
      healthchecks: healthchecks(child(service, 'healthcheck'), diagnostics),
      depends_on: dependencies(child(service, 'depends_on')),
    })
  }
  return containers
}

function environment(node: Node | undefined, diagnostics: Diagnostics): Record<string, string> {
  if (node && node.kind !== 'table') mismatch(node, 'environment', diagnostics, 'a map', 'Write each as NAME: value.')
  return Object.fromEntries(entriesOf(node).map(([name, value]) => [name, scalarText(value) ?? '']))
}

function words(node: Node | undefined, diagnostics: Diagnostics): string[] {
  if (node?.kind === 'string') {
    if (/\s/.test(node.value)) diagnostics.warn(node.line, 'flyctl passes this as one word.', 'Write a list of words.')
    return [node.value]
  }
  return itemsOf(node).flatMap((item) => {
    if (item.kind === 'string') return [item.value]
    diagnostics.warn(item.line, 'flyctl drops a word that is not a string.', 'Put it in quotes.')
    return []
  })
}

async function volumeFiles(node: Node | undefined, reader: Reader, diagnostics: Diagnostics): Promise<MachineFile[]> {
  const files: MachineFile[] = []
  for (const volume of itemsOf(node)) {
    if (volume.kind !== 'string') {
      mismatch(volume, 'A volume', diagnostics, 'a string', 'Write it as host:guest.')
      continue
    }
    const [host, guest, ...rest] = volume.value.split(':')
    const isBind = host && guest && rest.length < 2 && (rest.length === 1 || !['ro', 'rw'].includes(guest))
    const found = isBind ? await reader.tryRead(host) : undefined
    if (found && !(found instanceof UserError))
      files.push({ guest_path: guest, raw_value: found.content.toString('base64') })
    else {
      const message = `The volume ${volume.value} is skipped: only single files in the repository are copied.`
      diagnostics.warn(volume.line, message, 'For data, use [mounts] in fly.toml.')
    }
  }
  return files
}

function healthchecks(node: Node | undefined, diagnostics: Diagnostics): Container['healthchecks'] {
  if (node?.kind !== 'table') return undefined
  const test = child(node, 'test')
  const all = words(test, diagnostics)
  const command = test?.kind === 'list' && ['CMD', 'CMD-SHELL'].includes(all[0] ?? '') ? all.slice(1) : all
  const fixed = (key: string, seconds: number): number | undefined => {
    const value = child(node, key)
    if (!value || !scalarText(value)) return undefined
    if (scalarText(value) !== `${seconds}s`) {
      diagnostics.warn(value.line, `flyctl makes any ${key} ${seconds}s.`, 'For another value, use machine_config.')
    }
    return seconds
  }
  const retries = child(node, 'retries')
  return [
    {
      exec: command.length > 0 ? { command } : undefined,
      interval: fixed('interval', 30),
      timeout: fixed('timeout', 10),
      failure_threshold: Math.max(0, (retries && numberIn(retries)) ?? 0),
    },
  ]
}

function dependencies(node: Node | undefined): Container['depends_on'] {
  const conditions = new Map<string, string | undefined>([
    ...itemsOf(node).flatMap((item) => (item.kind === 'string' ? [[item.value, undefined] as const] : [])),
    ...entriesOf(node).map(([name, value]) => [name, scalarText(child(value, 'condition'))] as const),
  ])
  return [...conditions]
    .sort(([a], [b]) => compareStrings(a, b))
    .map(([name, condition]) => ({ name, condition: CONDITIONS.get(condition ?? '') ?? 'started' }))
}
