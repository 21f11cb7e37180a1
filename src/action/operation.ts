/** `mode: build`, `rollback` and `run`. They comment on nothing, and need no review: someone asked for exactly this. */
import { UserError } from '../base/errors.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { compare } from '../github/compare.ts'
import { firstStartOf } from '../github/runs.ts'
import { type Operation, type Outcome, wholePlan } from '../model/outcome.ts'
import type { Settings } from '../model/settings.ts'
import { planText } from '../report/terminal.ts'
import { approveAll, type Candidate, type Reviewer } from '../review/reviewer.ts'
import { baselineAt } from './baseline.ts'
import type { ActionsRuntime } from './runtime.ts'
import type { Situation } from './situation.ts'

export async function runOperation(
  runtime: ActionsRuntime,
  situation: Situation,
  operation: Operation,
  given: Settings,
): Promise<Outcome> {
  const { env, trigger, github, lacksTokens } = situation
  const pull = trigger.payload.pull_request
  if (operation === 'build' && lacksTokens) {
    const leads = ['Nothing was built: GitHub gives no Fly token to a run for a fork or for Dependabot.']
    runtime.log(leads.join())
    return { mode: 'apply', operation, config: '', units: [], diagnostics: [], leads }
  }
  if (operation === 'rollback' && pull) {
    throw new UserError(
      '`mode: rollback` does not run for a pull request, whose every push would go one release further back.',
      'Start it with `workflow_dispatch`, or give the step an `if`.',
    )
  }

  const asksWhen = operation === 'rollback' && trigger.isRerun && github
  const startedAt = asksWhen ? await firstStartOf(github, Number(env.GITHUB_RUN_ID)) : undefined
  const settings = { ...given, workflowRun: given.workflowRun && { ...given.workflowRun, startedAt } }

  const reviewer: Reviewer = async (candidates, run, preview) => {
    const later =
      operation === 'rollback' && startedAt === undefined ? await deployedSince(situation, candidates) : undefined
    if (later !== undefined) {
      const reason = `${later.slice(0, 7)} was deployed after this run was first started. To roll that back, start a new run.`
      return candidates.map(() => ({ kind: 'hold', reason }))
    }
    if (wholePlan(preview).changes.length > 0) runtime.log(planText(preview, false))
    return approveAll(candidates, run, preview)
  }
  const baseline = trigger.commit === undefined ? undefined : baselineAt(trigger.commit, github)
  return runPipeline(runtime, { mode: 'apply', operation, purpose: 'manual-deploy', settings, baseline, reviewer })
}

/** A re-run may be weeks old, and must not take back the fix that has been deployed meanwhile. Without its time, only commits can tell. */
async function deployedSince({ trigger, github }: Situation, [candidate]: Candidate[]): Promise<string | undefined> {
  const started = candidate?.plan.history?.started
  if (!trigger.isRerun || !github || started === undefined || started === trigger.commit) return undefined
  if (candidate?.plan.changes.length === 0) return undefined
  return (await compare(github, `${trigger.commit}...${started}`))?.count ? started : undefined
}
