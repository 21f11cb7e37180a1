import type { Diagnostic } from '../base/errors.ts'
import type { Services } from '../model/services.ts'
import type { Checkout } from '../tools/git.ts'

/** What the Action needs of GitHub's runner. The demo and tests supply their own. */
export interface ActionsRuntime extends Services {
  input(name: string): string
  output(name: string, value: string): void
  annotate(diagnostic: Diagnostic): void
  summary(markdown: string): Promise<void>
  addPath(folder: string): void
  /** `undefined` if the folder is no git checkout. */
  checkoutIn(folder: string): Promise<Checkout | undefined>
}
