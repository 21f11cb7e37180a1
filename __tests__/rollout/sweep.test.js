/** CI runs a seeded sample. `npm run test:sweep` runs every case. */
import { startsIn } from '../support/availability.js'
import { CHECK, cloneByHand, webApp, workerApp } from '../support/configs.js'
import { sampled, sweep } from '../support/sweep.js'

const SAMPLE = 40
const isFull = Boolean(process.env.FLYPLAN_FULL_SWEEP)

const RELEASE = '[deploy]\nrelease_command = "bin/migrate"\n'
const groups = (names) => `[processes]\n${names.map((name) => `${name} = "bin/${name}"`).join('\n')}\n`
const mount = (source, group) => `[[mounts]]\nsource = "${source}"\ndestination = "/data"\nprocesses = ["${group}"]\n`
const web = (image, rest) => webApp({ image, service: 'processes = ["web"]', rest: CHECK + rest })

const MANIFESTS = [
  `apps:
  shop: { config: shop.toml, scale: { web: { ams: 3 } }, secrets: [KEY, OLD], ips: [shared_v4, v4] }
  db:
    volumes: { data: { region: ams, size_gb: 1 }, spare: { region: ams, size_gb: 1 } }
    machines: { main: { name: one, region: ams, image: 'postgres:16', mounts: [{ volume: data, path: /data }] } }
  gone: { machines: { only: { region: ams, image: 'redis:7' } } }
`,
  `apps:
  shop:
    config: shop.toml
    needs: [db]
    scale: { web: { ams: 2, fra: 1 } }
    secrets: [KEY]
    ips: [shared_v4, v6]
    certificates: [shop.example.com]
    remove: { secrets: [OLD], ips: [v4] }
  db:
    volumes: { data: { region: ams, size_gb: 2 } }
    machines: { main: { name: two, region: ams, image: 'postgres:17', mounts: [{ volume: data, path: /data }] } }
    remove: { volumes: [spare] }
remove: { apps: [gone] }
`,
]

const SCENARIOS = {
  'several apps that are created, updated, replaced and removed': {
    async prepare(simulation) {
      await simulation.deploy({
        'flyplan.yml': 'apps:\n  shop: { config: shop.toml, needs: [db] }\n  db: { config: db.toml }\n',
        'shop.toml': web('acme/shop:1', RELEASE + groups(['web', 'old', 'cache'])),
        'db.toml': workerApp({ image: 'postgres:16', rest: mount('data', 'app') }),
      })
      simulation.write({
        'flyplan.yml':
          'apps:\n  shop: { config: shop.toml, needs: [db] }\n  db: { config: db.toml }\n  docs: { config: docs.toml }\n',
        'shop.toml': web('acme/shop:2', RELEASE + groups(['web', 'cache', 'mail'])),
        'db.toml': workerApp({ image: 'postgres:17', rest: mount('fresh', 'app') }),
        'docs.toml': webApp({ image: 'acme/docs:1' }),
      })
    },
    host: { commit: 'b'.repeat(40) },
  },
  'a manifest whose secrets, counts, single machines and removals change': {
    async prepare(simulation) {
      await simulation.deploy(
        { 'flyplan.yml': MANIFESTS[0], 'shop.toml': web('acme/shop:1', groups(['web'])) },
        {},
        { env: { KEY: 'first-value', OLD: 'old-value' } },
      )
      simulation.write({ 'flyplan.yml': MANIFESTS[1] })
    },
    host: { commit: 'b'.repeat(40), env: { KEY: 'second-value' } },
  },
  'a rollback of groups and a single machine': {
    async prepare(simulation) {
      const manifest = 'apps: { shop: { config: fly.toml, machines: { cron: { region: ams } } } }'
      for (const number of [1, 2, 3]) {
        const rest = `${groups(['web', 'db'])}${mount('data', 'db')}[env]\nMODE = "${number}"`
        const files = { 'flyplan.yml': manifest, 'fly.toml': web(`acme/shop:${number}`, rest) }
        await simulation.deploy(files, {}, { commit: String(number).repeat(40) })
      }
    },
    operation: 'rollback',
  },
  'a one-off command': {
    prepare: (simulation) => simulation.deploy({ 'fly.toml': webApp() }),
    operation: 'runCommand',
    settings: { command: 'sleep 20' },
    // A re-run is asked for by a person, and runs a command that has ended once more.
    verify: ({ fly }, fault) => expect(fault === 'kill' ? [1, 2] : [1]).toContain(startsIn(fly, 'fly_app_console')),
  },
  'a deploy with a post_deploy command': {
    async prepare(simulation) {
      await simulation.deploy({ 'fly.toml': webApp() })
      const manifest = 'apps: { shop: { config: fly.toml, post_deploy: sleep 20 } }'
      simulation.write({ 'flyplan.yml': manifest, 'fly.toml': webApp({ image: 'acme/shop:2' }) })
    },
    verify: ({ fly }) => expect(startsIn(fly, 'fly_app_console')).toBe(1),
  },
  'a first deploy': {
    prepare: (simulation) =>
      simulation.write({
        'fly.toml': web('acme/shop:1', RELEASE + groups(['web', 'worker', 'db']) + mount('data', 'db')),
      }),
    host: { commit: 'a'.repeat(40) },
  },
  ...Object.fromEntries(
    [
      ['a bluegreen deploy', 'bluegreen', 'acme/shop:2'],
      ['a canary deploy', 'canary', 'acme/shop:2'],
      ['a broken image, rolling', 'rolling', 'acme/broken:2'],
      ['a broken image, bluegreen', 'bluegreen', 'acme/broken:2'],
    ].map(([name, strategy, image]) => {
      const config = (ref) =>
        web(ref, `[deploy]\nstrategy = "${strategy}"\nwait_timeout = "90s"\n${groups(['web', 'worker'])}`)
      const prepare = async (simulation) => {
        await simulation.deploy({ 'fly.toml': config('acme/shop:1') })
        cloneByHand(
          simulation.fly,
          simulation.fly.machinesOf('shop').find(({ config }) => config.services),
        )
        await simulation.pass()
        await simulation.deploy()
        simulation.write({ 'fly.toml': config(image) })
      }
      return [name, { prepare, fails: image.includes('broken') }]
    }),
  ),
}

test.each(Object.keys(SCENARIOS))(
  'a fault at any request of %s ends where an unbroken run does',
  async (name) => expect(await sampled(name, await sweep(SCENARIOS[name]), SAMPLE)).toBe(''),
  isFull ? 3_600_000 : undefined,
)

// Some kill makes the command end just as the next run starts, while Fly's list still shows it running.
test('post_deploy runs once, wherever the first run is killed', async () => {
  const { cases, ...swept } = await sweep(SCENARIOS['a deploy with a post_deploy command'])
  const kills = cases.filter(([, fault]) => fault === 'kill')
  expect(await sampled('kills around post_deploy', { ...swept, cases: kills }, kills.length)).toBe('')
})
