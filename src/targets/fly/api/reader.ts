import { once } from '../../../base/async.ts'
import { SECOND } from '../../../base/clock.ts'
import { isRecord, parseJson } from '../../../base/json.ts'
import type { Run } from '../../../base/run.ts'
import { baseUrl, type Call, type FlyClient, flyClient } from './client.ts'
import { faultOf, FlyError, tolerate } from './errors.ts'
import { MachinesApi } from './machines.ts'
import { flyTokenOf } from './token.ts'
import type { App, Certificate, IpAssignment, Regions, Secret, Volume } from './types.ts'

const GONE = ['scheduling_destroy', 'fork_cleanup', 'waiting_for_detach', 'pending_destroy', 'destroying', 'destroyed']

/** One look at an app. Each kind of thing is asked for once, and only if someone needs it. */
export class AppReader {
  constructor(
    readonly client: FlyClient,
    readonly name: string,
  ) {}

  readonly app = once(() =>
    this.client
      .call<App>({ doing: `read the app ${this.name}`, method: 'GET', path: `/apps/${this.name}` })
      .catch(tolerate('not-found')),
  )

  readonly machines = once(async () => (await this.inApp(() => new MachinesApi(this.client, this.name).list())) ?? [])

  /** Deleted volumes stay in Fly's list for a day; they are left out here. */
  readonly volumes = once(async () =>
    ((await this.get<Volume[] | null>('volumes', '/volumes')) ?? []).filter(({ state }) => !GONE.includes(state)),
  )

  readonly ips = once(async () => (await this.get<{ ips?: IpAssignment[] }>('addresses', '/ip_assignments'))?.ips ?? [])

  readonly secrets = once(() => this.secretsSince(undefined))

  readonly certificates = once(async () => {
    const all: Certificate[] = []
    let cursor = ''
    do {
      type Page = { certificates?: Certificate[] | null; next_cursor?: string | null }
      const page = await this.get<Page>('certificates', `/certificates?limit=500${cursor}`)
      all.push(...(page?.certificates ?? []).map((each) => ({ ...each, hostname: each.hostname.toLowerCase() })))
      cursor = page?.next_cursor ? `&cursor=${encodeURIComponent(page.next_cursor)}` : ''
    } while (cursor)
    return all
  })

  /** With the version that a write returned, the list holds that write. */
  async secretsSince(version: number | undefined): Promise<Secret[]> {
    const path = `/secrets${version === undefined ? '' : `?min_version=${version}`}`
    return (await this.get<{ secrets?: Secret[] | null }>('secrets', path))?.secrets ?? []
  }

  async everything() {
    const lists = [this.machines(), this.volumes(), this.ips(), this.certificates(), this.secrets()] as const
    const [machines, volumes, ips, certificates, secrets] = await Promise.all(lists)
    return { machines, volumes, ips, certificates, secrets }
  }

  /** A new look. */
  again(): AppReader {
    return new AppReader(this.client, this.name)
  }

  /** Reads something under the app, or gives `undefined` when there is no such app. */
  get<T>(what: string, path: string): Promise<T | undefined> {
    const doing = `list the ${what} of ${this.name}`
    return this.inApp(() => this.client.call<T>({ doing, method: 'GET', path: `/apps/${this.name}${path}` }))
  }

  /** A 404 means "nothing there" only if the app is missing too. */
  private async inApp<T>(read: () => Promise<T>): Promise<T | undefined> {
    try {
      return await read()
    } catch (error) {
      if (faultOf(error) !== 'not-found') throw error
      if (!(await this.app())) return undefined
      this.client.expectLag(this.name, 10 * SECOND)
      return read()
    }
  }
}

/** For the one call that needs none. */
async function withoutToken<T>(run: Run, { doing, method, path }: Call): Promise<T> {
  const url = new URL(`/v1${path}`, baseUrl(run, 'FLY_FLAPS_BASE_URL', 'https://api.machines.dev')).href
  const reply = await run.transport({ method, url, headers: {}, timeoutMs: 30 * SECOND, signal: run.signal })
  const data = parseJson(reply.body)
  if (reply.status !== 200 || !isRecord(data)) throw new FlyError(run, doing, `${method} /v1${path}`, reply)
  return data as T
}

async function fetchRegions(run: Run): Promise<Regions> {
  type Reply = Partial<Regions> & { Regions?: Regions['regions']; Nearest?: string }
  const call = { doing: 'list the regions', method: 'GET', path: '/platform/regions' } as const
  const reply = await (flyTokenOf(run.settings, run.env)
    ? flyClient(run).call<Reply>(call)
    : withoutToken<Reply>(run, call))
  return { regions: reply.Regions ?? reply.regions ?? [], nearest: reply.nearest ?? reply.Nearest }
}

export const readRegions = (run: Run): Promise<Regions> => run.shared(fetchRegions)
