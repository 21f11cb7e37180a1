import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { openRun } from '../../src/engine/open-run.ts'
import { createMachine } from '../../src/sandbox/fly/machines.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { flyClient } from '../../src/targets/fly/api/client.ts'
import { AppReader } from '../../src/targets/fly/api/reader.ts'
import { importApp } from '../../src/targets/fly/import/app.ts'
import { manifestText } from '../../src/targets/fly/import/manifest-text.ts'
import { CHECK } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { describeShared, SHARED } from '../support/shared.js'
import { simulate } from '../support/simulation.js'
import { bareMachine, shopIn, versionsIn, web } from './shapes.js'

const GROUPS = `${CHECK}
[deploy]
release_command = "bin/migrate"
[env]
"ODD KEY" = "a \\"quoted\\" \${vars.X} é\\n"
[processes]
web = "sh -c 'exec web --name \\"it'\\\\''s\\"'"
db = "db"
[[mounts]]
source = "pg"
destination = "/pg"
processes = ["db"]
[[files]]
guest_path = "/etc/key"
local_path = "key.bin"
`

test('after `import` of a live app, the plan is empty, also with the counts uncommented', async () => {
  const project = await startProject()
  setSecrets(project.fly, project.fly.addApp('shop'), { DATABASE_URL: 'never-shown' })
  await project.pass()
  const entry = {
    ips: ['v4', 'flycast', { egress: 'iad' }],
    certificates: ['*.example.com'],
    scale: { web: { ams: 1, iad: 2 } },
  }
  await project.deploy({
    ...web(entry, { service: 'processes = ["web"]', rest: GROUPS }),
    'key.bin': Buffer.from([0, 255, 1]),
  })
  const config = {
    env: { PORT: '80', TEMPLATE: '${vars.NAME} and $${vars.NAME}', ON: 'true' },
    init: { exec: ['db', '--port', '5432'] },
    services: [{ protocol: 'tcp', internal_port: 5432, ports: [{ port: 5432, handlers: ['pg_tls'] }] }],
    checks: { up: { type: 'tcp', port: 5432, interval: '10s' } },
  }
  await bareMachine(project, { name: 'node 1', volume: { name: 'data' }, ...config })
  await bareMachine(project, { name: 'node-2', region: 'fra', volume: { name: 'data', size_gb: 7, encrypted: false } })
  createVolume(project.fly, shopIn(project), { name: 'spare', region: 'syd', size_gb: 2 })
  await project.pass()

  const cwd = scratch()
  const read = (file) => readFileSync(path.join(cwd, file), 'utf8')
  const [first, versions] = [project.sandbox.exchanges.length, versionsIn(project)]
  expect(await project.cli('import shop', { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The plan is empty'),
  })
  expect(await project.plan([], { cwd })).toMatchObject({
    changes: [],
    unknown: [],
    unmanaged: [{ message: 'secret DATABASE_URL' }],
  })
  expect(
    project.sandbox.exchanges
      .slice(first)
      .filter(({ request }) => request.method !== 'GET' && request.path !== '/graphql'),
  ).toEqual([])
  expect(read('shop/fly.toml')).toContain('release_command = "bin/migrate"')
  expect(read('flyplan.yml')).toMatch(/^ +# scale:$/m)

  project.write({ 'flyplan.yml': null })
  const uncommented = read('flyplan.yml').replace(/# (scale:| {2})/g, '$1')
  const files = Object.fromEntries(
    ['shop/fly.toml', 'shop/files/1'].map((file) => [file, readFileSync(path.join(cwd, file))]),
  )
  await project.deploy({ ...files, 'flyplan.yml': uncommented })
  expect(uncommented).toMatch(/^ +web: \{ ?ams: 1, iad: 2 ?\}$/m)
  expect(versionsIn(project)).toEqual(versions)
})

test('import never overwrites a file, and writes nothing unless every name is found', async () => {
  const project = await startProject({ 'flyplan.yml': 'mine' })
  await bareMachine(project, { name: 'db' })
  expect(await project.cli('import shop')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('would overwrite'),
  })
  const env = { COOLIFY_URL: '', COOLIFY_TOKEN: '' }
  expect(await project.cli('import shop taken -c other.yml', { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('taken'),
  })
  expect(readdirSync(project.folder)).toEqual(['flyplan.yml'])
  expect(readFileSync(path.join(project.folder, 'flyplan.yml'), 'utf8')).toBe('mine')
})

test('a name that is no Fly app of ours is looked for in Coolify', async () => {
  const project = await startProject()
  const entry = '{ compose: compose.yml, server: localhost, project: shop, environment: production }'
  await project.deploy({
    'flyplan.yml': `coolify: { taken: ${entry} }`,
    'compose.yml': 'services: { web: { image: "nginx:1" } }',
  })
  expect(await project.cli('import taken', { cwd: scratch() })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Wrote taken.compose.yml[^]*The plan is empty/),
  })
})

test('`show app` lists what is live', async () => {
  const project = await startProject()
  const { id } = await bareMachine(project, { name: 'db', volume: { name: 'data' } })
  expect((await project.cli('show app shop')).stdout).toMatch(
    new RegExp(`${id} +db +iad +started +postgres:17[^]*data +iad +3 +yes +${id}`),
  )
  expect(await project.cli('show app nothing')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no app "nothing"'),
  })
})

describeShared("what flyctl makes of the corpus's files", () => {
  const corpus = path.join(SHARED, 'corpus')
  const fileOf = (name) => path.join(corpus, name, 'expected.json')
  const cases = readdirSync(corpus).filter((name) => /^\d+-/.test(name) && existsSync(fileOf(name)))

  /** Gives nothing if Fly would refuse the machines. */
  async function liveApp(groups, keepsMarker) {
    const simulation = simulate({}, { conformance: false })
    const { fly } = simulation
    const app = fly.addApp('shop')
    try {
      for (const config of Object.values(groups)) {
        const mounts = config.mounts?.map((mount) => ({
          ...mount,
          volume: createVolume(fly, app, { name: mount.name, region: 'ams', size_gb: 1 }).id,
        }))
        await simulation.pass()
        const containers = config.containers?.map((each) => ({
          ...each,
          image: each.image === '.' ? 'acme/x:1' : each.image,
        }))
        const metadata = keepsMarker ? config.metadata : {}
        createMachine(fly, app, {
          region: 'ams',
          config: { ...config, image: 'acme/x:1', mounts, containers, metadata },
        })
      }
    } catch (error) {
      if (!error.reply) throw error
      return undefined
    }
    await simulation.pass()
    return simulation
  }

  /** A plan with no config ends at once, having shown its transport. */
  async function hostOf(simulation) {
    const host = {
      clock: simulation.clock,
      env: simulation.sandbox.env('http://127.0.0.1:1'),
      signal: new AbortController().signal,
    }
    await simulation.plan({}, { transport: (send) => (host.transport = send) })
    return host
  }

  test.each([
    ['process groups', true],
    ['single machines', false],
  ])('imports as %s with an empty plan', async (_, keepsMarker) => {
    const failures = []
    let tried = 0
    for (const name of cases) {
      const { groups, problems } = JSON.parse(readFileSync(fileOf(name), 'utf8'))
      const simulation = problems?.length === 0 && (await liveApp(groups, keepsMarker))
      if (!simulation) continue
      tried++
      const host = await hostOf(simulation)
      const imported = await importApp(new AppReader(flyClient(openRun(host, {}, { mode: 'plan' }).run), 'shop'))
      simulation.write({ ...imported.files, 'flyplan.yml': manifestText(new Map([['shop', imported]]), {}) })
      const { errors, changes } = await simulation.plan()
      if (errors || changes.length > 0)
        failures.push(`${name}: ${errors || JSON.stringify(changes.map(({ fields }) => fields))}`)
    }
    expect(failures).toEqual([])
    expect(tried).toBeGreaterThan(cases.length / 2)
  })
})
