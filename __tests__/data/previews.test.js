/** A preview's own data services. */
import { withProduction } from '../preview/support.js'
import { DOCS } from '../review/team.js'
import { clustersIn, secretsOf, SERVICES, servicesIn, shop } from './support.js'

const OWN =
  'previews: { postgres: { shop-db: { plan: starter } }, redis: { shop-cache: {} }, buckets: { shop-uploads: {} } }'
const PRODUCTION = ['shop-cache', 'shop-db', 'shop-uploads']
const ofPreview = (fly) => servicesIn(fly).filter((name) => name.includes('-pr-1-'))

async function withPreview() {
  const team = await withProduction(shop(`${SERVICES}\n${OWN}`))
  const pull = team.repository.openPull(DOCS)
  expect((await team.preview(pull)).summary).toMatch(/is up.*up to 7\d\.\d\d USD/)
  await team.pass()
  return { ...team, pull }
}

test('it gets empty ones of its own, which go with it with no config', async () => {
  const team = await withPreview()
  const { fly, pull } = team
  const own = clustersIn(fly).find(({ name }) => name !== 'shop-db')
  expect([own.plan, ofPreview(fly).length]).toEqual(['starter', 3])
  expect(secretsOf(fly.machinesOf('shop-pr-1')[0])).toMatchObject({
    DATABASE_URL: expect.stringContaining(own.id),
    REDIS_URL: expect.stringContaining('-pr-1-'),
    BUCKET_NAME: expect.stringContaining('-pr-1-'),
  })
  expect((await team.preview(pull)).result).toBe('unchanged')

  team.repository.pushToPull(pull, { 'flyplan.yml': null, 'fly.toml': null })
  team.close(pull)
  expect((await team.preview(pull, 'closed')).passed).toBe(true)
  expect(servicesIn(fly)).toEqual(PRODUCTION)
  team.expectAsBefore()
})

test("with no line for a service it fails with the line to add, and never gets production's", async () => {
  const team = await withProduction(shop())
  const { summary, writes } = await team.preview(team.repository.openPull(DOCS))
  expect(writes).toEqual([])
  for (const line of ['postgres: { shop-db: {} }', 'redis: { shop-cache: {} }', 'buckets: { shop-uploads: {} }'])
    expect(summary).toContain(line)
})

test('a service that a later push drops is deleted, and a renamed app keeps its database', async () => {
  const team = await withPreview()
  const { id } = clustersIn(team.fly).at(-1)
  const files = shop(
    `${SERVICES.split('\n')[0]}\npreviews: { postgres: { shop-db: { plan: starter } } }`,
    'secrets: [{ DATABASE_URL: { from: shop-db.url } }]',
  )
  for (const app of ['shop', 'web']) {
    team.repository.pushToPull(team.pull, { 'flyplan.yml': files['flyplan.yml'].replace('  shop:', `  ${app}:`) })
    expect((await team.preview(team.pull)).passed).toBe(true)
    await team.pass()
    expect([ofPreview(team.fly).length, clustersIn(team.fly).at(-1).id]).toEqual([1, id])
  }
  team.close(team.pull)
  await team.sweep()
  expect(servicesIn(team.fly)).toEqual(PRODUCTION)
})

test('one that it did not record is neither adopted nor deleted', async () => {
  const team = await withPreview()
  team.fly.apps.delete('shop-pr-1')
  expect(await team.preview(team.pull)).toMatchObject({
    writes: [],
    summary: expect.stringContaining('no record of making it'),
  })
  team.close(team.pull)
  expect((await team.preview(team.pull, 'closed')).summary.match(/is still billed/g)).toHaveLength(3)
  expect(ofPreview(team.fly)).toHaveLength(3)
})

test('a service that cannot be deleted keeps the app, and so its record', async () => {
  const team = await withPreview()
  const bucket = team.fly.org('personal').addOns.find(({ name }) => name.startsWith('shop-uploads-pr'))
  bucket.hasObjects = true
  team.close(team.pull)
  expect(await team.preview(team.pull, 'closed')).toMatchObject({
    passed: false,
    summary: expect.stringContaining('may still be billed'),
  })
  bucket.hasObjects = false
  await team.sweep()
  expect(servicesIn(team.fly)).toEqual(PRODUCTION)
  team.expectAsBefore()
})

test("a bucket can go, come back, and follow its app's new name", async () => {
  const team = await withPreview()
  const manifest = shop(`${SERVICES}\n${OWN}`)['flyplan.yml']
  const renamed = manifest.replace('  shop:', '  web:').replace('app: shop', 'app: web')
  for (const [text, app] of [
    [manifest.replace('uploads: {}', 'uploads: false'), 'shop'],
    [manifest, 'shop'],
    [manifest.replaceAll('shop-uploads', 'shop-files'), 'shop'],
    [renamed, 'web'],
  ]) {
    team.repository.pushToPull(team.pull, { 'flyplan.yml': text })
    expect((await team.preview(team.pull)).summary).toContain('is up')
    await team.pass()
    const buckets = ofPreview(team.fly).filter((name) => /uploads|files/.test(name))
    expect([secretsOf(team.fly.machinesOf(`${app}-pr-1`)[0]).BUCKET_NAME ?? []].flat()).toEqual(buckets)
  }
})
