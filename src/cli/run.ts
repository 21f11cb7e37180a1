import { UserError } from '../base/errors.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { succeeded } from '../model/outcome.ts'
import { logText } from '../report/escape.ts'
import { print, tellProblems } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

/** The command's own output goes to stdout, and its exit code is this one's. */
export async function run(args: Arguments): Promise<number> {
  const [first, ...rest] = args.positionals
  if (first === undefined)
    throw new UserError('There is no command to run.', 'Give one, as in `flyplan run -- bin/seed`.')
  // One argument is a whole command line, as flyctl takes it.
  const command = rest.length > 0 ? args.positionals : first
  const outcome = await runPipeline(
    { ...terminalServices(), printOutput: (line) => print(logText(line)) },
    { mode: 'apply', operation: 'run', settings: { ...settingsOf(args), command } },
  )
  tellProblems(outcome)
  if (succeeded(outcome)) return 0
  const code = outcome.units[0]?.exitCode ?? 1
  return code > 0 && code < 256 ? code : 1
}
