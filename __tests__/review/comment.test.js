import { simulate } from '../support/simulation.js'
import { DOCS, manifest, teamIn, toml } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const BIGGER = { 'fly.toml': toml({ memory: 1024 }) }
const POSTING = { method: 'POST', path: /\/comments$/ }

function revise(team, pull, change, inputs) {
  team.repository.pushToPull(pull, change)
  return team.run(team.repository.pullEvent(pull), inputs)
}

test('nothing to do leaves no comment, but brings an earlier one up to date', async () => {
  const team = await launch()
  const pull = await team.propose(DOCS)
  expect(team.comments(pull)).toEqual([])
  await revise(team, pull, BIGGER)
  await revise(team, pull, { 'fly.toml': toml() })
  await team.merge(pull)
  expect(team.comments(pull)).toEqual([expect.stringContaining('No changes')])
})

describe('one comment stays one', () => {
  const staged = (name) => `version: 1\napps:\n  ${name}-\${vars.STAGE}: { config: fly.toml }\n`

  test('when the config breaks, goes missing or becomes a manifest', async () => {
    const team = await launch({ 'flyplan.yml': null })
    const pull = await team.propose(BIGGER)
    for (const [change, text] of [
      [{ 'fly.toml': 'app = ' }, 'Nothing was done'],
      [{ 'fly.toml': null }, 'There is no'],
      [{ ...BIGGER, 'flyplan.yml': manifest() }, 'This changes'],
    ]) {
      await revise(team, pull, change)
      expect(team.comments(pull)).toEqual([expect.stringContaining(text)])
    }
  })

  test('for each value of `vars`, when the config breaks or an app is renamed', async () => {
    const team = teamIn(simulate())
    const pull = team.repository.openPull(BIGGER)
    for (const [config, text] of [
      [staged('shop'), (stage) => `shop-${stage}`],
      ['apps: [', () => 'Nothing was done'],
      [staged('store'), (stage) => `store-${stage}`],
    ]) {
      team.repository.pushToPull(pull, { 'flyplan.yml': config })
      const event = team.repository.pullEvent(pull)
      for (const stage of ['test', 'live']) await team.run(event, { vars: `STAGE=${stage}\nSHA=${event.sha}` })
      expect(team.comments(pull)).toEqual(['test', 'live'].map((stage) => expect.stringContaining(text(stage))))
    }
  })

  test('when `vars` differ on every push', async () => {
    const team = await launch()
    const pull = await team.propose(BIGGER, { vars: 'RUN=1' })
    await revise(team, pull, DOCS, { vars: 'RUN=2' })
    expect(team.comments(pull)).toHaveLength(1)
  })

  test.each(['reset-before', 'reset-after', { status: 502, body: {} }])('when posting meets %j', async (fault) => {
    const team = await launch()
    team.sandbox.fail(POSTING, fault)
    expect(team.comments(await team.propose(BIGGER))).toHaveLength(1)
  })
})

test('a late run replaces neither the plan of a later commit nor the plan that was merged', async () => {
  const team = await launch()
  const pull = team.repository.openPull({ 'fly.toml': toml({ memory: 2048 }) })
  const late = team.repository.pullEvent(pull)
  team.repository.pushToPull(pull, BIGGER)
  const last = team.repository.pullEvent(pull)
  await team.run(last)
  const [plan] = team.comments(pull)
  await team.run(late)
  expect((await team.merge(pull, { unreviewed: 'none' })).result).toBe('applied')
  await team.run(last)
  await team.run(team.repository.pullEvent(pull, 'closed'))
  expect(team.comments(pull)[0]).toBe(plan)
})

test('a unit that fails to plan leaves the record of the others', async () => {
  const team = await launch({ 'flyplan.yml': manifest('', '  other: { config: fly.toml }') })
  const pull = team.repository.openPull(BIGGER)
  const mend = team.sandbox.fail({ path: /^\/v1\/apps\/other/, times: Infinity }, { status: 400, body: {} })
  expect((await team.run(team.repository.pullEvent(pull))).result).toBe('failed')
  mend()
  const { summary } = await team.merge(pull, { unreviewed: 'none' })
  expect(summary).toMatch(/`other` .* \*\*held\*\* \|\n\| `shop` .* applied/)
})

test('the record is the same whatever a withheld value is, so none can be guessed from it', async () => {
  const commentWith = async (pin) => {
    const team = await launch()
    await team.byHand((config) => (config.env.PIN = pin))
    const files = `[[files]]\nguest_path = "/pin"\nraw_value = "${btoa(pin)}"`
    const pull = await team.propose({ 'fly.toml': toml({ rest: files }) }, { env: `INPUT=${pin}` })
    const { approval } = await team.dispatch()
    return [approval, ...team.comments(pull)]
  }
  const [first, second] = [await commentWith('1234'), await commentWith('9876')]
  expect(first).toEqual([expect.any(String), expect.stringMatching(/env.INPUT[^]*env.PIN[^]*raw_value/)])
  expect(second).toEqual(first)
})

describe("a comment that cannot be posted does not change the run's result", () => {
  test('without the permission, which the warning names', async () => {
    const team = await launch()
    const inputs = { 'github-token': team.github.readOnlyToken }
    const pull = team.repository.openPull(BIGGER)
    const warned = {
      passed: true,
      annotations: [expect.stringMatching(/^warning: .*`permissions: pull-requests: write`/)],
    }
    expect(await team.run(team.repository.pullEvent(pull), inputs)).toMatchObject({ ...warned, result: 'planned' })
    expect(await team.merge(pull, inputs)).toMatchObject({ ...warned, result: 'applied' })
  })

  test.each([
    'reset-before',
    { status: 422, body: { message: 'Validation Failed' } },
    { status: 500, body: '<html>' },
    { status: 403, headers: { 'retry-after': '3000' }, body: { message: 'API rate limit exceeded' } },
  ])('after %j, for a good deploy or a bad one', async (fault) => {
    const team = await launch()
    team.sandbox.fail({ ...POSTING, times: Infinity }, fault)
    for (const [image, result] of [
      ['acme/shop:2', 'applied'],
      ['acme/shop:broken', 'failed'],
    ]) {
      const run = await team.merge(team.repository.openPull({ 'fly.toml': toml({ image }) }))
      expect(run).toMatchObject({ result, passed: result === 'applied' })
      expect(run.annotations.at(-1)).toMatch(/^warning: Could not comment.*The job summary has the same text/s)
    }
  })
})

test.each([
  ['retry-after', () => ({ status: 429, headers: { 'retry-after': '90' } }), 90],
  [
    'the reset time',
    (now) => ({
      status: 403,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(now / 1000) + 120) },
    }),
    115,
  ],
  ['a minute', () => ({ status: 403 }), 60],
])('a rate limit is waited out, for %s', async (_, reply, seconds) => {
  const team = await launch()
  team.sandbox.fail(POSTING, {
    ...reply(team.clock.now()),
    body: { message: 'You have exceeded a secondary rate limit' },
  })
  expect(team.comments(await team.propose(BIGGER))).toHaveLength(1)
  const [refused, repeated] = team.sandbox.exchanges.filter(
    ({ request }) => request.method === 'POST' && POSTING.path.test(request.path),
  )
  expect(repeated.at - refused.at).toBeGreaterThanOrEqual(seconds * 1000)
  expect(repeated.request.headers['x-github-api-version']).toBe('2022-11-28')
})
