import { LAST_COMMIT } from '../engine/base-specs.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { succeeded, wholePlan } from '../model/outcome.ts'
import { hasWork, publicPlan } from '../model/unit-plan.ts'
import { planText } from '../report/terminal.ts'
import { hasColour, print, tellProblems } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

export async function run(args: Arguments): Promise<number> {
  const outcome = await runPipeline(terminalServices(), {
    mode: 'plan',
    settings: settingsOf(args),
    baseline: LAST_COMMIT,
  })
  const plan = publicPlan(wholePlan(outcome))
  tellProblems(outcome)
  if (!succeeded(outcome)) {
    // JSON that lacked a failed unit would read as "no changes" there.
    if (!args.has('json') && plan.changes.length > 0) print(planText(outcome, hasColour()))
    return 1
  }
  print(args.has('json') ? JSON.stringify(plan, null, 2) : planText(outcome, hasColour()))
  return args.has('detailed-exitcode') && hasWork(plan) ? 2 : 0
}
