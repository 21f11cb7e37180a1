/** One call for each thing the Machines API can do to a machine. Waiting and recovery are in `../machines`. */
import * as replies from './replies.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Backoff } from '../../../base/retry.ts'
import type { Call, FlyClient } from './client.ts'
import { errorKindOf, FlyError, tolerate } from './errors.ts'
import type { MachineConfig } from './machine-config.ts'
import { isGone, type Machine, type MachineEvent } from './types.ts'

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

const BRIEFLY = { patienceMs: 5 * SECOND, timeoutMs: 10 * SECOND }

/** Fly's documents spell this key in two ways, and Fly drops the one that it does not know. */
function spelled<Body extends MachineWrite>(body: Body): Body {
  const { cache_drive } = body.config
  return cache_drive ? { ...body, config: { ...body.config, cache_disk: cache_drive } } : body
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
    const machines = await this.client.call(call, replies.machines)
    const now = this.client.run.clock.now()
    for (const machine of machines) {
      const isNew = now - Date.parse(machine.created_at ?? '') < MINUTE
      if (isNew && !isGone(machine) && !this.client.unseenUntil.has(machine.id)) this.expectUnseen(machine.id, MINUTE)
    }
    return machines
  }

  /** The ones that Fly still remembers, which may be none. Only they say whose a free volume was. */
  async listDestroyed(): Promise<Machine[]> {
    const doing = `list the destroyed machines of ${this.app}`
    const call: Call = { doing, method: 'GET', path: `${this.base}?include_deleted=true` }
    const all = await this.client.call(call, replies.machines).catch(tolerate('not-found', 'denied', 'permanent'))
    return all?.filter(isGone) ?? []
  }

  /** Any call on a machine that was just made can answer 404. For this long, such a call is repeated. */
  expectUnseen(id: string, ms: number): void {
    this.client.unseenUntil.set(id, this.client.run.clock.now() + ms)
  }

  /** Without a version, Fly can show the old one for a while after an update. */
  async get(id: string, version?: string): Promise<Machine | undefined> {
    const call = this.about(id, 'read', 'GET', version ? `?version=${version}` : '')
    const backoff = this.whileUnseen(version ? undefined : id)
    for (;;) {
      const machine = await this.client.call(call, replies.machine).catch(tolerate('not-found'))
      if (machine && isGone(machine)) this.expectUnseen(id, 0)
      if (machine || !(await backoff.pause())) return machine
    }
  }

  /** The last 50, newest first. A machine itself shows only five. */
  async events(id: string): Promise<MachineEvent[]> {
    return this.client.call(this.about(id, 'read the events of', 'GET', '/events?limit=50'), replies.events)
  }

  async create(body: MachineLaunch): Promise<Machine> {
    const doing = `create a machine in ${this.app}${body.region ? `, region ${body.region}` : ''}`
    const call: Call = { doing, method: 'POST', path: this.base, body: spelled(body), noRetry: true, takesLease: true }
    return this.client.call({ ...call, volume: this.volumeIn(body) }, replies.machine)
  }

  async update(id: string, body: MachineWrite & { current_version: string }, nonce?: string): Promise<Machine> {
    const call = { ...this.about(id, 'update', 'POST', ''), body: spelled(body), nonce, noRetry: true }
    return this.onceSeen(id, () => this.client.call({ ...call, volume: this.volumeIn(body) }, replies.machine))
  }

  async act(id: string, action: 'start' | 'stop' | 'cordon' | 'uncordon', nonce?: string): Promise<void> {
    await this.on(id, action, 'POST', `/${action}`, { nonce, noRetry: true })
  }

  async destroy(id: string, nonce?: string, signal?: AbortSignal): Promise<void> {
    await this.on(id, 'destroy', 'DELETE', '?force=true', { nonce, signal, noRetry: true }).catch(tolerate('not-found'))
    this.expectUnseen(id, 0)
  }

  async setMetadata({ id, version }: Machine, metadata: Record<string, string>, nonce?: string): Promise<void> {
    await this.on(id, 'label', 'PATCH', '/metadata', {
      body: { metadata, machine_version: version },
      nonce,
      noRetry: true,
    })
  }

  async versions(id: string): Promise<{ version: string; user_config?: MachineConfig }[]> {
    return this.client.call(this.about(id, 'read earlier versions of', 'GET', '/versions'), replies.versions)
  }

  /** Returns when the state is reached or the wait ends for any other reason; the caller reads the machine to learn which. */
  async wait({ id, version }: Machine, states: string[], timeoutMs: number): Promise<void> {
    const seconds = Math.max(1, Math.min(60, Math.ceil(timeoutMs / SECOND)))
    const query = `/wait?state=${states.join('&state=')}&version=${version}&timeout=${seconds}`
    await this.on(id, 'wait for', 'GET', query, { noRetry: true, timeoutMs: (seconds + 10) * SECOND }).catch(
      (error: unknown) =>
        error instanceof FlyError && error.errorKind !== 'denied' ? undefined : tolerate('ambiguous')(error),
    )
  }

  /** With a nonce, refreshes that lease. That gives up soon, so that one lost host cannot let the others' leases lapse. */
  async lease(id: string, ttl: number, nonce?: string): Promise<{ nonce: string; version?: string }> {
    const body = { ttl, description: 'flyplan' }
    const call = { ...this.about(id, 'lease', 'POST', '/lease'), body, nonce, takesLease: true }
    if (nonce) return this.client.call({ ...call, ...BRIEFLY }, replies.lease)
    return this.onceSeen(id, () => this.client.call({ ...call, noRetry: true }, replies.lease))
  }

  /** `false` also when Fly does not say. */
  async isLeased(id: string): Promise<boolean> {
    const call = { ...this.about(id, 'read the lease on', 'GET', '/lease'), ...BRIEFLY }
    const held = this.client.call(call).then(() => true)
    return (await held.catch(tolerate('not-found', 'denied', 'permanent', 'ambiguous'))) ?? false
  }

  async release(id: string, nonce: string, signal: AbortSignal): Promise<void> {
    const call = { ...this.about(id, 'release the lease on', 'DELETE', '/lease'), nonce, signal, ...BRIEFLY }
    await this.client.call(call).catch(tolerate('not-found', 'denied'))
  }

  private whileUnseen(id: string | undefined): Backoff {
    const { run, unseenUntil } = this.client
    const until = (id === undefined ? undefined : unseenUntil.get(id)) ?? 0
    return new Backoff(run, { timeoutMs: Math.max(0, until - run.clock.now()), maxDelayMs: SECOND })
  }

  /** A machine that is being destroyed answers writes with 404 too, and only a read tells the two apart. */
  private async onceSeen<T>(id: string, send: () => Promise<T>): Promise<T> {
    const backoff = this.whileUnseen(id)
    for (;;) {
      try {
        return await send()
      } catch (error) {
        if (errorKindOf(error) !== 'not-found' || !(await backoff.pause())) throw error
        const machine = await this.get(id)
        if (!machine || isGone(machine)) throw error
      }
    }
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
    return this.onceSeen(id, () => this.client.call({ ...this.about(id, verb, method, tail), ...rest }))
  }
}
