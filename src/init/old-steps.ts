/** What the steps of one old job deploy. No I/O. */
import path from 'node:path'
import { type DeployFlags, deploysIn, portable, tokenOf, UNKNOWABLE } from './deploy-command.ts'
import { checksOutOther, passesOnPush, type PushEvent } from './triggers.ts'
import { mapIn, type Mapping, textMap, textsIn } from './workflow-yaml.ts'

export interface OldJob {
  file: string
  job: string
  /** What the job waits for or does besides, and the new one does not. Each completes "It …". */
  differences: string[]
  /** The jobs that wait for it. */
  neededBy: string[]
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

export interface Found {
  deploys: OldDeploy[]
  previews: OldPreview[]
}

/** What is known of a job before its steps are read. */
export interface Start extends Pick<OldDeploy, 'hasEnvironment'> {
  about: OldJob
  branch: string
  /** Those by which a push to the branch gets as far as this job. */
  events: PushEvent[]
}

/** As a sentence names it, and different for any two jobs. */
export const nameOfJob = ({ job, file }: OldJob): string => `${job} in ${file}`

export const withDifferences = <T extends OldJob>(job: T, more: (string | false | undefined)[]): T => ({
  ...job,
  differences: [...job.differences, ...more.filter((each) => typeof each === 'string')],
})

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
  const hasOtherSource = steps.some(({ uses, given, script }) =>
    uses.startsWith('actions/checkout')
      ? checksOutOther(given, start.branch)
      : /\bgit (checkout|switch) (?!-- )/.test(script),
  )
  const about = ({ hasUnknownToken }: Pick<DeployFlags, 'hasUnknownToken'>): OldJob =>
    withDifferences(start.about, [
      doesMore && 'runs other commands or steps too',
      hasUnknownToken && 'works out its token as it runs',
    ])

  const found: Found = { deploys: [], previews: [] }
  for (const { step, env, given, uses, deploys } of steps) {
    if (uses.startsWith('superfly/fly-pr-review-apps')) {
      const access = tokenOf({ unknown: [] }, env)
      found.previews.push({ ...about(access), token: access.token, ...previewInputs(given, env) })
    }
    const [folder = '.'] = textsIn(step['working-directory'] ?? folderOf(job) ?? folderOf(workflow))
    for (const { cd, flags } of deploys) {
      found.deploys.push({
        ...about(flags),
        ...flags,
        workdir: path.posix.join(...[folder, ...cd].map((each) => portable(each, env) ?? each)),
        followsBranch: start.events.some((event) => passesOnPush(step.if, start.branch, event)),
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
