/** The ways in which commits reach the branch, each through the built Action. */
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { cloneByHand, imagesOf } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { DOCS, groups, manifest, queued, TCP_PORT, teamIn, toml, WITHOUT_WORKER } from './team.js'

const launch = async (files) => teamIn(await startProject()).launch(files)
const STRICT = { unreviewed: 'none' }
const APPLIED = { passed: true, result: 'applied' }
const HELD = { passed: false, result: 'held', writes: [] }

test('a merge, a squash and a rebase each find their review, and report on their pull request', async () => {
  const team = await launch()
  for (const [how, memory] of Object.entries({ merge: 768, squash: 1024, rebase: 2048 })) {
    const pull = team.repository.openPull({ 'fly.toml': toml({ memory }) })
    team.repository.pushToPull(pull, { 'README.md': how })
    await team.run(team.repository.pullEvent(pull))
    expect(await team.merge(pull, STRICT, how)).toMatchObject(APPLIED)
    expect(team.memory()).toEqual([memory])
    expect(team.comments(pull)).toEqual([expect.stringContaining('This changes'), expect.stringContaining('Applied')])
  }
})

test('of two pull requests planned side by side, the second does not undo the first', async () => {
  const team = await launch()
  const first = await team.propose({ 'flyplan.yml': manifest('env: { STAGE: two }') })
  const second = await team.propose({ 'fly.toml': toml({ rest: TCP_PORT }) })
  expect(await team.merge(first, STRICT)).toMatchObject(APPLIED)
  expect(await team.merge(second, STRICT)).toMatchObject(APPLIED)
  for (const { config } of team.fly.machinesOf('shop')) {
    expect(config).toMatchObject({ env: { STAGE: 'two' }, services: [{}, { internal_port: 5432 }] })
  }
})

test('when the middle one of three runs is dropped, the last applies what both pull requests showed', async () => {
  const team = await launch({ 'fly.toml': groups() })
  const first = await team.propose({ 'flyplan.yml': manifest('env: { STAGE: two }') })
  const middle = await team.propose({ 'fly.toml': WITHOUT_WORKER })
  const last = await team.propose(DOCS)
  await team.merge(first)
  const dropped = team.repository.merge(middle, 'squash')
  expect(await team.merge(last, STRICT)).toMatchObject(APPLIED)
  expect(team.groups()).toEqual(['app'])
  expect(await team.run(dropped)).toMatchObject({ passed: true, result: 'superseded', writes: [] })
})

test('a re-run of an old commit deploys nothing, while a revert to the same config does', async () => {
  const team = await launch()
  await team.merge(await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) }))
  const again = await team.run(team.launched, { unreviewed: 'all' })
  expect(again).toMatchObject({ passed: true, result: 'superseded', writes: [], outputs: { changed: 'false' } })
  expect(again.summary).toContain('Nothing was deployed')
  expect(again.log).not.toContain('::warning')

  expect(await team.merge(await team.propose({ 'fly.toml': toml() }), STRICT)).toMatchObject(APPLIED)
  expect(imagesOf(team.fly)).toEqual(['acme/shop:1', 'acme/shop:1'])
})

test('a direct push is applied unless it deletes', async () => {
  const team = await launch({ 'fly.toml': groups() })
  const push = (config) => team.run(queued(team.repository.push({ 'fly.toml': config })))
  expect(await push(groups(undefined, { memory: 1024 }))).toMatchObject(APPLIED)
  const held = await push(WITHOUT_WORKER)
  expect(held).toMatchObject(HELD)
  expect(held.log).toMatch(/::error.*::shop is held.*approve/)
  expect(team.groups()).toEqual(['app', 'worker'])
  expect(team.memory()).toEqual([1024])
})

test.each([
  ['a fork', { source: 'someone/shop' }],
  ['Dependabot', { author: 'dependabot[bot]' }],
])('a pull request from %s passes offline, and its merge counts as not reviewed', async (_, origin) => {
  const team = await launch()
  const pull = team.repository.openPull({ 'fly.toml': toml({ image: 'acme/shop:2' }) }, origin)
  const inputs = { 'github-token': team.github.readOnlyToken }
  const offline = await team.run(team.repository.pullEvent(pull), inputs, { env: { FLY_API_TOKEN: '' } })
  expect(offline).toMatchObject({ passed: true, result: 'planned' })
  expect(offline.summary).toContain('+   image = "acme/shop:2"')
  expect(offline.log).not.toContain('::warning')
  expect(team.comments(pull)).toEqual([])

  const merge = team.repository.merge(pull)
  expect(await team.run(merge, STRICT)).toMatchObject(HELD)
  expect(await team.run(merge)).toMatchObject(APPLIED)
  expect(imagesOf(team.fly)).toEqual(['acme/shop:2', 'acme/shop:2'])
})

test('a hand change made before the review is shown, and undone on merge', async () => {
  const team = await launch()
  await team.byHand((config) => (config.guest.memory_mb = 2048))
  const pull = await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) })
  expect(team.comments(pull)[0]).toContain('**Undoes a manual change:** `group app (×2)` in `shop`. `guest.memory_mb`')
  expect(await team.merge(pull)).toMatchObject(APPLIED)
  expect(team.memory()).toEqual([512])
})

test('a hand change made after the review is held, until a dispatch approves it', async () => {
  const team = await launch()
  const pull = await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) })
  await team.byHand((config) => (config.guest.memory_mb = 2048))
  const held = await team.merge(pull)
  expect(held).toMatchObject(HELD)
  expect(team.comments(pull)[1]).toContain(`\`approve\` set to \`${held.approval}\``)
  expect(team.comments(pull)[1]).toContain('-   guest.memory_mb = 2048  # changed by hand')

  expect(await team.dispatch({}, { approve: held.approval })).toMatchObject(APPLIED)
  expect(team.memory()).toEqual([512])
  expect(team.comments(pull)).toEqual([expect.any(String), expect.stringContaining('Applied to `shop`')])
})

test('a docs-only merge does not undo a hand rollback', async () => {
  const team = await launch({ 'fly.toml': toml({ image: 'acme/shop:2' }) })
  const pull = await team.propose(DOCS)
  expect(team.comments(pull)).toEqual([])
  await team.byHand((config) => (config.image = 'acme/shop:1'))
  expect(await team.merge(pull)).toMatchObject(HELD)
  expect(imagesOf(team.fly)).toEqual(['acme/shop:1', 'acme/shop:1'])
})

test('a docs-only merge does not undo a secret that was rotated by hand', async () => {
  const team = await teamIn(await startProject(), { KEY: 'the-old-value' }).launch({
    'flyplan.yml': manifest('secrets: [KEY]'),
  })
  const pull = await team.propose(DOCS)
  const app = team.fly.apps.get('shop')
  setSecrets(team.fly, app, { KEY: 'the-new-value' })
  await team.pass()
  const held = await team.merge(pull)
  expect(held).toMatchObject({ ...HELD, summary: expect.stringContaining('To keep the manual change') })
  expect(app.secrets.get('KEY').value).toBe('the-new-value')
  expect(held.log + held.summary + team.comments(pull)).not.toMatch(/the-(old|new)-value/)
})

test('a `remove` entry deletes the volume that was shown, and leaves a later one of that name alone', async () => {
  const team = await launch()
  const app = team.fly.apps.get('shop')
  const addVolume = async () => {
    const volume = createVolume(team.fly, app, { name: 'old', region: 'ams', size_gb: 1 })
    await team.pass()
    return volume
  }
  const shown = await addVolume()
  await team.merge(await team.propose({ 'flyplan.yml': manifest('remove: { volumes: [old] }') }))
  expect(shown.state).not.toBe('created')

  const later = await addVolume()
  const pull = await team.propose({ 'fly.toml': toml({ memory: 1024 }) })
  expect(team.comments(pull)[0]).toMatch(/Nothing is destroyed[^]*The volume old is left alone/)
  const merged = await team.merge(pull, { unreviewed: 'all' })
  expect(merged).toMatchObject({ ...APPLIED, log: expect.stringMatching(/::warning.*volume old is left alone/) })
  expect(later.state).toBe('created')
})

test('an apply warns when it builds with another flyctl than the plan named', async () => {
  const team = await launch()
  const built = { 'fly.toml': toml().replace(/image = .*/, ''), Dockerfile: 'FROM scratch' }
  const pull = await team.propose(built, { 'flyctl-version': '0.4.86' })
  const merged = await team.merge(pull, { ...STRICT, 'flyctl-version': '0.4.87' })
  expect(merged).toMatchObject({
    ...APPLIED,
    log: expect.stringContaining('uses flyctl 0.4.87, but the reviewed plan used 0.4.86'),
  })
})

test('a machine that an autoscaler clones in mid-rollout gets the reviewed change too', async () => {
  const team = await launch()
  const pull = await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) })
  const stop = team.sandbox.intercept((request, pass) => {
    if (request.method === 'POST' && /\/machines\/\w+$/.test(request.path)) {
      stop()
      cloneByHand(team.fly, team.fly.machinesOf('shop')[0])
    }
    return pass()
  })
  expect(await team.merge(pull, STRICT)).toMatchObject(APPLIED)
  expect(imagesOf(team.fly)).toEqual(Array(3).fill('acme/shop:2'))
})

test("a true copy of the record in someone else's comment approves nothing, and is never edited", async () => {
  const team = await launch({ 'fly.toml': groups() })
  const pull = await team.propose({ 'fly.toml': WITHOUT_WORKER })
  const [copy] = team.github.commentsOn(pull)
  copy.user = { login: 'someone' }
  const { body } = copy
  expect(await team.merge(pull)).toMatchObject(HELD)
  expect(copy.body).toBe(body)
  expect(team.groups()).toEqual(['app', 'worker'])
})

test('our comment is found on page three, both to edit and to review against', async () => {
  const team = await launch({ 'fly.toml': groups() })
  const pull = team.repository.openPull({ 'fly.toml': groups(undefined, { memory: 1024 }) })
  for (let count = 0; count < 230; count++) team.github.addComment(pull, 'someone', 'Looks good.')
  await team.run(team.repository.pullEvent(pull))
  team.repository.pushToPull(pull, { 'fly.toml': WITHOUT_WORKER })
  await team.run(team.repository.pullEvent(pull))
  expect(team.comments(pull).slice(230)).toEqual([expect.stringContaining('delete group worker')])
  expect(await team.merge(pull)).toMatchObject(APPLIED)
  expect(team.groups()).toEqual(['app'])
})
