/** Coolify's compose parser, which runs at every save and start: it makes rows, and rewrites the stored file. */
import { isPlainObject } from '../../base/json.ts'
import { setDomains } from './domains.ts'
import { dumpLikeSymfony, parseLikeSymfony } from './symfony.ts'
import { setVariable } from './variables.ts'
import { type CoolifyWorld, invalid, type Part, type SimService } from './world.ts'

type Definition = Record<string, unknown>

const DATABASE = /^(postgres|mysql|mariadb|mongo|redis|memcached|couchdb|neo4j|influxdb)(:|$)/
const GENERATED = /^SERVICE_(PASSWORD(WITHSYMBOLS)?|(LOWERCASE)?USER|(REAL)?BASE64|HEX)(_\d+)?_[^_]+$/
const SHELL = /[`;|&<>\n]|\$\(/

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const textOf = (value: unknown): string =>
  (typeof value === 'string' ? value : JSON.stringify(value ?? undefined)) ?? ''

export function definitionsIn(compose: unknown): [string, Definition][] {
  const services = isPlainObject(compose) ? compose.services : undefined
  if (!isPlainObject(services))
    throw invalid({ docker_compose_raw: 'Docker Compose file must contain a "services" section' })
  return Object.entries(services).map(([name, definition]) => [name, isPlainObject(definition) ? definition : {}])
}

export function mountsIn({ volumes }: Definition) {
  return listIn(volumes).map((volume) => {
    if (isPlainObject(volume)) {
      const content = typeof volume.content === 'string' ? volume.content : null
      const source = textOf(volume.source)
      const target = textOf(volume.target)
      return { source, target, content, isBind: volume.type === 'bind', isReadOnly: volume.read_only === true }
    }
    const [source = '', target = source, mode] = textOf(volume).split(/:(?![^{]*\})/)
    return { source, target, content: null, isBind: /^[.~/]/.test(source), isReadOnly: mode === 'ro' }
  })
}

/** Returns the text to store. */
export function acceptCompose(encoded: string): string {
  const bytes = Buffer.from(encoded, 'base64')
  if (bytes.toString('base64') !== encoded || !Buffer.from(bytes.toString()).equals(bytes))
    throw invalid({ docker_compose_raw: 'The docker_compose_raw should be base64 encoded.' })
  const compose = parseLikeSymfony(bytes.toString())
  for (const [name, definition] of definitionsIn(compose)) {
    if (mountsIn(definition).some(({ target }) => target.includes('${')))
      throw invalid({ docker_compose_raw: 'Invalid Docker volume definition: contains a forbidden character.' })
    if ([name, ...mountsIn(definition).flatMap(({ source, target }) => [source, target])].some((t) => SHELL.test(t)))
      throw invalid({ docker_compose_raw: 'Invalid Docker volume definition: contains a forbidden character.' })
  }
  return dumpLikeSymfony(compose)
}

export function parseService(world: CoolifyWorld, service: SimService): void {
  const compose = parseLikeSymfony(service.raw)
  for (const [name, definition] of definitionsIn(compose)) {
    const part = partFor(world, service, name, textOf(definition.image))
    part.excluded ||= definition.restart === 'no' || definition.exclude_from_hc === true
    parseEnvironment(world, service, part, definition.environment)
    parseMounts(world, service, part, definition)
    for (const volume of listIn(definition.volumes).filter(isPlainObject))
      for (const key of ['content', 'isDirectory', 'is_directory']) delete volume[key]
  }
  service.raw = dumpLikeSymfony(compose)
}

function partFor(world: CoolifyWorld, { parts }: SimService, name: string, image: string): Part {
  const known = parts.find((part) => part.name === name)
  if (known) return Object.assign(known, { image })
  const blank = { fqdn: null, status: 'exited', excluded: false, files: [], volumes: new Set<string>() }
  const part = { ...world.named(name), ...blank, image, isDatabase: DATABASE.test(image) }
  parts.push(part)
  return part
}

/** A name alone has no value. */
export const pairsIn = (environment: unknown): (string | undefined)[][] =>
  isPlainObject(environment)
    ? Object.entries(environment).map(([key, value]) => [key, value === null ? undefined : textOf(value)])
    : listIn(environment).map((entry) => textOf(entry).split(/=(.*)/s))

function parseEnvironment(world: CoolifyWorld, service: SimService, part: Part, environment: unknown): void {
  const offer = (key: string, value: string | null): void => {
    if (!service.variables.some((each) => each.key === key)) setVariable(world, service, { key, value })
  }
  for (const [key = '', value = ''] of pairsIn(environment)) {
    const [, id, port] = /^SERVICE_(?:FQDN|URL)_(.+?)(?:_(\d+))?$/.exec(key) ?? []
    if (id) {
      const generated = `http://${id.toLowerCase()}-${service.uuid}.127.0.0.1.sslip.io`
      if (!part.isDatabase && part.fqdn === null) setDomains(world, part, [port ? `${generated}:${port}` : generated])
      const url = (part.fqdn?.split(',')[0] ?? generated).replace(/:\d+$/, '')
      setVariable(world, service, { key: `SERVICE_URL_${id}`, value: url })
      setVariable(world, service, { key: `SERVICE_FQDN_${id}`, value: url.replace(/^\w+:\/\//, '') })
    }
    for (const [name] of value.matchAll(/(?<=\$\{?)SERVICE_\w+/g))
      offer(name, GENERATED.test(name) ? world.named(name).uuid : null)
    if (!id && /^\$\{?SERVICE_/.test(value)) setVariable(world, service, { key, value })
    const [, name, fallback] = /^\$\{?(\w+)(?::?[-?]((?:[^{}]|\{[^{}]*\})*))?/.exec(value) ?? []
    if (name) offer(name, fallback?.trim() || null)
  }
}

function parseMounts(world: CoolifyWorld, service: SimService, part: Part, definition: Definition): void {
  const { disk } = service.server
  for (const { source, target, content, isBind } of mountsIn(definition)) {
    if (!isBind) part.volumes.add(`${service.uuid}_${source.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`)
    if (!isBind || source === '/var/run/docker.sock') continue
    const path = source.replace(/^\./, `/data/coolify/services/${service.uuid}`)
    // The stored content wins, and reaches the disk only with a new row or where no file is.
    const stored = part.files.find((file) => file.mount_path === target)
    const { uuid } = world.named(target)
    const file = stored ?? { uuid, fs_path: path, mount_path: target, content, is_directory: content === null }
    file.fs_path = path
    if (!stored) part.files.push(file)
    if (!disk.has(path) || (!stored && content !== null)) disk.set(path, file.content)
    file.is_directory = disk.get(path) === null
  }
}
