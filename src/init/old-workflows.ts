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

/** Whether a condition names only other branches, or tags. */
function rulesOut(condition: unknown, branch: string): boolean {
  const refs = [
    ...textsIn(condition)
      .join()
      .matchAll(/github\.ref(?:_name)?\s*(?:==|,)\s*'([^']+)'/g),
  ].map(([, ref]) => ref)
  return refs.length > 0 && !refs.includes(branch) && !refs.includes(`refs/heads/${branch}`)
}

function differencesOf(workflow: Mapping, job: Mapping, earlier: Mapping[]): string[] {
  const needs = textsIn(job.needs)
  const prepares = earlier.some(({ run, uses }) => run !== undefined || !/checkout|setup-flyctl/.test(String(uses)))
  return [
    needs.length > 0 && `waits for ${needs.join(' and ')}`,
    Object.hasOwn(mapIn(workflow.on), 'workflow_run') && 'waits for another workflow',
    job.if !== undefined && 'has a condition',
    job.environment !== undefined && 'has an `environment`, which may hold its secrets',
    prepares && 'runs other steps first',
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
    const deploying = new Set<Mapping>()
    for (const [index, step] of steps.entries()) {
      const env = { ...textMap(workflow.env), ...textMap(job.env), ...textMap(step.env) }
      const given = textMap(step.with)
      const uses = textsIn(step.uses).join()
      const token = portable(env.FLY_API_TOKEN ?? env.FLY_ACCESS_TOKEN ?? '', env) || undefined
      const earlier = steps.slice(0, index).filter((each) => !deploying.has(each))
      const about = { file, job: name, differences: differencesOf(workflow, job, earlier) }
      if (uses.startsWith('superfly/fly-pr-review-apps'))
        found.previews.push({ ...about, token, ...previewInputs(given, env) })

      const script = /^superfly\/flyctl-actions@/.test(uses) ? `flyctl ${given.args}` : textsIn(step.run).join()
      const [start = '.'] = textsIn(step['working-directory'] ?? folderOf(job) ?? folderOf(workflow))
      const followsBranch = startsOnPush(workflow.on, branch) && !rulesOut(job.if, branch) && !rulesOut(step.if, branch)
      for (const { cd, flags } of deploysIn(script, env)) {
        deploying.add(step)
        const workdir = path.posix.join(...[start, ...cd].map((each) => portable(each, env) ?? each))
        const app = flags.app ?? (portable(env.FLY_APP ?? '', env) || undefined)
        found.deploys.push({ ...about, ...flags, app, token: flags.token ?? token, workdir, followsBranch })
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
