import { teamIn } from '../review/team.js'
import { simulate, writesIn } from '../support/simulation.js'
import { endState } from '../support/sweep.js'

export const PREVIEW = { mode: 'preview' }
export const SECRETS = { DATABASE_URL: 'postgres://app:preview-hush@shop-db.internal:5432/shop' }

/** A web app, a worker and a database machine. */
export const stack = (previews = '', { image = 'acme/shop:1' } = {}) => ({
  'flyplan.yml': `apps:
  shop:
    config: web.toml
    needs: [shop-db]
    secrets: [DATABASE_URL]
    scale: { app: { ams: 2, fra: 1 } }
    rollout: { settle: 0s }
  shop-worker:
    config: worker.toml
    needs: [shop]
    secrets: [DATABASE_URL]
    rollout: { settle: 0s }
  shop-db:
    volumes: { data: { size_gb: 3 } }
    machines: { db: { region: ams, image: 'postgres:17', mounts: [{ volume: data, path: /data }] } }
    rollout: { settle: 0s }
${previews && `previews: ${previews}`}
`,
  'web.toml': `primary_region = "ams"
[build]
image = "${image}"
[deploy]
release_command = "migrate --host shop-db.internal"
[http_service]
internal_port = 8080
min_machines_running = 2
[[vm]]
memory = "1gb"
`,
  'worker.toml': `primary_region = "ams"\n[build]\nimage = "${image}"\n[env]\nSITE = "https://shop.fly.dev/hooks"\n`,
})

export const previewsIn = (fly) => [...fly.apps.keys()].filter((name) => /-pr-\d/.test(name)).sort()

/** Production is live, and `preview` runs the step for a pull request. */
export async function withProduction(files = stack(), world = simulate()) {
  const team = teamIn(world, SECRETS)
  const { repository, sandbox, fly } = team
  const { result, summary } = await team.run(repository.push(files), { unreviewed: 'all' })
  if (result !== 'applied') throw new Error(summary)
  await team.pass()
  const production = [...fly.apps.keys()]
  const first = sandbox.exchanges.length
  const before = endState(fly)
  return {
    ...team,
    preview: (pull, action, inputs, host) =>
      team.run(repository.pullEvent(pull, action), { ...PREVIEW, ...inputs }, host),
    sweep: (host) => team.run(repository.trigger('schedule'), PREVIEW, host),
    close: (pull) => (repository.pull(pull).isClosed = true),
    /** The organization holds what it held before, and production has not been written. */
    expectAsBefore() {
      expect(endState(fly)).toEqual(before)
      const isToProduction = (write) => production.some((app) => `${write}/`.includes(`/apps/${app}/`))
      expect(writesIn(sandbox.exchanges.slice(first)).filter(isToProduction)).toEqual([])
    },
  }
}
