/** One machine's life: its states, events and checks as time passes. */
import { checkNames, type SimConfig } from './config.ts'
import type { ImageRef } from './registry.ts'
import type { SimApp, World } from './world.ts'

const AT_REST = ['started', 'stopped', 'suspended', 'failed']
/** How long a destroyed machine can still be read. */
const REMEMBERED_MS = 10 * 60_000
/** An image named `*flaky*` passes its checks, and dies this long after each start. */
const FLAKY_MS = 4000

export class SimMachine {
  readonly id: string
  readonly createdAt: string
  state = 'pending'
  version = ''
  config!: SimConfig
  imageRef!: ImageRef
  cordoned = false
  hostStatus = 'ok'
  /** The host has no room for a larger guest. */
  hostIsFull = false
  lease?: { nonce: string; expiresAt: number; description: string }
  events: { id: string; type: string; status: string; source: string; timestamp: number; request?: object }[] = []
  checks: { name: string; status: string; output: string; updated_at: string }[] = []
  readonly versions: { version: string; user_config: SimConfig }[] = []
  /** What the lagging list showed, and since when. */
  private readonly listings: { at: number; view: object; state: string }[] = []
  /** Raised to call off whatever was going to happen next. */
  private epoch = 0

  constructor(
    private readonly world: World,
    readonly app: SimApp,
    readonly name: string,
    readonly region: string,
  ) {
    this.id = world.id(14)
    this.createdAt = world.timeline.iso()
    app.machines.set(this.id, this)
  }

  get isMoving(): boolean {
    return !AT_REST.includes(this.state) && !this.isParked
  }

  private isParked = false

  get heldLease() {
    return this.lease && this.lease.expiresAt > this.world.timeline.now() ? this.lease : undefined
  }

  get isServing(): boolean {
    const passing = this.checks.filter(({ status }) => status === 'passing').length
    return this.state === 'started' && !this.cordoned && passing === checkNames(this.config).length
  }

  launch(config: SimConfig, imageRef: ImageRef, start: boolean): void {
    this.adopt(config, imageRef)
    this.become('pending', 'launch')
    this.later(0.1, () => {
      this.become('created')
      this.later(0.3, () => {
        if (start) this.boot(0.4)
        else if (this.world.quirks.staysCreated) this.isParked = true
        else this.become('stopped')
      })
    })
  }

  update(config: SimConfig, imageRef: ImageRef, skipLaunch: boolean): void {
    const { quirks } = this.world
    const wasRunning = this.state === 'started'
    this.adopt(config, imageRef)
    this.become('replacing', 'launch')
    this.later(0.2, () => {
      if (skipLaunch || !(wasRunning || quirks.updateStarts)) return this.become('stopped')
      if (quirks.stopsInBetween && wasRunning) {
        this.isBetweenVersions = true
        this.become('stopped', 'exit', { exit_event: { exit_code: 143, signal: -1 } })
      }
      this.later(0.2, () => this.boot(0.4))
    })
  }

  /** It reads `stopped`, but is about to start by itself. */
  isBetweenVersions = false

  start(): void {
    this.epoch++
    this.boot(0.4)
  }

  /** A stop that was asked for, by the API or by the proxy's autostop. */
  stop(to: 'stopped' | 'suspended' = 'stopped'): void {
    this.epoch++
    this.become(to === 'stopped' ? 'stopping' : 'suspending', 'stop')
    this.later(0.2, () => this.become(to, 'exit', { exit_event: { exit_code: 130, signal: -1, requested_stop: true } }))
  }

  /** The process ends by itself, and the restart policy decides what follows. */
  exit(code: number, restarts = 0): void {
    this.epoch++
    const { policy = 'on-failure', max_retries: retries = 10 } = this.config.restart ?? {}
    const restarting = policy === 'always' || (policy === 'on-failure' && code !== 0 && restarts < retries)
    const exit_event = {
      ...(code && { exit_code: code }),
      signal: -1,
      guest_signal: -1,
      ...(restarting && { restarting }),
    }
    const detail = this.world.quirks.olderReplies ? { MonitorEvent: { exit_event } } : { exit_event }
    this.become('stopped', 'exit', { ...detail, restart_count: restarts })
    if (restarting) this.boot(Math.min(0.4 * 2 ** restarts, 100), restarts + 1)
    else if (this.config.auto_destroy) this.destroy()
  }

  destroy(): void {
    this.epoch++
    this.isParked = false
    this.become('destroying', 'destroy')
    this.later(0.4, () => {
      this.lease = undefined
      this.become('destroyed')
      const volume = this.app.volumes.find((each) => each.attached_machine_id === this.id)
      if (volume) this.later(0.4, () => (volume.attached_machine_id = null))
      this.world.timeline.after(REMEMBERED_MS, () => this.app.machines.delete(this.id))
    })
  }

  /** Publishes a change that is not a change of state, such as metadata, a cordon or the host's status. */
  changed(event?: string): void {
    const { timeline, moments, lagMs } = this.world
    const at = timeline.now()
    while ((this.listings[1]?.at ?? Infinity) <= at - lagMs) this.listings.shift()
    this.listings.push({ at, view: this.view(), state: this.state })
    const { image, metadata } = this.config
    moments.push({
      at,
      app: this.app.name,
      id: this.id,
      group: metadata?.fly_process_group,
      image,
      event,
      serving: this.isServing,
    })
  }

  listed() {
    return this.listings.findLast(({ at }) => at <= this.world.timeline.now() - this.world.lagMs)
  }

  view(): object {
    const { image, metadata, guest } = this.config
    return {
      id: this.id,
      name: this.name,
      state: this.state,
      region: this.region,
      instance_id: this.version,
      ...(!this.world.quirks.olderReplies && { version: this.version, cordoned: this.cordoned }),
      private_ip: `fdaa:0:1:a7b:1:${this.id.slice(0, 4)}:${this.id.slice(4, 8)}:2`,
      ...(this.hostStatus === 'ok'
        ? { config: this.config }
        : { config: null, incomplete_config: { image, metadata, guest } }),
      image_ref: this.imageRef,
      created_at: this.createdAt,
      updated_at: this.world.timeline.iso(),
      events: this.events.slice(0, 5),
      ...(this.checks.length > 0 && { checks: this.checks }),
      host_status: this.hostStatus,
    }
  }

  report(status: 'passing' | 'critical'): void {
    const output = status === 'passing' ? 'OK' : 'connect: connection refused'
    this.checks = checkNames(this.config).map((name) => ({
      name,
      status,
      output,
      updated_at: this.world.timeline.iso(),
    }))
    this.changed()
  }

  private adopt(config: SimConfig, imageRef: ImageRef): void {
    this.epoch++
    this.version = this.world.ulid()
    this.config = config
    this.imageRef = imageRef
    this.events = []
    this.isParked = false
    this.versions.unshift({ version: this.version, user_config: config })
  }

  private boot(share: number, restarts = 0): void {
    this.isParked = this.isBetweenVersions = false
    this.become('starting')
    this.later(share, () => {
      this.become('started', 'start')
      this.runProcess(restarts)
    })
  }

  /** A one-off command exits with the code it names (`false`, `exit 3`), after any `sleep N`. */
  private runProcess(restarts: number): void {
    const says = (word: string): boolean => this.world.registry.says(this.imageRef.digest, word)
    const hasChecks = checkNames(this.config).length > 0
    if (says('broken') && !hasChecks) return this.later(0.02, () => this.exit(1, restarts))
    if (this.config.auto_destroy || this.config.schedule) {
      const command = this.config.init?.cmd?.join(' ') ?? ''
      const code = /\bfalse\b/.test(command) ? 1 : Number(/\bexit (\d+)/.exec(command)?.[1] ?? 0)
      return this.later(0.2, () => this.exit(code, restarts), Number(/\bsleep (\d+)/.exec(command)?.[1] ?? 0) * 1000)
    }
    if (says('flaky')) this.later(0, () => this.exit(2, restarts), FLAKY_MS)
    if (!hasChecks) return
    this.later(0.1, () => this.report('critical'))
    if (!says('broken')) this.later(0.2, () => this.report('passing'))
  }

  private become(state: string, event?: string, request?: object): void {
    this.state = state
    this.checks = []
    const timestamp = Math.floor(this.world.timeline.now())
    if (event)
      this.events = [
        { id: this.world.ulid(), type: event, status: state, source: 'flyd', timestamp, request },
        ...this.events.slice(0, 49),
      ]
    this.changed(event)
  }

  /** `share` is a part of the boot time. */
  private later(share: number, happen: () => void, extraMs = 0): void {
    const { epoch } = this
    this.world.timeline.after(share * Math.max(this.world.bootMs, 1) + extraMs, () => this.epoch === epoch && happen())
  }
}
