/** What flyplan knows of Fly's things, once `replies.ts` has checked them. */
import type { MachineConfig } from './machine-config.ts'

export interface ExitEvent {
  exit_code?: number
  signal?: number
  guest_signal?: number
  oom_killed?: boolean
  requested_stop?: boolean
  restarting?: boolean
}

export interface MachineEvent {
  id?: string
  /** In milliseconds since 1970. */
  timestamp?: number
  type?: string
  status?: string
  request?: { exit_event?: ExitEvent; MonitorEvent?: { exit_event?: ExitEvent } } | null
}

export interface Machine {
  id: string
  name: string
  state: string
  region: string
  version: string
  private_ip?: string
  created_at?: string
  updated_at?: string
  cordoned?: boolean
  /** On an unreachable host this is only the stale part that Fly still knows: never diff it or write it back. */
  config: MachineConfig
  reachable: boolean
  image_ref?: { digest?: string } | null
  /** Newest first. */
  events: MachineEvent[]
  checks: { name: string; status: string; output?: string; updated_at?: string }[]
  nonce?: string
}

export interface App {
  /** The GraphQL id. */
  id: string
  name: string
  internal_numeric_id?: number
  organization?: { slug?: string; name?: string }
  network?: string
  /** `pending` until a machine has been started. */
  status?: string
  machine_count?: number
  volume_count?: number
}

export interface Volume {
  id: string
  name: string
  region: string
  state: string
  size_gb: number
  encrypted?: boolean
  fstype?: string
  snapshot_retention?: number
  auto_backup_enabled?: boolean
  attached_machine_id?: string | null
  host_status?: string
  created_at?: string
}

export interface Snapshot {
  id: string
  status: string
  created_at?: string
}

export interface IpAssignment {
  ip: string
  region?: string
  shared?: boolean
  egress?: boolean
}

export interface Secret {
  name: string
  /** Equal for equal values. Never shown, since that of a guessable value can be recognised. */
  digest?: string
  created_at?: string
  updated_at?: string
}

export interface FlyRelease {
  id: string
  version: number
  status?: string
  imageRef?: string
  /** The fly.toml, as JSON. */
  configDefinition?: unknown
  createdAt?: string
}

export interface LogLine {
  id?: string
  timestamp?: string
  message?: string
  instance?: string
  region?: string
}

export interface Regions {
  regions: { code: string; name?: string; deprecated?: boolean; gateway_available?: boolean; mpg_available?: boolean }[]
  nearest?: string
}

export const isGone = ({ state }: { state: string }): boolean => state === 'destroying' || state === 'destroyed'

/** These are states of a version that is on its way out. The machine lives on, under a version not shown. */
export const isOutgoing = ({ state }: Machine): boolean => ['replacing', 'replaced', 'migrated'].includes(state)

/** For a machine or a volume. Fly may leave the status out. */
export const isHostOk = ({ host_status }: { host_status?: string }): boolean => (host_status || 'ok') === 'ok'
