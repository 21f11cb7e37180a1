/** Finds the jobs that deploy to Fly in a repository's workflows. No I/O. */
import { ConfigError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { asCalledBy, fileCalledBy } from './called-workflow.ts'
import type { Repository } from './occasions.ts'
import { type Found, type JobName, readSteps, type Start, withDifferences } from './old-steps.ts'
import { earlierWorkflows, eventsOf, eventsOnPush, withNeeds } from './triggers.ts'
import {
  conditionsOf,
  jobsOf,
  mapIn,
  type Mapping,
  parseWorkflow,
  textsIn,
  without,
  type Workflows,
} from './workflow-yaml.ts'

export interface WorkflowFile {
  file: string
  text: string
  /** The texts of the repository's own actions that it uses. */
  actions: string[]
}

export interface OldWorkflows extends Found {
  /** The workflows that use Fly, and show no deploy. */
  unread: string[]
}

const OF_FLY = /\bflyctl\b|(^|[;&|(/:'"]|sudo|exec)\s*fly [a-z]|\bFLY_\w+|\b[Ff]ly\.(io|toml)\b/m
const usesFly = ({ text, actions }: WorkflowFile): boolean =>
  [text, ...actions].some((each) => OF_FLY.test(each.replace(/^\s*#.*/gm, '')))

export function readOldWorkflows(files: WorkflowFile[], repository: Repository): OldWorkflows {
  const workflows: Workflows = new Map()
  for (const each of files) {
    const diagnostics = new Diagnostics(each.file)
    const workflow = parseWorkflow(each.text, diagnostics)
    if (workflow) workflows.set(each.file, workflow)
    else if (/\bfly/i.test(each.text)) throw new ConfigError(diagnostics.all)
  }
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job))

  const old: OldWorkflows = { deploys: [], previews: [], unread: [] }
  for (const each of files) {
    const { file } = each
    const workflow = workflows.get(file) ?? {}
    const { deploys, previews } = readWorkflow(file, workflow, workflows, repository)
    if (deploys.length + previews.length === 0 && usesFly(each)) old.unread.push(file)
    // Its deploys are told of with the jobs that call it.
    if (called.includes(file) && eventsOf(workflow.on).join() === 'workflow_call') continue
    old.deploys.push(...deploys)
    old.previews.push(...previews)
  }
  return old
}

const joined = (all: Found[]): Found => ({
  deploys: all.flatMap(({ deploys }) => deploys),
  previews: all.flatMap(({ previews }) => previews),
})

const namesIn = (file: string, workflow: Mapping): JobName[] => jobsOf(workflow).map(([job]) => ({ file, job }))

function readWorkflow(file: string, workflow: Mapping, workflows: Workflows, repository: Repository): Found {
  const jobs = jobsOf(workflow)
  const { on } = workflow
  const route = { repository, on, events: eventsOnPush(workflow, repository.branch, workflows), conditions: [] }
  // A workflow that follows another waits for all of that one's jobs.
  const earlier = [...earlierWorkflows(workflow, workflows).values()]
  const hasEnvironment = earlier.flatMap(jobsOf).some(([, job]) => mayWaitForPerson(job, workflows))
  const differences = differencesOfWorkflow(workflow, earlier)
  const later = [...workflows].filter(([, other]) => earlierWorkflows(other, workflows).has(file))
  return joined(
    jobs.map(([name, job]) => {
      const needing = jobs.filter(([, other]) => other !== job && withNeeds(workflow, other).includes(job))
      const neededBy = [
        ...needing.map(([other]) => ({ file, job: other })),
        ...later.flatMap((each) => namesIn(...each)),
      ]
      const about = { file, job: name, differences, neededBy, inFile: namesIn(file, workflow) }
      const { deploys, previews } = readJob(workflow, job, workflows, { about, route, hasEnvironment })
      return { deploys, previews: previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 })) }
    }),
  )
}

function readJob(workflow: Mapping, job: Mapping, workflows: Workflows, outer: Start): Found {
  const chain = withNeeds(workflow, job)
  const isGated = chain.slice(1).some((each) => mayWaitForPerson(each, workflows))
  const needs = textsIn(job.needs)
  const start: Start = {
    about: withDifferences(outer.about, [
      needs.length > 0 && `waits for ${listOf(needs)}`,
      job.environment !== undefined && 'uses an `environment`, which can have reviewers and secrets of its own',
    ]),
    route: { ...outer.route, conditions: [...outer.route.conditions, ...chain.flatMap(conditionsOf)] },
    hasEnvironment: outer.hasEnvironment || isGated || job.environment !== undefined,
  }
  const call = callOf(job, workflows)
  if (!call) return readSteps(workflow, job, start)

  // The job to delete is the caller, and all of the called workflow goes with it.
  const jobs = jobsOf(call.workflow)
  const more = jobs.length > 1 && `calls a workflow with the jobs ${listOf(jobs.map(([name]) => name))}`
  const about = withDifferences(start.about, [more])
  return joined(jobs.map(([, inner]) => readJob(call.workflow, inner, call.others, { ...start, about })))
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

function differencesOfWorkflow(workflow: Mapping, earlier: Mapping[]): string[] {
  const filters = [workflow, ...earlier].flatMap(({ on }) => [mapIn(on).push, mapIn(on).pull_request].map(mapIn))
  const hasPaths = filters.some((filter) => 'paths' in filter || 'paths-ignore' in filter)
  return [
    ...(eventsOf(workflow.on).includes('workflow_run') ? ['waits for another workflow'] : []),
    ...(hasPaths ? ['runs only when certain paths change'] : []),
  ]
}
