/** One repository's commits and pull requests, and the events that they cause. */
import { createHash } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Timeline } from '../timeline.ts'

/** Contents by path. In a change, `null` deletes. */
export type Tree = Record<string, string | null>

export interface Commit {
  sha: string
  parents: string[]
  message: string
  change: Tree
  tree: Tree
}

export interface Pull {
  number: number
  author: string
  /** The repository that its branch is in. */
  source: string
  head: string
  change: Tree
  merged?: { at: number; commits: string[] }
}

/** An event that starts a workflow run. */
export interface Trigger {
  event: string
  sha: string
  ref: string
  actor: string
  payload: Record<string, unknown>
}

export const REPOSITORY = 'acme/shop'
export const BRANCH = 'main'
const DEVELOPER = 'developer'

export class Repository {
  readonly commits = new Map<string, Commit>()
  readonly pulls: Pull[] = []
  head: string

  constructor(private readonly timeline: Timeline) {
    this.head = this.commit([], {}, 'Start')
  }

  commit(parents: string[], change: Tree, message: string): string {
    const sha = createHash('sha1').update(`commit ${this.commits.size}`).digest('hex')
    const tree = { ...this.commits.get(parents[0] ?? '')?.tree, ...change }
    this.commits.set(sha, { sha, parents, message, change, tree })
    return sha
  }

  /** A commit straight to the default branch. */
  push(change: Tree): Trigger {
    return this.advance(this.commit([this.head], change, 'Push'))
  }

  openPull(change: Tree, { author = DEVELOPER, source = REPOSITORY } = {}): number {
    const number = this.pulls.length + 1
    this.pulls.push({ number, author, source, change, head: this.commit([this.head], change, 'Propose') })
    return number
  }

  pushToPull(number: number, change: Tree): void {
    const pull = this.pull(number)
    pull.change = { ...pull.change, ...change }
    pull.head = this.commit([pull.head], change, 'Revise')
  }

  /** The run sees a test merge, which is neither the head nor the commit that will land. */
  pullEvent(number: number, action = 'synchronize', event = 'pull_request'): Trigger {
    const pull = this.pull(number)
    const sha = this.commit([this.head, pull.head], pull.change, 'Test merge')
    return this.trigger(
      event,
      { action, number, pull_request: this.view(pull) },
      { sha, ref: `refs/pull/${number}/merge`, actor: pull.author },
    )
  }

  merge(number: number, how: 'merge' | 'squash' | 'rebase' = 'merge'): Trigger {
    const pull = this.pull(number)
    const own = this.between(this.head, pull.head)
    const commits: string[] = []
    if (how === 'rebase') {
      for (const { change, message } of own) commits.push(this.commit([commits.at(-1) ?? this.head], change, message))
    } else if (how === 'squash') commits.push(this.commit([this.head], pull.change, `Propose (#${number})`))
    else {
      const merge = this.commit([this.head, pull.head], pull.change, `Merge pull request #${number}`)
      commits.push(...own.map(({ sha }) => sha), merge)
    }
    pull.merged = { at: this.timeline.now(), commits }
    return this.advance(commits.at(-1) ?? this.head)
  }

  /** Moves the default branch to any commit. */
  forcePush(sha: string): Trigger {
    return this.advance(sha)
  }

  /** The commit and its ancestors. */
  history(sha: string): Set<string> {
    const found = new Set([sha])
    for (const each of found) for (const parent of this.commits.get(each)?.parents ?? []) found.add(parent)
    return found
  }

  /** As `git log base..head`, oldest first. */
  between(base: string, head: string): Commit[] {
    const old = this.history(base)
    const all = this.history(head)
    return [...this.commits.values()].filter(({ sha }) => all.has(sha) && !old.has(sha))
  }

  trigger(event: string, payload: object = {}, more: Partial<Trigger> = {}): Trigger {
    const repository = { full_name: REPOSITORY, default_branch: BRANCH }
    return {
      event,
      sha: this.head,
      ref: `refs/heads/${BRANCH}`,
      actor: DEVELOPER,
      payload: { repository, ...payload },
      ...more,
    }
  }

  pull(number: number): Pull {
    const pull = this.pulls[number - 1]
    if (!pull) throw new Error(`there is no pull request ${number}`)
    return pull
  }

  /** `merge_commit_sha` is null, as it has been seen to be after a merge. */
  view({ number, author, source, head, merged }: Pull): object {
    return {
      number,
      state: merged ? 'closed' : 'open',
      user: { login: author },
      merged_at: merged ? new Date(merged.at).toISOString() : null,
      merge_commit_sha: null,
      head: { sha: head, ref: `change-${number}`, repo: { full_name: source } },
      base: { sha: this.head, ref: BRANCH, repo: { full_name: REPOSITORY } },
    }
  }

  /** Replaces the folder's content with the commit's. */
  async checkOut(sha: string, folder: string): Promise<void> {
    await rm(folder, { recursive: true, force: true })
    await mkdir(folder, { recursive: true })
    for (const [name, content] of Object.entries(this.commits.get(sha)?.tree ?? {})) {
      if (content === null) continue
      await mkdir(path.dirname(path.join(folder, name)), { recursive: true })
      await writeFile(path.join(folder, name), content)
    }
  }

  /** The variables that a runner sets. The event's payload is written into `scratch`. */
  async environment({ event, sha, ref, actor, payload }: Trigger, scratch: string): Promise<Record<string, string>> {
    const file = path.join(scratch, 'event.json')
    await writeFile(file, JSON.stringify(payload))
    return {
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: file,
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
      GITHUB_ACTOR: actor,
      GITHUB_RUN_ID: '1',
    }
  }

  private advance(sha: string): Trigger {
    const before = this.head
    this.head = sha
    return this.trigger('push', {
      repository: { full_name: REPOSITORY, default_branch: BRANCH, pushed_at: Math.floor(this.timeline.now() / 1000) },
      before,
      after: sha,
      ref: `refs/heads/${BRANCH}`,
      head_commit: { id: sha, message: this.commits.get(sha)?.message },
    })
  }
}
