/** A preview's one comment. Its record has no fingerprints, so it reviews nothing. */
import type { GitHub } from '../github/client.ts'
import { COMMENT_BUDGET, ownComments, putComment } from '../github/comments.ts'
import type { Marker } from '../github/marker.ts'
import { type Outcome, resultOf } from '../model/outcome.ts'
import { toMarkdown } from '../report/markdown.ts'
import { readRecord, writeHeader } from '../review/record.ts'
import { runUrl, warnIfItFails } from './comment.ts'
import type { Inputs } from './inputs.ts'
import type { ActionsRuntime } from './runtime.ts'

export interface PreviewPost {
  pull: number
  step: string
  outcome: Outcome
  /** Absent when the comment is only to say that the preview is gone. */
  push?: { head: string; pushedAt: number }
}

const NEVER_MADE = 'none'

export const wasUp = (record: { result: string } | undefined): boolean =>
  record !== undefined && record.result !== 'gone' && record.result !== NEVER_MADE

/** What the step's comment last said, if it has one. */
export async function recordInComment(github: GitHub, pull: number, step: string) {
  const comments = await ownComments(github, pull).catch(() => [])
  const own = comments.find(({ kind, keys }) => kind === 'preview' && keys.includes(step))
  return readRecord(own?.body ?? '')
}

export async function postPreview(
  runtime: ActionsRuntime,
  github: GitHub,
  inputs: Inputs,
  post: PreviewPost,
): Promise<void> {
  const { pull, step, outcome, push } = post
  const marker: Marker = { kind: 'preview', keys: [step] }
  const result = resultOf(outcome)
  const compose = (earlier: string | undefined): Promise<string | undefined> => {
    const old = readRecord(earlier ?? '')
    // Nobody needs to be told of a preview that never was, nor told twice why it is gone.
    const why = outcome.preview?.state === 'gone' ? outcome.preview.why : undefined
    const isQuiet = why !== undefined && result === 'unchanged' && outcome.diagnostics.length === 0
    if (isQuiet && (earlier === undefined || (old?.result === 'gone' && earlier.includes(why))))
      return Promise.resolve(undefined)
    const isGone = outcome.preview?.state === 'gone' && result !== 'failed'
    const wasMade = wasUp(old) || outcome.units.some(({ status }) => status === 'applied' || status === 'unchanged')
    const whileUp = wasMade ? result : NEVER_MADE
    const { head = '', pushedAt } = push ?? old ?? {}
    const record = {
      pull,
      head,
      pushedAt,
      config: outcome.config,
      result: isGone ? 'gone' : whileUp,
      tools: {},
      marks: [],
    }
    const header = writeHeader(marker, record)
    const page = { budget: COMMENT_BUDGET - Buffer.byteLength(header), fullPlanUrl: runUrl(runtime.env) }
    return Promise.resolve(header + toMarkdown(outcome, page))
  }
  await warnIfItFails(runtime, inputs, false, () => putComment(github, pull, marker, compose))
}
