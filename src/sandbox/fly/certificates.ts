import { ok, type Reply } from '../http.ts'
import { type Call, type FlyRoute, textIn } from './call.ts'
import { holdList, laggingList } from './lagging-list.ts'
import { refuse } from './refusal.ts'
import type { SimCertificate } from './resources.ts'
import type { SimApp } from './world.ts'

const statusOf = ({ configured }: SimCertificate): string => (configured ? 'Ready' : 'Awaiting configuration')

/** The records name the addresses that the app has now. */
function detail(app: SimApp, certificate: SimCertificate): object {
  const { hostname, configured } = certificate
  const base = hostname.replace(/^\*\./, '')
  const addresses = app.ips.filter(({ egress, ip }) => !egress && !ip.startsWith('fdaa:')).map(({ ip }) => ip)
  return {
    hostname,
    configured,
    acme_requested: true,
    status: statusOf(certificate),
    certificates: [{ source: 'fly', status: configured ? 'active' : 'pending_validation' }],
    dns_requirements: {
      a: addresses.filter((ip) => !ip.includes(':')),
      aaaa: addresses.filter((ip) => ip.includes(':')),
      cname: `${app.number}.${app.name}.fly.dev`,
      acme_challenge: { name: `_acme-challenge.${base}`, target: `${base}.${app.number}.flydns.net` },
      ownership: { name: `_fly-ownership.${base}`, app_value: `app-${app.number}`, org_value: `org-${app.org}` },
    },
  }
}

function list({ world, app, request: { query } }: Call): Reply {
  const all = laggingList(world, app, 'certificates')
  const start = Number(atob(query.get('cursor') ?? ''))
  const end = start + Math.min(500, Number(query.get('limit') ?? 25))
  return ok({
    certificates: all.slice(start, end).map((each) => ({ ...each, status: statusOf(each) })),
    total_count: all.length,
    next_cursor: end < all.length ? btoa(`${end}`) : undefined,
  })
}

function create({ world, app, body }: Call): Reply {
  const hostname = textIn(body, 'hostname').toLowerCase()
  if (!/^(\*\.)?([a-z0-9-]+\.)+[a-z0-9-]+$/.test(hostname)) throw refuse(422, 'Validation failed: Hostname is invalid')
  if (app.certificates.some((each) => each.hostname === hostname)) throw refuse(422, 'Hostname already exists on app')
  const certificate = { hostname, configured: false }
  holdList(world, app, 'certificates')
  app.certificates.push(certificate)
  return ok(detail(app, certificate), 201)
}

function find({ app, params, request }: Call): SimCertificate {
  const certificate = app.certificates.find(({ hostname }) => hostname === params.hostname)
  // An asterisk must be encoded.
  if (!certificate || request.path.includes('*')) throw refuse(404, 'certificate not found')
  return certificate
}

function destroy(call: Call): Reply {
  holdList(call.world, call.app, 'certificates')
  call.app.certificates.splice(call.app.certificates.indexOf(find(call)), 1)
  return { status: 204 }
}

const ALL = '/apps/:app/certificates'

export const CERTIFICATE_ROUTES: FlyRoute[] = [
  ['GET', ALL, list],
  ['POST', `${ALL}/acme`, create],
  ['GET', `${ALL}/:hostname`, (call) => ok(detail(call.app, find(call)))],
  ['DELETE', `${ALL}/:hostname`, destroy],
]
