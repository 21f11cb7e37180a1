import { formatDiagnostic } from './base/errors.ts'
import { LAST_COMMIT } from './engine/base-specs.ts'
import { runPipeline } from './engine/pipeline.ts'
import { systemServices } from './engine/system.ts'
import type { ApplyOptions, ApplyResult, Options } from './model/options.ts'
import { errorsOf, type Outcome, resultOf, wholePlan } from './model/outcome.ts'
import type { Plan } from './model/plan.ts'
import { publicPlan } from './model/unit-plan.ts'
import { approveAll, type Reviewer } from './review/reviewer.ts'

export type { ApplyOptions, ApplyResult, Options } from './model/options.ts'
export type { Change, Field, Notice, Plan, Result } from './model/plan.ts'

async function execute(mode: 'plan' | 'apply', options: ApplyOptions): Promise<Outcome> {
  const {
    cwd = process.cwd(),
    processEnv: env = process.env,
    signal,
    log = () => undefined,
    review,
    ...settings
  } = options
  const services = systemServices({ cwd, env, log, signal: AbortSignal.any(signal ? [signal] : []) })
  const reviewer: Reviewer = async (candidates, run, preview) =>
    !review || candidates.every(({ isApproved }) => isApproved) || (await review(publicPlan(wholePlan(preview))))
      ? approveAll(candidates, run, preview)
      : candidates.map(() => ({ kind: 'hold', reason: 'The review function declined.' }))
  const outcome = await runPipeline(services, { mode, settings, baseline: LAST_COMMIT, reviewer })
  if (resultOf(outcome) !== 'failed') return outcome
  const notes = outcome.units.flatMap(({ name, notes = [] }) => notes.map((note) => `${name}: ${note}`))
  throw new Error([...errorsOf(outcome).map(formatDiagnostic), ...notes].join('\n'))
}

/** Writes nothing. Rejects with an `Error` that lists every problem. */
export async function plan(options: Options = {}): Promise<Plan> {
  return publicPlan(wholePlan(await execute('plan', options)))
}

/** Resolves once the result has been read back. Rejects with an `Error` if any unit fails. */
export async function apply(options: ApplyOptions = {}): Promise<ApplyResult> {
  const outcome = await execute('apply', options)
  return {
    result: resultOf(outcome),
    plan: publicPlan(wholePlan(outcome)),
    urls: Object.fromEntries(outcome.units.flatMap(({ name, url }) => (url ? [[name, url]] : []))),
    outputs: Object.fromEntries(outcome.units.flatMap(({ name, outputs }) => (outputs ? [[name, outputs]] : []))),
  }
}
