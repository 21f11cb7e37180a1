/** What no deployed commit put there, and what is no difference at all. */
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { COMPOSE, site } from '../coolify/support.js'
import { imagesOf, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { DOCS, groups, manifest, TCP_PORT, teamIn, toml, WITHOUT_WORKER } from './team.js'

const launch = (files, env) => teamIn(simulate(), env).launch(files)
const STRICT = { unreviewed: 'none' }
const HELD = { result: 'held', writes: [] }
const version = (number) => ({ 'fly.toml': (old) => old.replace(/shop:\d+/, `shop:${number}`) })

async function flaps({ host, pass }, method, path) {
  const { transport, env } = host()
  const headers = { authorization: env.FLY_API_TOKEN }
  const { status } = await transport({ method, url: `${env.FLY_FLAPS_BASE_URL}/v1/apps/${path}`, headers })
  expect(status).toBe(200)
  await pass()
}

test('a plan that showed an image as the one to replace does not review undoing a rollback to it', async () => {
  const team = await launch()
  const [bad, other] = [await team.propose(version(2)), await team.propose(version(3))]
  await team.merge(bad)
  await team.byHand((config) => (config.image = 'acme/shop:1'))
  expect(await team.merge(other)).toMatchObject(HELD)
})

test("an apply from a laptop is drift, and its values stay out of the next pull request's comment", async () => {
  const team = await launch()
  const earlier = await team.propose(version(2))
  await team.deploy({ 'flyplan.yml': manifest('env: { DEBUG_DB: "postgres://private-words" }'), 'fly.toml': toml() })
  expect(await team.merge(earlier)).toMatchObject(HELD)
  const pull = await team.propose(DOCS)
  expect(team.comments(pull)[0]).toContain('env.DEBUG_DB = (set outside this repository)  # changed by hand')
  expect(team.comments(pull)[0]).not.toMatch(/private-words|image.*by hand/)
  expect((await team.merge(pull)).result).toBe('applied')
  expect((await team.merge(await team.propose(version(3)), STRICT)).summary).not.toContain('by hand')
})

test('a section that a laptop emptied is drift, though another group never had it', async () => {
  const processes = '[processes]\napp = "web"\nworker = "work"\n'
  const check = '[checks.up]\ntype = "tcp"\nport = 8080\ninterval = "10s"\ntimeout = "2s"\nprocesses = ["app"]\n'
  const files = (rest) => ({ 'fly.toml': webApp({ service: 'processes = ["app"]', rest: processes + rest }) })
  const team = await launch(files(check))
  const pull = await team.propose(DOCS)
  await team.deploy({ ...files(''), 'flyplan.yml': manifest() })
  expect(await team.merge(pull)).toMatchObject(HELD)
})

test('an app that only a laptop has ever deployed has no drift', async () => {
  const team = teamIn(simulate())
  const files = { 'flyplan.yml': manifest(), 'fly.toml': toml() }
  team.repository.push(files)
  await team.deploy(files)
  team.write({ 'fly.toml': toml({ memory: 1024 }) })
  expect((await team.plan()).changes[0].fields).toEqual([{ path: 'guest.memory_mb', before: 512, after: 1024 }])
  expect((await team.run(team.repository.push(version(2)))).result).toBe('applied')
})

describe('the `image` and `env` inputs', () => {
  test('an image that a dispatch chose is drift to the next deploy, until a plan shows that', async () => {
    const team = await launch()
    const earlier = await team.propose(DOCS)
    await team.dispatch({ image: 'acme/shop:0' })
    expect(await team.merge(earlier)).toMatchObject(HELD)
    expect((await team.merge(await team.propose(version(2)))).result).toBe('applied')
  })

  test('are no difference when only the deploy is given them', async () => {
    const team = await launch()
    const inputs = (sha) => ({ ...STRICT, image: `acme/shop:${sha}`, env: `SHA=${sha}` })
    for (const [sha, change] of Object.entries({
      aaaa: DOCS,
      bbbb: { 'fly.toml': toml({ memory: 1024 }) },
      cccc: { 'a.js': '' },
    })) {
      const pull = await team.propose(change)
      expect(team.comments(pull).join()).not.toMatch(/env\.SHA|by hand/)
      expect((await team.merge(pull, inputs(sha))).result).toBe('applied')
    }
    await team.dispatch({ image: 'acme/shop:again', env: 'SHA=again' })
    expect(team.comments(await team.propose(DOCS)).join()).not.toContain('by hand')
    expect(await team.run(team.repository.push(DOCS), inputs('dddd'))).toMatchObject(HELD)
    expect(await team.merge(await team.propose(DOCS))).toMatchObject(HELD)
  })
})

describe('a port is the same port at another place in a list', () => {
  test('in fly.toml', async () => {
    const team = await launch()
    const atFront = (port) => ({
      'fly.toml': (old) => old.replace('[http_service]', `${TCP_PORT.replaceAll('5432', port)}\n$&`),
    })
    const pulls = [await team.propose(atFront(5432)), await team.propose(atFront(6379))]
    for (const pull of pulls) expect((await team.merge(pull, STRICT)).result).toBe('applied')
    expect(await team.run(team.repository.push(atFront(22)))).toMatchObject(HELD)
  })

  test('in a compose file', async () => {
    const team = await launch(site({}, COMPOSE.replace('volumes:', 'ports: ["80:80"]\n    volumes:')))
    const publish = (port) => ({ 'compose.yml': (old) => old.replace('ports: [', `$&"${port}:80", `) })
    const pulls = [await team.propose(publish(81)), await team.propose(publish(82))]
    for (const pull of pulls) expect((await team.merge(pull, STRICT)).result).toBe('applied')
    expect((await team.run(team.repository.push(publish(83)))).result).toBe('held')
  })
})

describe('a group that was scaled to zero', () => {
  const scaleToZero = async (team, group) => {
    for (const { id, config } of team.fly.machinesOf('shop'))
      if (config.metadata.fly_process_group === group) await flaps(team, 'DELETE', `shop/machines/${id}?force=true`)
  }

  test('stays there through later deploys, with a warning', async () => {
    const team = await launch({ 'fly.toml': groups() })
    await scaleToZero(team, 'worker')
    for (const number of [2, 3]) {
      const run = await team.run(team.repository.push(version(number)))
      expect(run).toMatchObject({
        result: 'applied',
        annotations: [expect.stringContaining('worker was scaled to zero')],
      })
      await team.pass(48 * 3600_000)
    }
    expect(team.groups()).toEqual(['app'])
    await team.run(team.repository.push({ 'flyplan.yml': manifest('scale: { worker: 1 }') }))
    expect(team.groups()).toEqual(['app', 'worker'])
  })

  test('stays there if it was the only one', async () => {
    const team = await launch()
    await scaleToZero(team, 'app')
    await team.pass(48 * 3600_000)
    expect(await team.run(team.repository.push(version(2)))).toMatchObject({
      passed: true,
      summary: expect.stringContaining('Nothing is deployed to what was scaled to zero: `group app` in `shop`.'),
    })
    expect(team.groups()).toEqual([])
  })

  test('is drift if its count is declared', async () => {
    const team = await launch({ 'fly.toml': groups(), 'flyplan.yml': manifest('scale: { worker: 2 }') })
    await scaleToZero(team, 'worker')
    expect(await team.run(team.repository.push(DOCS))).toMatchObject({
      ...HELD,
      summary: expect.stringContaining('worker: 0'),
    })
  })

  test('is not one that a commit removed and another brings back', async () => {
    const team = await launch({ 'fly.toml': groups() })
    await team.merge(await team.propose({ 'fly.toml': WITHOUT_WORKER }))
    await team.merge(await team.propose({ 'fly.toml': groups() }))
    expect(team.groups()).toEqual(['app', 'worker'])
  })
})

test('an unwell unit with nothing to write fails the run, and does not stop a fix to what needs it', async () => {
  const team = await launch({
    'flyplan.yml': manifest('needs: [cache]', '  cache: { config: cache.toml }'),
    'cache.toml': toml(),
  })
  await flaps(team, 'POST', `cache/machines/${team.fly.machinesOf('cache')[0].id}/cordon`)
  expect((await team.run(team.repository.push(version(2)))).result).toBe('failed')
  expect(imagesOf(team.fly)[0]).toBe('acme/shop:2')
  await team.run(team.repository.push({ ...version(3), 'cache.toml': toml({ image: 'acme/broken' }) }))
  expect(imagesOf(team.fly)[0]).toBe('acme/shop:2')
})

describe('a secret', () => {
  const env = { KEY: 'the-first-value', OTHER: 'another-value' }
  const valueIn = ({ fly }) => fly.apps.get('shop').secrets.get('KEY').value
  const setByHand = (team, value) => (setSecrets(team.fly, team.fly.apps.get('shop'), { KEY: value }), team.pass())

  test('is taken over, or pointed elsewhere, only once a plan has shown that', async () => {
    const team = await launch({}, env)
    await setByHand(team, 'set-by-hand')
    for (const [entry, before, after] of [
      ['KEY', 'set-by-hand', env.KEY],
      ['{ KEY: OTHER }', env.KEY, env.OTHER],
    ]) {
      expect(await team.run(team.repository.push({ 'flyplan.yml': manifest(`secrets: [${entry}]`) }))).toMatchObject(
        HELD,
      )
      expect(valueIn(team)).toBe(before)
      const pull = await team.propose(DOCS)
      expect(team.comments(pull)[0]).toContain('**Overwrites a secret:** `secret KEY`')
      expect([(await team.merge(pull, STRICT)).result, valueIn(team)]).toEqual(['applied', after])
    }
  })

  test('of an app with no machines is taken over once, and then no more', async () => {
    const team = await launch({ 'flyplan.yml': manifest('scale: { app: 0 }') }, env)
    await setByHand(team, 'set-by-hand')
    const pull = await team.propose({ 'flyplan.yml': manifest('scale: { app: 0 }\n    secrets: [KEY]') })
    expect(team.comments(pull)[0]).toContain('Overwrites a secret')
    await team.merge(pull)
    expect((await team.run(team.repository.push(DOCS))).result).toBe('unchanged')
  })

  test('that a failed first deploy has set does not hold its re-run', async () => {
    const team = teamIn(simulate(), env)
    const merge = team.repository.merge(
      await team.propose({ 'flyplan.yml': manifest('secrets: [KEY]'), 'fly.toml': toml() }),
    )
    const mend = team.sandbox.fail({ method: 'POST', path: /machines$/, times: Infinity }, { status: 400, body: {} })
    expect([(await team.run(merge)).result, valueIn(team)]).toEqual(['failed', env.KEY])
    mend()
    expect((await team.run(merge)).result).toBe('applied')
  })

  test('that was set by hand is no longer held once the variable has the new value, under the same token', async () => {
    const team = await launch({ 'flyplan.yml': manifest('secrets: [KEY]') }, env)
    await setByHand(team, 'the-second-value')
    const dispatch = (more) => team.run(team.repository.trigger('workflow_dispatch'), {}, { env: more })
    expect(await dispatch({})).toMatchObject(HELD)
    expect(await dispatch({ FLY_API_TOKEN: team.fly.token({ orgs: ['personal'] }) })).toMatchObject(HELD)
    expect([(await dispatch({ KEY: 'the-second-value' })).result, valueIn(team)]).toEqual([
      'applied',
      'the-second-value',
    ])
    expect((await dispatch({ KEY: 'the-second-value' })).result).toBe('unchanged')
  })

  test('of a Coolify service follows the same rules', async () => {
    const team = await launch(site({ secrets: ['KEY'] }), env)
    const variable = () => team.sandbox.coolify.services[0].variables.find(({ key }) => key === 'KEY')
    expect((await team.run(team.repository.push(site({ secrets: [{ KEY: 'OTHER' }] })))).result).toBe('held')
    expect([(await team.merge(await team.propose(DOCS))).result, variable().value]).toEqual(['applied', env.OTHER])
    variable().value = 'set-by-hand'
    expect((await team.dispatch()).summary).toContain('Put the new value in OTHER')
    expect(
      (await team.run(team.repository.trigger('workflow_dispatch'), {}, { env: { OTHER: 'set-by-hand' } })).passed,
    ).toBe(true)
  })
})
