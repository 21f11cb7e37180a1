/** What the engine needs of a target in order to keep previews. */
import type { FoundPreview, FoundPreviews, PreviewMark, Repository } from '../model/preview.ts'
import type { Project } from './project.ts'

export interface PreviewSupport<Run> {
  /** The config's rules for when a pull request has a preview. */
  rulesOf(project: Project): PreviewRules
  /** Turns the config into the units of one pull request's preview. Throws if that could touch production. */
  stackOf(run: Run, mark: Omit<PreviewMark, 'app' | 'of'>, earlier: PreviewMark[]): Promise<PreviewStack>
  /** Asks the service, and needs no config. With one, it also finds what lists do not show yet of `pull`'s preview. */
  find(run: Run, repository: Repository, pull?: number): Promise<FoundPreviews>
  /** Deletes the app and its data services if, on a fresh read, `isDue` accepts its mark. Gives whether it did. Its error says what still bills. */
  remove(run: Run, found: PreviewMark, isDue: (mark: PreviewMark) => boolean, keptServices?: string[]): Promise<boolean>
  /** For what a mark records and the config no longer has. Gives what it deleted, in words. */
  removeServices(run: Run, org: string, services: string[]): Promise<string[]>
  /** Data services that have a preview's name. It needs the config. */
  findServices(run: Run, repository: Repository): Promise<{ service: string; pull: number }[]>
  /** Apps that a killed run made and never marked. Only the config can name them. */
  findUnmarked(run: Run, pull?: number): Promise<{ app: string; pull: number }[]>
  /** One that is not empty stays, and `holds` says what is in it. */
  removeUnmarked(run: Run, app: string): Promise<{ isDeleted: boolean; holds?: string }>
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
  buildSecrets?: Record<string, string>
  /** It is in another organization than the config now names. */
  isMisplaced(found: FoundPreview): boolean
  /** Its data services, as a mark records them. */
  services: string[]
  /** For the machines and volumes. */
  monthly: number
  leftOut: string[]
}
