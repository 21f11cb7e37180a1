import { simulate } from '../support/simulation.js'
import { DOCS, groups, manifest, TCP_PORT, teamIn, toml, WITHOUT_WORKER } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const STRICT = { unreviewed: 'none' }
const HELD = { passed: false, result: 'held', writes: [] }
const GITHUB = /^\/github\//

describe('unreviewed', () => {
  const WITH_VOLUME = (name) => toml({ rest: `[mounts]\nsource = "${name}"\ndestination = "/data"` })
  test.each([
    ['creates an app', { 'flyplan.yml': manifest('', '  other: { config: other.toml }'), 'other.toml': toml() }],
    ['exposes a port', { 'fly.toml': `${WITH_VOLUME('data')}\n${TCP_PORT}` }],
    ['replaces a machine', { 'fly.toml': WITH_VOLUME('other') }],
  ])('safe holds a direct push that %s, and all applies it', async (_, change) => {
    const team = await launch({ 'fly.toml': WITH_VOLUME('data') })
    const push = team.repository.push(change)
    const only = 'other.toml' in change ? 'other' : 'shop'
    expect(await team.run(push, { only })).toMatchObject(HELD)
    expect(await team.run(push, { only, unreviewed: 'all' })).toMatchObject({ result: 'applied' })
  })

  test('none holds a harmless push, but not one that changes nothing', async () => {
    const team = await launch()
    expect(await team.run(team.repository.push(DOCS), STRICT)).toMatchObject({ passed: true, result: 'unchanged' })
    expect(await team.run(team.repository.push({ 'fly.toml': toml({ memory: 1024 }) }), STRICT)).toMatchObject(HELD)
  })

  test('a misspelt value is an error that suggests the right one', async () => {
    const team = await launch()
    const { passed, annotations } = await team.run(team.repository.push(DOCS), { unreviewed: 'save' })
    expect([passed, ...annotations]).toEqual([false, 'error: The `unreviewed` input is "save". Did you mean safe?'])
  })

  test('a hold skips what needs the unit, and nothing else', async () => {
    const apps = manifest('', '  next: { config: b.toml, needs: [shop] }\n  other: { config: b.toml }')
    const team = await launch({ 'flyplan.yml': apps, 'fly.toml': groups(), 'b.toml': toml() })
    const { summary } = await team.run(
      team.repository.push({ 'fly.toml': WITHOUT_WORKER, 'b.toml': toml({ memory: 1024 }) }),
    )
    expect(summary).toContain('It needs shop, which was held.')
    expect(['next', 'other'].map((app) => team.fly.machinesOf(app)[0].config.guest.memory_mb)).toEqual([512, 1024])
  })
})

describe('no false alarm', () => {
  test('over an image and an env value that differ on every run', async () => {
    const team = await launch()
    const pull = await team.propose(DOCS, { image: 'acme/shop:aaa', env: 'SHA=aaa' })
    const merged = await team.merge(pull, { ...STRICT, image: 'acme/shop:bbb', env: 'SHA=bbb' })
    expect(merged.result).toBe('applied')
    expect(team.fly.machinesOf('shop')[0].config.env.SHA).toBe('bbb')
  })

  test('over a value of `vars` that differs on every run, though what is around it still counts', async () => {
    const team = await launch()
    const tagged = (name) => ({ 'flyplan.yml': manifest(`image: 'acme/${name}:\${vars.SHA}'`) })
    const pull = await team.propose(tagged('shop'), { vars: 'SHA=aaa\nEMPTY=' })
    const merge = team.repository.merge(pull)
    const other = await team.run(team.repository.push(tagged('other')), { ...STRICT, vars: 'SHA=ccc' })
    expect(other).toMatchObject(HELD)
    expect((await team.run(merge, { ...STRICT, vars: 'SHA=bbb' })).result).toBe('applied')
  })

  test('over a harmless value that another pull request changed in a new, exposed group', async () => {
    const team = await launch({ 'fly.toml': groups() })
    const admin = `[processes]\napp = "web"\nworker = "work"\nadmin = "admin"\n${TCP_PORT.replace('\n', '\nprocesses = ["admin"]\n')}`
    const pull = await team.propose({ 'fly.toml': groups(admin) })
    await team.merge(await team.propose({ 'flyplan.yml': manifest('env: { STAGE: two }') }))
    expect((await team.merge(pull)).result).toBe('applied')
    expect(team.groups()).toEqual(['admin', 'app', 'worker'])
  })

  test('over a value that only one of the two jobs knows for a secret', async () => {
    for (const [atPlan, atMerge] of [
      ['', 'KEY=production'],
      ['KEY=production', 'KEY=production'],
    ]) {
      const team = await launch()
      const pull = await team.propose(
        { 'flyplan.yml': manifest('env: { STAGE: production }') },
        { 'build-secrets': atPlan },
      )
      expect((await team.merge(pull, { ...STRICT, 'build-secrets': atMerge })).result).toBe('applied')
    }
  })

  test('over a look-up that is empty for the first 40 seconds', async () => {
    const team = await launch({ 'fly.toml': groups() })
    const pull = await team.propose({ 'fly.toml': WITHOUT_WORKER })
    team.github.lookUpLagMs = 40_000
    expect((await team.merge(pull)).result).toBe('applied')
    expect(team.comments(pull)).toHaveLength(2)
  })

  test('over a re-run after a failed apply', async () => {
    const team = await launch({ 'fly.toml': groups() })
    const merge = team.repository.merge(await team.propose({ 'fly.toml': WITHOUT_WORKER }))
    const mend = team.sandbox.fail(
      { method: 'DELETE', path: /machines\/\w+$/, times: Infinity },
      { status: 400, body: {} },
    )
    expect((await team.run(merge)).result).toBe('failed')
    mend()
    expect((await team.run(merge)).result).toBe('applied')
    expect(team.groups()).toEqual(['app'])
  })

  test('over GitHub being down: a harmless fix goes out, with warnings', async () => {
    const team = await launch()
    team.sandbox.fail({ path: GITHUB, times: Infinity }, { status: 503, body: { message: 'Unavailable' } })
    const { result, annotations } = await team.run(team.repository.push({ 'fly.toml': toml({ image: 'acme/shop:2' }) }))
    expect(result).toBe('applied')
    expect(annotations).toEqual([
      expect.stringContaining('warning: Could not check for a later commit'),
      expect.stringContaining('warning: Could not comment'),
    ])
  })
})

describe('a record does not count', () => {
  const proposeDeletion = async () => {
    const team = await launch({ 'fly.toml': groups() })
    return { team, pull: await team.propose({ 'fly.toml': WITHOUT_WORKER }) }
  }

  test('for an earlier head of its pull request', async () => {
    const { team, pull } = await proposeDeletion()
    team.repository.pushToPull(pull, DOCS)
    const merged = await team.merge(pull)
    expect(merged).toMatchObject(HELD)
    expect(merged.summary).toContain('There is no plan for the last commit of pull request 1.')
  })

  test('on another pull request', async () => {
    const { team, pull } = await proposeDeletion()
    const other = team.repository.openPull({ 'fly.toml': WITHOUT_WORKER })
    team.repository.pull(other).head = team.repository.pull(pull).head
    team.github.addComment(other, 'github-actions[bot]', team.comments(pull)[0])
    expect(await team.merge(other, {}, 'squash')).toMatchObject(HELD)
  })

  test('on a pull request that is still open', async () => {
    const { team } = await proposeDeletion()
    expect(await team.run(team.repository.push({ 'fly.toml': WITHOUT_WORKER }))).toMatchObject(HELD)
  })

  test('twice: once applied, the same hand change must be reviewed again', async () => {
    const team = await launch()
    const grow = () => team.byHand((config) => (config.guest.memory_mb = 2048))
    await grow()
    await team.merge(await team.propose(DOCS))
    await grow()
    expect(await team.dispatch()).toMatchObject(HELD)
  })

  test('for a value that it showed, but not as drift', async () => {
    const team = await launch({ 'fly.toml': toml({ rest: '[env]\nMODE = "a"' }) })
    // As on an app that flyctl deployed: with no hashes, only the base commit tells drift.
    await team.byHand((config) => {
      for (const key of Object.keys(config.metadata)) if (key.startsWith('flyplan_')) delete config.metadata[key]
      Object.assign(config, { env: { ...config.env, MODE: 'b' }, guest: { ...config.guest, memory_mb: 2048 } })
    })
    const mend = team.sandbox.fail({ path: /\/contents\//, times: Infinity }, { status: 403, body: {} })
    const pull = await team.propose(DOCS)
    expect(team.comments(pull)[0]).not.toContain('by hand')
    mend()
    expect(await team.merge(pull)).toMatchObject({ ...HELD, summary: expect.stringContaining('by hand') })
  })

  test('for a hand change that has moved on since it was shown', async () => {
    const team = await launch()
    await team.byHand((config) => (config.guest.memory_mb = 1024))
    const pull = await team.propose(DOCS)
    await team.byHand((config) => (config.guest.memory_mb = 2048))
    expect(await team.merge(pull)).toMatchObject(HELD)
  })

  test.each([
    ['broken by an edit', (body) => body.replace('"marks"', 'marks'), 'No comment on pull request 1 shows them'],
    ['quoted further down', (body) => `Earlier:\n${body}`, 'No comment on pull request 1 shows them'],
    ['from a newer flyplan', (body) => body.replace('flyplan:2', 'flyplan:3'), 'Upgrade flyplan.'],
  ])('when it is %s', async (_, edit, why) => {
    const { team, pull } = await proposeDeletion()
    const [comment] = team.github.commentsOn(pull)
    comment.body = edit(comment.body)
    expect(await team.merge(pull)).toMatchObject({ ...HELD, summary: expect.stringContaining(why) })
  })

  test('when the token may not read it, and the hold names the permission', async () => {
    const { team, pull } = await proposeDeletion()
    team.sandbox.fail(
      { path: /\/pulls$/, times: Infinity },
      { status: 403, body: { message: 'Resource not accessible' } },
    )
    expect(await team.merge(pull)).toMatchObject({
      ...HELD,
      summary: expect.stringContaining('`pull-requests: write`'),
    })
  })
})

describe('approve', () => {
  const grow = (team, memory) => team.byHand((config) => (config.guest.memory_mb = memory))

  test('applies only the changes that its id was given for, and only once', async () => {
    const team = await launch()
    await grow(team, 1024)
    const first = await team.dispatch()
    await grow(team, 2048)
    const second = await team.dispatch({ approve: first.approval })
    expect(second).toMatchObject({ ...HELD, summary: expect.stringContaining('stands for other changes') })

    const approve = ` ${first.approval}, ${second.approval.toUpperCase()} `
    expect((await team.run(team.repository.push(DOCS), { approve })).result).toBe('applied')
    await grow(team, 2048)
    expect(await team.dispatch({ approve })).toMatchObject(HELD)
  })

  test('takes the one value that the report gives for several units', async () => {
    const team = teamIn(simulate())
    const push = team.repository.push({
      'flyplan.yml': manifest('', '  other: { config: fly.toml }'),
      'fly.toml': toml(),
    })
    const { approval } = await team.run(push)
    expect(approval.split(',')).toHaveLength(2)
    expect((await team.dispatch({}, { approve: approval })).summary).toContain('Applied to `shop` and `other`')
  })
})

describe('superseded', () => {
  const version = (number) => ({ 'fly.toml': toml({ image: `acme/shop:${number}` }) })

  test("warns when the branch's head is not live either", async () => {
    const team = await launch()
    const [old, live] = [2, 3, 4].map((number) => team.repository.push(version(number)))
    expect((await team.run(live)).result).toBe('applied')
    expect(await team.run(old)).toMatchObject({
      passed: true,
      result: 'superseded',
      writes: [],
      annotations: ['warning: shop: The head of main is not live. Check that its run passes.'],
    })
  })

  test('is noticed when the later run starts while this one is under way', async () => {
    const team = await launch()
    const slow = team.repository.push(version(2))
    const stop = team.sandbox.intercept(async (request, pass) => {
      if (request.method === 'POST' && request.path.endsWith('/lease')) {
        stop()
        await team.run(team.repository.push(version(3)))
      }
      return pass()
    })
    expect((await team.run(slow)).result).toBe('superseded')
    for (const { config } of team.fly.machinesOf('shop')) expect(config.image).toContain('shop:3')
  })

  test.each([404, 503])('cannot be told after a %i, so a re-run is held', async (status) => {
    const team = await launch()
    await team.run(team.repository.push(version(2)))
    team.sandbox.fail({ path: /\/compare\//, times: Infinity }, { status, body: {} })
    const again = await team.run(team.launched, {}, { env: { GITHUB_RUN_ATTEMPT: '2' } })
    expect(again).toMatchObject(HELD)
    expect(again.annotations).toEqual([expect.stringMatching(/^error: shop is held. Could not check for a later/)])
  })

  test('does not stop a force push back to an old commit', async () => {
    const team = await launch()
    await team.run(team.repository.push(version(2)))
    expect((await team.run(team.repository.forcePush(team.launched.sha))).result).toBe('applied')
  })

  test("with no machine to ask, follows from a later change to the unit's files alone", async () => {
    const team = teamIn(simulate())
    const apps = manifest('', '  other: { config: other.toml }')
    const first = team.repository.push({ 'flyplan.yml': apps, 'fly.toml': toml(), 'other.toml': toml() })
    team.repository.push({ ...DOCS, 'other.toml': toml({ memory: 1024 }) })
    const { summary } = await team.run(first, { unreviewed: 'all' })
    expect(summary).toContain('`other`: Nothing was deployed: a later commit on main changed its files.')
    expect([...team.fly.apps.keys()]).toEqual(['taken', 'shop'])
  })

  test('leaves the report of what that commit once did', async () => {
    const team = await launch()
    const pull = await team.propose(version(2))
    const merge = team.repository.merge(pull)
    await team.run(merge)
    await team.run(team.repository.push(version(3)))
    expect((await team.run(merge)).result).toBe('superseded')
    expect(team.comments(pull)[1]).toContain('Applied to `shop`')
  })
})

describe('with a matrix', () => {
  const NAMES = Array.from({ length: 12 }, (_, index) => `app-${index}`)
  const files = (memory) => Object.fromEntries(NAMES.map((name) => [`${name}.toml`, toml({ memory })]))
  const apps = `version: 1\napps:\n${NAMES.map((name) => `  ${name}: { config: ${name}.toml }\n`).join('')}`
  const launchAll = () => launch({ 'flyplan.yml': apps, ...files(512) })
  const change = { 'app-0.toml': toml({ memory: 1024 }), 'app-1.toml': toml({ memory: 1024 }) }

  test('each shard finds its review in a plan of the whole, reports for itself, and makes few calls', async () => {
    const team = await launchAll()
    const pull = await team.propose(change)
    const merge = team.repository.merge(pull)
    for (const only of ['app-0', 'app-1']) {
      const { result, calls } = await team.run(merge, { ...STRICT, only })
      expect(result).toBe('applied')
      expect(calls.length).toBeLessThanOrEqual(12)
    }
    expect((await team.run(merge, { ...STRICT, only: 'app-2' })).calls.length).toBeLessThanOrEqual(5)
    expect(team.comments(pull).map((body) => /Applied to `(.+?)`/.exec(body)?.[1])).toEqual([
      undefined,
      'app-0',
      'app-1',
    ])
  })

  test('one job finds the reviews of shards with ids of their own', async () => {
    const team = await launchAll()
    const pull = await team.propose(change, { only: 'app-0', id: 'first' })
    await team.run(team.repository.pullEvent(pull), { only: 'app-1,app-2' })
    const { result, calls } = await team.merge(pull, STRICT)
    expect(result).toBe('applied')
    expect(calls.length).toBeLessThanOrEqual(12)
  })
})
