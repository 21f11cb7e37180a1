/** The plain things that the stand-in for Fly holds. */

export interface Token {
  orgs: string[]
  app?: string
  readOnly?: boolean
}

export interface SimVolume {
  id: string
  name: string
  state: string
  size_gb: number
  region: string
  zone: string
  encrypted: boolean
  fstype: string
  attached_machine_id: string | null
  attached_alloc_id: null
  created_at: string
  snapshot_retention: number
  auto_backup_enabled: boolean
  host_status: string
}

export interface SimIp {
  ip: string
  region: string
  shared: boolean
  egress: boolean
  service_name: string
  network: { name: string; org_slug: string } | null
  created_at: string | null
}

export interface SimRelease {
  id: string
  version: number
  status: string
  imageRef: string
  configDefinition: unknown
  createdAt: string
}

export interface SimLogLine {
  at: number
  visibleAt: number
  message: string
  instance: string
  region: string
}

export interface SimCertificate {
  hostname: string
  /** Its DNS records are in place. */
  configured: boolean
}

export type SimSecrets = Map<string, { value: string; digest: string; created_at: string; updated_at: string }>

export interface SimMember {
  id: string
  email: string
  role: 'ADMIN' | 'MEMBER'
}

export interface SimPeer {
  id: string
  name: string
  region: string
  network: string | null
  pubkey: string
  peerip: string
  ephemeral: boolean
}

export interface SimOrg {
  id: string
  slug: string
  /** Differs from `slug` for the personal organization. */
  rawSlug: string
  members: SimMember[]
  invitations: { id: string; email: string; redeemed: boolean }[]
  peers: SimPeer[]
  clusters: SimCluster[]
  addOns: SimAddOn[]
  /** The providers whose terms it has accepted. */
  agreed: string[]
}

/** Lists show it from `listedAt`, and go on showing it until `unlistedAt`. */
export interface Lagging {
  listedAt: number
  unlistedAt?: number
}

export interface SimCluster extends Lagging {
  id: string
  name: string
  status: string
  region: string
  plan: string
  version: string
  diskGb: number
  postgis: boolean
  password: string
  attachedApps: string[]
  /** Each database's installed extensions. */
  databases: Map<string, string[]>
}

export interface SimAddOn extends Lagging {
  id: string
  type: string
  name: string
  status: string
  app?: string
  planId?: string
  primaryRegion?: string
  readRegions: string[]
  options: Record<string, unknown>
  password: string
  hasObjects?: boolean
}

/** What adding a peer answers: the peer's address, and the gateway's endpoint and key. */
export type GatewayAnswer = Partial<Record<'peerip' | 'endpointip' | 'pubkey', string>> | undefined

export interface Gateway {
  added(peer: SimPeer, org: SimOrg): GatewayAnswer | Promise<GatewayAnswer>
  removed?(peer: SimPeer, org: SimOrg): void | Promise<void>
}

/** One line of the sandbox's own record: a machine's state after something happened to it. */
export interface Moment {
  at: number
  app: string
  id: string
  group?: string
  image: string
  /** The event, such as `start` or `exit`, if there was one. */
  event?: string
  /** Started, passing its checks, and not cordoned. */
  serving: boolean
}
