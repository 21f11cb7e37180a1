/** Decides which old jobs the new workflow takes the place of, and says why the others stay. No I/O. */
import path from 'node:path'
import { UserError } from '../base/errors.ts'
import { groupBy } from '../base/json.ts'
import { listOf } from '../base/words.ts'
import { MAY_WAIT, nameOfJob, type OldDeploy, withDifferences } from './old-steps.ts'

/** Paths start from the repository's root. */
export interface ChosenApp extends Partial<Pick<OldDeploy, 'app' | 'image' | 'env' | 'buildArgs' | 'buildSecrets'>> {
  config: string
  context?: string
  dockerfile?: string
  /** The apps whose failure stopped its deploy, by their index among the chosen ones. Their names may not be read yet. */
  needs?: number[]
}

/** Whether a file exists. */
export type Has = (file: string) => boolean

const { join, dirname } = path.posix

export function appOf(deploy: OldDeploy, has: Has): ChosenApp {
  const { workdir, folder = '.', app, image, env, buildArgs, buildSecrets } = deploy
  const context = join(workdir, folder).replace(/\/$/, '')
  // flyctl changes into the folder first, but people also write paths from where they stand.
  const find = (file: string): string => [join(context, file), join(workdir, file)].find(has) ?? join(context, file)
  const named = find(deploy.config ?? 'fly.toml')
  const config = has(join(named, 'fly.toml')) ? join(named, 'fly.toml') : named
  const dockerfile = deploy.dockerfile && find(deploy.dockerfile)
  return {
    config,
    app,
    image,
    env,
    buildArgs,
    buildSecrets,
    dockerfile,
    context: image || context === dirname(config) ? undefined : context,
  }
}

/** What -c and --app name. */
export interface Asked {
  config: string
  app?: string
  /** The app that the config names. */
  named?: string
}

/** Why the job does not deploy each merge as it is pushed. */
function whyNotOnMerge(deploy: OldDeploy): string | undefined {
  return deploy.doubt ?? (deploy.hasOtherSource ? 'checks out another branch or repository' : undefined)
}

function isUnclear(deploy: OldDeploy, has: Has): boolean {
  const losesTarget = deploy.unknown.some((flag) => /^(-[aci]|--(app|config|image|build-only)(?!-)|[^-])/.test(flag))
  return Boolean(deploy.isUnclear) || losesTarget || appOf(deploy, has).config.includes('$')
}

function whyUnclear(deploy: OldDeploy, has: Has): string | undefined {
  const { config } = appOf(deploy, has)
  if (isUnclear(deploy, has)) return 'works out what it deploys as it runs'
  return has(config) ? undefined : `deploys ${config}, which is not in this repository`
}

/** Why a manifest that has the job's app might deploy it at times when the job does not. */
export function whyGated(deploy: OldDeploy, has: Has): string | undefined {
  if (deploy.alsoFor.length > 0 && isUnclear(deploy, has)) return `may deploy another app for ${listOf(deploy.alsoFor)}`
  return whyNotOnMerge(deploy) ?? (deploy.hasEnvironment ? MAY_WAIT : undefined)
}

/** What is taken over or left as a whole, as the start of a sentence. */
export function subjectOf(deploy: OldDeploy): string {
  const job = `job ${nameOfJob(deploy)}`
  if (!deploy.sharesJob) return `The ${job}`
  return deploy.isElsewhere ? `A step of the ${job}` : `The step that deploys a merge in the ${job}`
}

export const refusal = (reasons: string[], remedy: string): UserError =>
  new UserError(
    [...reasons, 'Nothing was written.'].join('\n'),
    `flyplan's docs/recipes.md has workflows for tags, stages and manual deploys. ${remedy}`,
  )

/** Which deploys the new workflow takes over, and a sentence for each job that stays. */
export function takeOver(deploys: OldDeploy[], has: Has, asked: Asked | undefined) {
  const nameIn = (deploy: OldDeploy): string | undefined => deploy.app ?? asked?.named
  const isWanted = (deploy: OldDeploy): boolean => {
    if (!asked) return true
    return appOf(deploy, has).config === asked.config && (asked.app === undefined || asked.app === nameIn(deploy))
  }
  const hasUnknownName = (deploy: OldDeploy): boolean => Boolean(deploy.app?.includes('${{'))
  // Whoever names one app has chosen to deploy it on merge.
  const chosen = deploys.filter(isWanted)
  const isOneApp = asked !== undefined && new Set(chosen.map(nameIn)).size <= 1 && !chosen.some(hasUnknownName)
  const mayBeAsked = (deploy: OldDeploy): boolean => {
    if (isUnclear(deploy, has) || hasUnknownName(deploy)) return true
    const name = appOf(deploy, has).config === asked?.config ? nameIn(deploy) : deploy.app
    return name !== undefined && name === (asked?.app ?? asked?.named)
  }
  const whyLeft = (deploy: OldDeploy): string | undefined =>
    whyNotOnMerge(deploy) ?? whyUnclear(deploy, has) ?? (deploy.hasEnvironment && !isOneApp ? MAY_WAIT : undefined)

  const replaced: OldDeploy[] = []
  const staying: string[] = []
  for (const [subject, inJob] of groupBy(deploys, subjectOf)) {
    const wanted = inJob.filter(isWanted)
    // The user is told to delete the subject as a whole, so one deploy that must stay keeps all of its others.
    const why = wanted.length > 0 ? wanted.map(whyLeft).find(Boolean) : 'does not name that config and app'
    if (!why) {
      const more = wanted.length < inJob.length && 'deploys another app too'
      replaced.push(...wanted.map((deploy) => withDifferences(deploy, [more])))
      continue
    }
    const mayClash = asked !== undefined && inJob.some(mayBeAsked)
    const sentences = [
      `${subject} ${why}, so it is left as it is.`,
      asked && (wanted.length > 0 || mayClash) && 'Its app name, flags and token are not carried over.',
      mayClash && 'If it deploys the same app as the new workflow, keep only one of the two.',
    ]
    staying.push(sentences.filter(Boolean).join(' '))
  }
  if (asked && !isOneApp && replaced.length === 0)
    throw refusal(staying, `${asked.config} may serve several apps. To deploy one on every merge, name it with --app.`)
  return { replaced, staying }
}
