import type { ApplyOptions } from './options.ts'

/** The inputs, named as in the library. */
export interface Settings extends Omit<ApplyOptions, 'cwd' | 'processEnv' | 'signal' | 'log' | 'review'> {
  /** For the demo, whose tools are stand-ins: the lock file and version pins are ignored. */
  withoutPins?: boolean
  /** The Action's `github-token`. */
  githubToken?: string
}
