import { createInterface } from 'node:readline'
import { formatDiagnostic } from '../base/errors.ts'
import { LAST_COMMIT } from '../engine/base-specs.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { errorsOf, type Operation, type Outcome, succeeded } from '../model/outcome.ts'
import { planText, resultText } from '../report/terminal.ts'
import { approveAll, type Reviewer } from '../review/reviewer.ts'
import { hasColour, print, tell, warningsOf } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

export const run = (args: Arguments): Promise<number> => askAndApply(args)

export async function askAndApply(args: Arguments, operation?: Operation): Promise<number> {
  const told = new Set<string>()
  const tellOnce = (outcome: Outcome): void => {
    for (const line of [...warningsOf(outcome), ...errorsOf(outcome)].map(formatDiagnostic)) {
      if (!told.has(line)) tell(line)
      told.add(line)
    }
  }
  const reviewer: Reviewer = async (candidates, run, preview) => {
    tellOnce(preview)
    const mayWrite = candidates.some(
      ({ plan, isApproved }) => !isApproved && (plan.changes.length > 0 || plan.mayRestart),
    )
    if (mayWrite) print(planText(preview, hasColour()))
    const reason = args.has('yes') || !mayWrite ? undefined : await objection(run.signal)
    return reason ? candidates.map(() => ({ kind: 'hold', reason })) : approveAll(candidates, run, preview)
  }
  const outcome = await runPipeline(terminalServices(), {
    mode: 'apply',
    operation,
    settings: settingsOf(args),
    baseline: LAST_COMMIT,
    reviewer,
  })
  tellOnce(outcome)
  if (outcome.units.length > 0) print(resultText(outcome, hasColour()))
  return succeeded(outcome) ? 0 : 1
}

async function objection(signal: AbortSignal): Promise<string | undefined> {
  process.stderr.write('\nApply these changes? [y/N] ')
  for await (const answer of createInterface({ input: process.stdin, terminal: false, signal })) {
    process.stdin.pause()
    return /^y(es)?$/i.test(answer.trim()) ? undefined : 'The answer was no.'
  }
  process.stderr.write('\n')
  return 'Nobody answered. To apply without being asked, pass --yes.'
}
