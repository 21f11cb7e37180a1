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
  /** On purpose, it takes the place of a commit that it does not contain. */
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

  const hasLeftBranch = async (): Promise<boolean> => followsBranch && !(await contains(branch, commit))

  /** Someone chose the commit, or moved the branch back to it. */
  async function isWanted(): Promise<boolean> {
    if (isRerun) return false
    if (isChosen) return true
    if (!followsBranch || (await laterOnBranch()).count > 0) return false
    if (isByHand) return true
    // The commit is the branch's head. Only a push says where the branch was before.
    if (deploy.before === undefined) return deploy.isDeployedBranch
    return (await merges.compare(commit, deploy.before))?.count !== 0
  }

  /** For a unit that remembers the last commit that was begun on it. */
  async function against(started: string, verified: string | undefined): Promise<Order> {
    const news = await merges.compare(started, commit)
    // GitHub has forgotten that commit, or it is another repository's. If it knows none, that is an error.
    if (!news) return laterOnBranch().then(() => IN_ORDER)

    if (news.count === 0) {
      if (await isWanted()) return { kind: 'goes-back', from: started }
      const isHeadLive = verified === started && (!followsBranch || (await contains(started, branch)))
      const doubt = isHeadLive
        ? undefined
        : `${followsBranch ? `The head of ${branch}` : short(started)} is not live. Check that its run passes.`
      return { kind: 'superseded', reason: `the later commit ${short(started)} has been started`, doubt }
    }

    const lacking = news.behind ?? (await merges.compare(commit, started))?.count
    const doubt = `To deploy ${short(commit)} all the same, dispatch the workflow on it.`
    if ((isRerun || lacking !== 0) && (await hasLeftBranch()))
      return { kind: 'superseded', reason: `${short(commit)} is no longer on ${branch}`, doubt }
    if (lacking === 0) return IN_ORDER

    // Neither commit comes from the other, as with a hotfix from a release branch, or after a force push.
    if (isChosen) return { kind: 'goes-back', from: started }
    if (!isRerun) return IN_ORDER
    return { kind: 'superseded', reason: `${short(started)}, from another line of commits, has been started`, doubt }
  }

  /** For a unit that remembers none. */
  async function againstLaterCommits(candidate: Candidate): Promise<Order> {
    const later = await laterOnBranch()
    if (followsBranch && (later.behind ?? 0) > 0)
      return { kind: 'superseded', reason: `${short(commit)} is no longer on ${branch}` }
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
