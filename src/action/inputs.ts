import type { Env } from '../base/env.ts'
import { type Diagnostic, UserError } from '../base/errors.ts'
import { suggest } from '../base/words.ts'
import { itemsIn, pairsInLines, secretNamesIn, unitsIn, urlsIn, versionIn } from '../config/settings.ts'
import { tagFilter } from '../github/tag-filter.ts'
import type { Settings } from '../model/settings.ts'
import { POLICIES, type Policy } from '../review/classify.ts'

const MODES = ['auto', 'plan', 'apply', 'drift', 'setup', 'build', 'rollback', 'run', 'preview'] as const

export interface Inputs {
  mode: (typeof MODES)[number]
  branch?: string
  /** With this, matching tags deploy in place of pushes to the branch. */
  tags?: { patterns: string[]; matches(tag: string): boolean }
  id?: string
  unreviewed: Policy
  /** Ids of held changes. Absent when the input is not set. */
  approve?: string
  /** Whether an app's own output goes to the log. Absent when the input is not set. */
  logs?: boolean
  settings: Settings
  warnings: Diagnostic[]
}

export function readInputs(input: (name: string) => string, env: Env): Inputs {
  const text = (name: string): string | undefined => input(name) || undefined
  const warnings: Diagnostic[] = []
  const pairs = (name: string) => pairsInLines(input(name), `the \`${name}\` input`, warnings)
  const choice = <T extends string>(name: string, options: readonly T[]): T | undefined => {
    const chosen = options.find((option) => option === input(name).toLowerCase())
    if (input(name) && !chosen)
      throw new UserError(`The \`${name}\` input is "${input(name)}".`, suggest(input(name), options))
    return chosen
  }
  const mode = choice('mode', MODES) ?? 'auto'
  // Ignoring either would deploy the branch in place of what was asked for.
  for (const [name, owner] of [
    ['to', 'rollback'],
    ['command', 'run'],
  ] as const) {
    if (input(name) && mode !== owner)
      throw new UserError(
        `The \`${name}\` input is for \`mode: ${owner}\`, and the mode is ${mode}.`,
        'Nothing was done. Set the mode, or remove the input.',
      )
  }
  if (mode === 'run' && !input('command')) throw new UserError('`mode: run` has no `command`.', 'Give it one.')
  if (mode === 'rollback' && input('image'))
    throw new UserError(
      'A rollback goes to a release, and not to an `image`.',
      'Use `to`, or deploy the image with `mode: apply`.',
    )
  if (mode === 'run' && input('image'))
    throw new UserError(
      '`mode: run` uses the live image, and not an `image`.',
      "To run a new image's migrations, use fly.toml's `release_command`.",
    )
  if (mode === 'run' && input('secrets'))
    warnings.push({
      severity: 'warning',
      message: "`mode: run` sets no `secrets`: the command gets the app's live ones.",
    })
  const logs = choice('logs', ['true', 'false'])
  return {
    mode,
    logs: logs === undefined ? undefined : logs === 'true',
    branch: text('branch')?.replace(/^refs\/heads\//, ''),
    tags: tagsIn(input('tags')),
    id: text('id'),
    unreviewed: choice('unreviewed', POLICIES) ?? 'safe',
    approve: text('approve'),
    warnings,
    settings: {
      config: text('config'),
      only: unitsIn([input('only')]),
      vars: pairs('vars'),
      app: text('app'),
      image: text('image'),
      imageFrom: text('image-from'),
      rollbackTo: versionIn(text('to'), 'The `to` input'),
      command: text('command'),
      env: pairs('env'),
      secrets: secretsIn(input('secrets'), env),
      context: text('context'),
      dockerfile: text('dockerfile'),
      verify: urlsIn([input('verify')]),
      buildArgs: pairs('build-args'),
      buildSecrets: pairs('build-secrets'),
      rebuild: choice('rebuild', ['true', 'false']) === 'true',
      flyctlVersion: text('flyctl-version'),
      flyToken: text('fly-token'),
      coolifyUrl: text('coolify-url'),
      coolifyToken: text('coolify-token'),
      githubToken: text('github-token'),
    },
  }
}

function tagsIn(text: string): Inputs['tags'] {
  if (text === '') return undefined
  const patterns = itemsIn(text)
  return { patterns, matches: tagFilter(patterns) }
}

/** Names go into comments, where GitHub masks nothing, and a key that was given by mistake can look like one. */
function secretsIn(text: string, env: Env): string[] {
  const names = secretNamesIn(text.split(/\r\n?|\n/), 'Line', 'the `secrets` input')
  const mayBeValue = (name: string): boolean => env[name] === undefined && /[a-z]|^[A-Z0-9]{16,}$/.test(name)
  const index = names.findIndex(mayBeValue)
  if (index < 0) return names
  throw new UserError(
    `Entry ${index + 1} of the \`secrets\` input looks like a value, and the step has no variable of that name.`,
    "Give the name here, and the value under the step's `env`. In a step that only plans, the value may be empty.",
  )
}
