/** An app's leases. Holding all of them is what keeps two deploys from interleaving. */
import { mapConcurrent } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { messageOf } from '../../../base/errors.ts'
import { Backoff } from '../../../base/retry.ts'
import type { RunServices } from '../../../model/services.ts'
import { errorKindOf, FlyError, tolerate } from '../api/errors.ts'
import type { MachinesApi } from '../api/machines.ts'

/** Short, because a lease blocks the proxy's autostart and a killed run cannot release it. */
export const LEASE_SECONDS = 30
const REFRESH = 10 * SECOND
/** The runner allows 7.5 s between SIGINT and SIGTERM. */
export const CLEAN_UP_MS = 5 * SECOND
const WIDTH = 32

export class Leases {
  private readonly nonces = new Map<string, string>()
  private readonly stop = new AbortController()
  private refreshing?: Promise<void>

  constructor(
    private readonly run: RunServices,
    private readonly api: MachinesApi,
  ) {}

  get count(): number {
    return this.nonces.size
  }

  nonce(id: string): string | undefined {
    return this.nonces.get(id)
  }

  /** Takes all or none, so that two runs cannot each wait for what the other holds. Returns the machines' versions. */
  async acquire(ids: string[]): Promise<Map<string, string | undefined>> {
    const wanted = ids.filter((id) => !this.nonces.has(id)).sort()
    const backoff = new Backoff(this.run, { timeoutMs: 15 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 3 * SECOND })
    const versions = new Map<string, string | undefined>()
    let first = wanted[0]
    const take = async (id: string): Promise<void> => {
      try {
        const lease = await this.ask(id)
        versions.set(id, lease?.version)
        if (lease) this.adopt(id, lease.nonce)
      } catch (error) {
        first = id
        throw error
      }
    }
    for (let told = false; first !== undefined; told = true) {
      try {
        await take(first)
        await mapConcurrent(
          wanted.filter((id) => id !== first),
          WIDTH,
          take,
        )
        break
      } catch (error) {
        const isBusy = error instanceof FlyError && (error.status === 409 || error.errorKind === 'transition')
        if (!isBusy) throw error
        await this.releaseSome(wanted)
        if (!told) this.run.log(`${this.api.app}: waiting for machine ${first}: ${error.text}`)
        if (!(await backoff.pause())) throw error
      }
    }
    return versions
  }

  /** `undefined` for a machine that is gone or on a lost host, which nobody else can write either. */
  private async ask(id: string) {
    const backoff = new Backoff(this.run, { timeoutMs: MINUTE })
    for (;;) {
      try {
        return await this.api.lease(id, LEASE_SECONDS).catch(tolerate('not-found'))
      } catch (error) {
        if (errorKindOf(error) !== 'ambiguous') throw error
        if (!(await this.api.get(id))?.reachable) return undefined
        if (!(await backoff.pause())) throw error
      }
    }
  }

  adopt(id: string, nonce: string): void {
    this.nonces.set(id, nonce)
    this.run.noteLeftover?.(`lease-${id}`, { kind: 'lease', app: this.api.app, id, nonce })
    this.refreshing ??= this.refreshUntilStopped()
  }

  /** For a machine that is gone, and its lease with it. */
  forget(id: string): void {
    if (this.nonces.delete(id)) this.run.noteLeftover?.(`lease-${id}`, undefined)
  }

  /** Works after a cancellation too, and never throws: a lease that stays expires by itself. */
  async releaseHeld(except?: string): Promise<void> {
    const ids = [...this.nonces.keys()].filter((id) => id !== except)
    if (ids.length > 0) await this.release(ids, AbortSignal.timeout(this.run.signal.aborted ? CLEAN_UP_MS : MINUTE))
  }

  async releaseSome(ids: string[]): Promise<void> {
    await this.release(ids, this.run.signal)
  }

  async close(): Promise<void> {
    this.stop.abort()
    await this.releaseHeld()
    // A refresh that crosses a release makes a new lease, which it must be given the time to release in turn.
    await this.refreshing
  }

  private async release(ids: string[], signal: AbortSignal): Promise<void> {
    await mapConcurrent(ids, WIDTH, async (id) => {
      const nonce = this.nonces.get(id)
      if (nonce === undefined) return
      this.nonces.delete(id)
      try {
        await this.api.release(id, nonce, signal)
        this.run.noteLeftover?.(`lease-${id}`, undefined)
      } catch (error) {
        this.run.log(`${this.api.app}: the lease on ${id} will expire within ${LEASE_SECONDS}s. ${messageOf(error)}`)
      }
    })
  }

  private async refreshUntilStopped(): Promise<void> {
    const rested = (): Promise<boolean> =>
      this.run.clock.sleep(REFRESH, this.stop.signal).then(
        () => true,
        () => false,
      )
    while (await rested()) await mapConcurrent([...this.nonces.keys()], WIDTH, (id) => this.refresh(id))
  }

  /** A lost lease is not fatal here: the next write waits for its holder, and `current_version` guards it. */
  private async refresh(id: string): Promise<void> {
    const nonce = this.nonces.get(id)
    if (nonce === undefined) return
    try {
      const lease = await this.api.lease(id, LEASE_SECONDS, nonce)
      if (lease.nonce === nonce) return
      // It had expired or been released meanwhile, and Fly made a new one.
      if (this.nonces.get(id) === nonce) this.adopt(id, lease.nonce)
      else await this.api.release(id, lease.nonce, AbortSignal.timeout(CLEAN_UP_MS))
    } catch (error) {
      // A machine that was just made can answer 404, so that does not show the lease to be lost.
      if (['denied', 'leased'].includes(errorKindOf(error) ?? '')) this.forget(id)
    }
  }
}
