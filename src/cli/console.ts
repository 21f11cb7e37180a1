/** Results go to stdout, and everything else to stderr. */
import { type Diagnostic, formatDiagnostic } from '../base/errors.ts'
import { errorsOf, type Outcome, wholePlan } from '../model/outcome.ts'
import { logText } from '../report/escape.ts'

export function print(text: string): void {
  process.stdout.write(text)
  // Node takes a write that a full disk cut short for a success. Only the next write fails.
  process.stdout.write('\n')
}

export function tell(text: string): void {
  process.stderr.write(`${logText(text)}\n`)
}

export function hasColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb'
}

export function tellDiagnostics(diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics) tell(formatDiagnostic(diagnostic))
}

export function warningsOf(outcome: Outcome): Diagnostic[] {
  return wholePlan(outcome).warnings.map(({ unit, message, file, line }) => ({
    severity: 'warning',
    file: file ?? unit,
    line,
    message,
  }))
}

export const tellProblems = (outcome: Outcome): void => tellDiagnostics([...warningsOf(outcome), ...errorsOf(outcome)])
