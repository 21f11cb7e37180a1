/** Runs one Terraform command, and turns what it says into log lines and errors. */
import path from 'node:path'
import { MINUTE } from '../../base/clock.ts'
import { isPlainObject, parseJson } from '../../base/json.ts'
import { runChild } from '../../tools/child.ts'
import { passingCause, type Problem, problemsInText, remedyFor, TerraformError } from './errors.ts'
import { childOf } from './secrets.ts'
import { DATA_FOLDER, type TerraformWorkdir } from './workdir.ts'

const DEADLINES = { init: 15 * MINUTE, plan: 60 * MINUTE, show: 10 * MINUTE, apply: 180 * MINUTE }

/** Terraform lets calls under way finish, then saves its state and unlocks it. Killing it sooner loses both. */
const GRACE = 5 * MINUTE
const PROGRESS = /^(apply|provision|action)_/
const MOST_PROBLEMS = 5
const LONGEST_DETAIL = 1500

export interface Said {
  /** What `show` printed. */
  text: string
  /** What any other command printed that was not JSON. */
  printed: string
  warnings: Problem[]
}

export async function invoke(
  workdir: TerraformWorkdir,
  command: keyof typeof DEADLINES,
  args: string[],
): Promise<Said> {
  const { run, spec, tool, work, derived } = workdir
  const log = (text: string): void => run.log(derived.redact(text).replace(/^/gm, `${spec.name}: `))
  const lines: string[] = []
  const plan: string[] = []
  const errors: Problem[] = []
  const warnings: Problem[] = []
  const onLine = (line: string, stream: 'stdout' | 'stderr'): void => {
    if (command === 'show' && stream === 'stdout') {
      plan.push(line)
      return
    }
    const event = parseJson(line)
    if (!isPlainObject(event)) {
      lines.push(line)
      return
    }
    if (PROGRESS.test(String(event.type))) progressIn(workdir, event).forEach(log)
    if (!isPlainObject(event.diagnostic)) return
    const list = event.diagnostic.severity === 'error' ? errors : warnings
    list.push(event.diagnostic as unknown as Problem)
  }
  const { code } = await runChild(run, {
    command: tool.program,
    args: [command, '-no-color', ...args],
    cwd: workdir.cwd,
    env: workdir.env,
    timeoutMs: DEADLINES[command],
    graceMs: GRACE,
    // These two hold the state's lock.
    spool: command === 'plan' || command === 'apply' ? path.join(work.scratch, 'output') : undefined,
    onStart: work.addUser,
    onLine,
  })
  if (code === 0)
    return {
      text: plan.join('\n'),
      printed: lines.join('\n'),
      warnings: warnings.map((problem) => tell(workdir, problem)),
    }

  const diagnostics = errors.length > 0 ? errors : problemsInText(lines.join('\n'))
  // Such as a crash.
  if (diagnostics.length === 0) log(lines.slice(-50).join('\n'))
  const told = diagnostics.map((problem) => tell(workdir, problem))
  for (const { summary, detail = '' } of told.filter(isProvisioner)) log(`${summary}: ${detail}`)
  const more = diagnostics.length - MOST_PROBLEMS
  const message = [
    `${path.parse(tool.program).name} ${command} failed in ${spec.dir}${diagnostics.length > 0 ? ':' : `, with exit code ${code}.`}`,
    ...told.slice(0, MOST_PROBLEMS).map((problem) => describe(workdir, problem)),
    ...(more > 0 ? [`And ${more} more.`] : []),
  ]
  const remedy = diagnostics.length > 0 ? remedyFor(diagnostics) : 'Its output is in the log.'
  throw new TerraformError(message.join('\n'), remedy, passingCause(diagnostics))
}

/** Its detail holds a command's output, which does not belong in a comment. */
const isProvisioner = ({ summary, isWithheld }: Problem): boolean =>
  !isWithheld && /provisioner error|External Program Execution/i.test(summary)

function progressIn({ derived }: TerraformWorkdir, event: Record<string, unknown>): string[] {
  const address = String(childOf(childOf(event.hook, 'resource'), 'addr'))
  const message = String(event['@message'])
  if (event.type === 'provision_progress') return derived.mayProvisionWithSecret(address) ? [] : [message]
  return [derived.mayHaveSecretId(address) ? message.replace(/ \[id=[^]*\]$/, '') : message]
}

/** Terraform's summaries that quote no value. A provider's can be anything. */
const FIXED_SUMMARY =
  /^(Invalid (function argument|index|operand|(count|for_each) argument|value for (input )?variable)|Error in function call|Incorrect attribute value type|Duplicate object key|Unsupported attribute|(Resource|Module output value) p(re|ost)condition failed|Check block assertion failed|(local|remote)-exec provisioner error)$/
/** These are found before anything is evaluated. */
const STATIC =
  /^(Unsupported (argument|block type)|Missing required argument|Reference to undeclared .*|Call to unknown function)$/

/** The problem as it may be shown. */
function tell(workdir: TerraformWorkdir, problem: Problem): Problem {
  const { summary, address } = problem
  if (STATIC.test(summary) || !workdir.derived.mayQuoteSecret(locationOf(workdir, problem), address)) return problem
  return {
    ...problem,
    summary: FIXED_SUMMARY.test(summary) ? summary : 'A message is withheld',
    detail: `A secret passes through a function here, and the message may quote the result. Run ${path.parse(workdir.tool.program).name} by hand to read it.`,
    isWithheld: true,
  }
}

export function locationOf({ directory, dataFolder }: TerraformWorkdir, { range }: Problem) {
  if (!range) return undefined
  const asByHand = range.filename.replace(dataFolder, DATA_FOLDER).replaceAll('\\', '/')
  return { file: path.posix.join(directory.folder, asByHand), line: range.start.line }
}

function describe(workdir: TerraformWorkdir, problem: Problem): string {
  const location = locationOf(workdir, problem)
  const head = [location && `${location.file}:${location.line}`, problem.address, problem.summary]
    .filter(Boolean)
    .join(': ')
  const detail = isProvisioner(problem) ? 'Its output is in the log.' : (problem.detail ?? '')
  // Redacted before it is cut, or half a secret could be left.
  const text = [head, detail].filter(Boolean).join('\n')
  return workdir.run.redact(workdir.derived.redact(text)).slice(0, LONGEST_DETAIL)
}
