/** Everything that the stand-in for Fly knows. Tests read it, and change it as a person with flyctl would. */
import { createHash } from 'node:crypto'
import type { Timeline } from '../timeline.ts'
import type { SimMachine } from './machine.ts'
import type { Quirks } from './quirks.ts'
import { Registry } from './registry.ts'
import type {
  Gateway,
  Moment,
  SimCertificate,
  SimIp,
  SimLogLine,
  SimOrg,
  SimRelease,
  SimSecrets,
  SimVolume,
  Token,
} from './resources.ts'

export interface SimApp {
  name: string
  org: string
  network: string
  number: number
  idempotencyKey?: string
  /** Until then, only a request that echoes the affinity header finds the app. */
  visibleAt: number
  /** Made for the platform before Machines. */
  legacy?: boolean
  /** A machine has been started in it. */
  hasRun?: boolean
  machines: Map<string, SimMachine>
  volumes: SimVolume[]
  snapshots: { id: string; volume: string; status: string; created_at: string }[]
  ips: SimIp[]
  certificates: SimCertificate[]
  secrets: SimSecrets
  secretsVersion: number
  /** What the lagging lists still show. */
  staleSecrets: { secrets: SimSecrets; until: number }[]
  staleLists: { kind: string; items: object[]; until: number }[]
  releases: SimRelease[]
  logs: SimLogLine[]
}

export const OPEN_REGIONS = 'ams arn bom cdg dfw ewr fra gru iad jnb lax lhr nrt ord sin sjc syd yyz'.split(' ')
export const RETIRED_REGIONS = 'atl bog bos den eze gdl gig hkg mad mia otp phx qro scl sea waw yul'.split(' ')
export const NEAREST_REGION = 'iad'

const ULID_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

export class World {
  readonly orgs = ['personal', 'acme']
  readonly apps = new Map<string, SimApp>()
  readonly registry = new Registry(this)
  readonly moments: Moment[] = []
  /** How far lists, and the visibility of a new app, run behind. */
  readonly lagMs: number
  /** Regions that the organization's list of machines cannot reach. */
  silentRegions: string[] = []
  /** By a deleted app's name: until when it cannot be taken again. */
  readonly heldNames = new Map<string, number>()
  /** How long a Postgres cluster takes to be ready. By default twenty boots. */
  clusterMs?: number
  /** Hears of peers as they come and go. */
  gateway?: Gateway
  private readonly organizations = new Map<string, SimOrg>()
  private readonly tokens = new Map<string, Token>()
  private readonly occasions = new Map<string, number>()
  private counter = 0

  constructor(
    readonly timeline: Timeline,
    readonly bootMs: number,
    readonly quirks: Quirks,
    private readonly seed = 0,
  ) {
    this.lagMs = Math.min(quirks.promptLists ? 500 : 5000, bootMs * 0.6)
    this.addApp('taken', 'strangers')
  }

  /** Unique, in no order, and the same on every run. */
  id(length: number): string {
    return createHash('sha256').update(String(++this.counter)).digest('hex').slice(0, length)
  }

  /** Its first ten characters are the time. */
  ulid(): string {
    const digits = Math.floor(this.timeline.now()).toString(32).padStart(10, '0')
    return digits.replace(/./g, (digit) => ULID_DIGITS.charAt(parseInt(digit, 32))) + this.id(16).toUpperCase()
  }

  /** For what Fly does only now and then: true on one occasion in so many. The seed decides which. */
  sometimes(what: string, oneIn: number): boolean {
    const count = (this.occasions.get(what) ?? this.seed) + 1
    this.occasions.set(what, count)
    return count % oneIn === 0
  }

  requestId(): string {
    return `${this.ulid()}-${NEAREST_REGION}`
  }

  /** A credential as `fly tokens create` prints it. */
  token(scope: Token): string {
    const macaroon = `fm2_${this.id(40)}`
    this.tokens.set(macaroon, scope)
    return `FlyV1 ${macaroon},fm2_${this.id(40)}`
  }

  /** A macaroon counts only together with its discharge. */
  authenticate(header: string | undefined): Token | undefined {
    const [macaroon = '', discharge] = /^(?:Bearer FlyV1|Bearer|FlyV1) (\S+)$/.exec(header ?? '')?.[1]?.split(',') ?? []
    return discharge ? this.tokens.get(macaroon) : undefined
  }

  /** Each starts with one admin. */
  org(slug: string): SimOrg {
    const org = this.organizations.get(slug) ?? {
      id: `org_${btoa(slug).replaceAll('=', '')}`,
      slug,
      rawSlug: slug === 'personal' ? 'owner-123' : slug,
      members: [{ id: 'user_owner', email: 'owner@example.com', role: 'ADMIN' }],
      invitations: [],
      peers: [],
      clusters: [],
      addOns: [],
      agreed: [],
    }
    this.organizations.set(slug, org)
    return org
  }

  addApp(name: string, org = 'personal'): SimApp {
    const app: SimApp = {
      name,
      org,
      network: 'default',
      number: 1000 + ++this.counter,
      visibleAt: 0,
      machines: new Map(),
      volumes: [],
      snapshots: [],
      ips: [],
      certificates: [],
      secrets: new Map(),
      secretsVersion: 0,
      staleSecrets: [],
      staleLists: [],
      releases: [],
      logs: [],
    }
    this.apps.set(name, app)
    return app
  }

  /** The app's machines that are not destroyed, as of now. */
  machinesOf(app: string): SimMachine[] {
    this.timeline.catchUp()
    return [...(this.apps.get(app)?.machines.values() ?? [])].filter(({ state }) => state !== 'destroyed')
  }
}

export const maySee = (token: Token, app: SimApp): boolean =>
  token.orgs.includes(app.org) && (token.app ?? app.name) === app.name
