/** What an old job's `actions/checkout` steps put in the workspace, and so in the build. No I/O. */
import { filterKeys } from '../base/json.ts'
import { portable } from './deploy-command.ts'

export interface OldCheckout {
  /** The inputs that the new workflow's checkout takes over. */
  inputs: Record<string, string>
  /** What is not carried over. */
  unknown: string[]
}

/** Without these, a build gets an empty folder, a pointer for a file or no history, and may well pass. */
const CARRIED = ['submodules', 'lfs', 'fetch-depth', 'fetch-tags']
/** The new workflow gets the same files without them. */
const NEEDLESS = ['repository', 'ref', 'persist-credentials', 'clean', 'show-progress']

/** On a push, each of these is the pushed commit, or empty. */
const OWN_REF =
  /^(inputs\.[\w-]+|github\.(sha|ref|ref_name|head_ref|event\.(repository\.default_branch|pull_request\.head\.(sha|ref)|workflow_run\.head_(sha|branch))))$/

const isOtherRepository = (repository: string | undefined): boolean =>
  repository !== undefined && !/^\$\{\{\s*github\.repository\s*\}\}$/.test(repository)

/** Whether `actions/checkout` with these inputs gives the job something other than the pushed commit. */
export function checksOutOther({ repository, ref = '', path = '.' }: Record<string, string>, branch: string): boolean {
  // One that goes into a folder of its own is a tool, or a part.
  if (isOtherRepository(repository)) return /^\.?\/?$/.test(path)
  if (['', branch, `refs/heads/${branch}`].includes(ref)) return false
  const alternatives = /^\$\{\{(.*)\}\}$/.exec(ref)?.[1]?.split('||')
  return !alternatives?.every((each) => OWN_REF.test(each.trim()))
}

function readCheckout(given: Record<string, string>, env: Record<string, string>): OldCheckout {
  if (isOtherRepository(given.repository)) return { inputs: {}, unknown: [`the checkout of ${given.repository}`] }
  const found: OldCheckout = { inputs: {}, unknown: [] }
  for (const [name, text] of Object.entries(filterKeys(given, (each) => !NEEDLESS.includes(each)))) {
    const value = CARRIED.includes(name) ? portable(text, env) : undefined
    if (value === undefined) found.unknown.push(`the checkout's \`${name}\``)
    else found.inputs[name] = value
  }
  return found
}

export function readCheckouts(steps: { given: Record<string, string>; env: Record<string, string> }[]): OldCheckout {
  const all = steps.map(({ given, env }) => readCheckout(given, env))
  return { inputs: joinCheckouts(all), unknown: all.flatMap(({ unknown }) => unknown) }
}

/** One checkout serves every app, so it fetches the most that any old one did. */
export function joinCheckouts(all: OldCheckout[]): Record<string, string> {
  const joined: Record<string, string> = {}
  for (const [name, value] of all.flatMap(({ inputs }) => Object.entries(inputs))) {
    const known = joined[name]
    if (known === undefined || reach(name, value) > reach(name, known)) joined[name] = value
  }
  return joined
}

function reach(name: string, value: string): number {
  if (name === 'fetch-depth') return Number(value) || Infinity
  return ['false', 'true', 'recursive'].indexOf(value)
}
