/** Every machine of an organization. The list lags, its pages can be empty, and it can lack whole regions. */
import { ok, type Reply } from '../http.ts'
import type { Call, FlyRoute } from './call.ts'
import { refuse } from './refusal.ts'

interface Listed {
  id: string
  name: string
  region: string
  instance_id: string
  created_at: string
  config: Overview | null
  incomplete_config?: Overview
}

interface Overview {
  image?: string
  guest?: object
  metadata?: object
}

function list({ world, token, params, request: { query } }: Call): Reply {
  if (token.app) throw refuse(403, 'unauthorized')
  if (!token.orgs.includes(params.org ?? '')) throw refuse(404, 'organization not found')
  const all = [...world.apps.values()]
    .filter(({ org }) => org === params.org)
    .flatMap((app) =>
      [...app.machines.values()].flatMap((machine) => {
        const { view, state = 'destroyed' } = machine.listed() ?? {}
        if (state === 'destroyed' || world.silentRegions.includes(machine.region)) return []
        const { id, name, region, instance_id: version, created_at, config, incomplete_config } = view as Listed
        const { image, guest, metadata } = config ?? incomplete_config ?? {}
        return { app_name: app.name, id, name, region, state, version, created_at, config: { image, guest, metadata } }
      }),
    )

  const cursor = query.get('cursor')
  const error_regions = world.silentRegions.length > 0 ? world.silentRegions : undefined
  if (cursor === null && all.length > 0 && world.sometimes('empty page', 3))
    return ok({ machines: [], next_cursor: btoa('0'), error_regions })
  const start = Number(atob(cursor ?? ''))
  const end = start + Math.min(1000, Number(query.get('limit') ?? 100))
  return ok({
    machines: all.slice(start, end),
    next_cursor: end < all.length ? btoa(`${end}`) : undefined,
    error_regions,
  })
}

export const ORG_MACHINE_ROUTES: FlyRoute[] = [['GET', '/orgs/:org/machines', list]]
