/** The pull requests behind a branch's commits, and what they showed. Everything is asked for only when needed. */
import { memoize } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import { pollUntil } from '../base/retry.ts'
import type { GitHub } from '../github/client.ts'
import { ownComments } from '../github/comments.ts'
import { compare, mainline } from '../github/compare.ts'
import { mergedPullOf, type Pull } from '../github/pulls.ts'
import { type CommentRecord, readRecord } from './record.ts'

/** Each costs a call. Changes from commits before these count as not reviewed. */
const MOST_COMMITS = 100

export interface PushContext {
  branch: string
  commit: string
  /** The branch's commit before this push. Absent for other events. */
  before?: string
  /** Until this time, GitHub may not yet know which pull request a commit came from. */
  lagsUntil: number
}

export class Merges {
  private readonly lookUp = memoize((commit: string) => mergedPullOf(this.github, commit, this.push.branch))
  private readonly comparison = memoize((base: string) => compare(this.github, `${base}...${this.push.commit}`))
  private readonly records = memoize((number: number, head: string) => planRecords(this.github, { number, head }))

  /** Asks again while an empty answer may only be late. */
  private readonly awaitPull = memoize(async (commit: string): Promise<Pull | undefined> => {
    const { services } = this.github
    const timeoutMs = this.push.lagsUntil - services.clock.now()
    const pace = { timeoutMs, firstDelayMs: 2 * SECOND, maxDelayMs: 15 * SECOND, waitsFirst: true }
    const askAgain = () => mergedPullOf(this.github, commit, this.push.branch)
    return (await this.lookUp(commit)) ?? pollUntil(services, askAgain, pace)
  })

  constructor(
    private readonly github: GitHub,
    readonly push: PushContext,
  ) {}

  /** The records of each pull request merged since a commit, newest first. With no such commit, those of this push. */
  async *recordsSince(verified: string | undefined): AsyncGenerator<{ pull: Pull; records: CommentRecord[] }> {
    for (const commit of (await this.commitsSince(verified)).slice(0, MOST_COMMITS)) {
      const pull = await this.awaitPull(commit)
      if (pull) yield { pull, records: await this.records(pull.number, pull.head) }
    }
  }

  /** The pull request behind the newest commit, for the report. By now an earlier empty answer may be out of date. */
  async latestPull(isPatient: boolean): Promise<Pull | undefined> {
    const { commit, branch } = this.push
    const known = await (isPatient ? this.awaitPull : this.lookUp)(commit).catch(() => undefined)
    return known ?? mergedPullOf(this.github, commit, branch)
  }

  /** The records behind the newest commit, as far as GitHub knows them without waiting. */
  async latestRecords(): Promise<CommentRecord[]> {
    const pull = await this.lookUp(this.push.commit)
    return pull ? this.records(pull.number, pull.head) : []
  }

  private async commitsSince(verified: string | undefined): Promise<string[]> {
    const { commit, before } = this.push
    if (verified === commit) return []
    for (const base of [verified, before]) {
      const comparison = base === undefined ? undefined : await this.comparison(base)
      if (comparison) return mainline(comparison, commit)
    }
    return [commit]
  }
}

/** What every plan job showed for the pull request's last commit, whatever its `id` or `only`. */
async function planRecords(github: GitHub, { number, head }: Pull): Promise<CommentRecord[]> {
  const records = (await ownComments(github, number, 'plan')).flatMap(({ body }) => readRecord(body) ?? [])
  return records.filter((record) => record.pull === number && record.head === head)
}
