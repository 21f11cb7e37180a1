/** What a run starts from, and what it then is to do. Plain data. */
import type { Env } from '../base/env.ts'
import type { PlanOptions } from '../engine/plan-unit.ts'
import type { GitHub } from '../github/client.ts'
import type { Pull } from '../github/pulls.ts'
import type { Mode, Purpose } from '../model/outcome.ts'
import type { Deploy } from '../review/deploy.ts'
import type { Checkout } from '../tools/git.ts'
import type { Trigger } from './events.ts'
import type { Inputs } from './inputs.ts'

export interface Situation {
  env: Env
  trigger: Trigger
  inputs: Inputs
  /** Absent where git cannot say. */
  checkout?: Checkout
  github?: GitHub
  /** For an outsider's run alone: in any other, a missing token is a mistake to report. */
  lacksTokens: boolean
  now: number
}

export interface Job {
  mode: Mode
  purpose: Purpose
  /** Says what merging, or this run, deploys. */
  lead?: string
  /** The commit before this change. */
  base?: string
  /** For an apply of anything but unmerged code. */
  deploy?: Deploy
  /** The open pull request to comment on. */
  pull?: Pull
  /** It applies a pull request that is not merged. */
  isUnmerged?: boolean
  /** It is for a branch that this step does not deploy: an earlier comment is kept true, and no new one is made. */
  isQuiet?: boolean
  /** Merging does not lead to this plan being applied. */
  isHypothetical?: boolean
  awaitsRelease?: PlanOptions['awaitsRelease']
}

export const deployedBranch = ({ inputs, trigger }: Situation): string | undefined =>
  inputs.branch ?? trigger.payload.repository?.default_branch
