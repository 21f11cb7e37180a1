import { liveAddOns } from '../../src/sandbox/fly/add-ons.ts'
import { webApp } from '../support/configs.js'

export const SERVICES = `postgres: { shop-db: { region: iad, plan: basic, version: 17, databases: [shop], extensions: [vector] } }
redis: { shop-cache: { region: iad, eviction: true } }
buckets: { shop-uploads: { app: shop } }`

export const WIRED = `secrets:
      - DATABASE_URL: { from: shop-db.url }
      - REDIS_URL: { from: shop-cache.url }
      - SESSION_KEY: { generate: 32 }`

export const shop = (top = SERVICES, app = WIRED) => ({
  'fly.toml': webApp({ rest: '[deploy]\nrelease_command = "migrate"' }),
  'flyplan.yml': `${top}\napps:\n  shop:\n    config: fly.toml\n    rollout: { settle: 0s }\n    ${app}\n`,
})

export const clustersIn = (fly) => fly.org('personal').clusters.filter(({ status }) => !status.startsWith('delet'))
export const servicesIn = (fly) =>
  [...clustersIn(fly), ...liveAddOns(fly.org('personal'))].map(({ name }) => name).sort()
export const secretsOf = (machine) => Object.fromEntries([...machine.secrets].map(([name, { value }]) => [name, value]))

/** Every password, key and generated value that Fly holds. */
export function hiddenValues(fly) {
  const { clusters, addOns } = fly.org('personal')
  const held = [...fly.apps.values()].flatMap((app) => [...app.secrets].filter(([name]) => /KEY/.test(name)))
  const passwords = [...clusters, ...addOns].map(({ password }) => password)
  return [...passwords, ...passwords.map(encodeURIComponent), ...held.map(([, { value }]) => value)]
}
