import { readFileSync } from 'node:fs'
import { simulate } from '../support/simulation.js'
import { DOCS, manifest, teamIn, toml } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const BIGGER = { 'fly.toml': toml({ memory: 1024 }) }
const FORK = { source: 'someone/shop' }
const NO_TOKEN = { env: { FLY_API_TOKEN: '' } }

test('a pull request is planned: nothing is written to Fly, and the outputs describe the plan', async () => {
  const team = await launch()
  const run = await team.run(team.repository.pullEvent(team.repository.openPull(BIGGER)))
  const { 'plan-file': file, ...outputs } = run.outputs
  expect(outputs).toEqual({
    changed: 'true',
    result: 'planned',
    url: '',
    urls: '{}',
    image: '',
    images: '{}',
    outputs: '{}',
    matrix: '["shop"]',
  })
  expect(JSON.parse(readFileSync(file, 'utf8')).changes).toMatchObject([
    { fields: [{ path: 'guest.memory_mb', before: 512, after: 1024 }] },
  ])
  expect(run).toMatchObject({ passed: true, writes: [], annotations: [] })
})

test.each(['push', 'workflow_dispatch'])('%s on the default branch applies, and gives the URL', async (event) => {
  const team = await launch()
  const push = team.repository.push(BIGGER)
  const { outputs } = await (event === 'push' ? team.run(push) : team.dispatch())
  expect(outputs).toMatchObject({
    changed: 'true',
    result: 'applied',
    url: 'https://shop.fly.dev',
    urls: '{"shop":"https://shop.fly.dev"}',
  })
})

test.each([
  ['merge_group', 'refs/heads/gh-readonly-queue/main/pr-1-abc'],
  ['push', 'refs/heads/topic'],
  ['push', 'refs/tags/main'],
  ['workflow_dispatch', 'refs/heads/topic'],
])('%s on %s is planned, in the summary alone', async (event, ref) => {
  const team = await launch()
  const { repository } = team
  const sha = repository.pull(repository.openPull(BIGGER)).head
  const payload = event === 'merge_group' ? { merge_group: { base_sha: repository.head } } : { before: '0'.repeat(40) }
  const run = await team.run(repository.trigger(event, payload, { sha, ref }))
  expect(run).toMatchObject({ passed: true, result: 'planned', writes: [], summary: expect.stringContaining('1024') })
  expect(team.github.comments).toEqual([])
})

test('`branch` moves the deploy away from the default branch', async () => {
  const team = await launch()
  const push = team.repository.push(BIGGER)
  expect((await team.run(push, { branch: 'live' })).result).toBe('planned')
  expect((await team.run({ ...push, ref: 'refs/heads/live' }, { branch: 'refs/heads/live' })).result).toBe('applied')
})

test('an unknown event fails and names `mode`, which then decides', async () => {
  const team = await launch()
  team.repository.push(BIGGER)
  const release = team.repository.trigger('release', {}, { ref: 'refs/tags/v1' })
  expect(await team.run(release)).toMatchObject({
    passed: false,
    result: 'failed',
    annotations: [expect.stringMatching(/"release".*Set `mode`/)],
  })
  expect((await team.run(release, { mode: 'plan' })).result).toBe('planned')
  expect((await team.run(release, { mode: 'apply' })).result).toBe('applied')
})

test('a preview app on a pull request needs `unreviewed: all`, and the hold says so', async () => {
  const team = await launch({ 'flyplan.yml': null })
  const event = team.repository.pullEvent(team.repository.openPull(BIGGER))
  const inputs = { mode: 'apply', app: 'shop-preview' }
  expect(await team.run(event, inputs)).toMatchObject({
    result: 'held',
    summary: expect.stringContaining('`unreviewed: all`'),
  })
  expect((await team.run(event, { ...inputs, unreviewed: 'all' })).result).toBe('applied')
  expect(team.memory()).toEqual([512])
})

describe('a schedule', () => {
  const check = (team) => team.run(team.repository.trigger('schedule'))

  test('passes while nothing has moved, whatever image and env the last deploy was given', async () => {
    const team = await launch({ 'flyplan.yml': null })
    await team.dispatch({ image: 'acme/shop:abc', env: 'SHA=abc' })
    expect(await check(team)).toMatchObject({ passed: true, result: 'unchanged', writes: [] })
  })

  test.each([
    ['guest.memory_mb = 2048', (config) => (config.guest.memory_mb = 2048)],
    ['image = "acme/shop:old', (config) => (config.image = 'acme/shop:old')],
    ['env.DEBUG = (set outside this repository)', (config) => (config.env.DEBUG = 'private-words')],
  ])('fails on %s, and writes nothing', async (line, change) => {
    const team = await launch()
    await team.byHand(change)
    const run = await check(team)
    expect(run).toMatchObject({ passed: false, writes: [], outputs: { result: 'failed', changed: 'true' } })
    expect(run.summary).toContain('What is live differs from the repository in `shop`.')
    expect(run.summary).toContain(`-   ${line}`)
    expect(run.summary + run.log).not.toContain('private-words')
    expect(team.github.comments).toEqual([])
  })
})

describe('with no token', () => {
  test("a fork's broken config fails on its line", async () => {
    const team = await launch()
    const pull = team.repository.openPull({ 'flyplan.yml': manifest('rolout: {}') }, FORK)
    const { passed, annotations } = await team.run(team.repository.pullEvent(pull), {}, NO_TOKEN)
    expect([passed, ...annotations]).toEqual([false, expect.stringMatching(/^flyplan.yml:6: error: .*rollout/)])
  })

  test("one's own pull request fails, since its secret must be missing", async () => {
    const team = await launch()
    const run = await team.run(team.repository.pullEvent(team.repository.openPull(DOCS)), {}, NO_TOKEN)
    expect(run).toMatchObject({ passed: false, annotations: [expect.stringContaining('token')] })
  })
})

test.each([
  ['only a Fly token is planned in full', { COOLIFY_TOKEN: '' }, 1],
  ['only a Coolify token is checked offline', { FLY_API_TOKEN: '', COOLIFY_TOKEN: 'token' }, 0],
])("Dependabot's change to an app with %s", async (_, env, comments) => {
  const team = await launch()
  const pull = team.repository.openPull(BIGGER, { author: 'dependabot[bot]' })
  expect((await team.run(team.repository.pullEvent(pull), {}, { env })).result).toBe('planned')
  expect(team.comments(pull)).toHaveLength(comments)
})

describe.each(['auto', 'plan', 'apply', 'drift', 'setup'])("in mode %s, a fork's content is refused", (mode) => {
  test.each([
    ['pull_request_target', (repository, pull) => repository.pullEvent(pull, 'opened', 'pull_request_target')],
    [
      'workflow_run',
      (repository) =>
        repository.trigger('workflow_run', { workflow_run: { head_repository: { full_name: FORK.source } } }),
    ],
    [
      'issue_comment',
      (repository, number) => repository.trigger('issue_comment', { issue: { number, pull_request: {} } }),
    ],
  ])('under %s', async (event, triggerOf) => {
    const team = teamIn(simulate())
    const run = await team.run(triggerOf(team.repository, team.repository.openPull(BIGGER, FORK)), { mode })
    expect(run).toMatchObject({
      passed: false,
      annotations: [expect.stringContaining(`fork's content under ${event}`)],
    })
    expect(team.sandbox.exchanges.filter(({ request }) => !request.path.startsWith('/github/'))).toEqual([])
  })
})

test("a privileged event for one's own branch runs once `mode` is set", async () => {
  const team = await launch()
  const number = team.repository.openPull(BIGGER)
  const trigger = team.repository.trigger('issue_comment', { issue: { number, pull_request: {} } })
  expect((await team.run(trigger, { mode: 'plan' })).passed).toBe(true)
})
