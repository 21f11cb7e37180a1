/** What starts an old workflow and its jobs, and what they check out. No I/O. */
import { isPlainObject } from '../base/json.ts'
import { refMatcher } from '../base/ref-patterns.ts'
import { jobsOf, mapIn, type Mapping, textsIn, type Workflows } from './workflow-yaml.ts'

export const eventsOf = (on: unknown): string[] => (isPlainObject(on) ? Object.keys(on) : textsIn(on))

/** The workflows whose end starts this one. */
export function followedBy({ on }: Mapping, all: Workflows): [string, Mapping][] {
  const names = textsIn(mapIn(mapIn(on).workflow_run).workflows)
  return [...all].filter(([file, { name = file }]) => textsIn(name).some((each) => names.includes(each)))
}

/** The same, and those whose end starts them in turn. */
export function earlierWorkflows(workflow: Mapping, all: Workflows): Workflows {
  const earlier = new Map(followedBy(workflow, all))
  for (const each of earlier.values()) for (const [file, before] of followedBy(each, all)) earlier.set(file, before)
  return earlier
}

/** Those of these events that the workflow takes for the branch. */
export const eventsFor = <T extends string>(on: unknown, branch: string, events: T[]): T[] =>
  events.filter((event) => eventsOf(on).includes(event) && passesFilter(mapIn(on)[event], branch))

/** Whether a push to anything but the branch can start it. */
export function otherRefsOf(on: unknown, branch: string): { branches: boolean; tags: boolean } {
  if (!eventsOf(on).includes('push')) return { branches: false, tags: false }
  const filter = mapIn(mapIn(on).push)
  const filters = (kind: string): boolean => kind in filter || `${kind}-ignore` in filter
  // A filter for one kind of ref shuts out the other kind.
  const admits = (kind: string, other: string): boolean => filters(kind) || !filters(other)
  return {
    branches: admits('branches', 'tags') && textsIn(filter.branches).join() !== branch,
    tags: admits('tags', 'branches'),
  }
}

function passesFilter(filter: unknown, branch: string): boolean {
  const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = mapIn(filter)
  const isIn = (patterns: unknown): boolean => refMatcher(textsIn(patterns))(branch)
  if (branches !== undefined) return isIn(branches)
  if (ignored !== undefined) return !isIn(ignored)
  return tags === undefined && ignoredTags === undefined
}

/** The job and all that it waits for. It is skipped if one of them is, and held while one of them is. */
export function withNeeds(workflow: Mapping, job: Mapping): Mapping[] {
  const byName = new Map(jobsOf(workflow))
  const chain = new Set([job])
  for (const { needs } of chain) for (const name of textsIn(needs)) chain.add(byName.get(name) ?? job)
  return [...chain]
}
