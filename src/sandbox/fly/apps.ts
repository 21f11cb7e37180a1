import { ok, type Reply } from '../http.ts'
import { type Call, type FlyRoute, textIn } from './call.ts'
import { POSTGRES_REGIONS } from './postgres.ts'
import { refuse } from './refusal.ts'
import { maySee, NEAREST_REGION, OPEN_REGIONS, RETIRED_REGIONS, type SimApp, type World } from './world.ts'

export const appNodeId = ({ number }: SimApp): string => `app_${number}`

function view(app: SimApp): object {
  const machines = [...app.machines.values()].filter(({ state }) => state !== 'destroyed')
  const idle = app.hasRun ? 'suspended' : 'pending'
  return {
    id: appNodeId(app),
    name: app.name,
    internal_numeric_id: app.number,
    organization: { slug: app.org, name: app.org },
    network: app.network,
    status: machines.some(({ state }) => state === 'started') ? 'deployed' : idle,
    machine_count: machines.length,
    volume_count: app.volumes.length,
  }
}

const affinity = (app: SimApp) => ({ 'fly-flaps-affinity': String(app.number) })

function create({ world, token, body }: Call): Reply {
  const name = textIn(body, 'name')
  const org = textIn(body, 'org_slug')
  const key = textIn(body, 'idempotency_key')
  if (token.app) throw refuse(403, 'unauthorized')
  if (!token.orgs.includes(org)) throw refuse(404, 'organization not found')
  if (!/^[a-z0-9-]{1,62}$/.test(name))
    throw refuse(422, 'Validation failed: Name under 63 chars using numbers, lowercase letters and dashes')
  const existing = world.apps.get(name)
  const now = world.timeline.now()
  if (existing ? !key || existing.idempotencyKey !== key : now < (world.heldNames.get(name) ?? 0))
    throw refuse(422, 'Validation failed: Name has already been taken', 'name_taken')
  const app =
    existing ??
    Object.assign(world.addApp(name, org), {
      idempotencyKey: key,
      network: textIn(body, 'network') || 'default',
      visibleAt: now + world.lagMs,
    })
  return { status: 201, body: { id: name, created_at: Math.floor(now) }, headers: affinity(app) }
}

function list({ world, token, request }: Call): Reply {
  const org = request.query.get('org_slug')
  if (!org) return ok('404 page not found\n', 404)
  if (!token.orgs.includes(org)) throw refuse(404, 'organization not found')
  const apps = [...world.apps.values()].filter((app) => app.org === org && maySee(token, app)).map(view)
  return ok({ total_apps: apps.length, apps })
}

export function listRegions({ quirks }: World): Reply {
  const regions = [...OPEN_REGIONS, ...RETIRED_REGIONS].sort().map((code) => ({
    code,
    name: code.toUpperCase(),
    deprecated: RETIRED_REGIONS.includes(code),
    gateway_available: OPEN_REGIONS.includes(code),
    mpg_available: POSTGRES_REGIONS.includes(code),
    requires_paid_plan: false,
  }))
  return ok({ [quirks.olderReplies ? 'regions' : 'Regions']: regions, nearest: NEAREST_REGION })
}

export const APP_ROUTES: FlyRoute[] = [
  ['GET', '/apps', list],
  ['POST', '/apps', create],
  ['GET', '/apps/:app', ({ app }) => ({ status: 200, body: view(app), headers: affinity(app) })],
  [
    'DELETE',
    '/apps/:app',
    ({ world, app }) => {
      world.apps.delete(app.name)
      world.heldNames.set(app.name, world.timeline.now() + 4 * world.bootMs)
      world.registry.prune(`registry.fly.io/${app.name}:`)
      return { status: 202 }
    },
  ],
  [
    'GET',
    '/tokens/current',
    ({ token }) =>
      ok({
        tokens: token.orgs.map((org) => ({
          org_slug: org,
          organization: org,
          token_id: `token-${org}`,
          apps: token.app && [token.app],
        })),
      }),
  ],
]
