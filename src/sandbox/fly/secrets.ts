import { createHmac } from 'node:crypto'
import { isPlainObject } from '../../base/json.ts'
import { ok, type Reply } from '../http.ts'
import type { Call, FlyRoute } from './call.ts'
import { refuse } from './refusal.ts'
import type { SimApp, World } from './world.ts'

/** Keyed, so that a client cannot compute it; equal values give equal digests. */
const digestOf = (value: string): string => createHmac('sha256', 'sandbox').update(value).digest('hex').slice(0, 16)

/** Also for tests, to play `fly secrets set --stage`. `null` unsets. Nothing restarts. */
export function setSecrets(world: World, app: SimApp, values: Record<string, unknown>): void {
  const entries = Object.entries(values)
  for (const [name, value] of entries) {
    if (!/^\w+$/.test(name)) throw refuse(400, `invalid secret name ${name}`)
    if (value !== null && typeof value !== 'string') throw refuse(400, 'json: cannot unmarshal into a string')
  }
  const earlier = app.secrets
  const now = world.timeline.iso().replace(/\.\d+/, '')
  app.secrets = new Map(earlier)
  for (const [name, value] of entries) {
    const old = earlier.get(name)
    if (typeof value !== 'string') app.secrets.delete(name)
    else if (old?.value !== value || !world.quirks.keepsSecretTimes)
      app.secrets.set(name, { value, digest: digestOf(value), created_at: old?.created_at ?? now, updated_at: now })
  }
  app.secretsVersion++
  app.staleSecrets = app.staleSecrets.filter(({ until }) => until > world.timeline.now())
  app.staleSecrets.push({ secrets: earlier, until: world.timeline.now() + world.lagMs })
}

/** The list lags, unless the request names the version that it must have seen. */
function list({ world, token, app, request: { query } }: Call): Reply {
  if (query.get('show_secrets') === 'true' || (token.readOnly && world.quirks.narrowReadOnly))
    throw refuse(403, 'unauthorized')
  const stale = app.staleSecrets.find(({ until }) => until > world.timeline.now())
  const lags = stale && Number(query.get('min_version')) < app.secretsVersion
  return ok({
    secrets: [...(lags ? stale.secrets : app.secrets)].map(([name, { value: _, ...rest }]) => ({ name, ...rest })),
  })
}

/** The reply holds the values in the clear. */
function update({ world, app, body }: Call): Reply {
  const values = isPlainObject(body.values) ? body.values : {}
  setSecrets(world, app, values)
  const secrets = [...app.secrets].flatMap(([name, secret]) => (name in values ? { name, ...secret } : []))
  return ok({ secrets, [world.quirks.olderReplies ? 'Version' : 'version']: app.secretsVersion })
}

export const SECRET_ROUTES: FlyRoute[] = [
  ['GET', '/apps/:app/secrets', list],
  ['POST', '/apps/:app/secrets', update],
]
