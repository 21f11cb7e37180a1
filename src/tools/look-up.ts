/** Asks which releases of a tool exist. */
import { getOrAdd } from '../base/async.ts'
import { SECOND } from '../base/clock.ts'
import { UserError } from '../base/errors.ts'
import { isPlainObject, parseJson } from '../base/json.ts'
import { Backoff } from '../base/retry.ts'
import type { HttpResponse } from '../http/exchange.ts'
import { isPassingStatus, NetworkError } from '../http/retry.ts'
import { checkedToken } from '../http/token.ts'
import { Unreachable } from '../http/unreachable.ts'
import { oncePerRun, type RunServices } from '../model/services.ts'
import { mirrorOf, THIS_PLATFORM, type ToolName } from './releases.ts'

const ATTEMPTS = 3
const PAGE_SIZE = 100
const MOST_PAGES = 10

const replies = oncePerRun(() => new Map<string, Promise<HttpResponse>>())

/** Asks once a run, so that a release made meanwhile cannot come between the plan and its apply. */
const get = (run: RunServices, url: string, headers: Record<string, string> = {}): Promise<HttpResponse> =>
  getOrAdd(replies(run), url, () => ask(run, url, headers))

async function ask(run: RunServices, url: string, headers: Record<string, string>): Promise<HttpResponse> {
  const backoff = new Backoff(run, { timeoutMs: 90 * SECOND })
  for (let attempt = 1; ; attempt++) {
    const mayRetry = async (): Promise<boolean> => attempt < ATTEMPTS && (await backoff.pause())
    try {
      const reply = await run.transport({ method: 'GET', url, headers, timeoutMs: 30 * SECOND, signal: run.signal })
      if (!isPassingStatus(reply.status) || !(await mayRetry())) return reply
    } catch (error) {
      if (!(error instanceof NetworkError) || !(await mayRetry())) throw error
    }
  }
}

const unusable = (tool: ToolName, url: string, { status }: HttpResponse): UserError =>
  new UserError(
    `${url} did not list the releases of ${tool} (status ${status}).`,
    'With an exact version, or after `flyplan lock`, no look-up is needed.',
  )

/** HashiCorp's index has `versions` by name, and OpenTofu's has a list of `{ id }`. A mirror may use either. */
function versionsInIndex(tool: ToolName, url: string, reply: HttpResponse): string[] {
  const index = reply.status === 200 ? parseJson(reply.body) : undefined
  const versions = isPlainObject(index) ? index.versions : undefined
  if (Array.isArray(versions)) return versions.map((each: unknown) => String(isPlainObject(each) ? each.id : each))
  if (isPlainObject(versions)) return Object.keys(versions)
  throw unusable(tool, url, reply)
}

/** Unlike GitHub's list, this has no tight rate limit. It is only a short cut, so a failure is no error. */
async function latestFlyctl(run: RunServices): Promise<string[]> {
  const origin = (run.env.FLY_API_BASE_URL || 'https://api.fly.io').replace(/\/+$/, '')
  try {
    const { status, body } = await get(run, `${origin}/app/flyctl_releases/${THIS_PLATFORM.replace('_', '/')}/latest`)
    return status === 200 ? (/\/v(0\.\d+\.\d+)\//.exec(body)?.slice(1) ?? []) : []
  } catch (error) {
    if (error instanceof NetworkError || error instanceof Unreachable) return []
    throw error
  }
}

/** The token of an Enterprise Server, or of another forge, must not be sent to github.com. */
function gitHubHeaders({ settings, env }: RunServices): Record<string, string> {
  const token = settings.githubToken || env.GITHUB_TOKEN?.trim()
  const isForGitHubCom = /^https:\/\/api\.github\.com\/?$/.test(env.GITHUB_API_URL || 'https://api.github.com')
  return token && isForGitHubCom ? { authorization: `Bearer ${checkedToken(token, 'GitHub')}` } : {}
}

async function* flyctlOnGitHub(run: RunServices): AsyncGenerator<string[]> {
  const headers = gitHubHeaders(run)
  for (let page = 1; page <= MOST_PAGES; page++) {
    const url = `https://api.github.com/repos/superfly/flyctl/releases?per_page=${PAGE_SIZE}&page=${page}`
    const reply = await get(run, url, headers)
    const releases = reply.status === 200 ? parseJson(reply.body) : undefined
    if (!Array.isArray(releases)) throw unusable('flyctl', url, reply)
    // The repository also has tags such as v2023.11.0, which would sort highest.
    yield releases
      .filter(isPlainObject)
      .filter(({ draft, prerelease }) => !draft && !prerelease)
      .flatMap(({ tag_name: tag }) => /^v(0\.\d+\.\d+)$/.exec(String(tag))?.[1] ?? [])
    if (releases.length < PAGE_SIZE) return
  }
}

const INDEXES = {
  terraform: 'https://releases.hashicorp.com/terraform/index.json',
  opentofu: 'https://get.opentofu.org/tofu/api.json',
}

/** Batches of versions, newer batches first. Each is asked for only when the one before did not do. */
export async function* lookUpReleases(run: RunServices, tool: ToolName): AsyncGenerator<string[]> {
  if (tool === 'flyctl') yield await latestFlyctl(run)
  const mirror = mirrorOf(run.env)
  const url = `${mirror}/${tool}/index.json`
  const mirrored = mirror ? await get(run, url) : undefined
  if (mirrored && mirrored.status !== 404) yield versionsInIndex(tool, url, mirrored)
  else if (tool === 'flyctl') yield* flyctlOnGitHub(run)
  else yield versionsInIndex(tool, INDEXES[tool], await get(run, INDEXES[tool]))
}
