/** When an old job runs. No I/O. */
import { isPlainObject } from '../base/json.ts'
import { jobsOf, mapIn, type Mapping, textsIn } from './workflow-yaml.ts'

export const eventsOf = (on: unknown): string[] => (isPlainObject(on) ? Object.keys(on) : textsIn(on))

export function startsOnPush(on: unknown, branch: string): boolean {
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
export function passesOnPush(condition: unknown, branch: string): boolean {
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

/** The job and all that it waits for. It is skipped if one of them is, and held while one of them is. */
export function withNeeds(workflow: Mapping, job: Mapping): Mapping[] {
  const byName = new Map(jobsOf(workflow))
  const chain = new Set([job])
  for (const { needs } of chain) for (const name of textsIn(needs)) chain.add(byName.get(name) ?? job)
  return [...chain]
}

/** Whether a step puts something other than the pushed commit where the job works. */
export function checksOutOther({ repository, ref = '', path }: Record<string, string>, branch: string): boolean {
  if (path !== undefined) return false
  const own = /^\$\{\{\s*github\.(sha|ref|ref_name|event\.workflow_run\.head_(sha|branch))\s*\}\}$/
  const isOwnRef = ['', branch, `refs/heads/${branch}`].includes(ref) || own.test(ref)
  return !isOwnRef || (repository !== undefined && !/^\$\{\{\s*github\.repository\s*\}\}$/.test(repository))
}
