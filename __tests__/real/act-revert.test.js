/** The main job under act, on the sandbox's awkward Fly, for an app shaped as `fly launch` and its templates make it. */
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { act } from '../support/act.js'
import { leasesLeft, startsIn } from '../support/availability.js'
import { startProject } from '../support/project.js'
import { ROOT } from '../support/scratch.js'

const workflow = readFileSync(path.join(ROOT, 'examples/minimal/.github/workflows/fly.yml'), 'utf8')
const RELEASE = 'fly_app_release_command'
const DOCKERFILE = 'FROM node:24\nCOPY . .\nCMD ["node", "server.js"]\n'

const FILES = {
  'fly.toml': `app = 'shop'
primary_region = 'ams'

[build]
  dockerfile = '/other/Dockerfile'
  ignorefile = '/other/Dockerfile.dockerignore'

[deploy]
  release_command = 'npx prisma migrate deploy'
  wait_timeout = '15s'

[[mounts]]
  source = 'data'
  destination = '/data'

[http_service]
  internal_port = 3000
  force_https = true
  auto_stop_machines = 'stop'
  auto_start_machines = true
  min_machines_running = 0

  [[http_service.checks]]
    interval = '10s'
    timeout = '2s'
    path = '/healthcheck'

[[vm]]
  memory = '1gb'
  cpu_kind = 'shared'
  cpus = 1
`,
  'other/Dockerfile': DOCKERFILE,
  'other/Dockerfile.dockerignore': '/node_modules\n*.md\n.github\n',
  'server.js': 'one',
  'app/(shop)/page.tsx': 'one',
}

test('a pull request, its merge, a broken release and its revert leave the data mounted', async () => {
  const project = await startProject({}, { rateLimit: true, bootMs: 400 })
  const { fly, repository, sandbox } = project
  const app = fly.addApp('shop')
  const secrets = { FLY_API_TOKEN: fly.token({ orgs: ['personal'], app: 'shop' }) }
  const run = (trigger) => act(project, trigger, { workflow, secrets })
  const ship = async (change) => {
    const pull = repository.openPull(change)
    expect(await run(repository.pullEvent(pull, 'opened'))).toMatchObject({ code: 0 })
    const merged = await run(repository.merge(pull))
    const [plan, report] = sandbox.github.commentsOn(pull).map(({ body }) => body)
    return { ...merged, plan, report }
  }

  const first = await ship(FILES)
  expect(first).toMatchObject({ code: 0, plan: expect.stringContaining('Dockerfile other/Dockerfile') })
  const [machine] = fly.machinesOf('shop')
  const [volume] = app.volumes
  const withItsData = { id: machine.id, config: { mounts: [{ volume: volume.id }] } }
  expect(fly.machinesOf('shop')).toMatchObject([{ ...withItsData, isServing: true }])

  machine.autostop()
  await project.pass()
  // Its release command passes, and its health check does not.
  const bad = await ship({ 'other/Dockerfile': `${DOCKERFILE}# unhealthy\n`, 'app/(shop)/page.tsx': 'two' })
  expect(bad.code).toBe(1)
  expect(bad.report).toContain('fails its check')
  expect(bad.report).toContain('ran the release command')
  expect(bad.report).toContain(app.snapshots[0].id.slice('vs_'.length))
  expect(fly.machinesOf('shop')).toMatchObject([{ ...withItsData, isServing: false }])

  const revert = await ship({ 'other/Dockerfile': DOCKERFILE, 'app/(shop)/page.tsx': 'one' })
  expect(revert).toMatchObject({ code: 0, report: expect.stringContaining('Applied to `shop` and verified') })
  expect(revert.plan).not.toMatch(/empty/i)
  expect(fly.machinesOf('shop')).toMatchObject([{ ...withItsData, isServing: true }])
  expect(app.volumes).toMatchObject([{ id: volume.id, attached_machine_id: machine.id }])
  expect(fly.registry.builds.map(({ instructions }) => instructions.includes('unhealthy'))).toEqual([false, true])
  expect({ releases: startsIn(fly, RELEASE), leases: leasesLeft(fly) }).toEqual({ releases: 3, leases: [] })
})
