/** The little of a compose file that flyctl turns into containers. */
import path from 'node:path'
import { Failure } from '../../../../base/errors.ts'
import { byText } from '../../../../base/json.ts'
import type { Problems } from '../../../../config/diagnostics.ts'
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

export async function loadCompose(compose: { file?: string }, reader: Reader, inToml: Problems) {
  const found = compose.file
    ? await reader.read(compose.file, lineOf(compose, 'file'), inToml)
    : await findUsual(reader)
  if (!found) {
    if (compose.file) return undefined
    return inToml.warn(lineOf(compose), 'There is no compose file, so flyctl ignores [build.compose].', 'Set file.')
  }
  const problems = inToml.in(found.path)
  const before = problems.all.length
  const root = await parseDocument(found.content, 'yaml', problems)
  const containers = root && (await containersOf(root, reader.from(path.posix.dirname(found.path)), problems))
  if (problems.all.slice(before).some(({ severity }) => severity === 'error')) {
    inToml.error(lineOf(compose, 'file'), `flyctl cannot use the compose file ${found.path}.`, 'Correct it.')
  }
  return containers
}

async function findUsual(reader: Reader) {
  for (const name of USUAL_NAMES) {
    const found = await reader.tryRead(name)
    if (!(found instanceof Failure)) return found
  }
  return undefined
}

const entriesOf = (node: Node | undefined): [string, Node][] => (node?.kind === 'table' ? [...node.entries] : [])
const itemsOf = (node: Node | undefined): Node[] => (node?.kind === 'list' ? node.items : [])

async function containersOf(root: Node, reader: Reader, problems: Problems): Promise<Container[]> {
  const services = entriesOf(child(root, 'services')).sort(([a], [b]) => byText(a, b))
  if (services.length === 0) problems.error(root.line, 'The compose file has no services.', 'Add one.')
  const containers: Container[] = []
  for (const [name, service] of services) {
    const builds = (child(service, 'build')?.kind ?? 'null') !== 'null'
    const image = builds ? OWN_IMAGE : scalarText(child(service, 'image'))
    if (!image) problems.error(service.line, `The service ${name} has neither image nor build.`, 'Add one.')
    if (builds && containers.some((other) => other.image === OWN_IMAGE)) {
      problems.error(service.line, 'Only one service may have build.', `Give ${name} an image instead.`)
    }
    for (const [key, node] of entriesOf(service).filter(([key]) => !READ_KEYS.includes(key))) {
      problems.warn(node.line, `flyctl ignores ${key} in a compose service.`, 'If it matters, say it in fly.toml.')
    }
    containers.push({
      name,
      image,
      user: scalarText(child(service, 'user')),
      env: environment(child(service, 'environment'), problems),
      cmd: words(child(service, 'command'), problems),
      entrypoint: words(child(service, 'entrypoint'), problems),
      files: await volumeFiles(child(service, 'volumes'), reader, problems),
      healthchecks: healthchecks(child(service, 'healthcheck'), problems),
      depends_on: dependencies(child(service, 'depends_on')),
    })
  }
  return containers
}

function environment(node: Node | undefined, problems: Problems): Record<string, string> {
  if (node && node.kind !== 'table') mismatch(node, 'environment', problems, 'a map', 'Write each as NAME: value.')
  return Object.fromEntries(entriesOf(node).map(([name, value]) => [name, scalarText(value) ?? '']))
}

function words(node: Node | undefined, problems: Problems): string[] {
  if (node?.kind === 'string') {
    if (/\s/.test(node.value)) problems.warn(node.line, 'flyctl passes this as one word.', 'Write a list of words.')
    return [node.value]
  }
  return itemsOf(node).flatMap((item) => {
    if (item.kind === 'string') return [item.value]
    problems.warn(item.line, 'flyctl drops a word that is not a string.', 'Put it in quotes.')
    return []
  })
}

async function volumeFiles(node: Node | undefined, reader: Reader, problems: Problems): Promise<MachineFile[]> {
  const files: MachineFile[] = []
  for (const volume of itemsOf(node)) {
    if (volume.kind !== 'string') {
      mismatch(volume, 'A volume', problems, 'a string', 'Write it as host:guest.')
      continue
    }
    const [host, guest, ...rest] = volume.value.split(':')
    const isBind = host && guest && rest.length < 2 && (rest.length === 1 || !['ro', 'rw'].includes(guest))
    const found = isBind ? await reader.tryRead(host) : undefined
    if (found && !(found instanceof Failure))
      files.push({ guest_path: guest, raw_value: found.content.toString('base64') })
    else {
      const message = `The volume ${volume.value} is skipped: only single files in the repository are copied.`
      problems.warn(volume.line, message, 'For data, use [mounts] in fly.toml.')
    }
  }
  return files
}

function healthchecks(node: Node | undefined, problems: Problems): Container['healthchecks'] {
  if (node?.kind !== 'table') return undefined
  const test = child(node, 'test')
  const all = words(test, problems)
  const command = test?.kind === 'list' && ['CMD', 'CMD-SHELL'].includes(all[0] ?? '') ? all.slice(1) : all
  const fixed = (key: string, seconds: number): number | undefined => {
    const value = child(node, key)
    if (!value || !scalarText(value)) return undefined
    if (scalarText(value) !== `${seconds}s`) {
      problems.warn(value.line, `flyctl makes any ${key} ${seconds}s.`, 'For another value, use machine_config.')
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
    .sort(([a], [b]) => byText(a, b))
    .map(([name, condition]) => ({ name, condition: CONDITIONS.get(condition ?? '') ?? 'started' }))
}
