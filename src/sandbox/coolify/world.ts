/** What one Coolify installation holds: its database's rows, and what is really on its servers. */
import { createHash } from 'node:crypto'
import { Refusal, type Request, type Route } from '../http.ts'
import type { Timeline } from '../timeline.ts'

export type Ability = 'read' | 'read:sensitive' | 'write' | 'deploy' | 'root'

export interface Named {
  id: number
  uuid: string
  name: string
}

export interface SimServer extends Named {
  destinations: Named[]
  isBuildServer: boolean
  isReachable: boolean
  /** Docker volumes by name, and files by path; `null` is a directory. */
  volumes: Set<string>
  disk: Map<string, string | null>
  prunes: number
}

export interface SimProject extends Named {
  environments: Named[]
}

export interface Variable {
  uuid: string
  key: string
  value: string | null
  comment: string | null
  is_literal: boolean
  is_multiline: boolean
  is_shown_once: boolean
}

export interface FileStorage {
  uuid: string
  fs_path: string
  mount_path: string
  content: string | null
  is_directory: boolean
}

/** The row for one entry of a compose file's `services`. It outlives the entry. */
export interface Part extends Named {
  image: string
  isDatabase: boolean
  fqdn: string | null
  /** From 4.3.15: each address's port, which `fqdn` then lacks. */
  ports?: Record<string, string>
  /** As last seen by the status check. */
  status: string
  excluded: boolean
  files: FileStorage[]
  volumes: Set<string>
}

/** A container, with what it was given when it was made. */
export interface Container {
  status: string
  /** Until then its health check has given no verdict. */
  checkedAt?: number
  definition: Record<string, unknown>
  env: Record<string, string>
  files: Record<string, string | null>
  fqdn: string | null
}

export interface SimService extends Named {
  description: string
  server: SimServer
  destination: Named
  environment: Named
  raw: string
  connected: boolean
  configHash: string | null
  parts: Part[]
  variables: Variable[]
  containers: Map<string, Container>
  /** The start that is under way, by number. */
  activity?: number
  starts: number
  /** What the last status check saw, and when one was last believed. */
  reported?: { statuses: string; at: number }
}

export interface Call {
  world: CoolifyWorld
  request: Request
  params: Record<string, string>
  body: Record<string, unknown>
  /** Whether the token may read compose files and values. */
  sensitive: boolean
}

export type CoolifyRoute = Route<Call>

export const refuse = (status: number, message: string, more: object = {}): Refusal =>
  new Refusal({ status, body: { message, ...more } })

export const invalid = (errors: unknown): Refusal => refuse(422, 'Validation failed.', { errors })

export const unknownRoute = (): Refusal => refuse(404, 'Not found.', { docs: 'https://coolify.io/docs' })

export class CoolifyWorld {
  version = '4.3.11'
  apiEnabled = true
  /** How long a queued job waits for a worker. */
  queueMs: number
  /** Rows keep their old status through a restart, until the next check. */
  staleStatus = false
  readonly servers: SimServer[] = []
  readonly projects: SimProject[] = []
  readonly services: SimService[] = []
  readonly tokens = new Map<string, { abilities: Ability[]; isMember: boolean }>()
  /** The server's own credential, which rides along in replies. */
  readonly sentinelToken = 'sentinel-7f3a9c41d2e8b6051f9a'
  private count = 0

  constructor(
    readonly timeline: Timeline,
    readonly bootMs: number,
  ) {
    this.queueMs = bootMs
    this.addServer('localhost')
  }

  named(name: string): Named {
    const id = ++this.count
    return { id, name, uuid: `c${createHash('sha256').update(`coolify ${id}`).digest('hex').slice(0, 23)}` }
  }

  token(abilities: Ability[], { isMember = false } = {}): string {
    const { id, uuid } = this.named('token')
    this.tokens.set(`${id}|${uuid}`, { abilities, isMember })
    return `${id}|${uuid}`
  }

  addServer(name: string, destinations = ['coolify']): SimServer {
    const server: SimServer = {
      ...this.named(name),
      destinations: destinations.map((each) => this.named(each)),
      isBuildServer: false,
      isReachable: true,
      volumes: new Set(),
      disk: new Map(),
      prunes: 0,
    }
    this.servers.push(server)
    return server
  }

  addProject(name: string): SimProject {
    const project = { ...this.named(name), environments: [this.named('production')] }
    this.projects.push(project)
    return project
  }

  isAtLeast(minor: number, patch = 0): boolean {
    const [, ownMinor = 0, ownPatch = 0] = this.version.split(/\D+/).map(Number)
    return ownMinor > minor || (ownMinor === minor && ownPatch >= patch)
  }

  /** Refuses as a release does that lacks the route. */
  since(minor: number): void {
    if (!this.isAtLeast(minor)) throw unknownRoute()
  }

  service(uuid: unknown): SimService {
    return byUuid(this.services, uuid, 'Service')
  }
}

export function byUuid<T extends { uuid: string }>(rows: T[], uuid: unknown, kind: string): T {
  const row = rows.find((each) => each.uuid === uuid)
  if (!row) throw refuse(404, `${kind} not found.`)
  return row
}

/** A rule that ends in `?` also takes null. */
export function validate(body: Record<string, unknown>, rules: Record<string, string>, required: string[] = []): void {
  const errors: Record<string, string[]> = {}
  for (const [key, value] of Object.entries(body)) {
    const rule = rules[key]
    const type = Array.isArray(value) ? 'array' : typeof value
    if (rule === undefined) errors[key] = ['This field is not allowed.']
    else if (value === null ? !rule.endsWith('?') : !rule.startsWith(type))
      errors[key] = [`The ${key.replaceAll('_', ' ')} field must be a ${rule.replace('?', '')}.`]
  }
  for (const key of required) if (!body[key]) errors[key] = [`The ${key.replaceAll('_', ' ')} field is required.`]
  if (Object.keys(errors).length > 0) throw invalid(errors)
}
