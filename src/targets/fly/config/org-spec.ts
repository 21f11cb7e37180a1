import type { SourceLocation } from '../../../base/errors.ts'
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { Project } from '../../project.ts'

export type MemberRole = 'admin' | 'member'

export interface DeclaredPeer {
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
export interface OrgSpec extends UnitSpec {
  kind: 'org'
  org?: string
  /** Absent when the manifest says nothing of that kind, which is then not even read. */
  peers?: { declared: DeclaredPeer[]; remove: string[] }
  /** Keyed by email address, in lower case. */
  members?: { declared: Record<string, MemberRole>; remove: string[]; location: SourceLocation }
  removeApps: AppRemoval[]
}

export const isOrg = (unit: UnitSpec): unit is OrgSpec => unit.kind === 'org'

export const declaredOrganization = ({ manifest }: Project): string | undefined =>
  typeof manifest.org === 'string' ? manifest.org : undefined
