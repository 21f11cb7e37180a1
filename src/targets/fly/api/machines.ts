/** One call for each thing the Machines API can do to a machine. Waiting and recovery are in `../apply`. */
import { SECOND } from '../../../base/clock.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import type { Call, FlyClient } from './client.ts'
import { FlyError, tolerate } from './errors.ts'
import type { Machine } from './types.ts'

type RawMachine = Omit<Machine, 'version' | 'config' | 'events' | 'checks' | 'reachable'> & {
  version?: string
  instance_id?: string
  host_status?: string
  config?: MachineConfig | null
  incomplete_config?: MachineConfig | null
  events?: Machine['events'] | null
  checks?: Machine['checks'] | null
}

function typed({ incomplete_config, instance_id, host_status, ...raw }: RawMachine): Machine {
  return {
    ...raw,
    version: raw.version ?? instance_id ?? '',
    config: raw.config ?? incomplete_config ?? {},
    reachable: Boolean(raw.config) && (host_status || 'ok') === 'ok',
    events: raw.events ?? [],
    checks: (raw.checks ?? []).filter(({ name }) => !name.startsWith('bg_deployments_compat')),
  }
}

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
    return ((await this.client.call<RawMachine[] | null>(call)) ?? []).map(typed)
  }

  async get(id: string): Promise<Machine | undefined> {
    const raw = await this.on<RawMachine>(id, 'read', 'GET', '').catch(tolerate('not-found'))
    return raw && typed(raw)
  }

  async create(body: MachineLaunch): Promise<Machine> {
    const doing = `create a machine in ${this.app}${body.region ? `, region ${body.region}` : ''}`
    return typed(
      await this.client.call<RawMachine>({
        doing,
        method: 'POST',
        path: this.base,
        body,
        once: true,
        takesLease: true,
      }),
    )
  }

  async update(id: string, body: MachineWrite & { current_version: string }, nonce?: string): Promise<Machine> {
    return typed(await this.on<RawMachine>(id, 'update', 'POST', '', { body, nonce, once: true }))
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
    return (await this.on<{ version: string }[] | null>(id, 'read earlier versions of', 'GET', '/versions')) ?? []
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
    type Lease = { nonce: string; version?: string }
    const reply = await this.on<Lease & { data?: Lease }>(id, 'lease', 'POST', '/lease', {
      body,
      nonce,
      takesLease: true,
    })
    return reply.data ?? reply
  }

  async release(id: string, nonce: string, signal: AbortSignal): Promise<void> {
    await this.on(id, 'release the lease on', 'DELETE', '/lease', { nonce, signal }).catch(
      tolerate('not-found', 'denied'),
    )
  }

  private on<T>(id: string, verb: string, method: Call['method'], tail: string, rest: Partial<Call> = {}): Promise<T> {
    return this.client.call<T>({ doing: `${verb} machine ${id}`, method, path: `${this.base}/${id}${tail}`, ...rest })
  }
}
