/** Writes the workflow, and a manifest if there are several apps. It needs no token, and overwrites nothing. */
import { existsSync } from 'node:fs'
import path from 'node:path'
import { diagnosticsOf, UserError } from '../base/errors.ts'
import { filterKeys, mapValues } from '../base/json.ts'
import { findRoot, workingTree } from '../config/files.ts'
import { isManifest, MANIFEST_NAMES } from '../config/find-config.ts'
import { pairsIn } from '../config/settings.ts'
import { findProject, readProject } from '../engine/load-project.ts'
import { type Choice, chooseApps, type ChosenApp } from '../init/choose-apps.ts'
import { manifestForMany, stepForOne, type StepSettings, workflowText } from '../init/files.ts'
import { nextSteps } from '../init/next-steps.ts'
import { nameOfJob, type OldPreview } from '../init/old-steps.ts'
import { readOldWorkflows } from '../init/old-workflows.ts'
import { appNamedIn, defaultBranch, findFlyConfigs, readWorkflows } from '../init/repository.ts'
import { isApp } from '../targets/fly/config/app-spec.ts'
import { readDockerfile, readIgnoring } from '../targets/fly/image/build-files.ts'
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
      'Edit it, or delete it and run this again.',
    )
  const { deploys, previews: oldPreviews, unread } = readOldWorkflows(workflows, branch)

  const given = args.text('config')
  const asked = given === undefined ? undefined : (await findProject(process.cwd(), given)).file
  const manifest = asked ? [asked].find(isManifest) : MANIFEST_NAMES.find(has)
  const configs = asked ? [asked] : await findFlyConfigs(root)
  if (configs.length === 0 && !manifest)
    throw new UserError(
      `There is no fly.toml in ${root}.`,
      'Run `fly launch --no-deploy` for a new app, or `fly config save -a APP` for a live one.',
    )
  const choice: Choice = manifest
    ? {
        apps: [],
        replaced: [],
        leftOut: deploys.map(
          (deploy) =>
            `The job ${nameOfJob(deploy)} deploys too. If ${manifest} has its app, delete it, and copy its flags, token and \`needs\` by hand.`,
        ),
      }
    : chooseApps(configs, { deploys, unread }, has, asked !== undefined)

  const { step, manifest: newManifest } = await configFor(root, choice.apps, manifest)
  const token = choice.replaced.find((each) => each.token)?.token ?? '${{ secrets.FLY_API_TOKEN }}'
  const deploy = { ...step, inputs: { ...step.inputs, 'fly-token': token } }
  const preview =
    args.has('previews') || oldPreviews.length > 0
      ? previewStep(step, oldPreviews[0], !newManifest && !manifest)
      : undefined
  const files = {
    [WORKFLOW]: workflowText({ action, branch, deploy, preview }),
    ...(newManifest && { 'flyplan.yml': newManifest }),
  }
  await writeNew(
    Object.entries(files).map(([file, text]) => [path.relative('.', path.join(root, file)), text] as const),
    'This',
    'Move it away, and run this again.',
  )

  const builds = await check(root, step)
  print(`\n${nextSteps({ workflow: WORKFLOW, action, branch, choice, oldPreviews, deploy, preview, ...builds })}`)
  return 0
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

/** Unmerged code gets nothing of production's that may be secret, so `env`, the build's secrets and any `secrets.NAME` stay behind. */
function previewStep({ inputs }: StepSettings, old: OldPreview | undefined, isOneApp: boolean): StepSettings {
  const secrets = isOneApp ? (old?.secrets ?? {}) : {}
  return {
    inputs: {
      mode: 'preview',
      ...mapValues(
        filterKeys(inputs, (name) => name !== 'env' && name !== 'build-secrets'),
        (text) => text?.replace(/\$\{\{[^}]*\bsecrets\b.*?\}\}/g, ''),
      ),
      secrets: Object.keys(secrets).join(' ') || undefined,
      'fly-token': old?.token ?? '${{ secrets.FLY_PREVIEW_TOKEN }}',
    },
    env: { ...secrets, ...(old?.org && { FLY_ORG: old.org }) },
  }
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
    return { apps: ['APP'], ignoreFiles: [] }
  }
}
