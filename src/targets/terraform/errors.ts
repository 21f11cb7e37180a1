/** Tells the errors that pass from those that stay. Terraform gives only a provider's words to go by. */
import { UserError } from '../../base/errors.ts'

export interface Problem {
  summary: string
  detail?: string
  address?: string
  range?: { filename: string; start: { line: number } }
}

/** A number counts as a status only beside a word that says so: 512 is also a size. */
const status = (codes: string): RegExp =>
  new RegExp(
    String.raw`\b(status|status_?code|code|error|http(/[\d.]+)?|response|returned|got)\W{1,4}(${codes})\b`,
    'i',
  )

const says =
  (...patterns: RegExp[]) =>
  (text: string) =>
    patterns.some((pattern) => pattern.test(text))
const isConflict = says(
  status('409|412|422'),
  /unprocessable (entity|content)|\b409 conflict|precondition.failed|failed.precondition/i,
)
const isInTransition = says(
  /transition|in progress|try again|not (yet )?ready|still (active|attached|running|in use|being)/i,
  /\b(state|status|is|currently)\W+(\w+\W+)?(starting|stopping|creating|updating|replacing|deleting|destroying|pending|busy)\b/i,
)

const CAUSES: [cause: string, applies: (text: string) => boolean][] = [
  ['the state is locked', says(/Error acquiring the state lock[^]*(Lock Info|already locked)/i)],
  ['the state has changed', says(/Saved plan is stale/)],
  ['a rate limit', says(status('429'), /too many requests|rate.?limit(ed| exceeded)|rate exceeded|throttl(ed|ing)/i)],
  [
    'a server error',
    says(status('50[0234]|52\\d'), /internal server error|bad gateway|service unavailable|gateway time-?out/i),
  ],
  ['something is in transition', (text) => isConflict(text) && isInTransition(text)],
  [
    'a network error',
    says(/connection reset|i\/o timeout|TLS handshake timeout|unexpected EOF|Client\.Timeout exceeded/i),
  ],
  ['the registry may be lagging', says(/no available releases match/i, /Error while installing[^]*\b404\b/i)],
]

/** Planning again from a state that lacks what was just made would make it twice. */
const losesState = says(/Failed to (save|persist) state|errored\.tfstate/i)

/** Why the failure should pass, if every one of its errors should. */
export function passingCause(diagnostics: Problem[]): string | undefined {
  // Terraform wraps its text at any space.
  const texts = diagnostics.map(({ summary, detail = '' }) => `${summary} ${detail}`.replace(/\s+/g, ' '))
  const causes = texts.map((text) => CAUSES.find(([, applies]) => applies(text))?.[0])
  return texts.some(losesState) || causes.includes(undefined) ? undefined : causes[0]
}

/** `init` has no JSON output before Terraform 1.9. */
export function problemsInText(text: string): Problem[] {
  return text
    .split(/^(?=(?:Error|Warning): )/m)
    .filter((part) => part.startsWith('Error: '))
    .map((part) => {
      const [summary = '', ...rest] = part.slice('Error: '.length).split('\n')
      return { summary, detail: rest.join('\n').trim() }
    })
}

export class TerraformError extends UserError {
  constructor(
    message: string,
    remedy: string | undefined,
    readonly passingCause: string | undefined,
  ) {
    super(message, remedy)
  }
}

export function remedyFor(diagnostics: Problem[]): string | undefined {
  const text = JSON.stringify(diagnostics).replace(/\\n|\s+/g, ' ')
  if (losesState(text))
    return 'Push errored.tfstate with `state push` before the next run, or it will create things twice.'
  if (/Saving a generated plan is currently not supported|Saved plans? (are )?not (allowed|supported)/i.test(text))
    return "flyplan applies only a saved plan, and this workspace cannot save one. Set the workspace's execution mode to local."
  if (/state lock/.test(text)) return 'If no other run holds the lock, release it with `force-unlock`.'
  if (/checksums? (previously )?recorded/.test(text))
    return 'If the lock file was made on another platform, add this one with `providers lock -platform=OS_ARCH`.'
  if (/no available releases|Error while installing/.test(text))
    return 'Check `providers`, and what the modules ask for. A new release can take some time to reach the registry.'
  if (/credential|unauthori[sz]ed|authenticat|api.?(key|token)/i.test(text))
    return "A provider sees a variable of the step's env only if the unit names it under `secrets`."
  return undefined
}
