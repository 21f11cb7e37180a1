/** The two hidden lines that a comment starts with. This is stored data: see docs/stored-data.md. */
import { UserError } from '../base/errors.ts'
import { isPlainObject, mapValues, parseJson } from '../base/json.ts'
import { type Marker, markerLine, readMarker } from '../github/marker.ts'
import { FINGERPRINT_LENGTH } from './fingerprints.ts'

const FORMAT = 2
/** These take under half of a comment. */
const MOST_FINGERPRINTS = 4000

export interface CommentRecord {
  pull: number
  /** The pull request's last commit when the comment was written. */
  head: string
  config: string
  result: string
  /** The versions of each tool that the plan used. */
  tools: Record<string, string[]>
  /** The plan's fingerprints, under their stored name. */
  marks: string[]
  /** In a report: the commit that was last applied in full, by the key of each unit that keeps none itself. */
  applied?: Record<string, string>
  /** In a preview's comment: when `head` was first seen, which outlives the preview and its mark. */
  pushedAt?: number
}

export interface StoredRecord extends CommentRecord {
  format: number
}

export function writeHeader(marker: Marker, record: CommentRecord): string {
  const json = JSON.stringify({ ...record, marks: record.marks.slice(0, MOST_FINGERPRINTS).join('') })
  // Nothing in it may end the HTML comment.
  const inert = json.replace(/[<>]|-(?=-)/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`)
  return `${markerLine(FORMAT, marker)}\n<!-- ${inert} -->\n`
}

/** A record that an edit has broken is no record. */
export function readRecord(body: string): StoredRecord | undefined {
  const format = readMarker(body)?.format ?? 0
  if (format > FORMAT)
    throw new UserError(`A newer flyplan wrote the plan (record format ${format}).`, 'Upgrade flyplan.')
  const data = parseJson(/^.*\r?\n<!-- ([^\r\n]*) -->/.exec(body)?.[1] ?? '')
  if (format < 1 || !isPlainObject(data) || typeof data.marks !== 'string' || !isPlainObject(data.tools))
    return undefined
  return {
    format,
    applied: isPlainObject(data.applied) ? mapValues(data.applied, String) : undefined,
    pushedAt: typeof data.pushedAt === 'number' ? data.pushedAt : undefined,
    pull: Number(data.pull),
    head: String(data.head),
    config: String(data.config),
    result: String(data.result),
    tools: Object.fromEntries(Object.entries(data.tools).map(([name, all]) => [name, [all].flat().map(String)])),
    marks: data.marks.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, 'g')) ?? [],
  }
}
