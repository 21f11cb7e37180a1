/** Managed Postgres. Where nothing is on record, a namesake is made, lists lag, and a one-app token sees none. */
import { ok, type Reply, Refusal } from '../http.ts'
import { type Call, type FlyRoute, numberIn, textIn } from './call.ts'
import { refuse } from './refusal.ts'
import type { SimCluster, SimOrg } from './resources.ts'

export const POSTGRES_REGIONS = 'ams fra gru iad lax lhr nrt ord sin sjc syd yyz'.split(' ')
const PRICES: Record<string, number> = { basic: 38, starter: 72, launch: 282, scale: 962, Performance: 1922 }
const EXTENSIONS = ['plpgsql', 'citext', 'pg_trgm', 'pgcrypto', 'postgis', 'uuid-ossp', 'vector']
const SQL_NAME = /^[A-Za-z0-9]([\w-]{0,61}[A-Za-z0-9])?$/

const data = (value: unknown, status = 200): Reply => ok({ data: value }, status)

function orgOf({ world, token }: Call, slug: string | null): SimOrg {
  if (!slug) throw refuse(400, 'org_slug is required')
  const isHidden = token.readOnly && world.quirks.narrowReadOnly
  if (!token.orgs.includes(slug) || isHidden) throw refuse(404, 'organization not found')
  return world.org(slug)
}

function clusterOf({ world, token, params }: Call): SimCluster {
  const found = token.orgs.flatMap((slug) => world.org(slug).clusters).find(({ id }) => id === params.id)
  if (!found || token.app) throw refuse(404, 'cluster not found')
  return found
}

function readyCluster(call: Call): SimCluster {
  const cluster = clusterOf(call)
  const isBusy = cluster.status !== 'ready' || call.world.sometimes('busy cluster', 7)
  if (isBusy)
    throw new Refusal({ status: 503, headers: { 'retry-after': '1' }, body: { error: 'cluster is not ready' } })
  return cluster
}

function extensionsOf(call: Call): { cluster: SimCluster; installed: string[] } {
  const cluster = readyCluster(call)
  const installed = cluster.databases.get(call.params.database ?? '')
  if (!installed) throw refuse(404, 'database not found')
  return { cluster, installed }
}

const summary = ({ id, name, status, region, plan, attachedApps }: SimCluster) => ({
  ...{ id, name, status, region, plan },
  attached_apps: attachedApps.map((app) => ({ name: app })),
})

function detail(cluster: SimCluster): object {
  const at = (kind: string) => ({ host: `${kind}.${cluster.id}.flympg.net`, port: 5432 })
  return {
    ...summary(cluster),
    disk_size_gb: cluster.diskGb,
    pg_major_version: cluster.version,
    postgis_enabled: cluster.postgis,
    endpoints: cluster.status === 'ready' ? { primary: { pooler: at('pgbouncer'), direct: at('direct') } } : null,
  }
}

function list(call: Call): Reply {
  const { clusters } = orgOf(call, call.request.query.get('org_slug'))
  const now = call.world.timeline.now()
  const shown = clusters.filter(({ listedAt, status }) => listedAt <= now && status !== 'deleted')
  return data(call.token.app ? [] : shown.map(summary))
}

function create(call: Call): Reply {
  const { world, token, body } = call
  const org = orgOf(call, textIn(body, 'org_slug'))
  if (token.app) throw refuse(404, 'organization not found')
  const name = textIn(body, 'name')
  const plan = Object.keys(PRICES).find((each) => each.toLowerCase() === textIn(body, 'plan').toLowerCase())
  const version = body.pg_major_version ?? '16'
  const diskGb = numberIn(body, 'disk_size_gb') ?? 10
  if (!plan) throw refuse(400, 'invalid plan')
  if (version !== '16' && version !== '17') throw refuse(400, 'pg_major_version must be 16 or 17')
  if (diskGb < 10 || diskGb > 500) throw refuse(422, 'Validation failed: disk_size_gb must be from 10 to 500')
  if (!POSTGRES_REGIONS.includes(textIn(body, 'region')))
    throw refuse(422, 'Validation failed: region is not available')
  if (world.quirks.refusesNamesakes && org.clusters.some((each) => each.name === name && each.status !== 'deleted'))
    throw refuse(422, 'Validation failed: name has already been taken')
  const cluster: SimCluster = {
    ...{ id: world.id(16), name, plan, version, diskGb, status: 'creating', region: textIn(body, 'region') },
    postgis: body.postgis_enabled === true,
    password: `${world.id(12)}/@${world.id(12)}`,
    attachedApps: [],
    databases: new Map([['fly-db', ['plpgsql']]]),
    listedAt: world.timeline.now() + world.lagMs,
  }
  org.clusters.push(cluster)
  const readyIn = world.clusterMs ?? 20 * world.bootMs
  const advance = (from: string, to: string) => () => {
    if (cluster.status === from) cluster.status = to
  }
  world.timeline.after(readyIn / 2, advance('creating', 'initializing'))
  world.timeline.after(readyIn, advance('initializing', 'ready'))
  return data(detail(cluster), 201)
}

function destroy(call: Call): Reply {
  const cluster = clusterOf(call)
  if (cluster.status === 'deleting' || cluster.status === 'deleted') throw refuse(410, 'cluster is already deleted')
  cluster.status = 'deleting'
  call.world.timeline.after(4 * call.world.bootMs, () => (cluster.status = 'deleted'))
  return { status: 202 }
}

function createDatabase(call: Call): Reply {
  const { databases } = readyCluster(call)
  const name = textIn(call.body, 'name')
  if (!SQL_NAME.test(name) || /^(postgres|template[01])$/.test(name)) throw refuse(400, 'invalid database name')
  if (databases.has(name)) throw refuse(409, 'database already exists')
  databases.set(name, ['plpgsql'])
  return data({ name }, 201)
}

function listExtensions(call: Call): Reply {
  const { installed } = extensionsOf(call)
  const version = { version: '1.0', schema: 'public' }
  return data(
    EXTENSIONS.map((name) => ({
      name,
      system: name === 'plpgsql',
      installed: installed.includes(name) ? version : null,
    })),
  )
}

function install(call: Call): Reply {
  const { cluster, installed } = extensionsOf(call)
  const name = textIn(call.body, 'name')
  if (!EXTENSIONS.includes(name)) throw refuse(404, 'extension not found')
  if (installed.includes(name)) throw refuse(409, 'extension is already installed')
  if (name === 'postgis' && !cluster.postgis) throw refuse(409, 'PostGIS is not enabled')
  installed.push(name)
  return { status: 204 }
}

function credentials(call: Call): Reply {
  const { password } = readyCluster(call)
  if (call.params.user !== 'fly-user') throw refuse(404, 'user not found')
  return data({ username: 'fly-user', password })
}

function plans(call: Call): Reply {
  orgOf(call, call.request.query.get('org_slug'))
  return data(Object.entries(PRICES).map(([plan, monthly_price_usd]) => ({ plan, monthly_price_usd })))
}

export const POSTGRES_ROUTES: FlyRoute[] = [
  ['GET', '/postgres', list],
  ['GET', '/postgres/plans', plans],
  ['POST', '/postgres', create],
  ['GET', '/postgres/:id', (call) => data(detail(clusterOf(call)))],
  ['DELETE', '/postgres/:id', destroy],
  [
    'GET',
    '/postgres/:id/databases',
    (call) => data([...readyCluster(call).databases.keys()].map((name) => ({ name }))),
  ],
  ['POST', '/postgres/:id/databases', createDatabase],
  ['GET', '/postgres/:id/databases/:database/extensions', listExtensions],
  ['POST', '/postgres/:id/databases/:database/extensions', install],
  ['GET', '/postgres/:id/users/:user/credentials', credentials],
]
