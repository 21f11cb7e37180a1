/** Decides which apps the new workflow deploys. Nothing that was deployed some other way comes to deploy on merge. No I/O. */
import path from 'node:path'
import { groupBy, sameData } from '../base/json.ts'
import { listOf } from '../base/words.ts'
import type { OldDeploy, Order } from './old-steps.ts'
import type { OldWorkflows } from './old-workflows.ts'
import { appOf, type Asked, type ChosenApp, type Has, refusal, subjectOf, takeOver, whyGated } from './take-over.ts'

export interface Choice {
  apps: ChosenApp[]
  /** The deploys that the new workflow takes over. */
  replaced: OldDeploy[]
  /** A sentence for each thing that it leaves alone. */
  leftOut: string[]
}

type Old = Pick<OldWorkflows, 'deploys' | 'unread'>

const unreadLines = ({ unread }: Old): string[] =>
  unread.map((name) => `${name} uses Fly, and may deploy in a way that flyplan cannot read.`)

interface Deployed {
  deploy: OldDeploy
  app: ChosenApp
}

/** Apps are applied at the same time, so one that waited for another must say so, or a broken staging stops nothing. */
function inOrder(deployed: Deployed[]): ChosenApp[] {
  const isAfter = (later: Order, earlier: Order): boolean =>
    later.follows.some((each) => earlier.place.startsWith(each))
  return deployed.map(({ deploy, app }) => {
    const earlier = deployed.filter((each) => each.deploy !== deploy && isAfter(deploy, each.deploy))
    const direct = earlier.filter((each) => !earlier.some((other) => isAfter(other.deploy, each.deploy)))
    return { ...app, needs: direct.map((each) => deployed.indexOf(each)) }
  })
}

/** The manifest cannot say that a failure is tolerated, nor that an app comes twice. */
function orderLines(apps: ChosenApp[], byApp: Deployed[][]): string[] {
  if (apps.length < 2) return []
  const repeated = byApp.flatMap(([, second]) => (second ? (second.app.app ?? second.app.config) : []))
  const isOrdered = apps.some(({ needs = [] }) => needs.length > 0)
  return [
    ...(isOrdered
      ? ['`needs` in flyplan.yml keeps the old order. An app is not deployed if one that it needs fails.']
      : []),
    ...repeated.map(
      (name) => `Only the last deploy of ${name} counts for the order, so check \`needs\` in flyplan.yml.`,
    ),
  ]
}

/** `configs` are the repository's Fly configs, or the one that was asked for. */
export function chooseApps(configs: string[], old: Old, has: Has, asked: Asked | undefined): Choice {
  const { replaced, staying } = takeOver(old.deploys, has, asked)
  const others = [...staying, ...unreadLines(old)]

  // A fly.staging.toml beside a fly.toml is another stage of the same app.
  const plain = configs.filter((file) => /^fly\.\w+$/.test(path.posix.basename(file)))
  let apps: ChosenApp[] = (plain.length > 0 ? plain : configs).map((config) => ({ config, app: asked?.app }))
  const deployed = replaced.map((deploy) => ({ deploy, app: appOf(deploy, has) }))
  const byApp = [...groupBy(deployed, ({ app }) => `${app.config} ${app.app}`).values()]
  if (replaced.length > 0) apps = inOrder(byApp.flatMap((same) => same.slice(-1)))
  else if (others.length > 0 && !asked)
    throw refusal(others, 'To deploy an app on every merge, name its config with -c.')
  const disagreeing = byApp
    .map((same) => same.map(({ app }) => app))
    .flatMap(([first, ...rest]) =>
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
      ...orderLines(apps, byApp),
      ...(unused.length > 0 ? [`The new workflow does not deploy ${listOf(unused)}.`] : []),
    ],
  }
}

/** A manifest has chosen its apps already. Any of them may be one that an old job deploys only now and then. */
export function besideManifest(manifest: string, old: Old, has: Has, isAsked: boolean): Choice {
  const gated: string[] = []
  const plain: string[] = []
  for (const [subject, inJob] of groupBy(old.deploys, subjectOf)) {
    const why = inJob.map((deploy) => whyGated(deploy, has)).find(Boolean)
    if (why) gated.push(`${subject} ${why}. If ${manifest} has its app, every merge would deploy that too.`)
    else
      plain.push(
        `${subject} deploys too. If ${manifest} has its app, delete it, and copy its flags, token and \`needs\` by hand.`,
      )
  }
  const unread = unreadLines(old)
  if (gated.length + unread.length > 0 && !isAsked)
    throw refusal([...gated, ...unread], `To deploy all of it on every merge, pass -c ${manifest}.`)
  return { apps: [], replaced: [], leftOut: [...gated, ...unread, ...plain] }
}
