/** Whether an old workflow deploys each push to a branch. What is not understood is taken not to. No I/O. */
import { isPlainObject } from '../base/json.ts'
import { refMatcher } from '../base/ref-patterns.ts'
import { jobsOf, mapIn, type Mapping, textsIn, without, type Workflows } from './workflow-yaml.ts'

export const eventsOf = (on: unknown): string[] => (isPlainObject(on) ? Object.keys(on) : textsIn(on))

/** A workflow runs for a push, or for the end of another workflow that did. */
export type PushEvent = 'push' | 'workflow_run'

/** The events by which each push to the branch starts this workflow. */
export function eventsOnPush({ on }: Mapping, branch: string, all: Workflows): PushEvent[] {
  const names = textsIn(mapIn(mapIn(on).workflow_run).workflows)
  const followsAnother = (): boolean =>
    [...all]
      .filter(([file, { name = file }]) => textsIn(name).some((each) => names.includes(each)))
      .some(([file, earlier]) => eventsOnPush(earlier, branch, without(all, file)).length > 0)
  return (['push', 'workflow_run'] as const)
    .filter((event) => eventsOf(on).includes(event) && passesFilter(mapIn(on)[event], branch))
    .filter((event) => event === 'push' || followsAnother())
}

function passesFilter(filter: unknown, branch: string): boolean {
  const { branches, 'branches-ignore': ignored, tags, 'tags-ignore': ignoredTags } = mapIn(filter)
  const isIn = (patterns: unknown): boolean => refMatcher(textsIn(patterns))(branch)
  if (branches !== undefined) return isIn(branches)
  if (ignored !== undefined) return !isIn(ignored)
  return tags === undefined && ignoredTags === undefined
}

/** Without spaces. GitHub itself starts no run for a commit that says `[skip ci]`. */
const PASSING = [
  /(success|always)\(\)|!(cancelled|failure)\(\)/g,
  /!contains\(github\.event\.head_commit\.message,'\[?(skipci|ciskip)\]?'\)/g,
  /github\.event\.pull_request\.draft(==false|!=true)|!github\.event\.pull_request\.draft/g,
  /github\.actor!='[\w-]+\[bot\]'/g,
]

function testsThatPass(branch: string, event: PushEvent): (string | RegExp)[] {
  const ofEarlierRun = ["conclusion=='success'", `head_branch=='${branch}'`]
  return [
    `github.ref=='refs/heads/${branch}'`,
    `github.ref_name=='${branch}'`,
    new RegExp(`github\\.event_name(=='${event}'|!='(?!${event}')\\w+')`, 'g'),
    ...(event === 'workflow_run' ? ofEarlierRun.map((test) => `github.event.workflow_run.${test}`) : []),
    ...PASSING,
  ]
}

/** Whether an `if` passes. */
export function passesOnPush(condition: unknown, branch: string, event: PushEvent): boolean {
  if (typeof condition !== 'string') return condition !== false
  let text = condition.replace(/\$\{\{|\}\}|\s/g, '')
  for (const test of testsThatPass(branch, event)) text = text.replaceAll(test, 'true')

  const holds = (part: string): boolean => part.split('||').some((each) => /^true(&&true)*$/.test(each))
  const innermost = /\(([^()]*)\)/
  text = text.replace(/'[^']*'/g, "''")
  while (innermost.test(text))
    text = text.replace(innermost, (_, inside: string) => (holds(inside) ? 'true' : 'unknown'))
  return holds(text)
}

/** The job and all that it waits for. It is skipped if one of them is, and held while one of them is. */
export function withNeeds(workflow: Mapping, job: Mapping): Mapping[] {
  const byName = new Map(jobsOf(workflow))
  const chain = new Set([job])
  for (const { needs } of chain) for (const name of textsIn(needs)) chain.add(byName.get(name) ?? job)
  return [...chain]
}

/** On a push, each of these is the pushed commit, or empty. */
const OWN_REF =
  /^(inputs\.[\w-]+|github\.(sha|ref|ref_name|head_ref|event\.(repository\.default_branch|pull_request\.head\.(sha|ref)|workflow_run\.head_(sha|branch))))$/

/** Whether `actions/checkout` with these inputs gives the job something other than the pushed commit. */
export function checksOutOther({ repository, ref = '', path = '.' }: Record<string, string>, branch: string): boolean {
  const isOtherRepository = repository !== undefined && !/^\$\{\{\s*github\.repository\s*\}\}$/.test(repository)
  // One that goes into a folder of its own is a tool, or a part.
  if (isOtherRepository) return /^\.?\/?$/.test(path)
  if (['', branch, `refs/heads/${branch}`].includes(ref)) return false
  const alternatives = /^\$\{\{(.*)\}\}$/.exec(ref)?.[1]?.split('||')
  return !alternatives?.every((each) => OWN_REF.test(each.trim()))
}
