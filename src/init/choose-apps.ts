/** Decides which apps the new workflow deploys. Nothing that was deployed some other way comes to deploy on merge. No I/O. */
import path from 'node:path'
import { UserError } from '../base/errors.ts'
import { groupBy, sameData } from '../base/json.ts'
import { listOf } from '../base/words.ts'
import { nameOfJob, type OldDeploy, withDifferences } from './old-steps.ts'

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

const { join, dirname, basename } = path.posix

function appOf(deploy: OldDeploy, has: (file: string) => boolean): ChosenApp {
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

/** Which deploys the new workflow takes over, and a sentence for each job that stays. */
function takeOver(deploys: OldDeploy[], configs: string[], has: (file: string) => boolean, isAsked: boolean) {
  const isUnderstood = (deploy: OldDeploy): boolean =>
    !deploy.isUnclear &&
    has(appOf(deploy, has).config) &&
    !deploy.unknown.some((flag) => /^(-[aci]\b|--(app|config|image|build-only)(?!-)|[^-])/.test(flag))
  const isWanted = (deploy: OldDeploy): boolean => !isAsked || configs.includes(appOf(deploy, has).config)
  const whyLeft = (deploy: OldDeploy): string | undefined => {
    if (!deploy.followsBranch) return 'may not run on every push to the default branch'
    if (!isUnderstood(deploy)) return 'works out what it deploys as it runs'
    if (deploy.hasOtherSource) return 'checks out another branch or repository'
    if (deploy.hasEnvironment && !isAsked) return 'depends on an `environment`, which may make it wait for a person'
    return undefined
  }
  const lost = isAsked ? ' Its app name, flags and token are not carried over: compare the two.' : ''

  const replaced: OldDeploy[] = []
  const staying: string[] = []
  for (const [job, inJob] of groupBy(deploys, nameOfJob)) {
    const wanted = inJob.filter(isWanted)
    // The user is told to delete a whole job, so one deploy that must stay keeps all of that job's.
    const why = wanted.map(whyLeft).find(Boolean)
    const more = wanted.length < inJob.length && 'deploys another config too'
    if (why) staying.push(`The job ${job} ${why}, so it is left as it is.${lost}`)
    else replaced.push(...wanted.map((deploy) => withDifferences(deploy, [more])))
  }
  return { replaced, staying }
}

/** `configs` are the repository's Fly configs, or the one that was asked for. `unread` are workflows that use Fly and show no deploy. */
export function chooseApps(
  configs: string[],
  { deploys, unread }: { deploys: OldDeploy[]; unread: string[] },
  has: (file: string) => boolean,
  isAsked: boolean,
): Choice {
  const { replaced, staying } = takeOver(deploys, configs, has, isAsked)
  const others = [
    ...staying,
    ...unread.map((file) => `${file} uses Fly, and may deploy in a way that flyplan cannot read.`),
  ]

  // A fly.staging.toml beside a fly.toml is another stage of the same app.
  const plain = configs.filter((file) => /^fly\.\w+$/.test(basename(file)))
  let apps: ChosenApp[] = (plain.length > 0 && !isAsked ? plain : configs).map((config) => ({ config }))
  const deployed = replaced.map((deploy) => appOf(deploy, has))
  const byApp = [...groupBy(deployed, ({ config, app }) => `${config} ${app}`).values()]
  if (replaced.length > 0) apps = byApp.flatMap((same) => same.slice(-1))
  else if (others.length > 0 && !isAsked)
    throw new UserError(
      `${others.join(' ')} Nothing was written.`,
      "flyplan's docs/recipes.md has workflows for tags, stages and manual deploys. To deploy an app on every merge, name its config with -c.",
    )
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
