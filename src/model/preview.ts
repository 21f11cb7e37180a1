/** Previews: a copy of a config's apps for one pull request. Plain data, and the rule for when one must go. */

export interface Repository {
  /** As in `acme/shop`, in lower case. */
  name: string
  /** GitHub's number for it, which outlives a rename. Only a workflow knows it. */
  id?: string
}

/** What each of a preview's apps carries. It is all that a teardown needs. */
export interface PreviewMark {
  repository: Repository
  pull: number
  /** The app that carries it, so that a copy of a machine in another app marks nothing. */
  app: string
  /** The app that it is a preview of. */
  of: string
  /** Tells apart the preview steps of one repository. It is also the key of the step's comment. */
  step: string
  commit?: string
  /** In milliseconds since 1970. */
  pushedAt: number
  expiresAt?: number
  /** The label that the pull request must keep. */
  label?: string
  seeded?: boolean
  /** The names of the secrets that any push has given it. */
  secrets?: string[]
  /** The data services that were made for it, or were about to be. They are deleted with it. */
  services?: string[]
}

export interface FoundPreview {
  org: string
  mark: PreviewMark
}

/** What is known of a repository's previews. With any `gaps`, there may be more. */
export interface FoundPreviews {
  found: FoundPreview[]
  gaps: string[]
  /** Apps that have the names of one pull request's preview, and that the token may not read. */
  unreadable?: string[]
}

export interface PullState {
  isOpen: boolean
  head: string
  labels: string[]
}

export const isSameRepository = (a: Repository, b: Repository): boolean =>
  a.id !== undefined && b.id !== undefined ? a.id === b.id : a.name === b.name

/** Completes "There is no preview, since …". `undefined` if it is to be up. */
export function whyGone(
  { label, expiresAt = Infinity }: Pick<PreviewMark, 'label' | 'expiresAt'>,
  { isOpen, labels }: PullState,
  now: number,
): string | undefined {
  if (!isOpen) return 'the pull request is closed'
  if (label !== undefined && !labels.some((each) => each.toLowerCase() === label.toLowerCase()))
    return `the pull request does not have the label \`${label}\``
  return now >= expiresAt ? 'it has expired. A push brings it back' : undefined
}

/** What a report says of a preview, besides its units. */
export type PreviewSummary =
  | {
      state: 'up'
      commit?: string
      expiresAt?: number
      /** In US dollars, if nothing slept. Absent if the config could not be made into a preview. */
      monthly?: number
      /** What the config declares and a preview does without. */
      leftOut?: string[]
      /** This run changed nothing, and what an earlier one made is still there. */
      keepsEarlier?: boolean
    }
  /** `why` is as `whyGone` gives it. */
  | { state: 'gone'; why: string }
  | { state: 'swept'; kept: number }
