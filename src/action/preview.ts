/** `mode: preview`. The event says only which pull request is meant: its present state decides what happens. */
import { diagnosticsOf, UserError } from '../base/errors.ts'
import { groupBy } from '../base/json.ts'
import { previewDown, sweep } from '../engine/preview/down.ts'
import { type PreviewSession, stepKey, withPreviews } from '../engine/preview/session.ts'
import { previewUp } from '../engine/preview/up.ts'
import { requirePullState } from '../github/pulls.ts'
import type { Outcome } from '../model/outcome.ts'
import { type PreviewMark, type PullState, whyGone } from '../model/preview.ts'
import { redactOutcome } from '../model/redact.ts'
import type { Settings } from '../model/settings.ts'
import { DEFAULT_TARGET } from '../targets/index.ts'
import { postEach } from './comment.ts'
import { isOutsider, type PullRequest } from './events.ts'
import { requireCheckedOut } from './open-pull.ts'
import { postPreview, type PreviewPost, recordInComment, wasUp } from './preview-comment.ts'
import type { ActionsRuntime } from './runtime.ts'
import type { Situation } from './situation.ts'

const nothing = (why: string): Outcome => ({
  mode: 'apply',
  config: '',
  units: [],
  diagnostics: [],
  preview: { state: 'gone', why },
})

export async function runPreview(runtime: ActionsRuntime, situation: Situation, settings: Settings): Promise<Outcome> {
  const { env, trigger, inputs, github } = situation
  const pull = trigger.payload.pull_request
  if (!pull && trigger.event !== 'schedule')
    return nothing(`the event \`${trigger.event}\` is not about a pull request`)
  if (isOutsider(env, trigger.payload) && !DEFAULT_TARGET.credential?.secretsIn(settings, env).length)
    return nothing('GitHub gives no Fly token to a run for a fork or for Dependabot')

  const repository = { name: (env.GITHUB_REPOSITORY ?? '').toLowerCase(), id: env.GITHUB_REPOSITORY_ID || undefined }
  if (!repository.name)
    throw new UserError('GITHUB_REPOSITORY is not set, so a preview could not be marked.', 'Set it.')
  const posts: PreviewPost[] = []
  const outcome = await withPreviews(runtime, settings, repository, (session) =>
    pull ? reconcile(session, situation, pull, posts) : sweepAll(session, situation, posts),
  )

  if (!github || runtime.signal.aborted) return outcome
  await postEach(runtime, posts, (post) => postPreview(runtime, github, inputs, post))
  return outcome
}

async function reconcile(session: PreviewSession, situation: Situation, pull: PullRequest, posts: PreviewPost[]) {
  const { run, support, repository } = session
  const { github, inputs } = situation
  const { number } = pull
  const step = stepKey(run, inputs.id)
  const stateNow = (): Promise<PullState> => requirePullState(github, number, run.redact)
  const state = await stateNow()
  let previews = await support.find(run, repository, number)
  const marksOfPull = (): PreviewMark[] => previews.found.map(({ mark }) => mark).filter((mark) => mark.pull === number)

  const own = marksOfPull().filter((mark) => mark.step === step)
  const record = github && (await recordInComment(github, number, step))
  const seenAt =
    own.find(({ commit }) => commit === state.head)?.pushedAt ??
    (record?.head === state.head ? record.pushedAt : undefined)
  const push = { head: state.head, pushedAt: seenAt ?? Math.floor(run.clock.now()) }
  // Without a config, the mark says what the rules were.
  const { label, expireMs = Infinity } = support.rulesOf(run.project)
  const rules = session.configError ? { ...own[0] } : { label, expiresAt: push.pushedAt + expireMs }

  const takeDown = async (now: PullState, why: string): Promise<Outcome> => {
    const steps = new Set([step, ...(now.isOpen ? [] : marksOfPull().map((mark) => mark.step))])
    // With no sign that there ever was a preview, an app that cannot be read is a stranger's.
    const unreadable = wasUp(record) ? previews.unreadable : []
    const outcome = await previewDown(
      session,
      { ...previews, unreadable },
      { pull: number, step: now.isOpen ? step : undefined, why },
    )
    for (const each of steps) posts.push({ pull: number, step: each, outcome: redactOutcome(outcome, run.redact) })
    return outcome
  }
  const commit = pull.head.sha
  // An older commit's config says nothing of a newer one's preview.
  const whyDue = (now: PullState): string | undefined =>
    now.head === commit || !now.isOpen ? whyGone(rules, now, run.clock.now()) : undefined
  const why = whyDue(state)
  if (why !== undefined) return takeDown(state, why)

  const whyOvertaken = (now: PullState): string | undefined =>
    now.head === commit ? whyDue(now) : `the pull request has moved on to ${now.head.slice(0, 7)}`
  const bringUp = async (): Promise<Outcome> => {
    await requireCheckedOut(situation, pull)
    const mark = { pull: number, step, commit, pushedAt: push.pushedAt }
    return previewUp(session, { mark, previews, whyOvertaken: async () => whyOvertaken(await stateNow()) })
  }
  const outcome = await bringUp().catch((error: unknown): Outcome => ({
    mode: 'apply',
    config: run.project.file,
    units: [],
    diagnostics: diagnosticsOf(error),
    preview: { state: 'up', commit, keepsEarlier: own.length > 0 },
  }))

  // The run for a close that came meanwhile may have been cancelled, or have found nothing yet.
  const after = await stateNow().catch(() => state)
  const whyNow = whyDue(after)
  if (whyNow !== undefined) {
    previews = await support.find(run, repository, number)
    return takeDown(after, whyNow)
  }
  if (!whyOvertaken(after)) posts.push({ pull: number, step, push, outcome: redactOutcome(outcome, run.redact) })
  return outcome
}

async function sweepAll(session: PreviewSession, { github }: Situation, posts: PreviewPost[]): Promise<Outcome> {
  const { redact } = session.run
  const { outcome, due } = await sweep(session, (pull) => requirePullState(github, pull, redact))
  for (const apps of groupBy(due, ({ mark }) => `${mark.pull} ${mark.step}`).values()) {
    const units = outcome.units.filter(({ name }) => apps.some(({ mark }) => mark.app === name))
    const [first] = apps
    if (!first || units.length === 0) continue
    const { pull, step } = first.mark
    posts.push({ pull, step, outcome: redactOutcome({ ...nothing(first.why), units }, redact) })
  }
  return outcome
}
