/**
 * What flyplan remembers in a machine's metadata. This is stored data: see docs/stored-data.md before changing it.
 */
import { UserError } from '../../../base/errors.ts'
import { filterKeys, shortHash } from '../../../base/json.ts'
import type { History } from '../../../model/unit-plan.ts'
import type { Machine } from '../api/types.ts'

const FORMAT = 2
const PREFIX = 'flyplan_'
/** Fly publishes no limit on a value's length, so long ones continue under `KEY_2`, `KEY_3` and so on. */
const LONGEST_VALUE = 240

export type DesiredState = 'running' | 'resting' | 'woken'

export interface MachineMetadata {
  /** `group/NAME` or `machine/NAME`; `temporary` for a canary or test machine; `release` or `task` for a command; `mark` for one that only holds `preview`. */
  key?: string
  /** The machine's own id, written just after it is created. A clone carries another machine's. */
  id?: string
  /** Counts applies, so that the newest record can be told without clocks. */
  sequence?: string
  started?: string
  verified?: string
  /** Hashes of the config's sections, and of declared secrets' digests, as last applied. */
  sections?: Record<string, string>
  secrets?: Record<string, string>
  /** Env variables whose values came from an input. */
  inputs?: string[]
  /** The image came from an input, given by hand or by a workflow that an event started. */
  imageInput?: 'manual' | 'automatic'
  /** The sections that an ad-hoc apply changed, and that no deployed commit has written since. */
  uncommitted?: string[]
  /** The app's process groups that have been deployed. One of these with no machine was scaled to zero. */
  groups?: string[]
  /** For each declared secret: the variable that it came from, and a keyed hash of the value that flyplan was given. */
  sources?: Record<string, string>
  given?: Record<string, string>
  /** Set before secret values are written, so that a changed digest is known to be flyplan's own work and not drift. */
  rotating?: string
  /** Takes its place once the write is read back: the hashes of what was written, which the machine may not have yet. */
  written?: Record<string, string>
  /** A hash of each secret that the machine has, declared or not, and the machine's version when that was noted. */
  booted?: string[]
  version?: string
  /** The app's volumes at the last verified apply: when the newest was made, and how many there were. */
  newestVolume?: string
  volumeCount?: string
  /** The app's recent releases, as `ledger.ts` writes them. */
  ledger?: string
  /** Names the rollout whose `post_deploy` command has not succeeded yet. */
  postDeploy?: string
  /** The mark of a pull request's preview, as `preview-mark.ts` writes it. */
  preview?: string
  /** On a task's machine: what tells it from other tasks. */
  task?: string
  /** How the machine went down. Fly shows five events, and each write of metadata pushes one out. */
  crashed?: string

  // The rest is present only during a rollout.
  /** Written but not verified; says whether the machine is meant to be running, or was only woken to be checked. */
  pending?: DesiredState
  /** Unique to one write, so that a write whose reply was lost can be found. */
  write?: string
  /** The last verified version and its image's digest, for a restore. */
  previous?: string
  previousDigest?: string
  /** The machine that this one succeeds. */
  replaces?: string
  /** Its role is one that no verified apply has had yet. */
  added?: 'true'
  /** The key that it had when it was last verified. */
  renamedFrom?: string
  /** It is about to be destroyed: after being cordoned, to make way for its successor, or with none. */
  retiring?: 'drained' | 'replaced' | 'removed'
  /** How many machines the group is to have while the config does not say, by region. */
  counts?: Record<string, string>
  /** First-deploy addresses that may not be allocated yet. */
  ips?: string[]
  /** Hash of the release command that has already run for this config. */
  released?: string
  /** The id of a volume that was extended; the machine must restart to see the room. */
  restart?: string
  /** The rollback that wrote it, as `ledger.ts` writes one. */
  rollingBack?: string
}

const TEXTS = [
  'key',
  'id',
  'sequence',
  'started',
  'verified',
  'pending',
  'write',
  'previous',
  'previousDigest',
  'replaces',
  'released',
  'rotating',
  'restart',
  'version',
  'newestVolume',
  'volumeCount',
  'crashed',
  'added',
  'renamedFrom',
  'retiring',
  'imageInput',
  'ledger',
  'postDeploy',
  'task',
  'rollingBack',
  'preview',
] as const
const LISTS = ['inputs', 'ips', 'booted', 'uncommitted', 'groups'] as const
const MAPS = ['sections', 'secrets', 'counts', 'written', 'sources', 'given'] as const

const KEYS = new Map(
  [...TEXTS, ...LISTS, ...MAPS].map(
    (field) => [field, PREFIX + field.replace(/[A-Z]/g, '_$&').toLowerCase()] as [string, string],
  ),
)
const keyOf = (field: string): string => KEYS.get(field) ?? PREFIX + field

export const isFlyplanKey = (key: string): boolean => key.startsWith(PREFIX)

export function encodeMetadata(stored: MachineMetadata): Record<string, string> {
  const metadata: Record<string, string> = { [keyOf('format')]: String(FORMAT) }
  const put = (field: string, text = ''): void => {
    for (let part = 0; part * LONGEST_VALUE < text.length; part++) {
      metadata[keyOf(field) + (part ? `_${part + 1}` : '')] = text.slice(
        part * LONGEST_VALUE,
        (part + 1) * LONGEST_VALUE,
      )
    }
  }
  for (const field of TEXTS) put(field, stored[field] && encodeURI(stored[field]))
  for (const field of LISTS) put(field, stored[field]?.map(encodeURIComponent).sort().join())
  for (const field of MAPS) {
    const pairs = Object.entries(stored[field] ?? {}).map((pair) => pair.map(encodeURIComponent).join(':'))
    put(field, pairs.sort().join())
  }
  return metadata
}

/** Anyone with a token can edit metadata, so a stray `%` must not stop a plan. */
function unescape(text: string): string {
  if (!text.includes('%')) return text
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function joined(metadata: Record<string, string>, field: string): string | undefined {
  const key = keyOf(field)
  let text = metadata[key]
  for (let part = 2; text?.length === (part - 1) * LONGEST_VALUE; part++) text += metadata[`${key}_${part}`] ?? ''
  return text
}

/** One field, whatever the format of the rest. */
export function storedText(metadata: Record<string, string>, field: (typeof TEXTS)[number]): string | undefined {
  const text = joined(metadata, field)
  return text && unescape(text)
}

const split = (text: string, separator: string): string[] => text.split(separator).map(unescape)

const readersOf = (fields: readonly string[], decode: (text: string) => unknown) =>
  fields.map((field) => [keyOf(field), { field, decode }] as const)

/** By key, since a machine has only a few of them. */
const READERS = new Map([
  ...readersOf(TEXTS, unescape),
  ...readersOf(LISTS, (text) => split(text, ',')),
  ...readersOf(MAPS, (text) => Object.fromEntries(text.split(',').map((pair) => split(pair, ':')))),
])

function decodeMetadata(id: string, metadata: Record<string, string>): MachineMetadata {
  const format = metadata[keyOf('format')]
  if (format === undefined) return {}
  if (Number(format) > FORMAT) {
    throw new UserError(
      `Machine ${id} was last applied by a newer flyplan (metadata format ${format}).`,
      'Upgrade flyplan.',
    )
  }
  const stored: Record<string, unknown> = {}
  for (const key of Object.keys(metadata)) {
    const reader = READERS.get(key)
    if (!reader) continue
    const text = joined(metadata, reader.field)
    if (text) stored[reader.field] = reader.decode(text)
  }
  return stored
}

const AT_REST: string[] = [
  'key',
  'id',
  'sequence',
  'started',
  'verified',
  'sections',
  'inputs',
  'secrets',
  'rotating',
  'written',
  'booted',
  'version',
  'newestVolume',
  'volumeCount',
  'imageInput',
  'uncommitted',
  'groups',
  'sources',
  'given',
  'ledger',
  'postDeploy',
  'preview',
] satisfies (keyof MachineMetadata)[]

/** The record without what belongs to a rollout under way. */
export const atRest = (stored: MachineMetadata): MachineMetadata =>
  Object.fromEntries(Object.entries(stored).filter(([field]) => AT_REST.includes(field)))

/** `fly deploy` keeps metadata. Once it has given a machine another image, flyplan's unfinished work on it is void. */
function isOvertaken({ reachable, version, config, image_ref }: Machine, stored: MachineMetadata): boolean {
  const { pending, previous, sections } = stored
  if (!pending || !reachable || previous === version || !sections?.image) return false
  const spellings = [config.image?.split('@')[1], image_ref?.digest, config.image]
  return !spellings.some((image) => shortHash({ image }) === sections.image)
}

const decoded = new WeakMap<Machine, MachineMetadata>()

/** A clone is an ordinary member of its group: it inherits no unfinished work, and is never a leftover. */
export function metadataOf(machine: Machine): MachineMetadata {
  let stored = decoded.get(machine)
  if (!stored) {
    stored = decodeMetadata(machine.id, machine.config.metadata ?? {})
    if (stored.id !== undefined && stored.id !== machine.id) {
      stored = { ...atRest(stored), key: stored.key?.startsWith('group/') ? stored.key : undefined }
    } else if (isOvertaken(machine, stored)) {
      // flyctl allocates no address after an app's first machine, so that is still to do.
      stored = { ...atRest(stored), ips: stored.ips }
    }
    decoded.set(machine, stored)
  }
  return stored
}

/** The same for a machine and for its unverified successors. */
export const roleOf = (machine: Machine): string => metadataOf(machine).replaces ?? machine.id

/** A run that did not finish created it, for a role of its own or as a successor. */
export function isUnproven(machine: Machine): boolean {
  const { pending, previous } = metadataOf(machine)
  return pending !== undefined && previous === undefined
}

/** A run that did not finish added its role. Earlier releases wrote no `added`, and only a successor needs it. */
export function isAdded(machine: Machine): boolean {
  const { added, replaces } = metadataOf(machine)
  return isUnproven(machine) && (added !== undefined || replaces === undefined)
}

export function withMetadata(
  metadata: Record<string, string> | undefined,
  stored: MachineMetadata,
): Record<string, string> {
  return { ...filterKeys(metadata ?? {}, (key) => !isFlyplanKey(key)), ...encodeMetadata(stored) }
}

/** The PATCH that turns a machine's record into this one; empty if there is nothing to do. A blank removes a key. */
export function metadataPatch({ config: { metadata = {} } }: Machine, stored: MachineMetadata): Record<string, string> {
  const blanks = Object.keys(metadata)
    .filter(isFlyplanKey)
    .map((key) => [key, ''] as const)
  const wanted = { ...Object.fromEntries(blanks), ...encodeMetadata(stored) }
  return filterKeys(wanted, (key) => wanted[key] !== metadata[key])
}

export const sequenceOf = (machine: Machine): number => Number(metadataOf(machine).sequence) || 0

/** What the most recently applied machine that says anything of it says. */
export function latestOf<Key extends keyof MachineMetadata>(machines: Machine[], key: Key): MachineMetadata[Key] {
  const newestFirst = machines.toSorted((a, b) => sequenceOf(b) - sequenceOf(a)).map(metadataOf)
  return newestFirst.find((stored) => stored[key])?.[key]
}

export function historyOf(machines: Machine[]): History | undefined {
  if (machines.length === 0) return undefined
  return { started: latestOf(machines, 'started'), verified: latestOf(machines, 'verified') }
}
