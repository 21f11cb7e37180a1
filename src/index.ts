import { formatDiagnostic } from './base/errors.ts'
import { LAST_COMMIT } from './engine/base-specs.ts'
import { runPipeline } from './engine/pipeline.ts'
import { systemServices } from './engine/system.ts'
import type { ApplyFunction, ApplyOptions, PlanFunction } from './model/options.ts'
import { errorsOf, type Outcome, resultOf, wholePlan } from './model/outcome.ts'
import { publicPlan } from './model/unit-plan.ts'
import { approveAll, type Reviewer } from './review/reviewer.ts'

export type { ApplyOptions, ApplyResult, Change, Field, Notice, Options, Plan, Result } from './model/options.ts'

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
    !review || (await review(publicPlan(wholePlan(preview))))
      ? approveAll(candidates, run, preview)
      : candidates.map(() => ({ kind: 'hold', reason: 'The review function declined.' }))
  const outcome = await runPipeline(services, { mode, settings, baseline: LAST_COMMIT, reviewer })
  if (resultOf(outcome) !== 'failed') return outcome
  const notes = outcome.units.flatMap(({ name, notes = [] }) => notes.map((note) => `${name}: ${note}`))
  throw new Error([...errorsOf(outcome).map(formatDiagnostic), ...notes].join('\n'))
}

export const plan: PlanFunction = async (options = {}) => publicPlan(wholePlan(await execute('plan', options)))

export const apply: ApplyFunction = async (options = {}) => {
  const outcome = await execute('apply', options)
  return {
    result: resultOf(outcome),
    plan: publicPlan(wholePlan(outcome)),
    urls: Object.fromEntries(outcome.units.flatMap(({ name, url }) => (url ? [[name, url]] : []))),
    outputs: Object.fromEntries(outcome.units.flatMap(({ name, outputs }) => (outputs ? [[name, outputs]] : []))),
  }
}
