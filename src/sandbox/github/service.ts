/** The stand-in for GitHub's API. */
import { createHash } from 'node:crypto'
import { isPlainObject, parseJson } from '../../base/json.ts'
import { findRoute, ok, type Params, Refusal, type Reply, type Request, type Route, type Service } from '../http.ts'
import type { Timeline } from '../timeline.ts'
import { BRANCH, type Commit, Repository, REPOSITORY } from './repository.ts'

export interface Comment {
  id: number
  pull: number
  body: string
  user: { login: string }
}

interface Call {
  request: Request
  params: Params
  mayWrite: boolean
}

const PREFIX = '/github'
const BOT = 'github-actions[bot]'
const TOKENS = { write: 'ghs_sandbox_write', read: 'ghs_sandbox_read' }
const LONGEST_COMMENT = 65_536

const refuse = (status: number, message: string): Refusal =>
  new Refusal({ status, body: { message, status: String(status) } })

function paged(items: unknown[], { query, origin, path }: Request): Reply {
  const size = Math.min(100, Number(query.get('per_page') ?? 30))
  const page = Number(query.get('page') ?? 1)
  const next = `<${origin}${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: String(page + 1) }).toString()}>; rel="next"`
  return {
    status: 200,
    body: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: next } : {},
  }
}

export class GitHubService implements Service {
  readonly repository: Repository
  readonly comments: Comment[] = []
  readonly readOnlyToken = TOKENS.read
  /** How long after a merge its commits still list no pull request. */
  lookUpLagMs = 0
  /** When each workflow run was first started, for a token that may ask. */
  readonly runs = new Map<string, string>()

  private readonly routes: Route<Call>[] = [
    ['GET', '/user', () => refuse(403, 'Resource not accessible by integration').reply],
    ['POST', '/graphql', () => ok({ data: { viewer: { login: BOT } } })],
    [
      'GET',
      `/repos/${REPOSITORY}/issues/:pull/comments`,
      ({ params, request }) => paged(this.commentsOn(Number(params.pull)), request),
    ],
    [
      'POST',
      `/repos/${REPOSITORY}/issues/:pull/comments`,
      (call) => ok(this.addComment(Number(call.params.pull), BOT, bodyOf(call)), 201),
    ],
    ['PATCH', `/repos/${REPOSITORY}/issues/comments/:id`, (call) => this.edit(call)],
    [
      'GET',
      `/repos/${REPOSITORY}/pulls/:pull`,
      ({ params }) => {
        const pull = this.repository.pulls[Number(params.pull) - 1]
        return pull ? ok(this.repository.view(pull)) : refuse(404, 'Not Found').reply
      },
    ],
    ['GET', `/repos/${REPOSITORY}/commits/:sha/pulls`, (call) => this.pullsOf(call)],
    ['GET', `/repos/${REPOSITORY}/pulls`, (call) => this.openPulls(call)],
    ['GET', `/repos/${REPOSITORY}/commits`, (call) => this.commits(call)],
    [
      'GET',
      `/repos/${REPOSITORY}/tags`,
      ({ request }) =>
        paged([...this.repository.tags].map(([name, sha]) => ({ name, commit: { sha } })).reverse(), request),
    ],
    ['GET', `/repos/${REPOSITORY}/contents/*`, (call) => this.contents(call)],
    ['GET', `/repos/${REPOSITORY}/compare/*`, (call) => this.compare(call)],
    [
      'GET',
      `/repos/${REPOSITORY}/actions/runs/:id`,
      ({ params: { id = '' } }) =>
        this.runs.has(id)
          ? ok({ created_at: this.runs.get(id) })
          : refuse(403, 'Resource not accessible by integration').reply,
    ],
    ['GET', `/repos/${REPOSITORY}/git/trees/:sha`, (call) => this.tree(call)],
  ]

  constructor(private readonly timeline: Timeline) {
    this.repository = new Repository(timeline)
  }

  env(origin: string): Record<string, string> {
    return {
      GITHUB_API_URL: origin + PREFIX,
      GITHUB_SERVER_URL: origin,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_TOKEN: TOKENS.write,
    }
  }

  commentsOn(pull: number): Comment[] {
    return this.comments.filter((comment) => comment.pull === pull)
  }

  addComment(pull: number, login: string, body: string): Comment {
    const comment = { id: this.comments.length + 1, pull, body, user: { login } }
    this.comments.push(comment)
    return comment
  }

  handle(request: Request): Promise<Reply> | undefined {
    if (!request.path.startsWith(`${PREFIX}/`)) return undefined
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, '')
    if (token !== TOKENS.write && token !== TOKENS.read) throw refuse(401, 'Bad credentials')
    const route = findRoute(this.routes, request.method, request.path.slice(PREFIX.length))
    if (!route) throw refuse(404, 'Not Found')
    return Promise.resolve(route.handle({ request, params: route.params, mayWrite: token === TOKENS.write }))
  }

  private edit(call: Call): Reply {
    const comment = this.comments.find(({ id }) => id === Number(call.params.id))
    if (!comment) throw refuse(404, 'Not Found')
    return ok(Object.assign(comment, { body: bodyOf(call) }))
  }

  /** Open pull requests that contain the commit come first, so that taking the first is wrong. */
  private pullsOf({ params: { sha = '' }, request }: Call): Reply {
    const { pulls, commits } = this.repository
    const open = pulls.filter(({ merged, head }) => !merged && commits.get(head)?.parents.includes(sha))
    const merged = pulls.filter(
      ({ merged }) => merged?.commits.includes(sha) && merged.at + this.lookUpLagMs <= this.timeline.now(),
    )
    return paged(
      [...open, ...merged].map((pull) => this.repository.view(pull)),
      request,
    )
  }

  private openPulls({ request }: Call): Reply {
    const head = request.query.get('head')?.replace(/^.*:/, '')
    const open = this.repository.pulls.filter(
      ({ merged, isClosed, branch }) => !merged && !isClosed && branch === (head ?? branch),
    )
    return paged(
      open.map((pull) => this.repository.view(pull)),
      request,
    )
  }

  private commits({ request }: Call): Reply {
    const tip = this.repository.resolve(request.query.get('sha') ?? BRANCH)
    if (!tip) throw refuse(404, 'Not Found')
    return paged(this.repository.between('', tip.sha).map(listed).reverse(), request)
  }

  /** Lists the newest 250 commits, and 300 of the files that differ from the merge base. */
  private compare({ params: { rest = '' } }: Call): Reply {
    const { repository } = this
    const [base, head] = rest.split('...').map((ref) => repository.resolve(ref))
    if (!base || !head) throw refuse(404, 'Not Found')
    const ahead = repository.between(base.sha, head.sha)
    const behind = repository.between(head.sha, base.sha)
    const common = repository.between('', base.sha).findLast((commit) => !behind.includes(commit))?.tree ?? {}
    const files = Object.keys(head.tree).filter((name) => head.tree[name] !== (common[name] ?? null))
    return ok({
      status: comparisonStatus(ahead.length, behind.length),
      ahead_by: ahead.length,
      behind_by: behind.length,
      total_commits: ahead.length,
      commits: ahead.slice(-250).map(listed),
      files: files.slice(0, 300).map((filename) => ({ filename })),
    })
  }

  private tree({ params: { sha = '' } }: Call): Reply {
    const commit = this.repository.commits.get(sha)
    if (!commit) throw refuse(404, 'Not Found')
    const idOf = (text: string) =>
      createHash('sha1')
        .update(`blob ${Buffer.byteLength(text)}\0${text}`)
        .digest('hex')
    const tree = Object.entries(commit.tree).flatMap(([path, text]) =>
      text === null ? [] : { path, mode: '100644', type: 'blob', sha: idOf(text) },
    )
    return ok({ sha, tree, truncated: false })
  }

  private contents({ params: { rest = '' }, request }: Call): Reply {
    const content = this.repository.commits.get(request.query.get('ref') ?? this.repository.head)?.tree[rest]
    if (typeof content !== 'string') throw refuse(404, 'Not Found')
    return ok({
      type: 'file',
      path: rest,
      encoding: 'base64',
      content: Buffer.from(content).toString('base64').replace(/.{60}/g, '$&\n'),
    })
  }
}

const listed = ({ sha, parents }: Commit): object => ({ sha, parents: parents.map((each) => ({ sha: each })) })

function bodyOf({ request, mayWrite }: Call): string {
  if (!mayWrite) throw refuse(403, 'Resource not accessible by integration')
  const sent = parseJson(request.body)
  const body = isPlainObject(sent) && typeof sent.body === 'string' ? sent.body : ''
  if (body === '' || [...body].length > LONGEST_COMMENT)
    throw refuse(422, 'Validation Failed: Body is too long (maximum is 65536 characters)')
  return body
}

function comparisonStatus(ahead: number, behind: number): string {
  if (ahead > 0) return behind > 0 ? 'diverged' : 'ahead'
  return behind > 0 ? 'behind' : 'identical'
}
