/** A rollback, and the merges that follow it. */
import { DOCS, manifest, teamIn } from '../review/team.js'
import { after, isUpdate } from '../rollout/steps.js'
import { simulate } from '../support/simulation.js'
import { release, running } from './support.js'

const ROLLBACK = { mode: 'rollback' }

/** Release 2 passed its checks, and is bad. */
async function incident(bad = release(2)) {
  const team = await teamIn(simulate()).launch(release(1))
  await team.merge(await team.propose(bad))
  return { ...team, badCommit: team.repository.head, rollBack: () => team.dispatch(ROLLBACK) }
}

test('the release that was rolled back is held until it is approved, whatever a plan showed or `unreviewed` says', async () => {
  const team = await incident()
  expect(await team.rollBack()).toMatchObject({
    passed: true,
    outputs: { image: expect.stringMatching(/^acme\/shop:1@sha256/) },
  })
  const docs = await team.propose(DOCS)
  expect(team.comments(docs)[0]).toMatch(/flyplan\n\n`shop` was rolled back to version 1.*held until/)
  expect(team.comments(docs)[0]).not.toMatch(/by hand|manual change/)
  const held = await team.merge(docs, { unreviewed: 'all' })
  expect(held).toMatchObject({ result: 'held', writes: [], summary: expect.stringContaining('a rollback is in force') })

  const approve = () => team.dispatch({}, { approve: held.approval })
  expect((await approve()).result).toBe('applied')
  expect(running(team.fly)).toEqual(['acme/shop:2 mode-2'])
  // That id has been spent.
  await team.rollBack()
  expect(await approve()).toMatchObject({ result: 'held', writes: [] })
})

test('a bad config is held as a bad image is, also when every deploy is given a new value', async () => {
  const team = await teamIn(simulate()).launch(release(1))
  await team.merge(await team.propose(release(2, { image: 'acme/shop:1' })), { env: 'RUN=1' })
  await team.dispatch(ROLLBACK)
  expect(running(team.fly)).toEqual(['acme/shop:1 mode-1'])
  expect((await team.merge(await team.propose(DOCS), { env: 'RUN=2' })).result).toBe('held')
  expect((await team.merge(await team.propose(release(1)), { env: 'RUN=3' })).result).toBe('applied')
})

test.each([
  ['was cancelled halfway', { isCancelled: true }],
  ['was then edited by hand', { before: ({ env }) => (env.DEBUG = '1') }],
  ['is resized by hand after the rollback', { afterwards: ({ guest }) => (guest.memory_mb = 1024) }],
])('a bad config is held also if its deploy %s', async (_, { isCancelled, before, afterwards }) => {
  const team = await teamIn(simulate()).launch(release(1))
  const controller = new AbortController()
  if (isCancelled) after(team.sandbox, isUpdate, () => controller.abort())
  await team.run(
    team.repository.merge(await team.propose(release(2, { image: 'acme/shop:1' }))),
    {},
    { signal: controller.signal },
  )
  await team.pass(120_000)
  if (before) await team.byHand(before)
  await team.pass(120_000)
  expect((await team.dispatch(ROLLBACK)).result).toBe('applied')
  if (afterwards) await team.byHand(afterwards)
  expect((await team.merge(await team.propose(DOCS))).result).toBe('held')
  expect((await team.merge(await team.propose(release(3, { image: 'acme/shop:1' })))).result).toBe('applied')
})

test("after a blue-green deploy, the config comes back from the release's commit", async () => {
  const rest = '[deploy]\nstrategy = "bluegreen"'
  const team = await teamIn(simulate()).launch(release(1, { rest }))
  await team.merge(await team.propose(release(2, { rest })))
  expect((await team.dispatch(ROLLBACK)).summary).not.toContain('image alone')
  expect(running(team.fly)).toEqual(['acme/shop:1 mode-1'])
})

test('a re-run does not take back a fix that was merged before its first attempt, and deployed after it', async () => {
  const team = await incident()
  const merge = team.repository.merge(await team.propose(release(3)))
  const dispatch = team.repository.trigger('workflow_dispatch')
  team.github.runs.set('1', team.fly.timeline.iso())
  await team.run(merge)
  expect(await team.run(dispatch, ROLLBACK, { env: { GITHUB_RUN_ATTEMPT: '2' } })).toMatchObject({
    passed: false,
    writes: [],
  })
})

test('other source is held unless its pull request was planned after the rollback, and that plan says so first', async () => {
  const team = await incident()
  const early = await team.propose(release(3))
  await team.rollBack()
  await team.merge(await team.propose(DOCS))
  expect(await team.merge(early, { unreviewed: 'all' })).toMatchObject({ result: 'held', writes: [] })
  expect((await team.run(team.repository.push(release(4)))).result).toBe('held')

  const fix = await team.propose(release(5))
  expect(team.comments(fix)[0]).toMatch(
    new RegExp(`flyplan\n\nMerging this ends a rollback.*come back.*\`${team.badCommit.slice(0, 7)}\``),
  )
  expect(await team.merge(fix)).toMatchObject({ result: 'applied', summary: expect.stringContaining('has ended') })
  expect((await team.merge(await team.propose(release(2)))).result).toBe('applied')
})

test('a plan made between two rollbacks does not end the second', async () => {
  const team = await incident()
  await team.merge(await team.propose(release(3)))
  await team.rollBack()
  const fix = await team.propose(release(4))
  await team.rollBack()
  expect((await team.merge(fix)).result).toBe('held')
})

test('a revert that matches what is live ends it with no restart', async () => {
  const team = await incident()
  const revert = await team.propose(release(1))
  await team.rollBack()
  const versions = () => team.fly.machinesOf('shop').map(({ version }) => version)
  const before = versions()
  expect(await team.merge(revert)).toMatchObject({ passed: true, result: 'unchanged' })
  expect(versions()).toEqual(before)
  expect((await team.run(team.repository.push(release(2)))).result).toBe('applied')
})

test('a fix that fails leaves the rollback in force', async () => {
  const team = await incident()
  await team.rollBack()
  expect((await team.merge(await team.propose(release(3, { image: 'acme/broken:3' })))).result).toBe('failed')
  expect(running(team.fly)).toEqual(['acme/shop:1 mode-1'])
  expect((await team.merge(await team.propose(release(2)))).result).toBe('held')
})

test('a rollback that was cancelled halfway holds too, and the next one finishes it', async () => {
  const team = await incident()
  await team.merge(await team.propose(release(3)))
  const controller = new AbortController()
  after(team.sandbox, isUpdate, () => controller.abort())
  await team.run(team.repository.trigger('workflow_dispatch'), ROLLBACK, { signal: controller.signal })
  await team.pass(120_000)
  expect((await team.run(team.repository.push(DOCS), { unreviewed: 'all' })).result).toBe('held')
  await team.rollBack()
  expect(running(team.fly)).toEqual(['acme/shop:2 mode-2'])
})

test('a deploy that was planned before the rollback and had not written yet is held', async () => {
  const team = await incident()
  const merge = team.repository.merge(await team.propose(release(3)))
  let rolledBack
  const transport = (send) => async (request) => {
    if (request.url.endsWith('/lease')) await (rolledBack ??= team.rollBack())
    return send(request)
  }
  expect((await team.run(merge, {}, { transport })).result).toBe('held')
  expect(running(team.fly)).toEqual(['acme/shop:1 mode-1'])
})

test("a re-run of the rollback's own run goes no further, and never takes back a fix", async () => {
  const team = await incident()
  await team.merge(await team.propose(release(3)))
  const dispatch = team.repository.trigger('workflow_dispatch')
  const rerun = (id) => team.run(dispatch, ROLLBACK, { env: { GITHUB_RUN_ATTEMPT: '2', GITHUB_RUN_ID: id } })
  await team.run(dispatch, ROLLBACK)
  expect(await rerun('1')).toMatchObject({ passed: true, writes: [] })
  await team.merge(await team.propose(release(4)))
  // The second is a run whose first attempt wrote nothing.
  for (const id of ['1', '2']) expect(await rerun(id)).toMatchObject({ passed: false, writes: [] })
})

test('an apply from a laptop does not end it', async () => {
  const team = await incident()
  await team.rollBack()
  await team.deploy({ ...release(1), 'flyplan.yml': manifest() })
  expect((await team.merge(await team.propose(DOCS))).result).toBe('held')
})

test('a drift check fails while it is in force, and says why', async () => {
  const team = await incident()
  await team.rollBack()
  const { passed, summary } = await team.run(team.repository.trigger('schedule'))
  expect([passed, summary]).toEqual([false, expect.stringContaining('rolled back to version 1')])
})

test.each([
  [{ to: '1' }, 'is for `mode: rollback`'],
  [{ command: 'ls' }, 'is for `mode: run`'],
  [{ mode: 'rollback', to: 'abc1234' }, "Give a release's version"],
  [{ mode: 'rollback', image: 'acme/shop:0' }, 'not to an `image`'],
  [{ mode: 'run' }, 'has no `command`'],
])('the inputs %j are refused', async (inputs, words) => {
  const team = await incident()
  expect(await team.dispatch(inputs)).toMatchObject({
    passed: false,
    writes: [],
    annotations: [expect.stringContaining(words)],
  })
})

test('a pull request cannot roll back', async () => {
  const team = await incident()
  const event = team.repository.pullEvent(team.repository.openPull(DOCS))
  expect(await team.run(event, ROLLBACK)).toMatchObject({ passed: false, writes: [] })
})
