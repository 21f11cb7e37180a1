import type { ApplyOptions } from './options.ts'

/** The inputs, named as in the library. */
export interface Settings extends Omit<ApplyOptions, 'cwd' | 'processEnv' | 'signal' | 'log' | 'review'> {
  /** For the demo, whose tools are stand-ins: the lock file and version pins are ignored. */
  withoutPins?: boolean
  /** The Action's `github-token`. */
  githubToken?: string
  /** The version that a rollback goes to. */
  rollbackTo?: number
  /** What `run` runs: a command line, or its words. */
  command?: string | string[]
  /** An app's own output stays out of the log, which anyone may be able to read. */
  hidesAppLogs?: boolean
  /** `id` stands for one step of a workflow run, in every attempt. `startedAt` is the first attempt's time. */
  workflowRun?: { id: string; isRerun: boolean; startedAt?: number }
}
