/** One call for each thing the Machines API can do to a machine. Waiting and recovery are in `../apply`. */
import { SECOND } from '../../../base/clock.ts'
import { parseJson } from '../../../base/json.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { baseUrl, type Call, type FlyClient } from './client.ts'
import { FlyError, tolerate } from './errors.ts'
import * as replies from './replies.ts'
import type { Machine, MachineEvent } from './types.ts'

export interface MachineWrite {
  config: MachineConfig
  skip_launch?: boolean
  min_secrets_version?: number
}

export interface MachineLaunch extends MachineWrite {
  region?: string
  name?: string
  lease_ttl?: number
  skip_service_registration?: boolean
}

export class MachinesApi {
  private readonly base: string

  constructor(
    readonly client: FlyClient,
    readonly app: string,
  ) {
    this.base = `/apps/${app}/machines`
  }

  /** Reads a replica that lags behind writes, and includes machines that are being destroyed. */
  async list(): Promise<Machine[]> {
    const call: Call = { doing: `list the machines of ${this.app}`, method: 'GET', path: this.base }
    return this.client.call(call, replies.machines)
  }

  /** Without a version, Fly can show the old one for a while after an update. */
  async get(id: string, version?: string): Promise<Machine | undefined> {
    const call = this.about(id, 'read', 'GET', version ? `?version=${version}` : '')
    return this.client.call(call, replies.machine).catch(tolerate('not-found'))
  }

  /** The last 50, newest first. A machine itself shows only five. */
  async events(id: string): Promise<MachineEvent[]> {
    return this.client.call(this.about(id, 'read the events of', 'GET', '/events?limit=50'), replies.events)
  }

  /** A courtesy, tried once: the endpoint is internal, and deploy tokens may be refused. */
  async logs(id: string): Promise<string[] | undefined> {
    const { run } = this.client
    const url = `${baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')}/api/v1/apps/${this.app}/logs?instance=${id}`
    const headers = this.client.headers('graphql')
    const reply = await run
      .transport({ method: 'GET', url, headers, timeoutMs: 5 * SECOND, signal: run.signal })
      .catch(() => undefined)
    return reply?.status === 200 ? replies.logLines.safeParse(parseJson(reply.body)).data : undefined
  }

  async create(body: MachineLaunch): Promise<Machine> {
    const doing = `create a machine in ${this.app}${body.region ? `, region ${body.region}` : ''}`
    const call: Call = { doing, method: 'POST', path: this.base, body, once: true, takesLease: true }
    return this.client.call({ ...call, volume: this.volumeIn(body) }, replies.machine)
  }

  async update(id: string, body: MachineWrite & { current_version: string }, nonce?: string): Promise<Machine> {
    const call = { ...this.about(id, 'update', 'POST', ''), body, nonce, once: true }
    return this.client.call({ ...call, volume: this.volumeIn(body) }, replies.machine)
  }

  async act(id: string, action: 'start' | 'stop' | 'cordon' | 'uncordon', nonce?: string): Promise<void> {
    await this.on(id, action, 'POST', `/${action}`, { nonce, once: action === 'start' })
  }

  async destroy(id: string, nonce?: string): Promise<void> {
    await this.on(id, 'destroy', 'DELETE', '?force=true', { nonce }).catch(tolerate('not-found'))
  }

  async setMetadata({ id, version }: Machine, metadata: Record<string, string>, nonce?: string): Promise<void> {
    await this.on(id, 'label', 'PATCH', '/metadata', { body: { metadata, machine_version: version }, nonce })
  }

  async versions(id: string): Promise<{ version: string; user_config?: MachineConfig }[]> {
    return this.client.call(this.about(id, 'read earlier versions of', 'GET', '/versions'), replies.versions)
  }

  /** Returns when the state is reached or the wait ends for any other reason; the caller reads the machine to learn which. */
  async wait({ id, version }: Machine, state: string, timeoutMs: number): Promise<void> {
    const seconds = Math.max(1, Math.min(60, Math.ceil(timeoutMs / SECOND)))
    const query = `/wait?state=${state}&version=${version}&timeout=${seconds}`
    await this.on(id, 'wait for', 'GET', query, { once: true, timeoutMs: (seconds + 10) * SECOND }).catch(
      (error: unknown) =>
        error instanceof FlyError && error.fault !== 'denied' ? undefined : tolerate('ambiguous')(error),
    )
  }

  /** With a nonce, refreshes that lease. */
  async lease(id: string, ttl: number, nonce?: string): Promise<{ nonce: string; version?: string }> {
    const body = { ttl, description: 'flyplan' }
    const call = { ...this.about(id, 'lease', 'POST', '/lease'), body, nonce, takesLease: true }
    return this.client.call(call, replies.lease)
  }

  async release(id: string, nonce: string, signal: AbortSignal): Promise<void> {
    await this.on(id, 'release the lease on', 'DELETE', '/lease', { nonce, signal }).catch(
      tolerate('not-found', 'denied'),
    )
  }

  private volumeIn({ config }: MachineWrite): Call['volume'] {
    const id = config.mounts?.[0]?.volume
    return id ? { app: this.app, id } : undefined
  }

  private about(id: string, verb: string, method: Call['method'], tail: string): Call {
    return { doing: `${verb} machine ${id}`, method, path: `${this.base}/${id}${tail}` }
  }

  /** For a call whose reply is not read. */
  private on(id: string, verb: string, method: Call['method'], tail: string, rest: Partial<Call>): Promise<undefined> {
    return this.client.call({ ...this.about(id, verb, method, tail), ...rest })
  }
}
