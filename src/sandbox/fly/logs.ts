/** An app's log lines, which arrive late and a hundred at a time. */
import { ok, type Reply, type Request } from '../http.ts'
import type { Token } from './resources.ts'
import { maySee, type World } from './world.ts'

const PAGE = 100
const DAY_MS = 86_400_000

const nanoseconds = (ms: number): bigint => BigInt(Math.floor(ms)) * 1_000_000n

export function logsOf(world: World, token: Token, { path, query }: Request): Reply {
  const app = world.apps.get(path.split('/')[4] ?? '')
  if (!app || !maySee(token, app)) return ok({ error: 'not found' }, 404)
  if (token.app && !world.quirks.deployTokenReadsLogs) return ok({ error: 'unauthorized' }, 401)
  const now = world.timeline.now()
  const instance = query.get('instance')
  const cursor = query.get('next_token')
  // Lines of one millisecond stay in order.
  const lines = app.logs
    .map((line, index) => ({ ...line, id: String(index), at: nanoseconds(line.at) + BigInt(index % 1_000_000) }))
    .filter((line) => (!instance || line.instance === instance) && line.visibleAt <= now)
  const page = cursor
    ? lines.filter(({ at }) => at > BigInt(cursor)).slice(0, PAGE)
    : lines.filter(({ at }) => at > nanoseconds(now - DAY_MS)).slice(-PAGE)
  const data = page.map(({ id, at, message, instance, region }) => {
    const timestamp = new Date(Number(at / 1_000_000n)).toISOString()
    return { id, attributes: { timestamp, message, level: 'info', instance, region, meta: {} } }
  })
  return ok({ data, meta: { next_token: String(page.at(-1)?.at ?? '') } })
}
