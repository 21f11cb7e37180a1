/** When an old step runs: for a merge, for a pull request, and for what else. No I/O. */
import { outcomeOf } from './conditions.ts'
import { UNKNOWABLE } from './deploy-command.ts'
import { eventsFor, eventsOf, followedBy, otherRefsOf, withNeeds } from './triggers.ts'
import { conditionsOf, jobsOf, mapIn, type Mapping, textsIn, without, type Workflows } from './workflow-yaml.ts'

/** A workflow runs for a push, or for the end of another workflow that did. */
type PushEvent = 'push' | 'workflow_run'

export interface Repository {
  /** The default branch. */
  branch: string
  /** As in `acme/shop`. */
  name?: string
}

/** What lies between an event and a step. */
export interface Route {
  repository: Repository
  /** The workflow's `on`. */
  on: unknown
  /** Those by which a push to the default branch starts the workflow. */
  events: PushEvent[]
  /** Every `if` on the way. */
  conditions: string[]
}

export interface Verdict {
  /** Why it may not run. It completes "The job …". */
  doubt?: string
  /** The conditions that stop it now and then. Each completes "It …". */
  exceptions: string[]
}

/** The contexts of a run. `isUsual` adds what holds for most runs only: a person's work, with no keyword in its message. */
type Occasion = (isUsual: boolean) => Mapping

function occasion({ branch, name }: Repository, event: string, ref: string, payload: Mapping = {}): Occasion {
  const [, kind, short] = /^refs\/(\w+)\/(.*)/s.exec(ref) ?? []
  return (isUsual) => ({
    needs: { '*': { result: 'success' } },
    github: {
      event_name: event,
      ref,
      ref_name: short,
      ref_type: kind === 'tags' ? 'tag' : 'branch',
      ...(isUsual && { actor: 'someone', repository: name, repository_owner: name?.split('/')[0] }),
      event: {
        repository: { default_branch: branch, ...(isUsual && { fork: false }) },
        head_commit: event === 'push' ? { ...(isUsual && { message: 'A change' }) } : null,
        ...(!event.startsWith('pull_request') && { pull_request: null }),
        ...(event !== 'workflow_run' && { workflow_run: null }),
        ...payload,
      },
    },
  })
}

function merge(repository: Repository, event: PushEvent): Occasion {
  const { branch, name } = repository
  const earlier = { conclusion: 'success', event: 'push', head_branch: branch, head_repository: { full_name: name } }
  return occasion(repository, event, `refs/heads/${branch}`, event === 'push' ? {} : { workflow_run: earlier })
}

function pull(repository: Repository, event: string, action = 'opened'): Occasion {
  const ref = event === 'pull_request' ? 'refs/pull/1/merge' : `refs/heads/${repository.branch}`
  const head = { repo: { full_name: repository.name, fork: false } }
  return (isUsual) => {
    const request = {
      head,
      ...(action === 'opened' && { merged: false, state: 'open' }),
      ...(isUsual && { draft: false, user: { login: 'someone' } }),
    }
    return occasion(repository, event, ref, { action, pull_request: request })(isUsual)
  }
}

const quoted = (condition: string): string => `\`${condition.replaceAll(UNKNOWABLE, '').replace(/\s+/g, ' ').trim()}\``

function verdictOn(occasions: Occasion[], conditions: string[], doubt: string): Verdict {
  const inTheWay = (each: Occasion, isUsual: boolean): string[] =>
    conditions.filter((condition) => outcomeOf(condition, each(isUsual)) !== true)
  const passed = occasions.find((each) => inTheWay(each, true).length === 0)
  if (passed) return { exceptions: inTheWay(passed, false).map((each) => `runs only if ${quoted(each)}`) }
  const [blocking] = occasions.flatMap((each) => inTheWay(each, true))
  return { doubt: blocking === undefined ? doubt : `${doubt}, because of ${quoted(blocking)}`, exceptions: [] }
}

export function onEachMerge({ repository, events, conditions }: Route): Verdict {
  const merges = events.map((event) => merge(repository, event))
  return verdictOn(merges, conditions, `may not run on every push to ${repository.branch}`)
}

export function onEachPull({ repository, on, conditions }: Route, action: 'opened' | 'closed'): Verdict {
  const pulls = eventsFor(on, repository.branch, ['pull_request', 'pull_request_target'])
    .filter((event) => textsIn(mapIn(mapIn(on)[event]).types ?? 'opened').includes(action))
    .map((event) => pull(repository, event, action))
  return verdictOn(pulls, conditions, 'may not run for every pull request')
}

/** The route as far as the workflow's start. */
export function routeTo(workflow: Mapping, all: Workflows, repository: Repository): Route {
  // A workflow whose jobs are all skipped has not passed.
  const runsOnMerge = ([file, earlier]: [string, Mapping]): boolean => {
    const route = routeTo(earlier, without(all, file), repository)
    return jobsOf(earlier).some(([, job]) => !onEachMerge(onTo(route, withNeeds(earlier, job))).doubt)
  }
  const { on } = workflow
  const events = eventsFor<PushEvent>(on, repository.branch, ['push', 'workflow_run']).filter(
    (event) => event === 'push' || followedBy(workflow, all).some(runsOnMerge),
  )
  return { repository, on, events, conditions: [] }
}

export const onTo = (route: Route, jobsOrSteps: Mapping[]): Route => ({
  ...route,
  conditions: [...route.conditions, ...jobsOrSteps.flatMap(conditionsOf)],
})

const mayPassOn = (each: Occasion, conditions: string[]): boolean =>
  conditions.every((condition) => outcomeOf(condition, each(false)) !== false)

export const mayRunOnMerge = ({ repository, events, conditions }: Route): boolean =>
  events.some((event) => mayPassOn(merge(repository, event), conditions))

/** The new workflow has these too, or has no use for them. */
const KEPT_EVENTS = ['push', 'workflow_run', 'workflow_dispatch', 'workflow_call']

/** What else may get as far as the step, which the new workflow does not deploy on. */
export function otherOccasions({ repository, on, conditions }: Route): string[] {
  const mayPass = (each: Occasion): boolean => mayPassOn(each, conditions)
  // A condition that lets a ref through names it, or its start.
  const named = conditions.flatMap((condition) => [...condition.matchAll(/'(?:refs\/\w+\/)?([^']+)'/g)])
  const names = ['another', ...named.flatMap(([, name = '']) => name.match(/[\w./-]+/g) ?? [])]
  const refs = (kind: string, event: string): Occasion[] =>
    names
      .filter((name) => name !== repository.branch)
      .map((name) => occasion(repository, event, `refs/${kind}/${name}`))
  const occasionsOf = (event: string): Occasion[] => {
    if (event.startsWith('pull_request')) return [pull(repository, event)]
    return event === 'release' ? refs('tags', event) : [occasion(repository, event, `refs/heads/${repository.branch}`)]
  }

  const { branches, tags } = otherRefsOf(on, repository.branch)
  const events = eventsOf(on).filter((event) => !KEPT_EVENTS.includes(event) && occasionsOf(event).some(mayPass))
  return [
    ...(branches && refs('heads', 'push').some(mayPass) ? ['other branches'] : []),
    ...(tags && refs('tags', 'push').some(mayPass) ? ['tags'] : []),
    ...events.map((event) => `\`${event}\``),
  ]
}
