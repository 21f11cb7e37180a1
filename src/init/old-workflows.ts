/** Finds the jobs that deploy to Fly in a repository's workflows. No I/O. */
import { ConfigError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { asCalledBy, fileCalledBy } from './called-workflow.ts'
import { mayRunOnMerge, onTo, type Repository, routeTo } from './occasions.ts'
import {
  type AwaitedJob,
  type Found,
  type JobName,
  nameOfJob,
  readSteps,
  type Start,
  withDifferences,
} from './old-steps.ts'
import { earlierWorkflows, eventsOf, followedBy, withNeeds } from './triggers.ts'
import { jobsOf, mapIn, type Mapping, parseWorkflow, textsIn, without, type Workflows } from './workflow-yaml.ts'

export interface WorkflowFile {
  file: string
  text: string
  /** The texts of the repository's own actions that it uses. */
  actions: string[]
}

export interface OldWorkflows extends Found {
  /** The workflows and jobs that use Fly, and show no deploy. Each can start a sentence. */
  unread: string[]
}

/** A comment, a figure of speech and an app's address deploy nothing. */
const usesFly = (text: string): boolean =>
  /\bfly(ctl)?\b|\bFLY_/i.test(text.replace(/^\s*#.*|\bon[ -]the[ -]fly\b|\.fly\.dev\b/gim, ''))

const textOf = (part: unknown): string => JSON.stringify(part).replaceAll('\\n', '\n')

export function readOldWorkflows(files: WorkflowFile[], repository: Repository): OldWorkflows {
  const workflows: Workflows = new Map()
  for (const each of files) {
    const diagnostics = new Diagnostics(each.file)
    const workflow = parseWorkflow(each.text, diagnostics)
    if (workflow) workflows.set(each.file, workflow)
    else if (usesFly(each.text)) throw new ConfigError(diagnostics.all)
  }
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job))

  const old: OldWorkflows = { deploys: [], previews: [], unread: [] }
  for (const each of files) {
    const { file } = each
    const workflow = workflows.get(file) ?? {}
    const { deploys, previews } = readWorkflow(file, workflow, workflows, repository)
    old.unread.push(...unreadIn(each, workflow, { deploys, previews }))
    const isCalled = called.includes(file)
    // Its deploys are told of with the jobs that call it.
    if (isCalled && eventsOf(workflow.on).join() === 'workflow_call') continue
    const doubt = isCalled ? 'is also called by another workflow' : undefined
    old.deploys.push(...deploys.map((deploy) => ({ ...deploy, doubt: deploy.doubt ?? doubt })))
    old.previews.push(...previews)
  }
  return old
}

function unreadIn({ file, text, actions }: WorkflowFile, workflow: Mapping, { deploys, previews }: Found): string[] {
  const read = [...deploys, ...previews]
  if (read.length === 0) return [text, ...actions].some(usesFly) ? [file] : []
  const others = jobsOf(workflow).filter(([name, job]) => !fileCalledBy(job) && read.every((each) => each.job !== name))
  // Beside previews, the workflow's token can be all that shows a job to deploy on another event.
  const hasOtherEvent = eventsOf(workflow.on).some((event) => !event.startsWith('pull_request'))
  const shared = deploys.length === 0 && hasOtherEvent ? workflow.env : undefined
  const mayDeploy = ({ uses, env, steps }: Mapping): boolean => {
    const own = textOf([uses, env, steps, steps && shared])
    return [own, ...(own.includes('"uses":"./') ? actions : [])].some(usesFly)
  }
  return others.filter(([, job]) => mayDeploy(job)).map(([job]) => `The job ${nameOfJob({ file, job })}`)
}

const joined = (all: Found[]): Found => ({
  deploys: all.flatMap(({ deploys }) => deploys),
  previews: all.flatMap(({ previews }) => previews),
})

const namesIn = (file: string, workflow: Mapping): JobName[] => jobsOf(workflow).map(([job]) => ({ file, job }))

function readWorkflow(file: string, workflow: Mapping, workflows: Workflows, repository: Repository): Found {
  const jobs = jobsOf(workflow)
  const route = routeTo(workflow, workflows, repository)
  // A workflow that follows another waits for all of that one's jobs.
  const earlierByFile = earlierWorkflows(workflow, workflows)
  const earlier = [...earlierByFile.values()]
  const followsEnvironment = earlier.some((each) => {
    const start = routeTo(each, workflows, repository)
    return jobsOf(each).some(([, job]) => mayRunOnMerge(onTo(start, [job])) && mayWaitForPerson(job, workflows))
  })
  const hasPathFilter = [workflow, ...earlier].some(filtersPaths)
  const follows = [...earlierByFile.keys()].map((each) => `${each}/`)
  const later = [...workflows].filter(([, other]) => earlierWorkflows(other, workflows).has(file))
  return joined(
    jobs.map(([name, job]) => {
      const needing = jobs.filter(([, other]) => textsIn(other.needs).includes(name))
      const neededBy = [
        ...needing.map(([other]) => ({ file, job: other })),
        ...later.flatMap((each) => namesIn(...each)),
      ]
      const gates = ['needs', 'if', 'environment'].filter((key) => job[key] !== undefined)
      const waitsFor = awaitedBy(file, job, workflows)
      const inFile = namesIn(file, workflow)
      const about = { file, job: name, differences: [], neededBy, waitsFor, hasPathFilter, gates, inFile }
      const start = { about, route, followsEnvironment, place: `${file}/`, follows }
      const { deploys, previews } = readJob(workflow, [name, job], workflows, start)
      // A called workflow may serve other callers, so no step of it is named for deletion.
      const sharesJob = !fileCalledBy(job) && new Set(deploys.map(({ isElsewhere }) => isElsewhere)).size > 1
      const more = previews.some(({ doubt }) => doubt) && 'makes previews for some pull requests'
      return {
        deploys: deploys.map((deploy) => withDifferences({ ...deploy, sharesJob }, [more])),
        previews: previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 })),
      }
    }),
  )
}

function awaitedBy(file: string, job: Mapping, workflows: Workflows): AwaitedJob[] {
  const workflow = workflows.get(file) ?? {}
  const needed = (name: string): AwaitedJob => {
    const own = mapIn(mapIn(workflow.jobs)[name])
    const after = neededFirst(workflow, own).map((earlier) => ({ file, job: earlier }))
    const mayDeploy = withNeeds(workflow, own).some((each) => each.uses !== undefined || usesFly(textOf(each)))
    return { file, job: name, after, mayDeploy }
  }
  const followed = followedBy(workflow, workflows).flatMap((each) => namesIn(...each))
  return [...textsIn(job.needs).map(needed), ...followed.map((name) => ({ ...name, after: [], mayDeploy: true }))]
}

/** The names of all the jobs that it waits for. */
function neededFirst(workflow: Mapping, job: Mapping): string[] {
  return [...new Set(withNeeds(workflow, job).flatMap(({ needs }) => textsIn(needs)))]
}

function readJob(workflow: Mapping, [name, job]: [string, Mapping], workflows: Workflows, outer: Start): Found {
  const chain = withNeeds(workflow, job)
  const isGated = chain.slice(1).some((each) => mayWaitForPerson(each, workflows))
  const start: Start = {
    about: withDifferences(outer.about, [
      job.environment !== undefined && 'uses an `environment`, which can have reviewers and secrets of its own',
    ]),
    route: onTo(outer.route, chain),
    followsEnvironment: outer.followsEnvironment || isGated,
    place: `${outer.place}${name}/`,
    follows: [...outer.follows, ...neededFirst(workflow, job).map((each) => `${outer.place}${each}/`)],
  }
  const call = callOf(job, workflows)
  if (!call) return readSteps(workflow, job, start)

  // The job to delete is the caller, and all of the called workflow goes with it.
  const jobs = jobsOf(call.workflow)
  const more = jobs.length > 1 && `calls a workflow with the jobs ${listOf(jobs.map(([each]) => each))}`
  const about = withDifferences(start.about, [more])
  return joined(jobs.map((inner) => readJob(call.workflow, inner, call.others, { ...start, about })))
}

/** `others` lacks the called workflow, so that a circle of calls ends. */
function callOf(job: Mapping, workflows: Workflows): { workflow: Mapping; others: Workflows } | undefined {
  const file = fileCalledBy(job) ?? ''
  const workflow = workflows.get(file)
  if (!workflow) return undefined
  return { workflow: asCalledBy(job, workflow), others: without(workflows, file) }
}

function mayWaitForPerson(job: Mapping, workflows: Workflows): boolean {
  const call = callOf(job, workflows)
  if (!call) return job.environment !== undefined
  return jobsOf(call.workflow).some(([, inner]) => mayWaitForPerson(inner, call.others))
}

function filtersPaths({ on }: Mapping): boolean {
  const filters = [mapIn(on).push, mapIn(on).pull_request].map(mapIn)
  return filters.some((filter) => 'paths' in filter || 'paths-ignore' in filter)
}
