/** Runs one Terraform command, and turns what it says into log lines and errors. */
import path from 'node:path'
import { MINUTE } from '../../base/clock.ts'
import { isPlainObject, parseJson } from '../../base/json.ts'
import { runChild } from '../../tools/child.ts'
import { passingCause, type Problem, problemsInText, remedyFor, TerraformError } from './errors.ts'
import { DATA_FOLDER, type TerraformWorkdir } from './workdir.ts'

const DEADLINES = {
  init: 15 * MINUTE,
  plan: 60 * MINUTE,
  show: 10 * MINUTE,
  'state pull': 10 * MINUTE,
  apply: 180 * MINUTE,
}

/** Terraform lets calls under way finish, then saves its state and unlocks it. Killing it sooner loses both. */
const GRACE = 5 * MINUTE
const PROGRESS = /^(apply|provision|action)_/
const MOST_PROBLEMS = 5
const LONGEST_DETAIL = 1500

export interface Said {
  /** What `show` or `state pull` printed. */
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
    if ((command === 'show' || command === 'state pull') && stream === 'stdout') {
      plan.push(line)
      return
    }
    const event = parseJson(line)
    if (!isPlainObject(event)) {
      lines.push(line)
      return
    }
    if (PROGRESS.test(String(event.type))) log(String(event['@message']))
    if (!isPlainObject(event.diagnostic)) return
    const list = event.diagnostic.severity === 'error' ? errors : warnings
    list.push(event.diagnostic as unknown as Problem)
  }
  const { code } = await runChild(run, {
    command: tool.program,
    args: [...command.split(' '), '-no-color', ...args],
    cwd: workdir.cwd,
    env: workdir.env,
    timeoutMs: DEADLINES[command],
    graceMs: GRACE,
    // These two hold the state's lock.
    spool: command === 'plan' || command === 'apply' ? path.join(work.scratch, 'output') : undefined,
    onStart: work.addUser,
    onLine,
  })
  if (code === 0) return { text: plan.join('\n'), printed: lines.join('\n'), warnings }

  const diagnostics = errors.length > 0 ? errors : problemsInText(lines.join('\n'))
  // Such as a crash.
  if (diagnostics.length === 0) log(lines.slice(-50).join('\n'))
  for (const { summary, detail = '' } of diagnostics.filter(isProvisioner)) log(`${summary}: ${detail}`)
  const more = diagnostics.length - MOST_PROBLEMS
  const message = [
    `${path.parse(tool.program).name} ${command} failed in ${spec.dir}${diagnostics.length > 0 ? ':' : `, with exit code ${code}.`}`,
    ...diagnostics.slice(0, MOST_PROBLEMS).map((problem) => describe(workdir, problem)),
    ...(more > 0 ? [`And ${more} more.`] : []),
  ]
  const remedy = diagnostics.length > 0 ? remedyFor(diagnostics) : 'Its output is in the log.'
  throw new TerraformError(message.join('\n'), remedy, passingCause(diagnostics))
}

/** Its detail holds a command's output, which does not belong in a comment. */
const isProvisioner = ({ summary }: Problem): boolean => /provisioner error|External Program Execution/i.test(summary)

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
