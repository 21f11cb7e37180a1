/** A service's settings in the form in which they are compared: sections of plain data, each under its path. */
import { filterKeys, isPlainObject, mapValues } from '../../../base/json.ts'
import { pathTo } from '../../../model/diff.ts'
import { allMounts, type Compose, type Container, keyValuesIn, mountsOf } from '../config/compose.ts'
import type { ServiceSettings } from '../config/spec.ts'
import { domainsOf, fileAt, type Live } from '../live.ts'
import { BEING_CREATED } from '../record.ts'

export type Sections = Map<string, unknown>

/** Coolify takes these out of a mount when it stores the file. */
const DROPPED = ['content', 'isDirectory', 'is_directory']

/**
 * Evens out what Coolify's YAML library changes. An empty value gets a stand-in, because in a compose file a key
 * alone means something: it declares a volume, or passes a variable on.
 */
function evened(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(/\n+$/, '')
  if (value === null) return '(no value)'
  if (!isPlainObject(value) && !Array.isArray(value)) return value
  const keys = Object.keys(value)
  if (keys.length === 0) return '(empty)'
  const isList = keys.every((key, index) => key === String(index))
  return isList ? Object.values(value).map(evened) : mapValues({ ...value }, evened)
}

/** Variables and labels go by name and mounts by target, so that adding one does not shift the others. */
function keyed(container: Container): Container {
  const mounts = mountsOf(container).map(({ target, entry }): [string, unknown] => [
    target,
    isPlainObject(entry) ? filterKeys(entry, (key) => !DROPPED.includes(key)) : entry,
  ])
  return mapValues(container, (value, key) => {
    if (key === 'volumes') return Object.fromEntries(mounts)
    return key === 'environment' || key === 'labels' ? keyValuesIn(value) : value
  })
}

const under = (parent: string, record: Record<string, unknown>): [string, unknown][] =>
  Object.entries(record).map(([key, value]) => [pathTo(parent, key), value])

function composeSections({ services, ...rest }: Compose): [string, unknown][] {
  return [...under('compose.services', mapValues(services, keyed)), ...under('compose', rest)].map(([path, data]) => [
    path,
    evened(data),
  ])
}

export const filePath = (mount: { container: string; target: string }): string =>
  `${pathTo(pathTo('files', mount.container), mount.target)}.content`

export const inlineFiles = (compose: Compose) => allMounts(compose).filter(({ content }) => content !== undefined)

function settingSections({ description, connectToNetwork, domains, env }: Omit<ServiceSettings, 'compose'>) {
  const plain = Object.entries({ description, connect_to_docker_network: connectToNetwork })
  return [...plain, ...under('domains', domains), ...under('env', env)].filter(([, data]) => data !== undefined)
}

export function wantedSections(settings: ServiceSettings): Sections {
  const files = inlineFiles(settings.compose).map((mount) => [filePath(mount), evened(mount.content)] as const)
  return new Map([...composeSections(settings.compose), ...files, ...settingSections(settings)])
}

/** Everything that can be read, declared or not. */
export function allLiveSections(live: Live): Sections {
  const { service, compose, variables } = live
  const values = [...variables].flatMap(([key, { value }]) =>
    value === undefined ? [] : [[key, value ?? ''] as const],
  )
  const files = live.files.filter(({ content, is_directory }) => content !== undefined && !is_directory)
  return new Map([
    ...(compose ? composeSections(compose) : []),
    ...files.map((file) => [filePath({ ...file, target: file.mount_path }), evened(file.content ?? '')] as const),
    ...under('secrets', Object.fromEntries(values)),
    ...settingSections({
      description: service.description === BEING_CREATED ? '' : (service.description ?? ''),
      connectToNetwork: service.connect_to_docker_network ?? false,
      domains: domainsOf(service),
      env: Object.fromEntries(values),
    }),
  ])
}

/** The variables that flyplan set from `env`. Only these are deleted when they are left out. */
export function ownedVariables({ record, variables }: Live): string[] {
  const known = { ...record?.saved, ...record?.saving }
  return [...variables.keys()].filter((key) => pathTo('env', key) in known)
}

/** The declared sections whose live value the token may not read. */
export function hiddenSections(live: Live, { compose, env }: ServiceSettings): string[] {
  const isHidden = (row: object | undefined, key: string): boolean => row !== undefined && !(key in row)
  return [
    ...(live.compose ? [] : composeSections(compose).map(([path]) => path)),
    ...inlineFiles(compose)
      .filter((mount) => isHidden(fileAt(live, mount), 'content'))
      .map(filePath),
    ...Object.keys(env)
      .filter((key) => isHidden(live.variables.get(key), 'value'))
      .map((key) => pathTo('env', key)),
  ]
}
