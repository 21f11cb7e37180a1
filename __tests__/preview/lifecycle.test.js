/** When a preview is there, and whose it is. */
import { createMachine } from '../../src/sandbox/fly/machines.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { previewDown, sweep } from '../../src/engine/preview/down.ts'
import { withPreviews } from '../../src/engine/preview/session.ts'
import { previewUp } from '../../src/engine/preview/up.ts'
import { errorsOf } from '../../src/model/outcome.ts'
import { DOCS, TCP_PORT } from '../review/team.js'
import { after, isCreate } from '../rollout/steps.js'
import { webApp } from '../support/configs.js'
import { writesIn } from '../support/simulation.js'
import { PREVIEW, previewsIn, stack, withProduction } from './support.js'

const DAY = 86_400_000
const single = (previews = '{}') => ({
  'fly.toml': webApp(),
  'flyplan.yml': `apps: { shop: { config: fly.toml, rollout: { settle: 0s } } }\npreviews: ${previews}`,
})
const NO_FILES = { 'flyplan.yml': null, 'fly.toml': null, 'web.toml': null, 'worker.toml': null }

async function opened(files = single()) {
  const team = await withProduction(files)
  const pull = team.repository.openPull(DOCS)
  expect((await team.preview(pull, 'opened')).result).toBe('applied')
  return { ...team, pull }
}

test('open, push, close and reopen edit one comment, and a teardown needs no config', async () => {
  const team = await opened(stack())
  const { repository, fly, pull } = team
  repository.pushToPull(pull, stack('', { image: 'acme/shop:2' }))
  await team.preview(pull)
  expect(fly.machinesOf('shop-pr-1')[0].config.image).toMatch(/^acme\/shop:2/)

  team.close(pull)
  const bare = repository.commit([], NO_FILES, 'Nothing checked out')
  expect(await team.preview(pull, 'closed', {}, { at: bare })).toMatchObject({ passed: true, outputs: { url: '' } })
  team.expectAsBefore()
  expect(team.comments(pull)).toEqual([
    expect.stringContaining('The preview is gone, since the pull request is closed.'),
  ])

  repository.pull(pull).isClosed = false
  expect((await team.preview(pull, 'reopened')).result).toBe('applied')
  expect(team.comments(pull)).toEqual([expect.stringContaining('is up')])
})

test('the present state decides, and not the event', async () => {
  const team = await opened()
  const { repository, fly, pull } = team
  const pushed = repository.pullEvent(pull)
  team.close(pull)
  const closed = repository.pullEvent(pull, 'closed')
  await team.run(pushed, PREVIEW)
  team.expectAsBefore()
  repository.pull(pull).isClosed = false
  await team.run(closed, PREVIEW)
  expect(previewsIn(fly)).toEqual(['shop-pr-1'])
})

test('an older run replaces neither a newer preview nor its comment', async () => {
  const team = await opened()
  const { repository, pull } = team
  const older = repository.pullEvent(pull)
  repository.pushToPull(pull, { 'fly.toml': webApp({ image: 'acme/shop:2' }) })
  await team.preview(pull)
  const comments = team.comments(pull)
  expect(await team.run(older, PREVIEW)).toMatchObject({ passed: true, result: 'superseded', writes: [] })
  expect(team.comments(pull)).toEqual(comments)
})

test('a pull request that closes while its preview is being made is left with none', async () => {
  const team = await withProduction(single())
  const pull = team.repository.openPull(DOCS)
  after(team.sandbox, isCreate, () => team.close(pull), 2)
  await team.preview(pull)
  team.expectAsBefore()
})

test('a label makes it and takes it away, also in a sweep that has no config', async () => {
  const team = await withProduction(single('{ label: Preview }'))
  const { repository, fly } = team
  const pull = repository.openPull(DOCS)
  const label = (...labels) => (repository.pull(pull).labels = labels)
  expect(await team.preview(pull)).toMatchObject({
    passed: true,
    writes: [],
    summary: expect.stringContaining('label `Preview`'),
  })
  expect(team.comments(pull)).toEqual([])
  for (const takeAway of [
    () => team.preview(pull, 'unlabeled'),
    () => team.sweep({ at: repository.commit([], {}, 'Bare') }),
  ]) {
    label('preview')
    await team.preview(pull, 'labeled')
    await team.pass()
    expect(previewsIn(fly)).toEqual(['shop-pr-1'])
    label('other')
    await takeAway()
    team.expectAsBefore()
    expect(team.comments(pull)).toEqual([expect.stringContaining('is gone')])
  }
})

test('it expires after its last push, and only a push brings it back', async () => {
  const team = await opened(single('{ expire: 3d }'))
  const { repository, fly, pull } = team
  const sweepAfter = async (days) => {
    await team.pass(days * DAY)
    await team.sweep()
    return previewsIn(fly)
  }
  await sweepAfter(2)
  repository.pushToPull(pull, { 'README.md': 'More.' })
  await team.preview(pull)
  expect(await sweepAfter(2)).toEqual(['shop-pr-1'])
  await team.preview(pull, 'labeled')
  expect(await sweepAfter(2)).toEqual([])
  expect(await team.preview(pull, 'labeled')).toMatchObject({ passed: true, writes: [] })
  repository.pushToPull(pull, { 'README.md': 'Yet more.' })
  expect((await team.preview(pull)).result).toBe('applied')
})

test('at the limit a new pull request gets none, and one that has a preview keeps it', async () => {
  const team = await opened(single('{ limit: 1 }'))
  const second = team.repository.openPull(DOCS)
  expect(await team.preview(second)).toMatchObject({ passed: false, writes: [] })
  expect(team.comments(second)[0]).toContain('the limit is 1')
  expect((await team.preview(team.pull)).passed).toBe(true)
})

test("an app that leaves the config is deleted, and another step's is not", async () => {
  const two = {
    ...single(),
    'flyplan.yml': 'apps: { shop: { config: fly.toml }, blog: { config: fly.toml } }',
    'docs/fly.toml': webApp().replace('shop', 'docs'),
  }
  const team = await opened(two)
  const { repository, fly, pull } = team
  await team.preview(pull, 'opened', { config: 'docs' })
  repository.pushToPull(pull, single())
  await team.preview(pull)
  expect([previewsIn(fly), team.comments(pull).length]).toEqual([['docs-pr-1', 'shop-pr-1'], 2])
  team.close(pull)
  await team.preview(pull, 'closed')
  expect([previewsIn(fly), ...team.comments(pull)]).toEqual([[], ...Array(2).fill(expect.stringContaining('is gone'))])
})

describe('a teardown that cannot be sure', () => {
  test('fails, and lists what still bills', async () => {
    const team = await opened(stack())
    team.close(team.pull)
    team.sandbox.fail({ method: 'DELETE', path: /shop-db-pr-1$/, times: Infinity }, { status: 500, body: 'no' })
    expect((await team.preview(team.pull, 'closed')).passed).toBe(false)
    expect(previewsIn(team.fly)).toEqual(['shop-db-pr-1'])
    expect(team.comments(team.pull)[0]).toContain('shop-db-pr-1 is still billed, with 1 machine and 1 volume')
  })

  test.each([500, 404])('deletes nothing if GitHub answers %i', async (status) => {
    const team = await opened(single('{ expire: 1h }'))
    team.close(team.pull)
    await team.pass(DAY)
    team.sandbox.fail({ path: /pulls\/1$/, times: Infinity }, { status, body: { message: 'No' } })
    for (const run of [await team.preview(team.pull, 'closed'), await team.sweep()])
      expect(run).toMatchObject({ passed: false, writes: [] })
  })

  test("deletes what it finds and fails, if Fly's list is incomplete or the token is one app's", async () => {
    const team = await opened()
    const { fly } = team
    team.close(team.pull)
    await team.pass()
    const narrow = { env: { FLY_API_TOKEN: fly.token({ orgs: ['personal'], app: 'shop' }) } }
    expect(await team.sweep(narrow)).toMatchObject({
      passed: false,
      summary: expect.stringContaining('organization token'),
    })
    fly.silentRegions = ['fra']
    expect(await team.sweep()).toMatchObject({ passed: false, summary: expect.stringContaining('lacks fra') })
    team.expectAsBefore()
  })
})

describe('an app that has the name already', () => {
  test.each([
    ['a machine', (fly, app) => createMachine(fly, app, { region: 'ams', config: { image: 'nginx' } })],
    ['a secret', (fly, app) => setSecrets(fly, app, { KEY: 'value' })],
    [
      'a release',
      (_, app) => app.releases.push({ id: 'r', version: 1, status: 'complete', createdAt: '2026-01-01T00:00:00Z' }),
    ],
    ['another owner', (_, app) => (app.org = 'strangers')],
  ])('with %s stops the whole preview, and outlives the close', async (_, fill) => {
    const team = await withProduction()
    const { fly, repository } = team
    fill(fly, fly.addApp('shop-worker-pr-1'))
    const pull = repository.openPull(DOCS)
    expect(await team.preview(pull)).toMatchObject({ passed: false, writes: [] })
    team.close(pull)
    for (const run of [await team.preview(pull, 'closed'), await team.sweep()])
      expect(run).toMatchObject({ passed: true, writes: [] })
  })

  test('and nothing in it is taken over', async () => {
    const team = await withProduction(single())
    team.fly.addApp('shop-pr-1')
    expect((await team.preview(team.repository.openPull(DOCS))).result).toBe('applied')
  })

  test("and is another repository's preview of the same number is never touched", async () => {
    const team = await opened()
    const { sandbox, fly } = team
    team.write(single())
    const first = sandbox.exchanges.length
    const inOther = (work) =>
      withPreviews(team.host(), {}, { name: 'acme/other' }, async (session) =>
        work(session, await session.support.find(session.run, session.repository, 1)),
      )
    const up = (session, previews) => previewUp(session, { mark: { pull: 1, step: 'step', pushedAt: 0 }, previews })
    const down = (session, previews) => previewDown(session, previews, { pull: 1, why: 'it is closed' })
    const sweepAll = async (session) => (await sweep(session, async () => ({ isOpen: false, labels: [] }))).outcome
    expect(errorsOf(await inOther(up))).toMatchObject([
      { message: expect.stringContaining('pull request 1 in acme/shop') },
    ])
    for (const work of [down, sweepAll]) expect(errorsOf(await inOther(work))).toEqual([])
    expect(writesIn(sandbox.exchanges.slice(first))).toEqual([])

    team.write(single("{ name: 'other-pr-${pr}' }"))
    await inOther(up)
    team.close(team.pull)
    await team.preview(team.pull, 'closed')
    await team.sweep()
    expect(previewsIn(fly)).toEqual(['other-pr-1'])
  })
})

test.each([
  [{ app: '' }, {}],
  [{ app: 'shop', id: '' }, {}],
  [{}, single("{ name: '${app}-pr-${pr}', apps: { shop: false } }")],
  [{}, { 'flyplan.yml': 'apps: { shop: { config: fly.toml }, shop-pr-1: { config: fly.toml } }' }],
  [{ vars: 'NAME=' }, single("{ name: '${app}${vars.NAME}' }")],
])('the inputs %j and the files %j write nothing to production', async (inputs, files) => {
  const team = await withProduction(single())
  const pull = team.repository.openPull({ ...DOCS, ...files })
  await team.preview(pull, 'opened', inputs)
  team.close(pull)
  await team.preview(pull, 'closed', inputs)
  team.expectAsBefore()
})

test("a preview's comment reviews nothing", async () => {
  const team = await withProduction(single())
  const pull = team.repository.openPull({ 'fly.toml': webApp({ rest: TCP_PORT }) })
  expect((await team.preview(pull)).result).toBe('applied')
  expect((await team.merge(pull)).result).toBe('held')
})

test('a fork, Dependabot and a push pass, and say why there is no preview', async () => {
  const team = await withProduction(single())
  const { repository } = team
  const noToken = { env: { FLY_API_TOKEN: '' } }
  for (const from of [{ source: 'someone/shop' }, { author: 'dependabot[bot]' }]) {
    const run = await team.preview(repository.openPull(DOCS, from), 'opened', {}, noToken)
    expect(run).toMatchObject({ passed: true, summary: expect.stringContaining('no Fly token') })
  }
  expect((await team.preview(repository.openPull(DOCS), 'opened', {}, noToken)).passed).toBe(false)
  expect(await team.run(repository.push(DOCS), PREVIEW)).toMatchObject({ passed: true, writes: [] })
})
