/** The examples deploy, and the reference and the editor schema are those of the code. */
import { cpSync, readFileSync } from 'node:fs'
import path from 'node:path'
import Ajv from 'ajv'
import { parse } from 'yaml'
import { execute, flyplan, startProject } from '../support/project.js'
import { ROOT, scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8')
const copy = (name, folder) => cpSync(path.join(ROOT, 'examples', name), folder, { recursive: true })

/** The example's own workflow says which variables the step gets. */
async function open(name) {
  const project = await startProject()
  copy(name, project.folder)
  const { steps } = parse(read(`examples/${name}/.github/workflows/fly.yml`)).jobs.fly
  const secrets = Object.keys(steps.at(-1).env).map((variable) => [variable, `value of ${variable}`])
  const env = { ...Object.fromEntries(secrets), FLYPLAN_CACHE_DIR: scratch() }
  return { ...project, deploy: (files) => project.deploy(files, [], { env }) }
}

test('a web app with a worker and a database', async () => {
  const { deploy, fly } = await open('web-worker-database')
  const { writes } = await deploy()
  const placed = fly.machinesOf('shop').map(({ config, region }) => `${config.metadata.fly_process_group} ${region}`)
  expect(placed.sort()).toEqual(['web fra', 'web iad', 'web iad', 'worker iad'])
  expect(fly.apps.get('shop-db')).toMatchObject({ ips: [], volumes: [{ size_gb: 10, snapshot_retention: 14 }] })
  expect(writes.findLastIndex((write) => write.includes('/shop-db/'))).toBeLessThan(
    writes.findIndex((write) => write.includes('/shop/')),
  )
})

test('a monorepo with staging and production builds each source once, and only if its files changed', async () => {
  const { deploy, fly } = await open('monorepo')
  await deploy()
  expect(fly.apps.get('api-production').secrets.get('STRIPE_KEY').value).toBe('value of PRODUCTION_STRIPE_KEY')
  await deploy({ 'apps/web/page.html': 'new' })
  expect(
    fly.registry.builds
      .map(({ app }) => app)
      .map((app) => app.split('-')[0])
      .sort(),
  ).toEqual(['api', 'web', 'web'])
})

test('CockroachDB gets a volume a node, and its nodes restart one at a time', async () => {
  const simulation = simulate()
  const { fly } = simulation
  copy('cockroachdb', simulation.folder)
  await simulation.deploy()
  expect(
    fly.apps
      .get('roach')
      .volumes.map(({ region }) => region)
      .sort(),
  ).toEqual(['dfw', 'iad', 'ord'])
  const from = fly.moments.length
  await simulation.deploy({ 'flyplan.yml': read('examples/cockroachdb/flyplan.yml').replace(/:v[\d.]+/, ':next') })
  const down = new Set()
  const downAtOnce = fly.moments.slice(from).map(({ id, serving }) => (down[serving ? 'delete' : 'add'](id), down.size))
  expect(Math.max(...downAtOnce)).toBe(1)
})

test('`demo -c` plays a manifest with secrets, pins, URLs and Terraform, and touches nothing real', async () => {
  const { server, sandbox, folder, write } = await startProject()
  copy('web-worker-database', folder)
  const more = 'org: elsewhere\ntools: { flyctl: 0.4.1 }\nterraform: { dns: { dir: dns } }\napps:'
  const text = read('examples/web-worker-database/flyplan.yml').replace('apps:', more)
  write({
    'flyplan.yml': text.replace('    needs:', `    verify: [${server.env.FLY_API_BASE_URL}/health]\n$&`),
    'dns/main.tf': '',
  })
  const { code, output } = await flyplan('demo -c flyplan.yml', {
    cwd: folder,
    env: { ...server.env, DATABASE_URL: '' },
  })
  expect(output).toMatch(/made-up values[^]*leaves out dns[^]*health answers[^]*env.GREETING/)
  expect({ code, requests: sandbox.exchanges.length }).toEqual({ code: 0, requests: 0 })
})

test('the reference page and the editor schema are current', async () => {
  expect(await execute(process.execPath, ['scripts/manifest-docs.js', '--check'], { cwd: ROOT })).toMatchObject({
    code: 0,
    stderr: '',
  })
})

test('the editor schema accepts the examples and vars, and refuses a slip', () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(read('flyplan.schema.json')))
  const names = ['web-worker-database', 'monorepo', 'cockroachdb'].map((name) => `examples/${name}/flyplan.yml`)
  for (const file of [...names, 'fixtures/stored/flyplan-1.yml'])
    expect([isValid(parse(read(file), { merge: true })), isValid.errors]).toEqual([true, null])
  expect(isValid({ apps: { 'shop-${vars.STAGE}': { scale: { web: '${vars.COUNT}' }, env: { PORT: 80 } } } })).toBe(true)
  for (const shop of [{ scal: {} }, { ips: ['v5'] }, { volumes: { data: { size_gb: 0 } } }])
    expect(isValid({ apps: { shop } })).toBe(false)
})
