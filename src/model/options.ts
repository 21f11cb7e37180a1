/** The library's public types. Everything here is promised to keep working, so it stays small. */
import type { Plan, Result } from './plan.ts'

/** Each option mirrors the Action's input of the same name. */
export interface Options {
  /** Where `config` is looked for. By default the process's working directory. */
  cwd?: string
  config?: string
  only?: string[]
  vars?: Record<string, string>
  app?: string
  image?: string
  /** The app whose verified image of the same source is deployed. */
  imageFrom?: string
  /** Extra environment variables for the app. */
  env?: Record<string, string>
  /** Names of variables in `processEnv` whose values become the app's secrets. */
  secrets?: string[]
  /** The folder that a build sends, from `cwd`. */
  context?: string
  /** The Dockerfile to build, from `cwd`. */
  dockerfile?: string
  /** URLs that must answer after the rollout. */
  verify?: string[]
  buildArgs?: Record<string, string>
  buildSecrets?: Record<string, string>
  rebuild?: boolean
  flyctlVersion?: string
  flyToken?: string
  coolifyUrl?: string
  coolifyToken?: string
  /** Where tokens, secrets and proxies are read from. By default `process.env`. */
  processEnv?: Record<string, string | undefined>
  /** Stops new work and releases leases. */
  signal?: AbortSignal
  /** Receives progress, a line at a time, with secrets redacted. */
  log?: (line: string) => void
}

export interface ApplyOptions extends Options {
  /** How long the first machine of each group is watched, in milliseconds. */
  settleMs?: number
  /** Sees the plan before anything is written. Returning false holds it. Without this, every plan is applied. */
  review?: (plan: Plan) => boolean | Promise<boolean>
}

export interface ApplyResult {
  result: Result
  plan: Plan
  urls: Record<string, string>
  outputs: Record<string, Record<string, unknown>>
}
