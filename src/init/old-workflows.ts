/** Finds the jobs that deploy to Fly in a repository's workflows. No I/O. */
import path from 'node:path'
import { parseDocument } from 'yaml'
import { UserError } from '../base/errors.ts'
import { isPlainObject, mapValues } from '../base/json.ts'
import { type DeployFlags, deploysIn, portable } from './deploy-command.ts'

export interface OldJob {
  file: string
  job: string
  /** What the job waits for or does besides, and the new one does not. Each completes "It …". */
  differences: string[]
}

export interface OldDeploy extends OldJob, DeployFlags {
  /** Where the command runs, from the repository's root. */
  workdir: string
  /** A push to the default branch starts it. */
  followsBranch: boolean
  /** Its environment may hold its secrets, and may make it wait for a person. */
  hasEnvironment: boolean
}

export interface OldPreview extends OldJob {
  org?: string
  token?: string
  secrets: Record<string, string>
  unknown: string[]
}

type Mapping = Record<string, unknown>
const mapIn = (value: unknown): Mapping => (isPlainObject(value) ? value : {})
const textsIn = (value: unknown): string[] => [value].flat().filter((each) => typeof each === 'string')
const textMap = (value: unknown): Record<string, string> => mapValues(mapIn(value), String)
const folderOf = ({ defaults }: Mapping): unknown => mapIn(mapIn(defaults).run)['working-directory']

function startsOnPush(on: unknown, branch: string): boolean {
  if (!isPlainObject(on)) return textsIn(on).includes('push')
  return ['push', 'workflow_run'].some((event) => {
    const { branches, tags, 'branches-ignore': ignored } = mapIn(on[event])
    if (!Object.hasOwn(on, event) || textsIn(ignored).includes(branch)) return false
    return branches === undefined
      ? tags === undefined
      : textsIn(branches).some((each) => [branch, '*', '**'].includes(each))
  })
}

/** Whether an `if` is sure to pass for a push to the branch. One that is not understood is taken not to. */
function passesOnPush(condition: unknown, branch: string): boolean {
  if (typeof condition !== 'string') return condition !== false
  const passing = [
    `github.ref=='refs/heads/${branch}'`,
    `github.ref_name=='${branch}'`,
    "github.event_name=='push'",
    "github.event_name!='pull_request'",
    "github.event.workflow_run.conclusion=='success'",
    'success()',
  ]
  const alternatives = condition.replace(/\$\{\{|\}\}|\s/g, '').split('||')
  return alternatives.some((each) => each.split('&&').every((part) => passing.includes(part)))
}

function differencesOf(workflow: Mapping, job: Mapping, doesMore: boolean): string[] {
  const needs = textsIn(job.needs)
  const push = mapIn(mapIn(workflow.on).push)
  return [
    needs.length > 0 && `waits for ${needs.join(' and ')}`,
    Object.hasOwn(mapIn(workflow.on), 'workflow_run') && 'waits for another workflow',
    (push.paths ?? push['paths-ignore']) !== undefined && 'runs only when certain paths change',
    job.environment !== undefined && 'has an `environment`, with any reviewers and secrets of that',
    doesMore && 'runs other commands or steps too',
  ].filter((each) => typeof each === 'string')
}

export function readWorkflow(
  file: string,
  text: string,
  branch: string,
): { deploys: OldDeploy[]; previews: OldPreview[] } {
  const found = { deploys: [] as OldDeploy[], previews: [] as OldPreview[] }
  const document = parseDocument(text)
  if (document.errors.length > 0)
    throw new UserError(`${file} is not valid YAML, so what it deploys is not known.`, 'Correct it.')
  const workflow = mapIn(document.toJS())
  for (const [name, job] of Object.entries(mapValues(mapIn(workflow.jobs), mapIn))) {
    const steps = (Array.isArray(job.steps) ? job.steps : []).map(mapIn)
    const read = steps.map((step) => {
      const env = { ...textMap(workflow.env), ...textMap(job.env), ...textMap(step.env) }
      const given = textMap(step.with)
      const uses = textsIn(step.uses).join()
      const script = /^superfly\/flyctl-actions@/.test(uses) ? `flyctl ${given.args}` : textsIn(step.run).join()
      return { step, env, given, uses, ...deploysIn(script, env) }
    })
    const doesMore = read.some(
      ({ uses, hasMore }) => hasMore || (uses !== '' && !/^(actions\/checkout|superfly\/)/.test(uses)),
    )
    const about = { file, job: name, differences: differencesOf(workflow, job, doesMore) }
    for (const { step, env, given, uses, deploys } of read) {
      const token = portable(env.FLY_API_TOKEN ?? env.FLY_ACCESS_TOKEN ?? '', env) || undefined
      if (uses.startsWith('superfly/fly-pr-review-apps'))
        found.previews.push({ ...about, token, ...previewInputs(given, env) })

      const [start = '.'] = textsIn(step['working-directory'] ?? folderOf(job) ?? folderOf(workflow))
      const followsBranch =
        startsOnPush(workflow.on, branch) && passesOnPush(job.if, branch) && passesOnPush(step.if, branch)
      for (const { cd, flags } of deploys) {
        const workdir = path.posix.join(...[start, ...cd].map((each) => portable(each, env) ?? each))
        found.deploys.push({
          ...about,
          ...flags,
          token: flags.token ?? token,
          workdir,
          followsBranch,
          hasEnvironment: job.environment !== undefined,
        })
      }
    }
  }
  return found
}

function previewInputs({ org, secrets = '', ...rest }: Record<string, string>, env: Record<string, string>) {
  const pairs = secrets.match(/\w+=(?:\$\{\{.*?\}\}|\S)*/g) ?? []
  const carried = pairs.flatMap((pair) => {
    const [name = '', text = ''] = pair.split(/=(.*)/s)
    const value = portable(text, env)
    return value === undefined ? [] : [[name, value] as const]
  })
  const lost = carried.length < pairs.length ? ['some of its secrets'] : []
  return {
    org: portable(org ?? env.FLY_ORG ?? '', env) || undefined,
    secrets: Object.fromEntries(carried),
    unknown: [...Object.keys(rest), ...lost],
  }
}
