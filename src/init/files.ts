/** The text of the workflow and the manifest that `init` writes. No I/O. */
import { stringify } from 'yaml'
import { filterKeys, mapValues } from '../base/json.ts'
import type { ChosenApp } from './take-over.ts'

/** A step's `with` and `env`. */
export interface StepSettings {
  inputs: Record<string, string | undefined>
  env: Record<string, string>
}

const lines = (pairs: Record<string, string> = {}): string | undefined =>
  Object.entries(pairs)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('') || undefined

const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.values(value).some((each) => each !== undefined) ? value : undefined

const yamlText = (data: object): string => stringify(data, { lineWidth: 0, aliasDuplicateObjects: false })

/** One app needs no manifest. */
export function stepForOne({
  config,
  app,
  image,
  context,
  dockerfile,
  env,
  buildArgs,
  buildSecrets,
}: ChosenApp): StepSettings {
  const flags = {
    app,
    image,
    context,
    dockerfile,
    env: lines(env),
    'build-args': lines(buildArgs),
    'build-secrets': lines(buildSecrets),
  }
  return { inputs: { config: config === 'fly.toml' ? undefined : config, ...flags }, env: {} }
}

/** What only a workflow can evaluate reaches the manifest through `vars`, and a secret through the step's env. */
export function manifestForMany(apps: (ChosenApp & { app: string })[]): { manifest: string; step: StepSettings } {
  const vars: Record<string, string> = {}
  const secrets: Record<string, string> = {}
  const passing = (into: Record<string, string>, name: string, value: string): string => {
    let key = name.replace(/\W/g, '_')
    while (Object.hasOwn(into, key) && into[key] !== value) key += '_'
    into[key] = value
    return key
  }
  const plain = (value: string, name: string): string =>
    value.includes('${{') ? `\${vars.${passing(vars, name, value)}}` : value
  const entries = apps.map(
    ({ app, config, needs = [], image, context, dockerfile, env = {}, buildArgs = {}, buildSecrets = {} }) => {
      const isSecret = (name: string): boolean => /\bsecrets\./.test(env[name] ?? '')
      const fromEnv = (pairs: Record<string, string>) =>
        unlessEmpty(Object.entries(pairs).map(([name, value]) => ({ [name]: passing(secrets, name, value) })))
      const build = {
        context,
        dockerfile,
        args: unlessEmpty(mapValues(buildArgs, plain)),
        secrets: fromEnv(buildSecrets),
      }
      const needed = apps.filter((_, index) => needs.includes(index))
      const entry = {
        config,
        needs: unlessEmpty(needed.map((each) => plain(each.app, 'APP'))),
        ...(image ? { image: plain(image, 'IMAGE') } : { build: unlessEmpty(build) }),
        env: unlessEmpty(
          mapValues(
            filterKeys(env, (name) => !isSecret(name)),
            plain,
          ),
        ),
        secrets: fromEnv(filterKeys(env, isSecret)),
      }
      return [plain(app, 'APP'), entry] as const
    },
  )
  return {
    manifest: yamlText({ version: 1, apps: Object.fromEntries(entries) }),
    step: { inputs: { vars: lines(vars) }, env: secrets },
  }
}

export interface Workflow {
  /** As in `acme/flyplan@v1`. */
  action: string
  branch: string
  /** The inputs of `actions/checkout`. */
  checkout: Record<string, string>
  deploy: StepSettings
  preview?: StepSettings
}

export function workflowText({ action, branch, checkout, deploy, preview }: Workflow): string {
  const stepOf = ({ inputs, env }: StepSettings) => ({ uses: action, with: inputs, env: unlessEmpty(env) })
  const steps = [
    { uses: 'actions/checkout@v6', with: unlessEmpty(checkout) },
    stepOf(deploy),
    ...(preview ? [{ if: '${{ !cancelled() }}', ...stepOf(preview) }] : []),
  ]
  // A merged pull request's closing run has the branch's ref, and must not displace the deploy.
  const key = preview ? 'github.event.number || github.event.schedule || github.ref' : 'github.ref'
  return [
    'name: flyplan',
    'on:',
    `  pull_request:${preview ? ' { types: [opened, synchronize, reopened, closed, labeled, unlabeled] }' : ''}`,
    `  push: { branches: [${/^[a-z][\w/-]*$/i.test(branch) ? branch : JSON.stringify(branch)}] }`,
    ...(preview ? ["  schedule: [{ cron: '17 4 * * *' }]"] : []),
    '  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }',
    'permissions: { contents: read, pull-requests: write }',
    `concurrency: flyplan-\${{ ${key} }}`,
    yamlText({ jobs: { fly: { 'runs-on': 'ubuntu-latest', steps } } }),
  ].join('\n')
}
