/** The team's repository: two apps, a Coolify service and the organization. Its files are JSON, so edits merge. */
import { KEY } from '../../manifest/shapes.js'

const json = (change) => (old) => {
  const data = JSON.parse(old)
  change(data)
  return JSON.stringify(data)
}
const without = (list = [], item) => list.filter((each) => each !== item)

export const FIRST = {
  'flyplan.yml': JSON.stringify({
    version: 1,
    org: 'acme',
    apps: { shop: { config: 'fly.json', rollout: { settle: '0s' } } },
    coolify: { site: { compose: 'compose.yml', server: 'localhost', project: 'shop', env: { A: '0' } } },
    wireguard: { laptop: { region: 'iad', public_key: KEY } },
  }),
  'fly.json': JSON.stringify({
    primary_region: 'ams',
    build: { image: 'acme/shop:0' },
    processes: { app: 'serve', worker: 'work' },
    services: [],
    vm: [{ memory: '512mb' }],
  }),
  'compose.yml': JSON.stringify({ services: { web: { image: 'nginx:1.27', ports: ['8000:80'] } } }),
}

const API = { machines: { m: { region: 'ams', image: 'acme/api:1' } }, rollout: { settle: '0s' } }
const OFFICE = { region: 'iad', public_key: `B${KEY.slice(1)}` }

/** Declares a thing, or puts it under `remove`. */
const keepOrRemove = (key, name, entry, isOn) =>
  json((manifest) => {
    const removed = [...without(manifest.remove?.[key], name), ...(isOn ? [] : [name])]
    manifest[key][name] = isOn ? entry : undefined
    manifest.remove = { ...manifest.remove, [key]: removed.length > 0 ? removed : undefined }
  })

/** Each gets `{ isOn, atFront, pick }`, and a number that no other edit has. */
export const EDITS = {
  docs: (_, fresh) => ({ 'README.md': String(fresh) }),
  image: (_, fresh) => ({ 'fly.json': json((app) => (app.build.image = `acme/shop:${fresh}`)) }),
  worker: ({ isOn }) => ({ 'fly.json': json((app) => (app.processes.worker = isOn ? 'work' : undefined)) }),
  port: ({ isOn, atFront, pick }) => ({
    'fly.json': json((app) => {
      const port = [5432, 6379][pick % 2]
      const others = app.services.filter(({ internal_port }) => internal_port !== port)
      const added = isOn ? [{ protocol: 'tcp', internal_port: port, processes: ['app'], ports: [{ port }] }] : []
      app.services = atFront ? [...added, ...others] : [...others, ...added]
    }),
  }),
  api: ({ isOn }) => ({ 'flyplan.yml': keepOrRemove('apps', 'api', API, isOn) }),
  peer: ({ isOn }) => ({ 'flyplan.yml': keepOrRemove('wireguard', 'office', OFFICE, isOn) }),
  siteEnv: (_, fresh) => ({ 'flyplan.yml': json(({ coolify }) => (coolify.site.env.A = String(fresh))) }),
  sitePort: ({ isOn, atFront, pick }) => ({
    'compose.yml': json(({ services: { web } }) => {
      const port = ['9000:80', '9001:80'][pick % 2]
      web.ports = without(web.ports, port)
      if (isOn) web.ports.splice(atFront ? 0 : Infinity, 0, port)
    }),
  }),
}

/** What someone tries out from a laptop, and never commits. */
export const UNCOMMITTED = {
  shop: (fresh) => ({ 'fly.json': json((app) => (app.env = { DEBUG: `laptop-${fresh}` })) }),
  site: (fresh) => ({ 'flyplan.yml': json(({ coolify }) => (coolify.site.env.A = `laptop-${fresh}`)) }),
}

/** What a commit asks for, in the form of `facts.js`. A thing that is neither declared nor removed is left out. */
export function wantedBy(tree) {
  const [manifest, app, compose] = Object.keys(FIRST).map((file) => JSON.parse(tree[file]))
  const presence = (key, name) => {
    if (manifest[key][name]) return true
    return manifest.remove?.[key]?.includes(name) ? false : undefined
  }
  return {
    shop: {
      image: app.build.image,
      ports: app.services.map(({ internal_port }) => internal_port).sort(),
      app: { memory: 512, debug: null },
      worker: 'worker' in app.processes && { memory: 512, debug: null },
    },
    site: { env: manifest.coolify.site.env.A, ports: compose.services.web.ports.toSorted() },
    api: presence('apps', 'api'),
    peer: presence('wireguard', 'office'),
  }
}
