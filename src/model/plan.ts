/** The plan: plain data between reading and applying. `Plan` is public; readers must tolerate new keys and values. */

export type Action = 'create' | 'update' | 'replace' | 'delete' | 'import' | 'move' | 'forget'
export type Impact = 'none' | 'restart' | 'replace' | 'destroy'

/** Why a change deserves a second look, besides its action. */
export type Risk =
  'creates-app' | 'creates-service' | 'starts-empty' | 'exposes' | 'grants-access' | 'shrinks' | 'overwrites-secret'

export interface Field {
  path: string
  before?: unknown
  after?: unknown
  /** The new value is known only after the apply. */
  unknown?: true
  /** One value or both are withheld: a secret, a file's content, or text that is not in the repository. */
  hidden?: true
  /** The live value was changed outside flyplan, and this change undoes that. */
  drift?: true
  forces_replacement?: true
}

export interface Change {
  unit: string
  /** Opaque, and stable between runs. Several changes can share one. */
  address: string
  /** For people, as in "group web". */
  title: string
  count: number
  action: Action
  impact: Impact
  fields: Field[]
  risks?: Risk[]
  notes?: string[]
}

export interface Notice {
  unit?: string
  address?: string
  message: string
  file?: string
  line?: number
}

export interface Plan {
  format: 1
  changes: Change[]
  /** What is live, is not declared, and is left alone. */
  unmanaged: Notice[]
  /** What could not be read. A plan with any of these is incomplete. */
  unknown: Notice[]
  warnings: Notice[]
}

export type Result = 'unchanged' | 'planned' | 'applied' | 'held' | 'superseded' | 'failed'
