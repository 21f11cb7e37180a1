/** Finds the jobs that deploy to Fly in a repository's workflows. No I/O. */
import path from 'node:path'
import { listOf } from '../base/words.ts'
import { asCalledBy, fileCalledBy } from './called-workflow.ts'
import { type DeployFlags, deploysIn, portable } from './deploy-command.ts'
import { checksOutOther, eventsOf, passesOnPush, startsOnPush, withNeeds } from './triggers.ts'
import { jobsOf, mapIn, type Mapping, parseWorkflow, textMap, textsIn } from './workflow-yaml.ts'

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
  /** Its own environment, or that of a job that it waits for, may make it wait for a person. */
  hasEnvironment: boolean
  /** It checks out another branch or repository. */
  hasOtherSource: boolean
}

export interface OldPreview extends OldJob {
  /** The job deploys too, so only the step is to go. */
  sharesJob?: boolean
  org?: string
  token?: string
  secrets: Record<string, string>
  unknown: string[]
}

interface Found {
  deploys: OldDeploy[]
  previews: OldPreview[]
}

export interface OldWorkflows extends Found {
  /** The workflows that use Fly, and show no deploy. */
  unread: string[]
}

const folderOf = ({ defaults }: Mapping): unknown => mapIn(mapIn(defaults).run)['working-directory']

function differencesOf(workflow: Mapping, job: Mapping): string[] {
  const needs = textsIn(job.needs)
  const push = mapIn(mapIn(workflow.on).push)
  return [
    needs.length > 0 && `waits for ${needs.join(' and ')}`,
    Object.hasOwn(mapIn(workflow.on), 'workflow_run') && 'waits for another workflow',
    (push.paths ?? push['paths-ignore']) !== undefined && 'runs only when certain paths change',
    job.environment !== undefined && 'has an `environment`, with any reviewers and secrets of that',
  ].filter((each) => typeof each === 'string')
}

export function readOldWorkflows(all: { file: string; text: string }[], branch: string): OldWorkflows {
  const usingFly = all.filter(({ text }) => /\bfly(ctl)?\b|FLY_\w*TOKEN/.test(text))
  const calling = all.filter(({ text }) => usingFly.some(({ file }) => text.includes(`./${file}`)))
  const relevant = all.filter((each) => usingFly.includes(each) || calling.includes(each))
  const workflows = new Map(relevant.map(({ file, text }) => [file, parseWorkflow(file, text)]))
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job))

  const old: OldWorkflows = { deploys: [], previews: [], unread: [] }
  for (const [file, workflow] of workflows) {
    const isOnlyCalled = called.includes(file) && eventsOf(workflow.on).join() === 'workflow_call'
    let showsDeploy = false
    for (const [name, job] of jobsOf(workflow)) {
      const about = { file, job: name, differences: [] }
      const first = { about, branch, followsBranch: startsOnPush(workflow.on, branch), hasEnvironment: false }
      const start = entering(workflow, job, first)
      const reused = workflows.get(fileCalledBy(job) ?? '')
      const found = reused ? readCall(asCalledBy(job, reused), start) : [readSteps(workflow, job, start)]
      const [deploys, previews] = [found.flatMap((each) => each.deploys), found.flatMap((each) => each.previews)]
      if (deploys.length + previews.length > 0) showsDeploy = true
      // Its own steps are read with its caller. Calls are followed one level deep, so a further one is told of here.
      if (isOnlyCalled && !reused) continue
      old.deploys.push(...deploys)
      old.previews.push(...previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 })))
    }
    if (!showsDeploy && usingFly.some((each) => each.file === file)) old.unread.push(file)
  }
  return old
}

/** What is known of a job before its steps are read. */
interface Start extends Pick<OldDeploy, 'followsBranch' | 'hasEnvironment'> {
  about: OldJob
  branch: string
}

function entering(workflow: Mapping, job: Mapping, { about, branch, followsBranch, hasEnvironment }: Start): Start {
  const chain = withNeeds(workflow, job)
  return {
    about: withDifferences(about, differencesOf(workflow, job)),
    branch,
    followsBranch: followsBranch && chain.every((each) => passesOnPush(each.if, branch)),
    hasEnvironment: hasEnvironment || chain.some(({ environment }) => environment !== undefined),
  }
}

const withDifferences = (job: OldJob, more: string[]): OldJob => ({
  ...job,
  differences: [...job.differences, ...more],
})

/** The job to delete is the caller, and all of the called workflow goes with it. */
function readCall(called: Mapping, start: Start): Found[] {
  const jobs = jobsOf(called)
  const more = jobs.length > 1 ? [`calls a workflow with the jobs ${listOf(jobs.map(([name]) => name))}`] : []
  const about = withDifferences(start.about, more)
  return jobs.map(([, job]) => readSteps(called, job, entering(called, job, { ...start, about })))
}

function readSteps(workflow: Mapping, job: Mapping, start: Start): Found {
  const found: Found = { deploys: [], previews: [] }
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
  const hasOtherSource = read.some(
    ({ uses, given }) => uses.startsWith('actions/checkout') && checksOutOther(given, start.branch),
  )
  for (const { step, env, given, uses, deploys } of read) {
    const written = portable(env.FLY_API_TOKEN ?? env.FLY_ACCESS_TOKEN ?? '', env)
    const token = written || undefined
    const about = withDifferences(start.about, [
      ...(doesMore ? ['runs other commands or steps too'] : []),
      ...(written === undefined ? ['works out its token as it runs'] : []),
    ])
    if (uses.startsWith('superfly/fly-pr-review-apps'))
      found.previews.push({ ...about, token, ...previewInputs(given, env) })

    const [folder = '.'] = textsIn(step['working-directory'] ?? folderOf(job) ?? folderOf(workflow))
    for (const { cd, flags } of deploys) {
      found.deploys.push({
        ...about,
        ...flags,
        token: flags.token ?? token,
        workdir: path.posix.join(...[folder, ...cd].map((each) => portable(each, env) ?? each)),
        followsBranch: start.followsBranch && passesOnPush(step.if, start.branch),
        hasEnvironment: start.hasEnvironment,
        hasOtherSource,
      })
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
