/** What the engine needs of a target in order to keep previews. */
import type { FoundPreviews, PreviewMark, Repository } from '../model/preview.ts'
import type { Project } from './project.ts'
import type { PlanContext } from './target.ts'

export interface PreviewSupport {
  /** The config's rules for when a pull request has a preview. */
  rulesOf(project: Project): PreviewRules
  /** Turns the config into the units of one pull request's preview. Throws if that could touch production. */
  stackOf(run: PlanContext, mark: Omit<PreviewMark, 'app' | 'of'>): Promise<PreviewStack>
  /** Asks the service, and needs no config. With one, it also finds what lists do not show yet of `pull`'s preview. */
  find(run: PlanContext, repository: Repository, pull?: number): Promise<FoundPreviews>
  /** Deletes the app if, on a fresh read, `isDue` accepts its mark. Gives whether it did. Its error says what still bills. */
  remove(run: PlanContext, found: PreviewMark, isDue: (mark: PreviewMark) => boolean): Promise<boolean>
  /** Apps that a killed run made and never marked. Only the config can name them. */
  findUnmarked(run: PlanContext, pull?: number): Promise<{ app: string; pull: number }[]>
  removeUnmarked(run: PlanContext, app: string): Promise<boolean>
}

export interface PreviewRules {
  label?: string
  expireMs?: number
  limit: number
}

export interface PreviewStack {
  /** It holds the preview's units alone. */
  project: Project
  /** By a unit's name: the name that it has in the config. */
  origins: Record<string, string>
  /** The variables whose values change, since they name an app. */
  env: Record<string, string>
  monthly: number
  leftOut: string[]
}
