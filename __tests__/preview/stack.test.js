/** What a preview is made of. */
import { previewName } from '../../src/targets/fly/config/preview-spec.ts'
import { HostRewriter } from '../../src/targets/fly/preview/hosts.ts'
import { DOCS } from '../review/team.js'
import { startsIn } from '../support/availability.js'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { previewsIn, stack, withProduction } from './support.js'

const only = (fly, app) => {
  expect(fly.machinesOf(app)).toHaveLength(1)
  return fly.machinesOf(app)[0]
}
const typesOf = (fly, app) =>
  fly.apps
    .get(app)
    .ips.map(({ ip, shared }) => (shared ? 'shared' : ip.replace(/^fdaa.*/, 'flycast').replace(/.*:.*/, 'v6')))
    .sort()

test('a lone fly.toml gets one sleeping machine, a link and a price', async () => {
  const team = await withProduction({ 'fly.toml': webApp({ rest: '[env]\nSELF = "shop.fly.dev"' }) })
  const pull = team.repository.openPull(DOCS)
  const { outputs } = await team.preview(pull, 'opened')
  expect(outputs).toMatchObject({
    result: 'applied',
    url: 'https://shop-pr-1.fly.dev',
    urls: '{"shop":"https://shop-pr-1.fly.dev"}',
  })
  expect(only(team.fly, 'shop-pr-1').config).toMatchObject({
    env: { SELF: 'shop-pr-1.fly.dev', PREVIEW_URL: 'https://shop-pr-1.fly.dev', PREVIEW_NUMBER: '1' },
    services: [{ autostop: true, autostart: true }],
  })
  const head = team.repository.pull(pull).head.slice(0, 7)
  expect(team.comments(pull)).toEqual([
    expect.stringMatching(
      new RegExp(
        `preview\n\n- \`shop\`: https://shop-pr-1.fly.dev\n\n.*${head}.*2\\.\\d\\d USD[^]*production's organization`,
      ),
    ),
  ])
  expect((await team.preview(pull)).result).toBe('unchanged')
})

test('the stack talks to itself, in the order of its needs, on an empty volume of its own', async () => {
  const team = await withProduction()
  const { fly } = team
  const from = fly.moments.length
  const run = await team.preview(team.repository.openPull(DOCS))
  expect(previewsIn(fly)).toEqual(['shop-db-pr-1', 'shop-pr-1', 'shop-worker-pr-1'])
  const started = fly.moments.slice(from).filter(({ event }) => event === 'start')
  expect([...new Set(started.map(({ app }) => app))]).toEqual(['shop-db-pr-1', 'shop-pr-1', 'shop-worker-pr-1'])

  const [web, worker, database] = ['shop', 'shop-worker', 'shop-db'].map((app) => only(fly, `${app}-pr-1`))
  expect(web).toMatchObject({ region: 'ams', config: { guest: { memory_mb: 1024 } } })
  expect(web.secrets.get('DATABASE_URL').value).toBe('postgres://app:preview-hush@shop-db-pr-1.internal:5432/shop')
  expect(web.app.logs.map(({ message }) => message)).toContain('Preparing to run: migrate --host shop-db-pr-1.internal')
  expect(worker.config.env).toMatchObject({
    SITE: 'https://shop-pr-1.fly.dev/hooks',
    PREVIEW_URL: 'https://shop-pr-1.fly.dev',
  })
  expect(database.app).toMatchObject({ ips: [], volumes: [{ size_gb: 3, attached_machine_id: database.id }] })
  expect(JSON.stringify([run.log, run.summary, run.outputs, team.comments(1)])).not.toContain('hush')
})

test('naming an app that has no preview fails before any write, unless it is shared', async () => {
  const team = await withProduction()
  const { repository, fly } = team
  for (const [previews, inputs] of [
    ['{ apps: { shop-db: false } }', {}],
    ['', { only: 'shop' }],
  ]) {
    const pull = repository.openPull(stack(previews))
    expect(await team.preview(pull, 'opened', inputs)).toMatchObject({ passed: false, writes: [] })
    expect(team.comments(pull)[0]).toMatch(/names shop-db, which has no preview[^]*previews.shared/)
  }
  const pull = repository.openPull(stack('{ shared: [shop-db] }'))
  await team.preview(pull)
  expect(previewsIn(fly)).toEqual(['shop-pr-3', 'shop-worker-pr-3'])
  expect(only(fly, 'shop-pr-3').secrets.get('DATABASE_URL').value).toContain('@shop-db.internal')
})

test('a secret has only the value that the step gives it', async () => {
  const team = await withProduction()
  const unset = { env: { DATABASE_URL: '' } }
  expect(await team.preview(team.repository.openPull(DOCS), 'opened', {}, unset)).toMatchObject({
    passed: false,
    writes: [],
  })

  const own = '{ secrets: [{ KEY: PREVIEW_KEY }] }'
  const pull = team.repository.openPull(stack(`{ apps: { shop: ${own}, shop-worker: ${own} } }`))
  await team.preview(pull, 'opened', {}, { env: { ...unset.env, PREVIEW_KEY: 'test-key' } })
  expect([...only(team.fly, 'shop-pr-2').secrets].map(([name, { value }]) => [name, value])).toEqual([
    ['KEY', 'test-key'],
  ])
})

test('what a preview does without is named, and it is never more public than production', async () => {
  const api = webApp({ image: 'acme/api:1' })
  const team = await withProduction({
    'flyplan.yml': `org: personal
members: { a@example.com: member }
apps:
  shop: { config: fly.toml, ips: [v4, { egress: ams }], certificates: [shop.example.com], env: { API: 'http://api.flycast' } }
  api: { config: api.toml, ips: [flycast] }
  admin: { config: api.toml, ips: [flycast] }`,
    'fly.toml': webApp(),
    'api.toml': api,
  })
  const { fly } = team
  // Only what is live says that `admin` is private.
  const pull = team.repository.openPull({
    'flyplan.yml': (old) => old.replace(/(admin.*), ips: \[flycast\]/, '$1') + '\nremove: { apps: [old] }',
  })
  const { outputs } = await team.preview(pull)
  expect(['shop', 'api', 'admin'].map((app) => typesOf(fly, `${app}-pr-1`))).toEqual([
    ['shared'],
    ['flycast'],
    ['flycast'],
  ])
  expect([fly.apps.get('shop-pr-1').certificates, outputs.url]).toEqual([[], 'https://shop-pr-1.fly.dev'])
  expect(team.comments(pull)[0]).toContain(
    'Left out: organization settings, certificates, dedicated addresses and `remove`.',
  )

  team.repository.pushToPull(pull, { 'flyplan.yml': (old) => old.replace('[v4, { egress: ams }]', '[flycast]') })
  await team.preview(pull)
  expect(typesOf(fly, 'shop-pr-1')).toEqual(['flycast'])
})

test('`org`, `name`, `env` and `size` apply, and `seed` runs until it has succeeded once', async () => {
  const previews = (seed) =>
    stack(
      `{ org: acme, name: 'pr\${pr}-\${app}', apps: { shop: { env: { MODE: demo }, size: shared-cpu-2x, seed: '${seed}' } } }`,
    )
  const team = await withProduction()
  const { fly, repository } = team
  const host = { env: { FLY_API_TOKEN: fly.token({ orgs: ['acme'] }) } }
  const pull = repository.openPull(previews('false'))
  expect((await team.preview(pull, 'opened', {}, host)).summary).toContain('The seed command exited with code 1')
  for (const change of [previews('seed shop-db.internal'), { 'web.toml': (old) => old.replace('shop:1', 'shop:2') }]) {
    repository.pushToPull(pull, change)
    await team.pass(3_600_000)
    expect((await team.preview(pull, 'synchronize', {}, host)).passed).toBe(true)
  }
  expect(startsIn(fly, 'fly_app_console')).toBe(2)
  expect(only(fly, 'pr1-shop')).toMatchObject({
    app: { org: 'acme' },
    config: { env: { MODE: 'demo' }, guest: { cpus: 2, memory_mb: 512 } },
  })
  expect(team.comments(pull)[0]).not.toContain("production's organization")
})

test.each([
  ['{ name: preview }', 'It must hold ${pr}'],
  ["{ name: 'pr-${pr}' }", 'Several apps would get this one name'],
  ["{ name: '${app}_${pr}' }", 'lower-case letters'],
  ['{ expire: soon }', 'as in 3d'],
  ['{ apps: { shpo: false } }', 'Did you mean shop?'],
  ['{ shared: [shop], apps: { shop: { size: shared-cpu-1x } } }', 'is shared'],
])('previews: %s is an error on its line', async (previews, words) => {
  const team = await withProduction({ 'fly.toml': webApp() })
  const run = await team.preview(team.repository.openPull(stack(previews)))
  expect(run).toMatchObject({ passed: false, writes: [], annotations: [expect.stringContaining(words)] })
  expect(run.annotations[0]).toMatch(/^flyplan.yml:17/)
})

test('a long name is shortened, and stays apart from its neighbours', () => {
  const names = ['web', 'api'].map((end) => previewName({}, `${'long-'.repeat(11)}${end}`, 12345))
  expect(new Set(names).size).toBe(2)
  for (const name of names) expect(name).toMatch(/^(?=.{1,62}$)long(-\w+)*-pr-12345$/)
})

test.each([
  ['http://web.process.shop.internal:80/a', 'http://web.process.p.internal:80/a'],
  ['SHOP.FLYCAST,shop.fly.dev.', 'p.FLYCAST,p.fly.dev.'],
  ['next=https%3A%2F%2Fshop.fly.dev', 'next=https%3A%2F%2Fp.fly.dev'],
  ['my-shop.internal shop.internals shop.example.com', 'my-shop.internal shop.internals shop.example.com'],
])('%s becomes %s', (text, wanted) => {
  expect(new HostRewriter(new Map([['shop', 'p']])).text(text, '')).toBe(wanted)
})

test("an unchanged app borrows production's image, and nothing borrows a preview's", async () => {
  const files = {
    'fly.toml': 'app = "shop"\nprimary_region = "ams"',
    Dockerfile: 'FROM scratch\nCOPY . .',
    '.dockerignore': '*.md\n*.yml',
    'main.js': 'one',
  }
  const team = await withProduction(
    { ...files, 'flyplan.yml': 'apps: { shop: { config: fly.toml, rollout: { settle: 0s } } }' },
    await startProject(),
  )
  const { fly, repository } = team
  const built = () => fly.registry.builds.map(({ app }) => app)
  const pull = repository.openPull(DOCS)
  await team.preview(pull)
  expect([built(), only(fly, 'shop-pr-1').config.image]).toEqual([['shop'], fly.machinesOf('shop')[0].config.image])

  repository.pushToPull(pull, { 'main.js': 'two' })
  await team.preview(pull)
  const merge = repository.merge(pull)
  expect((await team.run(merge, { 'image-from': 'shop-pr-1' })).summary).toContain('is a preview')
  await team.run(merge)
  expect(built()).toEqual(['shop', 'shop-pr-1', 'shop'])

  team.write(files)
  const cli = (args) => team.cli(`preview ${args} --settle 0s`)
  expect(await cli('up --pr 7')).toMatchObject({ code: 0, stdout: expect.stringContaining('The preview is up') })
  expect(JSON.parse((await cli('list --json')).stdout)).toMatchObject([
    { pr: 1, app: 'shop-pr-1', of: 'shop' },
    { pr: 7, commit: null },
  ])
  // Pull request 7 is unknown to GitHub.
  expect([(await cli('sweep')).code, previewsIn(fly)]).toEqual([1, ['shop-pr-7']])
  expect([(await cli('down --pr 7')).code, previewsIn(fly)]).toEqual([0, []])
  for (const args of ['up', 'up --pr 0', 'down --pr=', 'sweep --pr 1', 'uo --pr 1'])
    expect((await cli(args)).code).toBe(1)
})
