import { type Diagnostic, UserError } from '../base/errors.ts'
import { suggest } from '../base/words.ts'
import { pairsInLines, unitsIn } from '../config/settings.ts'
import type { Settings } from '../model/settings.ts'
import { POLICIES, type Policy } from '../review/classify.ts'

const MODES = ['auto', 'plan', 'apply', 'drift', 'setup'] as const

export interface Inputs {
  mode: (typeof MODES)[number]
  branch?: string
  id?: string
  unreviewed: Policy
  /** Ids of held changes. Absent when the input is not set. */
  approve?: string
  settings: Settings
  warnings: Diagnostic[]
}

export function readInputs(input: (name: string) => string): Inputs {
  const text = (name: string): string | undefined => input(name) || undefined
  const warnings: Diagnostic[] = []
  const pairs = (name: string) => pairsInLines(input(name), `the \`${name}\` input`, warnings)
  const choice = <T extends string>(name: string, options: readonly T[]): T | undefined => {
    const chosen = options.find((option) => option === input(name).toLowerCase())
    if (input(name) && !chosen)
      throw new UserError(`The \`${name}\` input is "${input(name)}".`, suggest(input(name), options))
    return chosen
  }
  return {
    mode: choice('mode', MODES) ?? 'auto',
    branch: text('branch')?.replace(/^refs\/heads\//, ''),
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
      env: pairs('env'),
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
