/** Keeps a slow run, or a re-run, from putting an old commit over a newer one. */
import { memoize, once } from '../base/async.ts'
import { UserError } from '../base/errors.ts'
import { compare, type Comparison, recentTags } from '../github/compare.ts'
import { isTouchedBy } from '../model/unit-spec.ts'
import type { Merges } from './merges.ts'
import { appliedAt, reportKey, type StepIdentity } from './reports.ts'
import type { Candidate } from './reviewer.ts'

export type Order =
  | { kind: 'in-order' }
  /** Someone chose an older commit on purpose. */
  | { kind: 'goes-back'; from: string }
  | { kind: 'superseded'; reason: string; doubt?: string }

const IN_ORDER: Order = { kind: 'in-order' }
const short = (commit: string): string => commit.slice(0, 7)

/** Make one for each review: the branch moves on while a run is under way. */
export function orderCheck(merges: Merges, config: string, step: StepIdentity) {
  const { github, deploy } = merges
  const { commit, branch, followsBranch, isRerun } = deploy
  const isByHand = deploy.isDispatch && !isRerun
  const isChosen = isByHand && !followsBranch
  const tags = once(() => recentTags(github))
  const ahead = memoize((base: string, head: string) => compare(github, `${base}...${head}`))
  const contains = async (tip: string, sha: string): Promise<boolean> => (await ahead(tip, sha))?.count === 0

  async function laterOnBranch(): Promise<Comparison> {
    const later = await ahead(commit, branch)
    if (later) return later
    throw new UserError(`GitHub cannot compare ${short(commit)} with ${branch}.`, 'Check `github-token` and `branch`.')
  }

  async function isHeadOfBranch(): Promise<boolean> {
    const { count, behind = 0 } = await laterOnBranch()
    return followsBranch && count === 0 && behind === 0
  }

  /** For a unit that remembers the last commit that was begun on it. */
  async function against(started: string, verified: string | undefined): Promise<Order> {
    // The head of the branch is always deployed, also after a force push.
    const isWanted = (await isHeadOfBranch()) || isChosen
    if (isWanted && !isByHand) return IN_ORDER
    const news = await ahead(started, commit)
    // GitHub has forgotten that commit, or it is another repository's.
    if (!news) return IN_ORDER

    const isOlder = news.count === 0
    if (isWanted) return isOlder ? { kind: 'goes-back', from: started } : IN_ORDER
    if (isOlder) {
      const isHeadLive = verified === started && (!followsBranch || (await contains(started, branch)))
      const doubt = isHeadLive
        ? undefined
        : `${followsBranch ? `The head of ${branch}` : short(started)} is not live. Check that its run passes.`
      return { kind: 'superseded', reason: `the later commit ${short(started)} has been started`, doubt }
    }
    if (await contains(commit, started)) return IN_ORDER

    // Neither commit comes from the other, as with a hotfix from a release branch, or after a force push.
    const hasLeftBranch = followsBranch && !(await contains(branch, commit))
    if (!isRerun && !hasLeftBranch) return IN_ORDER
    const reason = `${short(started)}, from another line of commits, has been started`
    return {
      kind: 'superseded',
      reason,
      doubt: `To deploy ${short(commit)} all the same, dispatch the workflow on it.`,
    }
  }

  /** For a unit that remembers none. */
  async function againstLaterCommits(candidate: Candidate): Promise<Order> {
    const later = await laterOnBranch()
    const hasLeftBranch = followsBranch && (later.behind ?? 0) > 0
    if (hasLeftBranch) return { kind: 'superseded', reason: `${short(commit)} is no longer on ${branch}` }
    if (later.count === 0 || !isTouchedBy(candidate.spec.paths, later.files)) return IN_ORDER

    // Where every commit is deployed, the later one has a run of its own.
    if (followsBranch && !isByHand) {
      const doubt = `The head of ${branch} may not be live. Check that its run passes.`
      return { kind: 'superseded', reason: `a later commit on ${branch} changed its files`, doubt }
    }
    const reported = await laterReport(candidate, later)
    if (isChosen) return reported ? { kind: 'goes-back', from: reported } : IN_ORDER
    if (reported) return { kind: 'superseded', reason: `the later commit ${short(reported)} has been applied` }
    const tag = await laterTag(candidate, later)
    if (tag === undefined) return IN_ORDER
    const doubt = `The tag ${tag} may not be live. Check that its run passes.`
    return { kind: 'superseded', reason: `the later tag ${tag} changed its files`, doubt }
  }

  async function laterReport(candidate: Candidate, { commits }: Comparison): Promise<string | undefined> {
    const key = reportKey(candidate, config, step)
    for await (const merge of merges.later()) {
      const applied = appliedAt(merge, key, step)
      if (applied !== undefined && commits.has(applied)) return applied
    }
    return undefined
  }

  async function laterTag({ spec }: Candidate, { commits }: Comparison): Promise<string | undefined> {
    const { isDeployedTag } = deploy
    if (!isDeployedTag) return undefined
    const later = (await tags()).filter((tag) => isDeployedTag(tag.name) && commits.has(tag.commit))
    for (const tag of later) if (isTouchedBy(spec.paths, (await ahead(commit, tag.commit))?.files)) return tag.name
    return undefined
  }

  return async (candidate: Candidate): Promise<Order> => {
    const { history, changes, mayRestart } = candidate.plan
    if (!history) return changes.length > 0 || mayRestart ? againstLaterCommits(candidate) : IN_ORDER
    const { started, verified } = history
    // What is live has seen no other commit.
    return started === undefined || started === commit ? IN_ORDER : against(started, verified)
  }
}
