/** The commit that a workflow run deploys, and how the run came to be started. Plain data. */
export interface Deploy {
  /** The one that is checked out. */
  commit: string
  /** The branch that the commit is taken from. For a tag, the branch that is released. */
  branch: string
  /** That branch is the `branch` input, or else the default one. */
  isDeployedBranch: boolean
  isDefaultBranch: boolean
  /** Pull requests into these branches are its review. */
  bases: string[]
  tag?: string
  /** The run is for the branch as it stood when the run began, and not for a tag or a ref of someone's choosing. */
  followsBranch: boolean
  /** Someone started it by hand. */
  isDispatch: boolean
  isRerun: boolean
  /** With the `tags` input: whether a tag is one that deploys. */
  isDeployedTag?: (tag: string) => boolean
  /** The branch's commit before this push. Absent for other events. */
  before?: string
  /** Until this time, GitHub may not yet know which pull request a commit came from. */
  lagsUntil: number
}
