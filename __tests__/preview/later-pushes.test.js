/** What a later push, or a later token, does to a preview that is already there. */
import { HostRewriter } from '../../src/targets/fly/preview/hosts.ts'
import { DOCS } from '../review/team.js'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { PREVIEW, previewsIn, stack, withProduction } from './support.js'

const QUICK = 'config: fly.toml, rollout: { settle: 0s }'
const single = (previews = '{}', more = '', toml = webApp()) => ({
  'fly.toml': toml,
  'flyplan.yml': `apps: { shop: { ${QUICK}${more} } }\npreviews: ${previews}`,
})
const tokenFor = ({ fly }, ...orgs) => ({ env: { FLY_API_TOKEN: fly.token({ orgs }) } })
const mount = (name) => webApp({ rest: `[mounts]\nsource = "${name}"\ndestination = "/data"` })
const volumesOf = (fly, app) => fly.apps.get(app).volumes.filter(({ state }) => state === 'created')

async function withPreview(production, changes = DOCS, world = undefined) {
  const team = await withProduction(production, world)
  const pull = team.repository.openPull(changes)
  expect((await team.preview(pull)).result).toBe('applied')
  await team.pass()
  const push = async (files, host) => {
    team.repository.pushToPull(pull, files)
    const run = await team.preview(pull, 'synchronize', {}, host)
    await team.pass()
    return run
  }
  return { ...team, pull, push }
}

test.each(['${HOST:-db.internal}', '${HOST-db.internal}', 'mysql -hdb.internal', '--host=db.internal'])(
  'the host in %s is rewritten',
  (text) => {
    expect(new HostRewriter(new Map([['db', 'db-pr-1']])).text(text, '')).toBe(text.replace('db.', 'db-pr-1.'))
  },
)

test("production's own domain is a warning", async () => {
  const toml = webApp({ rest: '[env]\nAPI = "https://shop.example.com/api"' })
  const team = await withPreview(single(), single('{}', ', certificates: [shop.example.com]', toml))
  expect(team.comments(team.pull)[0]).toContain('which leads to production')
})

test('a secret that leaves the config leaves the running machine', async () => {
  const { fly, push } = await withPreview(single('{}', ', secrets: [DATABASE_URL]'))
  expect((await push(single())).result).toBe('applied')
  expect([...fly.machinesOf('shop-pr-1')[0].secrets.keys()]).toEqual([])
  expect((await push(DOCS)).result).toBe('unchanged')
})

test.each([
  ['name', mount('other'), 1],
  ['region', mount('data').replace('ams', 'fra'), 1],
  ['mount', webApp(), 0],
])('a changed %s leaves no volume billing', async (_, toml, count) => {
  const { fly, push } = await withPreview({ 'fly.toml': mount('data') })
  expect((await push({ 'fly.toml': toml })).result).toBe('applied')
  expect(volumesOf(fly, 'shop-pr-1')).toHaveLength(count)
})

test("a volume's size can go back to production's", async () => {
  const { push } = await withPreview(stack(), { 'flyplan.yml': (text) => text.replace('size_gb: 3', 'size_gb: 30') })
  expect((await push(stack())).passed).toBe(true)
})

test('naming an organization moves the preview there', async () => {
  const team = await withPreview(single())
  expect((await team.push(single('{ org: acme }'), tokenFor(team, 'personal', 'acme'))).result).toBe('applied')
  expect(team.fly.apps.get('shop-pr-1').org).toBe('acme')
})

test('a teardown whose token no longer reaches the preview fails', async () => {
  const team = await withPreview(single())
  team.close(team.pull)
  const { passed, summary } = await team.preview(team.pull, 'closed', {}, tokenFor(team, 'acme'))
  expect([passed, summary]).toEqual([false, expect.stringContaining('still billed')])
})

test.each([
  ['force_https = false', 1],
  ['force_https = true', 2],
])('where production cannot be read, an app with %s gets %i addresses', async (line, count) => {
  const toml = `app = "shop"\nprimary_region = "ams"\n[build]\nimage = "acme/shop:1"\n[http_service]\ninternal_port = 80\n${line}`
  const team = await withProduction({ 'fly.toml': toml })
  const { summary } = await team.preview(team.repository.openPull(DOCS), 'opened', {}, tokenFor(team, 'acme'))
  expect(team.fly.apps.get('shop-pr-1').ips).toHaveLength(count)
  expect(summary.includes('is private, since')).toBe(count === 1)
})

test("a matrix's legs keep their own previews", async () => {
  const team = await withProduction(single())
  const pull = team.repository.openPull({ 'flyplan.yml': 'apps: { "shop-${vars.T}": { config: fly.toml } }' })
  for (const leg of ['eu', 'us']) {
    await team.preview(pull, 'opened', { vars: `T=${leg}` })
    await team.pass()
  }
  expect([previewsIn(team.fly), team.comments(pull).length]).toEqual([['shop-eu-pr-1', 'shop-us-pr-1'], 2])
})

test("an older commit's rules do not delete a newer one's preview", async () => {
  const team = await withProduction(single('{ label: preview }'))
  const pull = team.repository.openPull(DOCS)
  const late = team.repository.pullEvent(pull)
  team.repository.pushToPull(pull, single())
  await team.preview(pull)
  await team.pass()
  expect((await team.run(late, PREVIEW)).result).toBe('superseded')
  expect(previewsIn(team.fly)).toEqual(['shop-pr-1'])
})

test('a broken config says that the earlier preview still bills', async () => {
  const { push } = await withPreview(single())
  expect((await push({ 'flyplan.yml': 'bogus: 1' })).summary).toContain('still there, and still billed')
})

test('a teardown warns of a volume whose machine was destroyed by hand', async () => {
  const team = await withPreview({ 'fly.toml': mount('data') })
  const { env, transport } = team.host()
  const url = `${env.FLY_FLAPS_BASE_URL}/v1/apps/shop-pr-1/machines/${team.fly.machinesOf('shop-pr-1')[0].id}?force=true`
  await transport({ method: 'DELETE', url, headers: { authorization: env.FLY_API_TOKEN } })
  await team.pass(60_000)
  team.close(team.pull)
  expect((await team.preview(team.pull, 'closed')).summary).toMatch(/still billed, with 1 volume/)
})

describe('with a build', () => {
  const source = {
    'fly.toml': 'app = "shop"\nprimary_region = "ams"',
    Dockerfile: 'FROM scratch\nCOPY main.js .',
    '.dockerignore': '*.yml',
    'main.js': 'one',
  }
  const apps = (first) => ({ 'flyplan.yml': `apps: { ${first}: { ${QUICK} }, jobs: { ${QUICK}, needs: [${first}] } }` })

  test('no app is left on the image of one that is deleted', async () => {
    const { fly, push } = await withPreview({ ...source, ...apps('shop') }, { 'main.js': 'two' }, await startProject())
    await push(apps('web'))
    expect(previewsIn(fly).map((app) => fly.machinesOf(app)[0].config.image.split(':')[0])).toEqual(
      Array(2).fill('registry.fly.io/web-pr-1'),
    )
  })

  test('build secrets name the preview, and `down --only` takes one app', async () => {
    const team = await withProduction({ ...source, ...apps('shop') }, await startProject())
    const pull = team.repository.openPull({ 'main.js': 'two' })
    await team.preview(pull, 'opened', { only: 'shop', 'build-secrets': 'DB=postgres://u:pw@shop.internal/x' })
    expect(JSON.stringify(team.fly.registry.builds.at(-1))).toContain('pw@shop-pr-1.internal')
    await team.pass()
    await team.preview(pull)
    await team.pass()
    await team.cli('preview down --pr 1 --only jobs --repo acme/shop')
    expect(previewsIn(team.fly)).toEqual(['shop-pr-1'])
  })
})
