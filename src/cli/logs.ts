import { logText } from '../report/escape.ts'
import { recentLogLines } from '../targets/fly/operations/logs.ts'
import { print, tell } from './console.ts'
import type { Arguments } from './flags.ts'
import { withOneApp } from './one-app.ts'

export async function run(args: Arguments): Promise<number> {
  const lines = await withOneApp(args, (run, { name }) => recentLogLines(run, name, args.text('machine')))
  if (lines.length > 0) print(logText(lines.join('\n')))
  else tell('Fly has no log lines from the last day.')
  return 0
}
