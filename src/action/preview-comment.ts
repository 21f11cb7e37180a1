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

/** When the step first saw this commit, if its comment says. */
export async function pushTimeInComment(
  github: GitHub,
  pull: number,
  step: string,
  head: string,
): Promise<number | undefined> {
  const comments = await ownComments(github, pull).catch(() => [])
  const own = comments.find(({ kind, keys }) => kind === 'preview' && keys.includes(step))
  const record = readRecord(own?.body ?? '')
  return record?.head === head ? record.pushedAt : undefined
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
    // Nobody needs to be told of a preview that never was, nor told twice that it is gone.
    const isOldNews =
      outcome.preview?.state === 'gone' && result === 'unchanged' && [undefined, 'gone'].includes(old?.result)
    if (isOldNews) return Promise.resolve(undefined)
    const isGone = outcome.preview?.state === 'gone' && result !== 'failed'
    const { head = '', pushedAt } = push ?? old ?? {}
    const record = {
      pull,
      head,
      pushedAt,
      config: outcome.config,
      result: isGone ? 'gone' : result,
      tools: {},
      marks: [],
    }
    const header = writeHeader(marker, record)
    const page = { budget: COMMENT_BUDGET - Buffer.byteLength(header), fullPlanUrl: runUrl(runtime.env) }
    return Promise.resolve(header + toMarkdown(outcome, page))
  }
  await warnIfItFails(runtime, inputs, false, () => putComment(github, pull, marker, compose))
}
