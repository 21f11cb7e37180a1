import { SECOND } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { groupBy, mapValues, shortHash } from '../base/json.ts'
import { Redactor } from '../base/redactor.ts'
import { type GitHub, isDenied, sentenceOf } from '../github/client.ts'
import { COMMENT_BUDGET, putComment } from '../github/comments.ts'
import type { Marker } from '../github/marker.ts'
import { type Pull, readPull } from '../github/pulls.ts'
import { Unreachable } from '../http/unreachable.ts'
import { type Outcome, resultOf, type UnitOutcome } from '../model/outcome.ts'
import { toMarkdown } from '../report/markdown.ts'
import { type CommentRecord, readRecord, writeHeader } from '../review/record.ts'
import type { StepIdentity } from '../review/reports.ts'
import type { Inputs } from './inputs.ts'
import type { ActionsRuntime } from './runtime.ts'

/**
 * The first key comes from the inputs alone, so it outlives a broken config or a renamed app. `vars` can differ on
 * every push, though, and then the second key, from the units' names, finds the comment.
 */
function keysOf({ id, settings, tags }: Inputs, units: UnitOutcome[]): string[] {
  const { config, only, app, vars = {} } = settings
  const step = [config, only?.toSorted(), app, ...(tags ? [tags.patterns] : [])]
  const steadyVars = mapValues(vars, (value) => value.replace(/\b[0-9a-f]{40}\b/g, ''))
  const byNames = Object.keys(vars).length > 0 && units.length > 0 ? [[step, units.map(({ name }) => name).sort()]] : []
  return (id === undefined ? [[step, steadyVars], ...byNames] : [id]).map((key) => shortHash(key, 16))
}

export const stepOf = (inputs: Inputs): StepIdentity => ({
  id: inputs.id,
  commentKey: keysOf({ ...inputs, tags: undefined }, [])[0] ?? '',
})

export interface Posting {
  inputs: Inputs
  outcome: Outcome
  /** The commit that the footer names. By default the pull request's last. */
  commit?: string
  /** For a report: see `CommentRecord`. */
  applied?: Record<string, string>
  /** An earlier comment is brought up to date, and no new one is made. */
  isQuiet?: boolean
}

function recordOf({ number, head }: Pull, outcome: Outcome): CommentRecord {
  const plans = outcome.mode === 'plan' ? outcome.units.map(({ plan }) => plan) : []
  const tools = groupBy(
    plans.flatMap(({ tools = {} }) => Object.entries(tools)),
    ([name]) => name,
  )
  return {
    pull: number,
    head,
    config: outcome.config,
    result: resultOf(outcome),
    tools: Object.fromEntries(
      [...tools].map(([name, uses]) => [name, [...new Set(uses.map(([, version]) => version))]]),
    ),
    marks: outcome.fingerprints ?? [],
  }
}

export function runUrl({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run }: Env) {
  return server && run ? `${server}/${repository}/actions/runs/${run}` : undefined
}

async function put(runtime: ActionsRuntime, github: GitHub, posting: Posting, pull: Pull): Promise<void> {
  const { inputs, outcome, commit = pull.head } = posting
  const { mode, config, units } = outcome
  const marker: Marker = { kind: mode === 'offline' ? 'plan' : mode, keys: keysOf(inputs, units) }
  await putComment(github, pull.number, marker, async (earlier) => {
    if (!(await isDue(github, posting, pull, earlier))) return undefined
    // A unit that fails now was still applied when the earlier report said so.
    const applied = posting.applied && { ...readRecord(earlier ?? '')?.applied, ...posting.applied }
    const header = writeHeader(marker, { ...recordOf(pull, outcome), applied })
    const page = {
      budget: COMMENT_BUDGET - Buffer.byteLength(header),
      fullPlanUrl: runUrl(runtime.env),
      footer: [config, commit.slice(0, 7)].filter(Boolean).join(' at '),
    }
    return header + toMarkdown(outcome, page)
  })
}

async function isDue(github: GitHub, { outcome, isQuiet }: Posting, pull: Pull, earlier: string | undefined) {
  const result = resultOf(outcome)
  if (earlier === undefined && (result === 'unchanged' || isQuiet)) return false
  if (outcome.mode === 'apply') {
    // A re-run that finds nothing to do leaves the report of what was done.
    return !['unchanged', 'superseded'].includes(result) || readRecord(earlier ?? '')?.result !== 'applied'
  }
  // A late or repeated run must not replace the plan of a later commit, or the one that was merged.
  const now = await readPull(github, pull.number).catch(() => undefined)
  return !now || (now.isOpen && now.head === pull.head)
}

export async function comment(
  runtime: ActionsRuntime,
  github: GitHub,
  posting: Posting,
  findPulls: () => Promise<Pull[]>,
): Promise<void> {
  const { inputs, outcome } = posting
  await warnIfItFails(runtime, inputs, outcome.mode === 'plan', async () => {
    await postEach(runtime, await findPulls(), (pull) => put(runtime, github, posting, pull))
  })
}

/** GitHub asks for a second between writes. */
export async function postEach<T>(
  { clock, signal }: ActionsRuntime,
  items: T[],
  post: (item: T) => Promise<void>,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index > 0) await clock.sleep(SECOND, signal)
    await post(item)
  }
}

/** A comment that cannot be posted is a warning: it never changes the run's result. */
export async function warnIfItFails(
  runtime: ActionsRuntime,
  inputs: Inputs,
  isReview: boolean,
  post: () => Promise<void>,
) {
  try {
    await post()
  } catch (error) {
    // The outcome is redacted already, so the token is the only secret that GitHub could repeat.
    const redactor = new Redactor()
    redactor.add(inputs.settings.githubToken ?? '')
    const remedies = [
      error instanceof Unreachable && error.remedy,
      isDenied(error)
        ? 'The workflow needs `permissions: pull-requests: write`.'
        : 'The job summary has the same text.',
      isReview && 'Without the comment, these changes count as not reviewed.',
    ]
    runtime.annotate({
      severity: 'warning',
      message: `Could not comment on the pull request: ${sentenceOf(error, (text) => redactor.text(text))}`,
      remedy: remedies.filter(Boolean).join(' '),
    })
  }
}
