/** Writes the workflow, and a manifest if there are several apps. It needs no token, and overwrites nothing. */
import { existsSync } from 'node:fs'
import path from 'node:path'
import { diagnosticsOf, UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { findRoot, workingTree } from '../config/files.ts'
import { isManifest, MANIFEST_NAMES } from '../config/find-config.ts'
import { pairsIn } from '../config/settings.ts'
import { findProject, readProject } from '../engine/load-project.ts'
import { besideManifest, chooseApps } from '../init/choose-apps.ts'
import { manifestForMany, stepForOne, type StepSettings, workflowText } from '../init/files.ts'
import { nextSteps } from '../init/next-steps.ts'
import { joinCheckouts } from '../init/old-checkout.ts'
import { readOldWorkflows } from '../init/old-workflows.ts'
import { choosePreviews, previewStep } from '../init/previews.ts'
import { appNamedIn, defaultBranch, findFlyConfigs, readWorkflows } from '../init/repository.ts'
import type { Asked, ChosenApp } from '../init/take-over.ts'
import { chooseToken } from '../init/token.ts'
import { isApp } from '../targets/fly/config/app-spec.ts'
import { readDockerfile, readIgnoring } from '../targets/fly/image/build-files.ts'
import { repositoryOfOrigin } from '../tools/git.ts'
import { print, tellDiagnostics } from './console.ts'
import type { Arguments } from './flags.ts'
import { writeNew } from './write-new.ts'

const WORKFLOW = '.github/workflows/flyplan.yml'

export async function run(args: Arguments): Promise<number> {
  const root = findRoot(process.cwd(), process.cwd())
  const has = (file: string): boolean => existsSync(path.join(root, file))
  const action = args.text('action') ?? 'OWNER/flyplan@v1'
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UserError(`--action is "${action}".`, 'Give a repository and a version, as in acme/flyplan@v1.')
  const branch = await defaultBranch(root)
  const workflows = await readWorkflows(root)
  const running = workflows.find(({ text }) => /^[\s-]*uses:.*\/flyplan@/m.test(text))
  if (running)
    throw new UserError(
      `${running.file} already runs flyplan. Nothing was written.`,
      "Edit it by hand. flyplan's docs/recipes.md and docs/previews.md have what to add.",
    )
  const old = readOldWorkflows(workflows, { branch, name: await repositoryOfOrigin(root) })

  const asked = await askedFor(root, args)
  const manifest = asked ? [asked.config].find(isManifest) : MANIFEST_NAMES.find(has)
  const configs = asked ? [asked.config] : await findFlyConfigs(root)
  if (configs.length === 0 && !manifest)
    throw new UserError(
      `There is no fly.toml in ${root}.`,
      'Run `fly launch --no-deploy` for a new app, or `fly config save -a APP` for a live one.',
    )
  const choice = manifest
    ? besideManifest(manifest, old, has, asked !== undefined)
    : chooseApps(configs, old, has, asked)

  const { step, manifest: newManifest } = await configFor(root, choice.apps, manifest)
  const previews = choosePreviews(old.previews, args.has('previews'), !newManifest && !manifest)
  const [oldPreview] = previews.replaced
  const texts = workflows.map(({ text }) => text)
  const oldTokens = choice.replaced.map((each) => each.token)
  const token = chooseToken(oldTokens, 'FLY_API_TOKEN', texts)
  const previewToken = chooseToken([oldPreview?.token], 'FLY_PREVIEW_TOKEN', texts)
  const deploy = { ...step, inputs: { ...step.inputs, 'fly-token': token.value } }
  const preview = args.has('previews') || oldPreview ? previewStep(step, oldPreview, previewToken.value) : undefined
  const checkout = joinCheckouts([...choice.replaced, ...previews.replaced].map((each) => each.checkout))
  const files = {
    [WORKFLOW]: workflowText({ action, branch, checkout, deploy, preview }),
    ...(newManifest && { 'flyplan.yml': newManifest }),
  }
  await writeNew(
    Object.entries(files).map(([file, text]) => [path.relative('.', path.join(root, file)), text] as const),
    'This',
    'Move it away, and run this again.',
  )

  const steps = nextSteps({
    workflow: WORKFLOW,
    action,
    branch,
    deploy,
    preview,
    token,
    previewToken,
    choice: { ...choice, leftOut: [...choice.leftOut, ...previews.leftOut] },
    oldPreviews: previews.replaced,
    ...(await check(root, step)),
  })
  print(`\n${steps}`)
  return 0
}

async function askedFor(root: string, args: Arguments): Promise<Asked | undefined> {
  const [given, app] = [args.text('config'), args.text('app')]
  if (given === undefined && app === undefined) return undefined
  const { file: config } = await findProject(process.cwd(), given)
  if (isManifest(config) && app !== undefined)
    throw new UserError(`${config} names its own apps, so --app cannot.`, 'Leave it out, or name a fly.toml with -c.')
  if (isManifest(config)) return { config }
  const named = await appNamedIn(root, config)
  const configs = given === undefined && named !== app ? await findFlyConfigs(root) : []
  if (configs.length > 1)
    throw new UserError(
      `The config of ${app} could be ${listOf(configs, 'or')}.`,
      'Name it with -c. Nothing was written.',
    )
  return { config, app, named }
}

async function configFor(
  root: string,
  apps: ChosenApp[],
  manifest: string | undefined,
): Promise<{ step: StepSettings; manifest?: string }> {
  const [first, second] = apps
  if (!first)
    return { step: { inputs: { config: MANIFEST_NAMES.includes(manifest ?? '') ? undefined : manifest }, env: {} } }
  if (!second) return { step: stepForOne(first) }
  const named = new Map<string, ChosenApp & { app: string }>()
  for (const each of apps) {
    const app = each.app ?? (await appNamedIn(root, each.config))
    const remedy = 'Correct it, or choose one config with -c. Nothing was written.'
    if (!app) throw new UserError(`${each.config} names no app, or cannot be read.`, remedy)
    if (named.has(app))
      throw new UserError(`${named.get(app)?.config} and ${each.config} both name the app ${app}.`, remedy)
    named.set(app, { ...each, app })
  }
  return manifestForMany([...named.values()])
}

/** Loads the config as the workflow will, tells its problems, and finds the ignore files that let a workflow into a build. */
async function check(root: string, { inputs }: StepSettings): Promise<{ apps: string[]; ignoreFiles: string[] }> {
  const literal = (text: string | undefined): string | undefined => text?.replace(/\$\{\{.*?\}\}/g, 'example')
  const { config, context, dockerfile } = inputs
  const settings = {
    config,
    context,
    dockerfile,
    app: literal(inputs.app),
    image: literal(inputs.image),
    vars: pairsIn(literal(inputs.vars)?.trim().split('\n') ?? [], 'vars'),
  }
  try {
    const apps = (await readProject(root, settings)).project.units.filter(isApp)
    const ignoreFiles = new Set<string>()
    for (const { image } of apps) {
      if (image?.kind !== 'build' || image.context !== '.' || image.watch) continue
      const files = workingTree(root)
      const ignoring = await readIgnoring(files, image, (await readDockerfile(files, image))?.file)
      if (!ignoring.filter.ignores(WORKFLOW))
        for (const file of ignoring.files) ignoreFiles.add(path.relative('.', path.join(root, file)))
    }
    return { apps: inputs.app?.includes('${{') ? ['APP'] : apps.map(({ name }) => name), ignoreFiles: [...ignoreFiles] }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    tellDiagnostics(diagnosticsOf(error).map((each) => ({ ...each, severity: 'warning' })))
    return { apps: [], ignoreFiles: [] }
  }
}
