/** The pull requests behind a branch's commits, and what they showed. Everything is asked for only when needed. */
import { memo } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import type { GitHub } from '../github/client.ts'
import { planRecords } from '../github/comments.ts'
import { compare, mainline } from '../github/compare.ts'
import { mergedPullOf, type Pull } from '../github/pulls.ts'
import { Backoff } from '../http/retry.ts'
import type { CommentRecord } from './record.ts'

/** Each costs a call. Changes from commits before these count as not reviewed. */
const MOST_COMMITS = 100

export interface Landing {
  branch: string
  commit: string
  /** The branch's commit before this push. Absent for other events. */
  before?: string
  /** Until this time, GitHub may not yet know which pull request a commit came from. */
  lagsUntil: number
}

export class Merges {
  private readonly lookUp = memo((commit: string) => mergedPullOf(this.github, commit, this.landing.branch))
  private readonly comparison = memo((base: string) => compare(this.github, `${base}...${this.landing.commit}`))
  private readonly records = memo((number: number, head: string) => planRecords(this.github, { number, head }))

  /** Asks again while an empty answer may only be late. */
  private readonly awaitPull = memo(async (commit: string): Promise<Pull | undefined> => {
    const { host } = this.github
    const backoff = new Backoff(host, this.landing.lagsUntil - host.clock.now(), 15 * SECOND, 2 * SECOND)
    let pull = await this.lookUp(commit)
    while (!pull && (await backoff.pause())) pull = await mergedPullOf(this.github, commit, this.landing.branch)
    return pull
  })

  constructor(
    private readonly github: GitHub,
    readonly landing: Landing,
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
    const { commit, branch } = this.landing
    const known = await (isPatient ? this.awaitPull : this.lookUp)(commit).catch(() => undefined)
    return known ?? mergedPullOf(this.github, commit, branch)
  }

  /** The records behind the newest commit, as far as GitHub knows them without waiting. */
  async latestRecords(): Promise<CommentRecord[]> {
    const pull = await this.lookUp(this.landing.commit)
    return pull ? this.records(pull.number, pull.head) : []
  }

  private async commitsSince(verified: string | undefined): Promise<string[]> {
    const { commit, before } = this.landing
    if (verified === commit) return []
    for (const base of [verified, before]) {
      const comparison = base === undefined ? undefined : await this.comparison(base)
      if (comparison) return mainline(comparison, commit)
    }
    return [commit]
  }
}
