import { ok, type Reply } from '../http.ts'
import { type Call, type FlyRoute, textIn } from './call.ts'
import { holdList, laggingList } from './lagging-list.ts'
import { refuse } from './refusal.ts'
import type { SimIp } from './resources.ts'
import { OPEN_REGIONS } from './world.ts'

const TYPES = ['v4', 'v6', 'shared_v4', 'private_v6', 'egress_v4', 'egress_v6', 'egress_pair']

/** Every request allocates another address, except for the shared one. They come from the ranges kept for examples. */
function allocate({ world, app, body }: Call): Reply {
  const type = textIn(body, 'type')
  const region = textIn(body, 'region')
  if (!TYPES.includes(type)) throw refuse(400, 'invalid ip address type')
  const egress = type.startsWith('egress')
  const isGlobal = region === '' || region === 'global'
  if (isGlobal ? egress : !OPEN_REGIONS.includes(region) || ['shared_v4', 'private_v6'].includes(type)) {
    throw refuse(400, `invalid region for an address of type ${type}`)
  }
  const shared = type === 'shared_v4'
  if (shared && app.ips.some((each) => each.shared)) throw refuse(409, 'app already has a shared IPv4 address')
  holdList(world, app, 'ips')
  const add = (family: string): SimIp => {
    const serial = world.id(4)
    const ip =
      family === 'v4'
        ? `198.18.${parseInt(serial.slice(2), 16)}.${parseInt(serial.slice(0, 2), 16)}`
        : `${type === 'private_v6' ? 'fdaa:0:1:0:1' : '2001:db8'}::${parseInt(serial, 16).toString(16)}`
    const network =
      type === 'private_v6' ? { name: textIn(body, 'network').replace(/^default$/, ''), org_slug: app.org } : null
    const made = {
      ip,
      region: shared ? '' : region || 'global',
      shared,
      egress,
      service_name: '',
      network,
      created_at: shared ? null : world.timeline.iso(),
    }
    app.ips.push(made)
    return made
  }
  if (type !== 'egress_pair') return ok(add(type.slice(-2)))
  const v4 = add('v4')
  const v6 = add('v6')
  return ok({ ...v4, ip: null, ip_pair: { v4: v4.ip, v6: v6.ip } })
}

function release({ world, app, params }: Call): Reply {
  if (!app.ips.some(({ ip }) => ip === params.ip)) throw refuse(404, 'ip assignment not found')
  holdList(world, app, 'ips')
  app.ips = app.ips.filter(({ ip }) => ip !== params.ip)
  return { status: 204 }
}

export const ADDRESS_ROUTES: FlyRoute[] = [
  ['GET', '/apps/:app/ip_assignments', ({ world, app }) => ok({ ips: laggingList(world, app, 'ips') })],
  ['POST', '/apps/:app/ip_assignments', allocate],
  ['DELETE', '/apps/:app/ip_assignments/:ip', release],
]
