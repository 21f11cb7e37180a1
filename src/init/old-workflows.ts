/** Finds the jobs that deploy to Fly in a repository's workflows. No I/O. */
import { ConfigError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { asCalledBy, fileCalledBy } from './called-workflow.ts'
import { type Found, readSteps, type Start, withDifferences } from './old-steps.ts'
import { eventsOf, eventsOnPush, passesOnPush, withNeeds } from './triggers.ts'
import { jobsOf, mapIn, type Mapping, parseWorkflow, textsIn, without, type Workflows } from './workflow-yaml.ts'

export interface OldWorkflows extends Found {
  /** The workflows that use Fly, and show no deploy. */
  unread: string[]
}

const usesFly = (text: string): boolean => /\bfly(ctl)?\b|FLY_\w*TOKEN/.test(text)

export function readOldWorkflows(files: { file: string; text: string }[], branch: string): OldWorkflows {
  const workflows: Workflows = new Map()
  for (const { file, text } of files) {
    const diagnostics = new Diagnostics(file)
    const workflow = parseWorkflow(text, diagnostics)
    if (workflow) workflows.set(file, workflow)
    else if (usesFly(text)) throw new ConfigError(diagnostics.all)
  }
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job))

  const old: OldWorkflows = { deploys: [], previews: [], unread: [] }
  for (const { file, text } of files) {
    const workflow = workflows.get(file) ?? {}
    const { deploys, previews } = readWorkflow(file, workflow, workflows, branch)
    if (deploys.length + previews.length === 0 && usesFly(text)) old.unread.push(file)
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

function readWorkflow(file: string, workflow: Mapping, workflows: Workflows, branch: string): Found {
  const jobs = jobsOf(workflow)
  const events = eventsOnPush(workflow, branch, workflows)
  return joined(
    jobs.map(([name, job]) => {
      const neededBy = jobs.filter(([, { needs }]) => textsIn(needs).includes(name)).map(([other]) => other)
      const about = { file, job: name, differences: [], neededBy }
      const start = { about, branch, events, hasEnvironment: false }
      const { deploys, previews } = readJob(workflow, job, workflows, start)
      return { deploys, previews: previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 })) }
    }),
  )
}

function readJob(workflow: Mapping, job: Mapping, workflows: Workflows, outer: Start): Found {
  const chain = withNeeds(workflow, job)
  const awaited = chain.slice(1).flatMap((each) => withCalledJobs(each, workflows))
  const start: Start = {
    about: withDifferences(outer.about, differencesOf(workflow, job)),
    branch: outer.branch,
    events: outer.events.filter((event) => chain.every((each) => passesOnPush(each.if, outer.branch, event))),
    hasEnvironment: outer.hasEnvironment || [job, ...awaited].some(({ environment }) => environment !== undefined),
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

function withCalledJobs(job: Mapping, workflows: Workflows): Mapping[] {
  const call = callOf(job, workflows)
  return call ? jobsOf(call.workflow).flatMap(([, inner]) => withCalledJobs(inner, call.others)) : [job]
}

function differencesOf(workflow: Mapping, job: Mapping): (string | false)[] {
  const needs = textsIn(job.needs)
  const push = mapIn(mapIn(workflow.on).push)
  return [
    needs.length > 0 && `waits for ${needs.join(' and ')}`,
    Object.hasOwn(mapIn(workflow.on), 'workflow_run') && 'waits for another workflow',
    (push.paths ?? push['paths-ignore']) !== undefined && 'runs only when certain paths change',
    job.environment !== undefined && 'has an `environment`, with any reviewers and secrets of that',
  ]
}
