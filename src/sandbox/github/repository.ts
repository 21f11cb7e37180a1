/** One repository's commits and pull requests, and the events that they cause. */
import { createHash } from 'node:crypto'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Timeline } from '../timeline.ts'

/** Contents by path. In a change, `null` deletes. */
export type Tree = Record<string, string | null>

/** An edit is made again on whatever it is merged into, as git would do with its lines. */
export type Edits = Record<string, string | null | ((old: string) => string)>

export interface Commit {
  sha: string
  parents: string[]
  message: string
  changes: Edits[]
  tree: Tree
}

export interface Pull {
  number: number
  author: string
  /** The repository that its branch is in. */
  source: string
  head: string
  /** Its own branch, and the one that it goes into. */
  branch: string
  base: string
  /** In one of GitHub's stacks: the branch that they all land on. */
  stack?: string
  /** Where its base was when it was opened, which GitHub may go on reporting. */
  baseSha: string
  isClosed?: boolean
  labels?: string[]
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
  readonly branches = new Map<string, string>()
  readonly tags = new Map<string, string>()
  isPrivate = true
  private pushedAt = 0

  constructor(private readonly timeline: Timeline) {
    this.branches.set(BRANCH, this.commit([], {}, 'Start'))
  }

  /** The default branch's last commit. */
  get head(): string {
    return this.tip(BRANCH)
  }

  tip(branch: string): string {
    const sha = this.branches.get(branch)
    if (!sha) throw new Error(`there is no branch ${branch}`)
    return sha
  }

  /** A commit by its id, or by the name of a branch or tag. */
  resolve(ref: string): Commit | undefined {
    const tag = /^refs\/tags\/(.+)/.exec(ref)?.[1]
    return this.commits.get(
      (tag === undefined ? (this.branches.get(ref) ?? this.tags.get(ref) ?? ref) : this.tags.get(tag)) ?? '',
    )
  }

  commit(parents: string[], change: Edits | Edits[], message: string): string {
    const sha = createHash('sha1').update(`commit ${this.commits.size}`).digest('hex')
    const changes = [change].flat()
    const tree = { ...this.commits.get(parents[0] ?? '')?.tree }
    for (const [name, edit] of changes.flatMap((each) => Object.entries(each)))
      tree[name] = typeof edit === 'function' ? edit(tree[name] ?? '') : edit
    this.commits.set(sha, { sha, parents, message, changes, tree })
    return sha
  }

  /** A commit straight to a branch. */
  push(change: Edits, branch = BRANCH): Trigger {
    return this.advance(branch, this.commit([this.tip(branch)], change, 'Push'))
  }

  /** `from` names a branch that exists, as for a promotion. */
  openPull(change: Edits, { author = DEVELOPER, source = REPOSITORY, base = BRANCH, from = '' } = {}): number {
    const number = this.pulls.length + 1
    const branch = from || `change-${number}`
    if (!from) this.branches.set(branch, this.commit([this.tip(base)], change, 'Propose'))
    this.pulls.push({ number, author, source, branch, base, baseSha: this.tip(base), head: this.tip(branch) })
    return number
  }

  pushToPull(number: number, change: Edits): void {
    const pull = this.pull(number)
    this.advance(pull.branch, this.commit([pull.head], change, 'Revise'))
  }

  /** `pull_request` runs on a test merge, which is neither the head nor the commit that will land. */
  pullEvent(number: number, action = 'synchronize', event = 'pull_request'): Trigger {
    const pull = this.pull(number)
    const payload = { action, number, pull_request: this.view(pull) }
    if (event === 'pull_request_target') return this.trigger(event, payload, { actor: pull.author })
    const landed = pull.merged?.commits.at(-1)
    if (landed) return this.trigger(event, payload, { sha: landed, ref: `refs/heads/${pull.base}`, actor: pull.author })
    const sha = this.commit([this.tip(pull.base), pull.head], this.changesOf(pull), 'Test merge')
    return this.trigger(event, payload, { sha, ref: `refs/pull/${number}/merge`, actor: pull.author })
  }

  /** Several pull requests land in one push, as from a merge queue or a stack. */
  merge(numbers: number | number[], how: 'merge' | 'squash' | 'rebase' = 'merge'): Trigger {
    const pulls = [numbers].flat().map((number) => this.pull(number))
    const branch = pulls[0]?.base ?? BRANCH
    let tip = this.tip(branch)
    for (const pull of pulls) {
      const own = this.between(this.tip(pull.base), pull.head)
      const commits: string[] = []
      if (how === 'rebase') {
        for (const { changes, message } of own) commits.push(this.commit([commits.at(-1) ?? tip], changes, message))
      } else if (how === 'squash') commits.push(this.commit([tip], this.changesOf(pull), `Propose (#${pull.number})`))
      else
        commits.push(
          ...own.map(({ sha }) => sha),
          this.commit([tip, pull.head], this.changesOf(pull), `Merge pull request #${pull.number}`),
        )
      pull.merged = { at: this.timeline.now(), commits }
      tip = commits.at(-1) ?? tip
    }
    return this.advance(branch, tip)
  }

  /** Moves the default branch to any commit. */
  forcePush(sha: string): Trigger {
    return this.advance(BRANCH, sha)
  }

  pushTag(name: string, sha = this.head): Trigger {
    this.tags.set(name, sha)
    return this.trigger(
      'push',
      { before: '0'.repeat(40), after: sha, ref: `refs/tags/${name}`, created: true },
      { sha, ref: `refs/tags/${name}` },
    )
  }

  /** The event after another workflow's run. Its own commit and ref are the default branch's, whatever that run was for. */
  workflowRun({ event, sha, ref }: Trigger, conclusion = 'success'): Trigger {
    const upstream = {
      event,
      conclusion,
      head_sha: sha,
      head_branch: ref.replace(/^refs\/\w+\//, ''),
      head_repository: { full_name: REPOSITORY },
    }
    return this.trigger('workflow_run', { action: 'completed', workflow_run: upstream })
  }

  /** A merge commit repeats the changes of the commits that it brings in. */
  private changesOf({ base, head }: Pull): Edits[] {
    return this.between(this.tip(base), head).flatMap(({ parents, changes }) => (parents.length > 1 ? [] : changes))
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
    const repository = {
      full_name: REPOSITORY,
      private: this.isPrivate,
      default_branch: BRANCH,
      pushed_at: new Date(this.pushedAt).toISOString(),
    }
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
  view({ number, author, source, head, branch, base, baseSha, stack, isClosed, labels = [], merged }: Pull): object {
    return {
      number,
      state: merged || isClosed ? 'closed' : 'open',
      user: { login: author },
      labels: labels.map((name) => ({ name })),
      merged_at: merged ? new Date(merged.at).toISOString() : null,
      merge_commit_sha: null,
      head: { sha: head, ref: branch, repo: { full_name: source } },
      base: { sha: baseSha, ref: base, repo: { full_name: REPOSITORY } },
      stack: stack && { base: { ref: stack } },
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

  private advance(branch: string, sha: string): Trigger {
    const before = this.tip(branch)
    const ref = `refs/heads/${branch}`
    this.branches.set(branch, sha)
    for (const pull of this.pulls) if (pull.branch === branch && !pull.merged && !pull.isClosed) pull.head = sha
    this.pushedAt = this.timeline.now()
    const repository = {
      full_name: REPOSITORY,
      private: this.isPrivate,
      default_branch: BRANCH,
      pushed_at: Math.floor(this.pushedAt / 1000),
    }
    const head_commit = { id: sha, message: this.commits.get(sha)?.message }
    return this.trigger('push', { repository, before, after: sha, ref, head_commit }, { sha, ref })
  }
}
