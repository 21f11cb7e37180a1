import type { SourceLocation } from '../../../base/errors.ts'
import type { UnitBase } from '../../../model/unit-spec.ts'

export type Role = 'admin' | 'member'

export interface Peer {
  name: string
  region: string
  publicKey: string
  network?: string
  location: SourceLocation
}

export interface AppRemoval {
  name: string
  /** Names or ids of the volumes that may go with it. */
  volumes: string[]
  location: SourceLocation
}

/** With apps to remove, it needs every other unit. Only those removals wait for them to succeed. */
export interface OrgSpec extends UnitBase {
  kind: 'org'
  org?: string
  /** Absent when the manifest says nothing of that kind, which is then not even read. */
  peers?: { declared: Peer[]; remove: string[] }
  /** Keyed by email address, in lower case. */
  members?: { declared: Record<string, Role>; remove: string[]; location: SourceLocation }
  removeApps: AppRemoval[]
}
