/** Where the Action finds the files of earlier commits: in the checkout, or else on GitHub. */
import { memoize } from '../base/async.ts'
import { workingTree } from '../config/files.ts'
import type { Baseline } from '../engine/base-specs.ts'
import type { GitHub } from '../github/client.ts'
import { filesOnGitHub } from '../github/files.ts'
import type { Merges } from '../review/merges.ts'
import { filesAtCommit } from '../tools/git.ts'

export function baselineAt(commit: string, github: GitHub | undefined, merges?: Merges): Baseline {
  const filesAt = memoize(
    async (sha: string, root: string) =>
      (await filesAtCommit(root, sha)) ?? (github && filesOnGitHub(github, sha, workingTree(root))),
  )
  if (merges?.deploy.tag === undefined) return { commit, filesAt }
  // A release changes what the one before it declared.
  return { commit: async () => (await merges.previousTag().catch(() => undefined)) ?? commit, filesAt }
}
