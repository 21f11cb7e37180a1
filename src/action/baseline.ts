/** Where the Action finds the files of earlier commits: in the checkout, or else on GitHub. */
import { memoize } from '../base/async.ts'
import { workingTree } from '../config/files.ts'
import type { Baseline } from '../engine/base-specs.ts'
import type { GitHub } from '../github/client.ts'
import { compare } from '../github/compare.ts'
import { filesOnGitHub } from '../github/files.ts'
import type { Pull } from '../github/pulls.ts'
import type { Merges } from '../review/merges.ts'
import { filesAtCommit } from '../tools/git.ts'

export function baselineAt(commit: string, github: GitHub | undefined, merges?: Merges, pull?: Pull): Baseline {
  const filesAt = memoize(
    async (sha: string, root: string) =>
      (await filesAtCommit(root, sha)) ?? (github && filesOnGitHub(github, sha, workingTree(root))),
  )
  const changedFiles = async () =>
    github && pull && (await compare(github, `${commit}...${pull.head}`).catch(() => undefined))?.files
  if (merges?.deploy.tag === undefined) return { commit, filesAt, changedFiles }
  // A release changes what the one before it declared.
  return { commit: async () => (await merges.previousTag().catch(() => undefined)) ?? commit, filesAt }
}
