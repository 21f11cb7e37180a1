import { runPipeline } from '../engine/pipeline.ts'
import { succeeded } from '../model/outcome.ts'
import { resultText } from '../report/terminal.ts'
import { hasColour, print, tellProblems } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

export async function run(args: Arguments): Promise<number> {
  const outcome = await runPipeline(terminalServices(), {
    mode: 'apply',
    operation: 'build',
    settings: settingsOf(args),
  })
  tellProblems(outcome)
  if (outcome.units.length > 0 || succeeded(outcome)) print(resultText(outcome, hasColour()))
  return succeeded(outcome) ? 0 : 1
}
