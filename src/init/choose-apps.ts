/** Decides which apps the new workflow deploys. Nothing that was deployed some other way comes to deploy on merge. No I/O. */
import path from 'node:path'
import { UserError } from '../base/errors.ts'
import { groupBy, sameData } from '../base/json.ts'
import { listOf } from '../base/words.ts'
import { MAY_WAIT, nameOfJob, type OldDeploy, withDifferences } from './old-steps.ts'
import type { OldWorkflows } from './old-workflows.ts'

/** Paths start from the repository's root. */
export interface ChosenApp extends Partial<Pick<OldDeploy, 'app' | 'image' | 'env' | 'buildArgs' | 'buildSecrets'>> {
  config: string
  context?: string
  dockerfile?: string
}

export interface Choice {
  apps: ChosenApp[]
  /** The deploys that the new workflow takes over. */
  replaced: OldDeploy[]
  /** A sentence for each thing that it leaves alone. */
  leftOut: string[]
}

/** Whether a file exists. */
type Has = (file: string) => boolean
type Old = Pick<OldWorkflows, 'deploys' | 'unread'>

const { join, dirname, basename } = path.posix

function appOf(deploy: OldDeploy, has: Has): ChosenApp {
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

const unreadLines = ({ unread }: Old): string[] =>
  unread.map((name) => `${name} uses Fly, and may deploy in a way that flyplan cannot read.`)

const refusal = (reasons: string[], remedy: string): UserError =>
  new UserError(
    [...reasons, 'Nothing was written.'].join('\n'),
    `flyplan's docs/recipes.md has workflows for tags, stages and manual deploys. ${remedy}`,
  )

/** Which deploys the new workflow takes over, and a sentence for each job that stays. */
function takeOver(deploys: OldDeploy[], has: Has, asked: Asked | undefined) {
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
  for (const [job, inJob] of groupBy(deploys, nameOfJob)) {
    const wanted = inJob.filter(isWanted)
    // The user is told to delete a whole job, so one deploy that must stay keeps all of that job's.
    const why = wanted.length > 0 ? wanted.map(whyLeft).find(Boolean) : 'does not name that config and app'
    if (!why) {
      const more = wanted.length < inJob.length && 'deploys another app too'
      replaced.push(...wanted.map((deploy) => withDifferences(deploy, [more])))
      continue
    }
    const mayClash = asked !== undefined && inJob.some(mayBeAsked)
    const sentences = [
      `The job ${job} ${why}, so it is left as it is.`,
      asked && (wanted.length > 0 || mayClash) && 'Its app name, flags and token are not carried over.',
      mayClash && 'If it deploys the same app as the new workflow, keep only one of the two.',
    ]
    staying.push(sentences.filter(Boolean).join(' '))
  }
  if (asked && !isOneApp && replaced.length === 0)
    throw refusal(staying, `${asked.config} may serve several apps. To deploy one on every merge, name it with --app.`)
  return { replaced, staying }
}

/** `configs` are the repository's Fly configs, or the one that was asked for. */
export function chooseApps(configs: string[], old: Old, has: Has, asked: Asked | undefined): Choice {
  const { replaced, staying } = takeOver(old.deploys, has, asked)
  const others = [...staying, ...unreadLines(old)]

  // A fly.staging.toml beside a fly.toml is another stage of the same app.
  const plain = configs.filter((file) => /^fly\.\w+$/.test(basename(file)))
  let apps: ChosenApp[] = (plain.length > 0 ? plain : configs).map((config) => ({ config, app: asked?.app }))
  const deployed = replaced.map((deploy) => appOf(deploy, has))
  const byApp = [...groupBy(deployed, ({ config, app }) => `${config} ${app}`).values()]
  if (replaced.length > 0) apps = byApp.flatMap((same) => same.slice(-1))
  else if (others.length > 0 && !asked)
    throw refusal(others, 'To deploy an app on every merge, name its config with -c.')
  const disagreeing = byApp.flatMap(([first, ...rest]) =>
    first && rest.some((each) => !sameData(each, first))
      ? `${first.app ?? first.config} is deployed more than once, with different flags. Only the last deploy's are carried over.`
      : [],
  )
  const unused = configs.filter((config) => apps.every((app) => app.config !== config))
  return {
    apps,
    replaced,
    leftOut: [
      ...others,
      ...disagreeing,
      ...(unused.length > 0 ? [`The new workflow does not deploy ${listOf(unused)}.`] : []),
    ],
  }
}

/** A manifest has chosen its apps already. Any of them may be one that an old job deploys only now and then. */
export function besideManifest(manifest: string, old: Old, has: Has, isAsked: boolean): Choice {
  const whyGated = (deploy: OldDeploy): string | undefined => {
    if (deploy.alsoFor.length > 0 && isUnclear(deploy, has))
      return `may deploy another app for ${listOf(deploy.alsoFor)}`
    return whyNotOnMerge(deploy) ?? (deploy.hasEnvironment ? MAY_WAIT : undefined)
  }
  const gated: string[] = []
  const plain: string[] = []
  for (const [job, inJob] of groupBy(old.deploys, nameOfJob)) {
    const why = inJob.map(whyGated).find(Boolean)
    if (why) gated.push(`The job ${job} ${why}. If ${manifest} has its app, every merge would deploy that too.`)
    else
      plain.push(
        `The job ${job} deploys too. If ${manifest} has its app, delete it, and copy its flags, token and \`needs\` by hand.`,
      )
  }
  const unread = unreadLines(old)
  if (gated.length + unread.length > 0 && !isAsked)
    throw refusal([...gated, ...unread], `To deploy all of it on every merge, pass -c ${manifest}.`)
  return { apps: [], replaced: [], leftOut: [...gated, ...unread, ...plain] }
}
