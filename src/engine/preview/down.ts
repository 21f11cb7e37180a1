/** Deletes previews: one pull request's, or all that should be gone. */
import { mapConcurrent } from '../../base/async.ts'
import { type Diagnostic, diagnosticsOf, messageOf, UserError } from '../../base/errors.ts'
import { listOf } from '../../base/words.ts'
import type { Outcome, UnitOutcome } from '../../model/outcome.ts'
import {
  type FoundPreview,
  type FoundPreviews,
  type PreviewMark,
  type PullState,
  whyGone,
} from '../../model/preview.ts'
import { joinPlans } from '../../model/unit-plan.ts'
import type { PlanContext } from '../../targets/target.ts'
import type { PreviewSession } from './session.ts'

/** Completes "It was deleted, since …". `undefined` if it stays. */
type WhyDue = (mark: PreviewMark) => string | undefined

/** One failure does not keep the other apps billing. */
export async function removeAll(
  { run, support }: PreviewSession,
  found: FoundPreview[],
  whyDue: WhyDue,
  keptServices?: string[],
): Promise<UnitOutcome[]> {
  const due = found.filter(({ mark }) => whyDue(mark) !== undefined)
  const outcomes = await mapConcurrent(due, 8, ({ mark }) =>
    deletion(run, mark.app, whyDue(mark), () =>
      support.remove(run, mark, (now) => whyDue(now) !== undefined, keptServices),
    ),
  )
  return outcomes.flatMap((units, index) => {
    const services = due[index]?.mark.services?.filter((service) => !keptServices?.includes(service)) ?? []
    const note = `Its data services are gone too: ${listOf(services)}.`
    return units.map((unit) => (unit.notes && services.length > 0 ? { ...unit, notes: [...unit.notes, note] } : unit))
  })
}

async function deletion(run: PlanContext, app: string, why: string | undefined, remove: () => Promise<boolean>) {
  const change = { unit: app, address: `app/${app}`, title: `app ${app}`, count: 1, fields: [] }
  const plan = joinPlans([{ changes: [{ ...change, action: 'delete', impact: 'destroy' }] }])
  const unit: UnitOutcome = { name: app, needs: [], status: 'applied', plan, errors: [] }
  try {
    if (!(await remove())) return []
    run.log(`${app}: deleted`)
    return [{ ...unit, changed: true, notes: [`Deleted, since ${why}.`] }]
  } catch (error) {
    return [{ ...unit, status: 'failed' as const, errors: diagnosticsOf(error) }]
  }
}

async function removeUnmarked({ run, support }: PreviewSession, apps: { app: string }[]) {
  const warnings: Diagnostic[] = []
  const remove = async (app: string): Promise<boolean> => {
    const { isDeleted, holds } = await support.removeUnmarked(run, app)
    const message = `${app} has a preview's name and no machine to carry a mark. It stays, and is still billed, with ${holds}.`
    if (holds) warnings.push({ severity: 'warning', message, remedy: 'If it was a preview, delete it by hand.' })
    return isDeleted
  }
  const why = 'a run that did not finish left it empty'
  const units = await mapConcurrent(apps, 8, ({ app }) => deletion(run, app, why, () => remove(app)))
  return { units: units.flat(), warnings }
}

/** With its app's machines gone, nothing records a service, and so nothing may delete it. */
async function unrecordedServices(
  { run, support, repository }: PreviewSession,
  found: FoundPreview[],
  only?: number,
): Promise<Diagnostic[]> {
  const recorded = found.flatMap(({ mark }) => mark.services ?? [])
  return (await support.findServices(run, repository))
    .filter(({ service, pull }) => pull === (only ?? pull) && !recorded.includes(service))
    .map(({ service }) => ({
      severity: 'warning',
      message: `${service} has a preview's name, and no app's mark records it. It stays, and is still billed.`,
      remedy: 'Delete it by hand.',
    }))
}

const outOfReach = (app: string): Diagnostic => ({
  severity: 'error',
  message: `This token may not read ${app}. If that is this preview, it is still billed.`,
  remedy: 'Run again with a token for the organization that it was made in.',
})

const incomplete = (gap: string): Diagnostic => ({
  severity: 'error',
  message: `${gap} A preview that should be gone may still be billed.`,
  remedy: 'Run again.',
})

/** Without `step`, the previews of every step go. */
export async function previewDown(
  session: PreviewSession,
  { found, gaps, unreadable = [] }: FoundPreviews,
  { pull, step, why }: { pull: number; step?: string; why: string },
): Promise<Outcome> {
  const { run, support } = session
  const isMeant = (mark: PreviewMark): boolean => mark.pull === pull && mark.step === (step ?? mark.step)
  const marked = await removeAll(session, found, (mark) => (isMeant(mark) ? why : undefined))
  const unmarked = await removeUnmarked(session, await support.findUnmarked(run, pull))
  const units = [...marked, ...unmarked.units]
  return {
    mode: 'apply',
    config: run.project.file,
    units,
    diagnostics: [
      ...gaps.map(incomplete),
      ...unreadable.map(outOfReach),
      ...unmarked.warnings,
      ...(await unrecordedServices(session, found, pull)),
    ],
    preview: { state: 'gone', why },
  }
}

export interface Swept {
  outcome: Outcome
  /** For the comments: each app that was due, and why. */
  due: { mark: PreviewMark; why: string }[]
}

/** `stateOf` throws if GitHub cannot say, and nothing of that pull request is then deleted. */
export async function sweep(session: PreviewSession, stateOf: (pull: number) => Promise<PullState>): Promise<Swept> {
  const { run, support, repository } = session
  const [{ found, gaps }, unmarked] = await Promise.all([support.find(run, repository), support.findUnmarked(run)])
  const marks = found.map(({ mark }) => mark)
  const diagnostics = gaps.map(incomplete)

  const states = new Map<number, PullState>()
  for (const pull of new Set([...marks, ...unmarked].map((each) => each.pull))) {
    try {
      states.set(pull, await stateOf(pull))
    } catch (error) {
      const apps = marks.filter((mark) => mark.pull === pull).map(({ app }) => app)
      // An empty app whose name only looks like a preview's may have no pull request at all.
      if (apps.length === 0) continue
      const message = `${listOf(apps)} may still be billed. ${messageOf(error)}`
      diagnostics.push({ severity: 'error', message, remedy: error instanceof UserError ? error.remedy : undefined })
    }
  }

  const whyDue: WhyDue = (mark) => {
    const state = states.get(mark.pull)
    return state && whyGone(mark, state, run.clock.now())
  }
  const marked = await removeAll(session, found, whyDue)
  const leftOver = await removeUnmarked(
    session,
    unmarked.filter(({ pull }) => states.get(pull)?.isOpen === false),
  )
  const units = [...marked, ...leftOver.units]
  diagnostics.push(...leftOver.warnings, ...(await unrecordedServices(session, found)))
  const kept = new Set(marks.filter((mark) => !whyDue(mark)).map(({ pull }) => pull)).size
  return {
    outcome: { mode: 'apply', config: '', units, diagnostics, preview: { state: 'swept', kept } },
    due: marks.flatMap((mark) => {
      const why = whyDue(mark)
      return why === undefined ? [] : { mark, why }
    }),
  }
}
