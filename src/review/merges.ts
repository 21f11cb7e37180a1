/** The pull requests behind commits, and what flyplan wrote on them. Everything is asked for only when needed. */
import { memoize, once } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import { pollUntil } from '../base/retry.ts'
import type { GitHub } from '../github/client.ts'
import { ownComments } from '../github/comments.ts'
import { ancestry, type CommitGraph, compare, firstTagged } from '../github/compare.ts'
import { mergedPullOf, type Pull } from '../github/pulls.ts'
import type { Deploy } from './deploy.ts'
import { readRecord, type StoredRecord } from './record.ts'

/** Each costs a call or two. Changes from commits before these count as not reviewed. */
export const MOST_COMMITS = 100

/** A merged pull request, with flyplan's records on it. */
export interface Merge {
  pull: Pull
  /** Its newest commit on the branch. */
  commit: string
  /** What every plan job showed for its last commit, whatever the job's `id` or `only`. */
  plans: StoredRecord[]
  /** It has a plan for an earlier commit. */
  hasOlderPlan: boolean
  reports: (StoredRecord & { keys: string[] })[]
}

/** Where a walk back through commits ends, and how it went. */
export interface Walk {
  /** It ends at this commit. Without one, it goes as far as it may. */
  since?: string
  /** Waits for GitHub to link fresh commits to their pull requests. */
  isPatient?: boolean
  /** Ends it at a pull request, which is left out with all that came before it. */
  endsAt?(merge: Merge): boolean
  onBound?(): void
}

export class Merges {
  /** Answers are kept, so a branch is compared as it first stood. */
  readonly compare = memoize((base: string, head: string) => compare(this.github, `${base}...${head}`))
  /** Whether a walk has had to go on from the deployed commit with no commit to end at. */
  hasLookedBack = false

  private readonly ancestry = once(() => {
    this.hasLookedBack = true
    return ancestry(this.github, this.deploy.commit, 3 * MOST_COMMITS)
  })

  private readonly comments = memoize((pull: number) => ownComments(this.github, pull))

  private readonly lookUp = memoize(async (commit: string) => {
    const mayLag = this.github.services.clock.now() < this.deploy.lagsUntil
    return { pull: await mergedPullOf(this.github, commit, this.deploy.bases), mayLag }
  })

  /** Asks again while an empty answer may only be late. */
  private readonly awaitPull = memoize(async (commit: string): Promise<Pull | undefined> => {
    const { pull, mayLag } = await this.lookUp(commit)
    if (pull || !mayLag) return pull
    const { services } = this.github
    const timeoutMs = this.deploy.lagsUntil - services.clock.now()
    const askAgain = () => mergedPullOf(this.github, commit, this.deploy.bases)
    return pollUntil(services, askAgain, { timeoutMs, firstDelayMs: 2 * SECOND, maxDelayMs: 15 * SECOND })
  })

  constructor(
    readonly github: GitHub,
    readonly deploy: Deploy,
  ) {}

  /** The pull requests merged up to the deployed commit, newest first. */
  async *back(walk: Walk): AsyncGenerator<Merge> {
    const { commit } = this.deploy
    if (walk.since === commit) return
    const range = walk.since === undefined ? undefined : await this.compare(walk.since, commit)
    if (range?.count === 0) return
    yield* this.through(commit, () => (range ? Promise.resolve(range.commits) : this.ancestry()), walk, range?.count)
  }

  /** The pull requests merged after the deployed commit, newest first. */
  async *later(): AsyncGenerator<Merge> {
    const { commits } = (await this.compare(this.deploy.commit, this.deploy.branch)) ?? {}
    const parents = new Set([...(commits?.values() ?? [])].flat())
    const tip = [...(commits?.keys() ?? [])].find((commit) => !parents.has(commit))
    if (commits && tip) yield* this.through(tip, () => Promise.resolve(commits), {})
  }

  /** The nearest earlier commit with a tag that deploys. */
  async previousTag(): Promise<string | undefined> {
    const { commit, isDeployedTag = () => true } = this.deploy
    const earlier = [...(await this.ancestry()).keys()].filter((each) => each !== commit)
    return firstTagged(this.github, earlier, isDeployedTag)
  }

  /** The pull request behind the deployed commit. By now an earlier empty answer may be out of date. */
  async latestPull(isPatient: boolean): Promise<Pull | undefined> {
    const { commit, bases } = this.deploy
    const known = await this.pullOf(commit, isPatient).catch(() => undefined)
    return known ?? mergedPullOf(this.github, commit, bases)
  }

  /** The plans behind the deployed commit, as far as GitHub knows them without waiting. */
  async latestPlans(): Promise<StoredRecord[]> {
    const pull = await this.pullOf(this.deploy.commit, false)
    return pull ? (await this.read(pull, this.deploy.commit)).plans : []
  }

  private async pullOf(commit: string, isPatient = false): Promise<Pull | undefined> {
    return isPatient ? this.awaitPull(commit) : (await this.lookUp(commit)).pull
  }

  /** `size` is how many commits a range has, of which the graph may hold only the newest. */
  private async *through(tip: string, graphOf: () => Promise<CommitGraph>, walk: Walk, size?: number) {
    const due = new Set([tip])
    const passed = new Set<string>()
    const pulls = new Set<number>()
    let commit: string | undefined = tip
    for (let visits = 0; commit !== undefined; visits++) {
      if (visits === MOST_COMMITS) return walk.onBound?.()
      passed.add(commit)
      const pull = await this.pullOf(commit, walk.isPatient)
      const merge = pull && !pulls.has(pull.number) ? await this.read(pull, commit) : undefined
      const isEnd = merge !== undefined && walk.endsAt?.(merge) === true
      if (merge) pulls.add(merge.pull.number)
      if (merge && !isEnd) yield merge
      if (isEnd && visits === 0) return

      const graph = await graphOf()
      if (pull && visits === 0 && size !== undefined && (await this.isAllOnePull(graph, tip, pull))) return
      const parents = graph.get(commit) ?? []
      // What a pull request's merge brought in is that pull request's. A merge made by hand can bring in others.
      if (isEnd) for (const each of ancestorsIn(graph, commit)) passed.add(each)
      else for (const parent of pull ? parents.slice(0, 1) : parents) due.add(parent)
      commit = [...graph.keys()].find((each) => due.has(each) && !passed.has(each))
    }
    const graph = await graphOf()
    const isCutShort =
      size === undefined ? [...due].some((each) => !graph.has(each) && !passed.has(each)) : size > graph.size
    if (isCutShort) walk.onBound?.()
  }

  /** A rebase puts each of its commits on the branch, and asking about every one would tell nothing more. */
  private async isAllOnePull(range: CommitGraph, tip: string, { number }: Pull): Promise<boolean> {
    let oldest = tip
    for (let parent = range.get(tip)?.[0]; parent && range.has(parent); parent = range.get(parent)?.[0]) oldest = parent
    return (await this.pullOf(oldest))?.number === number
  }

  private async read(pull: Pull, commit: string): Promise<Merge> {
    const records = (await this.comments(pull.number)).flatMap(({ body, kind, keys }) => {
      const record = readRecord(body)
      return record?.pull === pull.number ? [{ ...record, kind, keys }] : []
    })
    const plans = records.filter(({ kind }) => kind === 'plan')
    return {
      pull,
      commit,
      plans: plans.filter(({ head }) => head === pull.head),
      hasOlderPlan: plans.some(({ head }) => head !== pull.head),
      reports: records.filter(({ kind }) => kind === 'apply'),
    }
  }
}

function ancestorsIn(graph: CommitGraph, commit: string): Set<string> {
  const found = new Set([commit])
  for (const each of found) for (const parent of graph.get(each) ?? []) found.add(parent)
  return found
}
