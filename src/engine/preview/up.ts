/** Brings one pull request's preview up to date. */
import { ConfigError, type Diagnostic, diagnosticsOf, UserError } from '../../base/errors.ts'
import { listOf } from '../../base/words.ts'
import { type Outcome, resultOf, succeeded } from '../../model/outcome.ts'
import type { FoundPreview, FoundPreviews, PreviewMark } from '../../model/preview.ts'
import { approveAll, type Reviewer } from '../../review/reviewer.ts'
import type { PreviewStack } from '../../targets/previews.ts'
import { selectUnits } from '../load-project.ts'
import { runProject } from '../pipeline.ts'
import { removeAll } from './down.ts'
import type { PreviewSession } from './session.ts'

export interface UpRequest {
  mark: Omit<PreviewMark, 'app' | 'of' | 'repository' | 'label' | 'expiresAt'>
  /** The repository's previews, as just found. */
  previews: FoundPreviews
  /** Is asked before anything is written, and again whenever another run has got in between. */
  whyOvertaken?(): Promise<string | undefined>
}

export async function previewUp(session: PreviewSession, request: UpRequest): Promise<Outcome> {
  const { services, run, support, repository, configError } = session
  if (configError) throw configError as Error
  const { label, expireMs, limit } = support.rulesOf(run.project)
  const { pull, step, commit, pushedAt } = request.mark
  const { found, gaps } = request.previews
  selectUnits(run.project, run.settings.only)
  refuseOverLimit(found, pull, limit)

  const expiresAt = expireMs === undefined ? undefined : pushedAt + expireMs
  const own = found.filter(({ mark }) => mark.pull === pull && mark.step === step)
  const stack = await support.stackOf(
    run,
    { ...request.mark, repository, label, expiresAt },
    own.map(({ mark }) => mark),
  )
  // Apps of two organizations cannot talk to each other, and a preview is disposable.
  const misplaced = own.filter((each) => stack.isMisplaced(each))
  if (misplaced.length > 0 && !(await request.whyOvertaken?.())) {
    const moved = await removeAll(session, misplaced, () => 'previews are now made in another organization')
    const errors = moved.flatMap((unit) => unit.errors)
    if (errors.length > 0) throw new ConfigError(errors)
  }
  const outcome = await runProject(
    { ...services, env: { ...services.env, ...stack.env } },
    {
      mode: 'apply',
      settings: { ...run.settings, only: [], buildSecrets: stack.buildSecrets },
      commit,
      reviewer: allOrNothing(request),
    },
    run.root,
    stack.project,
  )

  const isCurrent = succeeded(outcome) && resultOf(outcome) !== 'superseded'
  const dropped = isCurrent ? await removeDropped(session, own, stack) : { units: [], diagnostics: [] }

  const unsure = gaps.map((gap): Diagnostic => ({
    severity: 'warning',
    message: `${gap} \`previews.limit\` may be exceeded.`,
  }))
  return {
    ...outcome,
    units: [
      ...outcome.units.map((unit) => ({ ...unit, name: stack.origins[unit.name] ?? unit.name, needs: [] })),
      ...dropped.units,
    ],
    diagnostics: [...outcome.diagnostics, ...dropped.diagnostics, ...unsure],
    preview: {
      state: 'up',
      commit,
      expiresAt,
      monthly: stack.monthly + outcome.units.reduce((total, { plan }) => total + (plan.standingCost ?? 0), 0),
      leftOut: stack.leftOut,
    },
  }
}

/** What an earlier push previewed, and this one no longer does. */
async function removeDropped(session: PreviewSession, own: FoundPreview[], stack: PreviewStack) {
  const { run, support } = session
  const stays = (mark: PreviewMark): boolean => mark.app in stack.origins
  const diagnostics: Diagnostic[] = []
  for (const { org, mark } of own.filter((each) => stays(each.mark))) {
    const unused = (mark.services ?? []).filter((service) => !stack.services.includes(service))
    try {
      for (const each of unused.length > 0 ? await support.removeServices(run, org, unused) : [])
        diagnostics.push({ severity: 'warning', message: `Deleted ${each}, which the preview no longer uses.` })
    } catch (error) {
      diagnostics.push(...diagnosticsOf(error))
    }
  }
  const units = await removeAll(
    session,
    own,
    (mark) => (stays(mark) ? undefined : 'it has left the config'),
    stack.services,
  )
  return { units, diagnostics }
}

function refuseOverLimit(found: FoundPreview[], pull: number, limit: number): void {
  const pulls = [...new Set(found.map(({ mark }) => mark.pull))].sort((a, b) => a - b)
  if (pulls.includes(pull) || pulls.length < limit) return
  throw new UserError(
    `There is no preview, since the limit is ${limit} and these pull requests have one: ${listOf(pulls.map(String))}.`,
    'Close one of them, or sweep if one is closed, and run again. Or raise `previews.limit` in flyplan.yml.',
  )
}

/** The apps name each other, so one whose name is someone else's must stop them all. */
const allOrNothing =
  (request: UpRequest): Reviewer =>
  async (candidates, run, plans) => {
    const overtaken = await request.whyOvertaken?.()
    if (overtaken) return candidates.map(() => ({ kind: 'superseded', reason: `Nothing was deployed: ${overtaken}.` }))
    if (resultOf(plans) !== 'failed') return approveAll(candidates, run, plans)
    return candidates.map(() => ({
      kind: 'superseded',
      reason: 'Nothing was written, since another app could not be planned.',
    }))
  }
