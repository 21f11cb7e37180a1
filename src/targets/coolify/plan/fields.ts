/** A service's difference from what is wanted, field by field, with drift marked and private text withheld. */
import { sameData } from '../../../base/json.ts'
import {
  diffFields,
  type DriftEvidence,
  flatten,
  isDrift,
  pathTo,
  trustInAdHoc,
  withhold,
} from '../../../model/diff.ts'
import type { Purpose } from '../../../model/outcome.ts'
import type { PlannedField } from '../../../model/unit-plan.ts'
import type { ServiceSpec } from '../config/spec.ts'
import type { Live } from '../live.ts'
import { sectionHash, type ServiceRecord } from '../record.ts'
import { allLiveSections, hiddenSections, ownedVariables, type Sections, wantedSections } from './sections.ts'

const FILE_CONTENT = /^(files|compose\.configs|compose\.secrets)\b.*\.content$/
/** Live text that is shown whoever set it. Any other could hold a secret. */
const PUBLIC = /^domains\b|^compose\.services\b[^ ]*\.(image|restart)$/

const isCompose = (section: string): boolean => section.startsWith('compose')

function diffSection(section: string, before: unknown, after: unknown): PlannedField[] {
  return diffFields({ _: before }, { _: after })
    .map((field) => ({ ...field, path: section + field.path.slice(1) }))
    .map((field) => (FILE_CONTENT.test(field.path) ? withhold(field, 'file') : field))
}

/** A secret's value gets no digest, since digests are stored in comments. */
export const secretField = (key: string): PlannedField => ({ path: pathTo('secrets', key), hidden: true })

/** From one declaration, or none, to another. What `head` no longer declares stays live, but for compose and env. */
export function declaredFields(base: ServiceSpec | undefined, head: ServiceSpec): PlannedField[] {
  const old = base ? wantedSections(base) : new Map<string, unknown>()
  const wanted = wantedSections(head)
  const dropped = [...old.keys()].filter((section) => /^(compose|env)\b/.test(section))
  return [
    ...[...new Set([...wanted.keys(), ...dropped])].flatMap((at) => diffSection(at, old.get(at), wanted.get(at))),
    ...Object.keys(head.secrets)
      .filter((key) => !sameData(base?.secrets[key], head.secrets[key]))
      .map(secretField),
  ]
}

export const droppedVariables = (live: Live, { env, secrets }: ServiceSpec): string[] =>
  ownedVariables(live).filter((key) => !Object.hasOwn(env, key) && !Object.hasOwn(secrets, key))

/** The sections that must be written, in the order in which they are shown. */
export function differingSections(live: Live, spec: ServiceSpec): string[] {
  const actual = allLiveSections(live)
  const wanted = wantedSections(spec)
  const dropped = [
    ...[...actual.keys()].filter(isCompose),
    ...droppedVariables(live, spec).map((k) => pathTo('env', k)),
  ]
  const hidden = new Set(hiddenSections(live, spec))
  return [...new Set([...wanted.keys(), ...dropped])].filter(
    (section) => !hidden.has(section) && diffSection(section, actual.get(section), wanted.get(section)).length > 0,
  )
}

/** Whether a section still holds what flyplan saved; `undefined` if it never saved it. */
export function isAsSaved({ record, service }: Live, section: string, data: unknown): boolean | undefined {
  if (!record) return undefined
  const hash = data === undefined ? undefined : sectionHash(service.uuid, data)
  // The compose file is saved whole, so there a section with no hash is one that should be absent.
  const speaksOf = (hashes: ServiceRecord['saved'] = {}): boolean =>
    isCompose(section) ? Object.keys(hashes).some(isCompose) : section in hashes
  if (speaksOf(record.saving) && record.saving?.[section] === hash) return true
  return speaksOf(record.saved) ? record.saved[section] === hash : undefined
}

export function liveFields(
  live: Live,
  spec: ServiceSpec,
  base: ServiceSpec | undefined,
  purpose: Purpose,
): PlannedField[] {
  const actual = allLiveSections(live)
  const wanted = wantedSections(spec)
  const earlier = base && wantedSections(base)
  const recorded = { ...live.record?.saved, ...live.record?.saving }
  return differingSections(live, spec).flatMap((section) => {
    const wasSecret = section.replace(/^env\b/, 'secrets') in recorded
    const isOpaque = section.startsWith('env') && wasSecret
    const isIntact = isOpaque ? undefined : isAsSaved(live, section, actual.get(section))
    const asSaved = isIntact && live.record?.uncommitted ? trustInAdHoc(purpose, live.record) : isIntact
    const isAsBase = baseTest(section, actual, earlier)
    return diffSection(section, isOpaque ? '(secret)' : actual.get(section), wanted.get(section)).map((field) =>
      withOrigin(live, field, { isAsApplied: asSaved, isAsBase: isAsBase?.(field) }),
    )
  })
}

/** Tests whether a field's live value is the base commit's; `undefined` when that commit says nothing of the section. */
function baseTest(section: string, actual: Sections, earlier?: Sections) {
  if (!earlier || (!isCompose(section) && !earlier.has(section))) return undefined
  const live = flatten(actual.get(section), section)
  const base = flatten(earlier.get(section), section)
  return ({ path }: PlannedField): boolean => sameData(live.get(path), base.get(path))
}

function withOrigin(live: Live, field: PlannedField, evidence: DriftEvidence): PlannedField {
  const { path, before } = field
  const isText = (typeof before === 'string' && before !== '') || Array.isArray(before)
  const isPublic = PUBLIC.test(path) && !/\.(environment|labels)\b/.test(path) && !/\/\/[^/]*@/.test(String(before))
  const isFromRepository = evidence.isAsApplied || evidence.isAsBase
  const shown = isText && !isPublic && !isFromRepository ? withhold(field, 'set-outside') : field

  // To rewrite a file, a save unlocks its mount and deletes it, and it may have been cut short there.
  const isMidSave = live.record?.saving && /^files\b|\.volumes\[/.test(path)
  return !isMidSave && isDrift(evidence) ? { ...shown, drift: true } : shown
}
