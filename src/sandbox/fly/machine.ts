/** One machine's life: its states, events and checks as time passes. */
import type { Timeline } from '../timeline.ts'
import { checkNames, type SimConfig } from './config.ts'
import { type MachineVersion, viewOf } from './machine-view.ts'
import type { Quirks } from './quirks.ts'
import type { ImageRef, Registry } from './registry.ts'
import type { Moment, SimLogLine, SimSecrets, SimVolume } from './resources.ts'

const AT_REST = ['started', 'stopped', 'suspended', 'failed']
/** How long a destroyed machine can still be read. */
const REMEMBERED_MS = 10 * 60_000
/** An image named `*flaky*` passes its checks, and dies this long after each start. */
const FLAKY_MS = 4000
/** As a share of the boot time: with a boot of five seconds, it outlasts a wait of a minute. */
const SLOW_PULL = 14
const CHATTY_EVENTS = ['metadata_update', 'restart', 'update', 'suspension']

/** What a machine needs of the world, and of its app. */
interface Surroundings {
  timeline: Timeline
  quirks: Quirks
  registry: Registry
  moments: Moment[]
  bootMs: number
  lagMs: number
  id(length: number): string
  ulid(): string
  sometimes(what: string, oneIn: number): boolean
}

interface Home {
  name: string
  machines: Map<string, SimMachine>
  volumes: SimVolume[]
  secrets: SimSecrets
  logs: SimLogLine[]
  hasRun?: boolean
}

export class SimMachine implements MachineVersion {
  readonly id: string
  readonly createdAt: string
  state = 'pending'
  version = ''
  config!: SimConfig
  imageRef!: ImageRef
  events: MachineVersion['events'] = []
  checks: MachineVersion['checks'] = []
  /** The app's secrets as of this version's write. No API shows them. */
  secrets: SimSecrets = new Map()
  cordoned = false
  /** The proxy stopped it. */
  isAutostopped = false
  hostStatus = 'ok'
  /** The host has no room for a larger guest. */
  hostIsFull = false
  /** Until then, any call on it answers 404. */
  visibleAt = 0
  /** When it was last launched, updated or came to rest after either. */
  writtenAt = 0
  metadataWrittenAt = -Infinity
  /** It reads `stopped`, but is about to start by itself. */
  isBetweenVersions = false
  lease?: { nonce: string; expiresAt: number; description: string }
  readonly versions: { version: string; user_config: SimConfig }[] = []
  /** The version that an update is replacing, which plain reads still show. */
  private outgoing?: MachineVersion
  private readonly replaced: MachineVersion[] = []
  private lingeringChecks: MachineVersion['checks'] = []
  /** What the lagging list showed, and since when. */
  private readonly listings: { at: number; view: object; state: string }[] = []
  /** Raised to call off whatever was going to happen next. */
  private epoch = 0
  private isParked = false

  constructor(
    readonly world: Surroundings,
    readonly app: Home,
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

  get isPulling(): boolean {
    return this.isMoving && ['pending', 'created', 'replacing'].includes(this.state)
  }

  get heldLease() {
    return this.lease && this.lease.expiresAt > this.world.timeline.now() ? this.lease : undefined
  }

  get isServing(): boolean {
    if (this.state !== 'started' || this.cordoned || this.hostStatus !== 'ok') return false
    const results = this.checks === this.lingeringChecks ? [] : this.checks
    return results.filter(({ status }) => status === 'passing').length === checkNames(this.config).length
  }

  /** What a read that names no version sees. */
  get shown(): MachineVersion {
    return this.outgoing ?? this
  }

  launch(config: SimConfig, imageRef: ImageRef, start: boolean): void {
    const { quirks, timeline, bootMs } = this.world
    if (!quirks.promptMachines && this.world.sometimes('unseen machine', 2))
      this.visibleAt = timeline.now() + 0.3 * bootMs
    this.adopt(config, imageRef)
    this.become('pending', 'launch')
    this.later(0.1, () => {
      this.become('created')
      this.later(0.3, () => {
        this.writtenAt = timeline.now()
        if (start) this.boot(0.4)
        else if (quirks.staysCreated) this.isParked = true
        else this.become('stopped')
      })
    })
  }

  update(config: SimConfig, imageRef: ImageRef, skipLaunch: boolean): void {
    const { quirks, timeline } = this.world
    const wasRunning = this.state === 'started'
    const old = this.supersede(config)
    this.adopt(config, imageRef)
    if (quirks.checksLinger && wasRunning) this.lingeringChecks = old.checks
    const isSlow = !quirks.promptUpdates && this.world.sometimes('slow update', 7)
    const pull = isSlow ? SLOW_PULL : 0.2
    if (!quirks.promptUpdates) this.showOutgoing(old, pull)
    this.become(quirks.promptUpdates ? 'replacing' : 'created', 'launch')
    this.later(pull, () => {
      this.writtenAt = timeline.now()
      if (skipLaunch || !(wasRunning || quirks.updateStarts)) return this.become('stopped', 'update')
      if (quirks.stopsInBetween && wasRunning) {
        this.isBetweenVersions = true
        this.become('stopped', 'exit', { exit_event: { exit_code: 143, signal: -1 } })
      }
      this.later(0.2, () => this.boot(0.4))
    })
  }

  start(): void {
    this.epoch++
    this.boot(0.4)
  }

  /** A stop that was asked for through the API. */
  stop(to: 'stopped' | 'suspended' = 'stopped'): void {
    this.epoch++
    this.become(to === 'stopped' ? 'stopping' : 'suspending', to === 'stopped' ? 'stop' : 'suspension')
    this.later(0.2, () => this.become(to, 'exit', { exit_event: { exit_code: 130, signal: -1, requested_stop: true } }))
  }

  /** The proxy finds it idle. */
  autostop(): void {
    this.isAutostopped = true
    this.stop()
  }

  /** The process ends by itself, and the restart policy decides what follows. */
  exit(code: number, restarts = 0): void {
    const { quirks } = this.world
    this.epoch++
    const { policy = 'on-failure', max_retries: retries = 10 } = this.config.restart ?? {}
    const restarting = policy === 'always' || (policy === 'on-failure' && code !== 0 && restarts < retries)
    const exit_event = {
      ...(code && { exit_code: code }),
      signal: -1,
      guest_signal: -1,
      ...(restarting && { restarting }),
    }
    const detail = quirks.olderReplies ? { MonitorEvent: { exit_event } } : { exit_event }
    this.become('stopped', 'exit', { ...detail, restart_count: restarts })
    this.print(`Main child exited normally with code: ${code}`)
    if (restarting) return this.boot(Math.min(0.4 * 2 ** restarts, 100), restarts + 1)
    if (!this.config.auto_destroy) return
    if (quirks.alwaysAutoDestroys || !this.world.sometimes('finished machine stays', 3)) this.destroy()
  }

  /** The machine and its volume can no longer be reached. What runs on the host goes on unseen. */
  loseHost(): void {
    this.setHostStatus('unreachable')
  }

  regainHost(): void {
    this.setHostStatus('ok')
  }

  destroy(): void {
    this.epoch++
    this.isParked = false
    this.outgoing = undefined
    this.become('destroying', 'destroy')
    this.later(0.4, () => {
      this.lease = undefined
      this.become('destroyed')
      const volume = this.app.volumes.find((each) => each.attached_machine_id === this.id)
      if (volume) this.later(0.4, () => (volume.attached_machine_id = null))
      this.world.timeline.after(REMEMBERED_MS, () => this.app.machines.delete(this.id))
    })
  }

  setMetadata(metadata: Record<string, string>): void {
    this.config = { ...this.config, metadata }
    this.metadataWrittenAt = this.world.timeline.now()
    this.note('metadata_update')
    this.changed()
  }

  /** Publishes a change that is not a change of state, such as a cordon or the host's status. */
  changed(event?: string): void {
    const { timeline, moments, lagMs } = this.world
    const at = timeline.now()
    while ((this.listings[1]?.at ?? Infinity) <= at - lagMs) this.listings.shift()
    this.listings.push({ at, view: this.view(), state: this.shown.state })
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
    return viewOf(this, this.shown)
  }

  versionNamed(version: string): MachineVersion | undefined {
    return [this, this.outgoing, ...this.replaced].find((each) => each?.version === version)
  }

  /** A line of the process's output. */
  print(message: string): void {
    const at = this.world.timeline.now()
    this.app.logs.push({ at, visibleAt: at + this.world.lagMs, message, instance: this.id, region: this.region })
  }

  report(status: 'passing' | 'critical'): void {
    this.checks = this.results(status, status === 'passing' ? 'OK' : 'connect: connection refused')
    this.lingeringChecks = []
    this.changed()
  }

  private setHostStatus(status: string): void {
    this.hostStatus = status
    for (const volume of this.app.volumes) if (volume.attached_machine_id === this.id) volume.host_status = status
    this.changed()
  }

  private results(status: string, output: string): MachineVersion['checks'] {
    return checkNames(this.config).map((name) => ({ name, status, output, updated_at: this.world.timeline.iso() }))
  }

  /** Gives the version that is leaving. It may already show the metadata of the one that follows it. */
  private supersede(next: SimConfig): MachineVersion {
    const { version, config, imageRef, events, checks } = this
    this.replaced.push({ version, state: 'replaced', config, imageRef, events, checks: [] })
    const metadata = this.world.sometimes('live metadata', 2) ? next.metadata : config.metadata
    return { version, state: 'replacing', config: { ...config, metadata }, imageRef, events, checks }
  }

  private showOutgoing(old: MachineVersion, pull: number): void {
    const after = (share: number, next: MachineVersion | undefined): void =>
      this.world.timeline.after(share * this.world.bootMs, () => {
        if (this.outgoing?.version !== old.version) return
        this.outgoing = next
        this.changed()
      })
    this.outgoing = old
    after(pull - 0.1, { ...old, state: 'stopped', checks: [] })
    after(pull, { ...old, state: 'replaced', checks: [] })
    after(pull + 0.1, undefined)
  }

  private adopt(config: SimConfig, imageRef: ImageRef): void {
    this.epoch++
    this.version = this.world.ulid()
    this.config = config
    this.imageRef = imageRef
    this.secrets = this.app.secrets
    this.events = []
    this.isParked = this.isAutostopped = false
    this.versions.unshift({ version: this.version, user_config: config })
  }

  private boot(share: number, restarts = 0): void {
    this.isParked = this.isBetweenVersions = this.isAutostopped = false
    this.app.hasRun = true
    this.become('starting', 'restart')
    this.later(share, () => {
      this.become('started', 'start')
      this.print(`Preparing to run: ${this.config.init?.cmd?.join(' ') ?? ''}`)
      this.runProcess(restarts)
    })
  }

  /** A one-off command prints what follows `echo`, and exits with the code it names (`false`, `exit 3`) after any `sleep N`. */
  private runProcess(restarts: number): void {
    const says = (word: string): boolean => this.world.registry.says(this.imageRef.digest, word)
    const hasChecks = checkNames(this.config).length > 0
    if (says('broken') && !hasChecks) return this.later(0.02, () => this.exit(1, restarts))
    if (this.config.auto_destroy || this.config.schedule) {
      const command = this.config.init?.cmd?.join(' ') ?? ''
      for (const [, said = ''] of command.matchAll(/\becho ([^;]*)/g)) this.print(said)
      const code = /\bfalse\b/.test(command) ? 1 : Number(/\bexit (\d+)/.exec(command)?.[1] ?? 0)
      return this.later(0.2, () => this.exit(code, restarts), Number(/\bsleep (\d+)/.exec(command)?.[1] ?? 0) * 1000)
    }
    if (says('flaky')) this.later(0, () => this.exit(2, restarts), FLAKY_MS)
    if (!hasChecks) return
    this.later(0.1, () => this.report('critical'))
    if (!says('broken') && !says('unhealthy')) this.later(0.2, () => this.report('passing'))
  }

  private become(state: string, event?: string, request?: object): void {
    this.state = state
    this.checks = state === 'started' ? this.lingeringChecks : []
    if (['stopped', 'suspended'].includes(state) && !this.world.quirks.noChecksWhileStopped)
      this.checks = this.results('warning', "the machine hasn't started")
    if (event) this.note(event, request)
    this.changed(event)
  }

  private note(type: string, request?: object): void {
    const { world, state: status } = this
    if (world.quirks.fewerEvents && CHATTY_EVENTS.includes(type)) return
    const timestamp = Math.floor(world.timeline.now())
    this.events = [{ id: world.ulid(), type, status, source: 'flyd', timestamp, request }, ...this.events.slice(0, 49)]
  }

  /** `share` is a part of the boot time. */
  private later(share: number, happen: () => void, extraMs = 0): void {
    const { epoch } = this
    this.world.timeline.after(share * Math.max(this.world.bootMs, 1) + extraMs, () => this.epoch === epoch && happen())
  }
}
