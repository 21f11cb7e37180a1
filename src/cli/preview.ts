/** `up` and `down` do as they are told. Only `sweep` asks GitHub, and none of them comments. */
import { type Diagnostic, UserError } from '../base/errors.ts'
import { compareStrings } from '../base/json.ts'
import { suggest } from '../base/words.ts'
import { previewDown, sweep } from '../engine/preview/down.ts'
import { type PreviewSession, stepKey, withPreviews } from '../engine/preview/session.ts'
import { previewUp } from '../engine/preview/up.ts'
import { connect } from '../github/client.ts'
import { requirePullState } from '../github/pulls.ts'
import { type Outcome, succeeded } from '../model/outcome.ts'
import type { Repository } from '../model/preview.ts'
import type { Services } from '../model/services.ts'
import { logText } from '../report/escape.ts'
import { resultText } from '../report/terminal.ts'
import { repositoryOfOrigin } from '../tools/git.ts'
import { hasColour, print, tellProblems } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'
import { table } from './table.ts'

const VERBS = ['up', 'down', 'list', 'sweep']

export async function run(args: Arguments): Promise<number> {
  const [verb = '', ...extra] = args.positionals
  if (!VERBS.includes(verb) || extra.length > 0)
    throw new UserError('`flyplan preview` takes one of up, down, list and sweep.', suggest(verb, VERBS))
  const pull = pullIn(args.text('pr'))
  if (verb === 'sweep' && pull !== undefined)
    throw new UserError('A sweep is for every pull request.', 'Leave --pr out, or use `flyplan preview down`.')
  const services = terminalServices()
  const repository = await repositoryOf(args.text('repo'), services)
  const githubToken = services.env.GITHUB_TOKEN || services.env.GH_TOKEN

  const work = (session: PreviewSession): Promise<Outcome> => {
    if (verb === 'list') return list(session, pull, args.has('json'))
    if (verb === 'sweep') return sweepAll(session, githubToken)
    if (pull === undefined)
      throw new UserError(`\`flyplan preview ${verb}\` needs a pull request.`, 'Give its number with --pr.')
    return verb === 'up' ? up(session, pull) : down(session, pull)
  }
  const outcome = await withPreviews(services, { ...settingsOf(args), githubToken }, repository, work)
  tellProblems(outcome)
  if (outcome.preview) print(resultText(outcome, hasColour()))
  return succeeded(outcome) ? 0 : 1
}

function pullIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const digits = /^#?([1-9]\d{0,8})$/.exec(text.trim())?.[1]
  if (digits === undefined) throw new UserError(`--pr is "${text}".`, "Give the pull request's number, as in 7.")
  return Number(digits)
}

async function repositoryOf(given: string | undefined, { cwd, env }: Services): Promise<Repository> {
  const name = given ?? (env.GITHUB_REPOSITORY || (await repositoryOfOrigin(cwd)))
  if (!name || !/^[\w.-]+\/[\w.-]+$/.test(name))
    throw new UserError(
      'A preview belongs to a repository, and none is known here.',
      'Name it, as in --repo acme/shop.',
    )
  return { name: name.toLowerCase(), id: (given === undefined && env.GITHUB_REPOSITORY_ID) || undefined }
}

async function up(session: PreviewSession, pull: number): Promise<Outcome> {
  const { run, support, repository } = session
  const mark = { pull, step: stepKey(run), commit: undefined, pushedAt: Math.floor(run.clock.now()) }
  return previewUp(session, { mark, previews: await support.find(run, repository, pull) })
}

async function down(session: PreviewSession, pull: number): Promise<Outcome> {
  const { run, support, repository } = session
  const { only = [] } = run.settings
  const previews = await support.find(run, repository, pull)
  const found = previews.found.filter(({ mark }) => only.length === 0 || only.includes(mark.of))
  const hasAny = found.some(({ mark }) => mark.pull === pull)
  const why = hasAny ? 'it was taken down by hand' : 'nothing on Fly carries its mark'
  return previewDown(session, { ...previews, found }, { pull, why })
}

async function sweepAll(session: PreviewSession, token: string | undefined): Promise<Outcome> {
  const { services, run, repository } = session
  const github = token
    ? connect({ ...services, env: { ...services.env, GITHUB_REPOSITORY: repository.name } }, token)
    : undefined
  return (await sweep(session, (pull) => requirePullState(github, pull, run.redact))).outcome
}

async function list(
  { run, support, repository }: PreviewSession,
  only: number | undefined,
  asJson: boolean,
): Promise<Outcome> {
  const { found, gaps } = await support.find(run, repository, only)
  const rows = found
    .filter(({ mark }) => mark.pull === (only ?? mark.pull))
    .map(({ org, mark: { pull, app, of, commit, label, expiresAt } }) => ({
      pr: pull,
      app,
      of,
      org,
      commit: commit ?? null,
      label: label ?? null,
      expires: expiresAt === undefined ? null : new Date(expiresAt).toISOString(),
    }))
    .sort((a, b) => a.pr - b.pr || compareStrings(a.app, b.app))
  print(
    asJson
      ? JSON.stringify(rows, null, 2)
      : logText(table(rows.map((row) => ({ ...row, commit: row.commit?.slice(0, 7) })))),
  )
  const diagnostics = gaps.map((gap): Diagnostic => ({
    severity: 'error',
    message: `${gap} There may be more previews.`,
  }))
  return { mode: 'plan', config: '', units: [], diagnostics }
}
