import * as replies from './replies.ts'
import { getOrAdd, mapConcurrent, once } from '../../../base/async.ts'
import { SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { acceptRest } from './accept.ts'
import { baseUrl, flyClient, type FlyClient } from './client.ts'
import { errorKindOf, tolerate } from './errors.ts'
import { MachinesApi } from './machines.ts'
import type { Schema } from './schema.ts'
import { flyTokenOf } from './token.ts'
import { isGone, isOutgoing, type Machine, type Regions, type Secret, type Volume } from './types.ts'

const GONE = ['scheduling_destroy', 'fork_cleanup', 'waiting_for_detach', 'pending_destroy', 'destroying', 'destroyed']

export const isListedAsPending = (machine: Machine): boolean =>
  machine.reachable && !isGone(machine) && machine.config.metadata?.flyplan_pending !== undefined

/** One look at an app. Each kind of thing is asked for once, and only if someone needs it. */
export class AppReader {
  private readonly reads = new Map<unknown, Promise<unknown>>()

  constructor(
    readonly client: FlyClient,
    readonly name: string,
  ) {}

  readonly app = once(() =>
    this.client
      .call({ doing: `read the app ${this.name}`, method: 'GET', path: `/apps/${this.name}` }, replies.app)
      .catch(tolerate('not-found')),
  )

  readonly listedMachines = once(
    async () => (await this.inApp(() => new MachinesApi(this.client, this.name).list())) ?? [],
  )

  /** The list lags, so a machine that it shows in mid-update or mid-rollout is read by itself: that may have ended. */
  readonly machines = once(async () => {
    const api = new MachinesApi(this.client, this.name)
    return mapConcurrent(await this.listedMachines(), 32, async (listed) => {
      if (isOutgoing(listed)) return (await api.get(listed.id).catch(tolerate('ambiguous'))) ?? listed
      if (!isListedAsPending(listed)) return listed
      const now = await api.get(listed.id)
      return now?.version === listed.version ? now : listed
    })
  })

  /** Deleted volumes stay in Fly's list for a day; they are left out here. */
  readonly volumes = once(async () =>
    ((await this.get('volumes', '/volumes', replies.volumes)) ?? []).filter(({ state }) => !GONE.includes(state)),
  )

  /** Often newer than the list, though Fly does not promise that. */
  async volume(id: string): Promise<Volume | undefined> {
    const found = await this.volumeInAnyState(id)
    return found && !GONE.includes(found.state) ? found : undefined
  }

  volumeInAnyState(id: string): Promise<Volume | undefined> {
    const call = { doing: `read the volume ${id}`, path: `/apps/${this.name}/volumes/${id}` }
    return this.client.call({ ...call, method: 'GET' }, replies.volume).catch(tolerate('not-found'))
  }

  readonly ips = once(async () => (await this.get('addresses', '/ip_assignments', replies.ips))?.ips ?? [])

  readonly secrets = once(() => this.secretsSince(undefined))

  /** For a list that only one kind of resource knows how to read. */
  cached<T>(read: (live: AppReader) => Promise<T>): Promise<T> {
    return getOrAdd(this.reads, read, () => read(this)) as Promise<T>
  }

  /** With the version that a write returned, the list holds that write. */
  async secretsSince(version: number | undefined): Promise<Secret[]> {
    const path = `/secrets${version === undefined ? '' : `?min_version=${version}`}`
    return (await this.get('secrets', path, replies.secrets))?.secrets ?? []
  }

  /** A new look. */
  again(): AppReader {
    return new AppReader(this.client, this.name)
  }

  /** Reads something under the app, or gives `undefined` when there is no such app. */
  get<T>(what: string, path: string, schema: Schema<T>): Promise<T | undefined> {
    const doing = `list the ${what} of ${this.name}`
    return this.inApp(() => this.client.call({ doing, method: 'GET', path: `/apps/${this.name}${path}` }, schema))
  }

  /** A 404 means "nothing there" only if the app is missing too. */
  private async inApp<T>(read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read()
    } catch (error) {
      if (errorKindOf(error) !== 'not-found') throw error
      if (!(await this.app())) return undefined
      this.client.expectLag(this.name, 10 * SECOND)
      return read()
    }
  }
}

export async function existingApp(run: RunServices, name: string): Promise<AppReader> {
  const reader = new AppReader(flyClient(run), name)
  if (/^[\w-]+$/.test(name) && (await reader.app())) return reader
  throw new UserError(`Fly has no app "${name}".`, 'Check the name; `fly apps list` shows yours.')
}

/** The one call that needs no token. */
async function fetchRegions(run: RunServices): Promise<Regions> {
  const doing = 'list the regions'
  const method = 'GET'
  const path = '/platform/regions'
  if (flyTokenOf(run.settings, run.env)) return flyClient(run).call({ doing, method, path }, replies.regions)
  const url = new URL(`/v1${path}`, baseUrl(run, 'FLY_FLAPS_BASE_URL', 'https://api.machines.dev')).href
  const reply = await run.transport({ method, url, headers: {}, timeoutMs: 30 * SECOND, signal: run.signal })
  return acceptRest(run, { doing, sent: `${method} /v1${path}` }, reply, replies.regions)
}

export const readRegions = oncePerRun(fetchRegions)
