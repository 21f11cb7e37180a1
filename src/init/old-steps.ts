/** What the steps of one old job deploy. No I/O. */
import path from 'node:path'
import { listOf } from '../base/words.ts'
import { type DeployFlags, deploysIn, portable, tokenOf, UNKNOWABLE } from './deploy-command.ts'
import { mayRunOnMerge, onEachMerge, onEachPull, onTo, otherOccasions, type Route } from './occasions.ts'
import { checksOutOther, type OldCheckout, readCheckouts } from './old-checkout.ts'
import { mapIn, type Mapping, textMap, textsIn } from './workflow-yaml.ts'

export interface JobName {
  file: string
  job: string
}

export interface AwaitedJob extends JobName {
  /** All the jobs of its workflow that come before it. */
  after: JobName[]
  /** It or one of those uses Fly, or calls a workflow that might. */
  mayDeploy: boolean
}

export interface OldJob extends JobName {
  /** What the job does besides, and the new one does not. Each completes "It …". */
  differences: string[]
  /** The jobs that wait for it: by their `needs`, or in a workflow that follows its own. */
  neededBy: JobName[]
  /** The jobs that it waits for in those ways. */
  waitsFor: AwaitedJob[]
  hasPathFilter: boolean
  /** The job has a deploy that is another matter, so only the step can go. */
  sharesJob?: boolean
  /** Which of `needs`, `if` and `environment` it has. They keep those jobs from running too. */
  gates: string[]
  /** All the jobs of its workflow. */
  inFile: JobName[]
  /** Why it may not run each time that the new step would. It completes "The job …". */
  doubt?: string
}

/** Where a job or a deploy stands among the others. */
export interface Order {
  /** Its file, its job, any jobs that are called from there, and its number. Each part ends with a slash. */
  place: string
  /** The places that must have passed first, each with all that is within it. */
  follows: string[]
}

export interface OldDeploy extends OldJob, DeployFlags, Order {
  checkout: OldCheckout
  /** It is for other branches or tags, and never runs for a merge. */
  isElsewhere: boolean
  /** Where the command runs, from the repository's root. */
  workdir: string
  /** Its own environment, or that of a job that it waits for, may make it wait for a person. */
  hasEnvironment: boolean
  /** What starts it besides a merge, such as tags. */
  alsoFor: string[]
  /** It checks out another branch or repository. */
  hasOtherSource: boolean
}

export interface OldPreview extends OldJob {
  checkout: OldCheckout
  /** It runs when a pull request closes, and not when one opens. */
  isTeardown: boolean
  org?: string
  token?: string
  secrets: Record<string, string>
  unknown: string[]
}

export interface Found {
  deploys: OldDeploy[]
  previews: OldPreview[]
}

/** What is known of a job before its steps are read. */
export interface Start extends Order {
  about: OldJob
  route: Route
  /** A job that it waits for has an `environment`. */
  followsEnvironment: boolean
}

export const MAY_WAIT = 'depends on an `environment`, which may make it wait for a person'

/** As a sentence names it, and different for any two jobs. */
export const nameOfJob = ({ job, file }: JobName): string => `${job} in ${file}`

export const withDifferences = <T extends OldJob>(job: T, more: (string | false | undefined)[]): T => ({
  ...job,
  differences: [...job.differences, ...more.filter((each) => typeof each === 'string')],
})

const WRITES_CONFIG = /(\b(cp|mv|ln|tee|sed(\s[^\n]*)?\s(-\w*i|--in-place)\S*)\s[^;&\n]*|>\s*\S*)\bfly[\w.-]*\.toml/

const folderOf = ({ defaults }: Mapping): unknown => mapIn(mapIn(defaults).run)['working-directory']

/** The variables that a script hands to later steps. */
function setForLaterSteps(script: string): Record<string, string> {
  if (!script.includes('GITHUB_ENV')) return {}
  return Object.fromEntries([...script.matchAll(/(\w+)(?:=|<<)/g)].map(([, name = '']) => [name, UNKNOWABLE]))
}

export function readSteps(workflow: Mapping, job: Mapping, start: Start): Found {
  const jobEnv = { ...textMap(workflow.env), ...textMap(job.env) }
  const steps = (Array.isArray(job.steps) ? job.steps : []).map(mapIn).map((step) => {
    const env = { ...jobEnv, ...textMap(step.env) }
    const given = textMap(step.with)
    const uses = textsIn(step.uses).join()
    const script = /^superfly\/flyctl-actions@/.test(uses) ? `flyctl ${given.args}` : textsIn(step.run).join()
    Object.assign(jobEnv, setForLaterSteps(script))
    return { step, env, given, uses, script, ...deploysIn(script, env) }
  })
  const doesMore = steps.some(
    ({ uses, hasMore }) => hasMore || (uses !== '' && !/^(actions\/checkout|superfly\/)/.test(uses)),
  )
  const checkouts = steps.filter(({ uses }) => uses.startsWith('actions/checkout'))
  const hasOtherSource =
    checkouts.some(({ given }) => checksOutOther(given, start.route.repository.branch)) ||
    steps.some(({ script }) => /\bgit (checkout|switch) (?!-- )/.test(script))
  const checkout = readCheckouts(checkouts)
  const writesConfig = steps.some(({ script }) => WRITES_CONFIG.test(script))
  const about = ({ hasUnknownToken }: Pick<DeployFlags, 'hasUnknownToken'>, more: (string | false)[]): OldJob =>
    withDifferences(start.about, [
      ...more,
      doesMore && 'runs other commands or steps too',
      hasUnknownToken && 'works out its token as it runs',
    ])

  const found: Found = { deploys: [], previews: [] }
  for (const { step, env, given, uses, deploys } of steps) {
    const route = onTo(start.route, [step])
    if (uses.startsWith('superfly/fly-pr-review-apps')) {
      const opened = onEachPull(route, 'opened')
      // Its own environment only shows the preview's link.
      const doubt = opened.doubt ?? (start.followsEnvironment ? MAY_WAIT : undefined)
      const isTeardown = opened.doubt !== undefined && onEachPull(route, 'closed').doubt === undefined
      const access = tokenOf({ unknown: [] }, env)
      found.previews.push({
        ...about(access, opened.exceptions),
        doubt,
        isTeardown,
        checkout,
        token: access.token,
        ...previewInputs(given, env),
      })
    }
    const [folder = '.'] = textsIn(step['working-directory'] ?? folderOf(job) ?? folderOf(workflow))
    for (const { cd, flags } of deploys) {
      const { doubt, exceptions } = onEachMerge(route)
      const alsoFor = otherOccasions(route)
      const isNamedByEnvironment = job.environment !== undefined && /\b(vars|secrets)\./.test(flags.app ?? '')
      found.deploys.push({
        ...about(flags, [...exceptions, alsoFor.length > 0 && `can also deploy for ${listOf(alsoFor)}`]),
        ...flags,
        isUnclear: flags.isUnclear || writesConfig || isNamedByEnvironment,
        workdir: path.posix.join(...[folder, ...cd].map((each) => portable(each, env) ?? each)),
        doubt,
        alsoFor,
        hasEnvironment: start.followsEnvironment || job.environment !== undefined,
        hasOtherSource,
        checkout,
        isElsewhere: alsoFor.length > 0 && !mayRunOnMerge(route),
        place: `${start.place}${found.deploys.length}/`,
        follows: [...start.follows, ...found.deploys.map(({ place }) => place)],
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
    unknown: [...Object.keys(rest), ...(env.FLY_REGION ? ['FLY_REGION'] : []), ...lost],
  }
}
